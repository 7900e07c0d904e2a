"""Evidence of absence: what a depth image says of given points in space."""

from __future__ import annotations

from math import inf, sqrt

import numpy as np

from plausibility.compiled import Array, helper, kernel
from plausibility.snapshot import CLEAR, COVERED, EXPOSED, OUTSIDE, SOLID, UNSEEN

from .lens import FX, NOISE, SLIP, to_image

EMPTY, OCCUPIED, HIDDEN, BEYOND, UNKNOWN = range(5)
SHOWING = 0.25  # a thing would have been noticed if this share of it were in view


@helper
def look(
    depth: Array, lens: Array, x: float, y: float, z: float, margin: float
) -> tuple[int, int, int]:
    """What is at a point, give or take `margin` and the sensor's noise; and its pixel."""
    u, v, far = to_image(lens, x, y, z)
    if not (0 <= u < depth.shape[1] and 0 <= v < depth.shape[0]):
        return BEYOND, 0, 0
    column, row = int(u), int(v)
    seen = depth[row, column]
    if not seen > 0:
        return UNKNOWN, column, row
    tolerance = margin + far * (0.5 / lens[FX] + lens[SLIP] + 3 * lens[NOISE] * far)
    if seen > far + tolerance:
        return EMPTY, column, row
    return (OCCUPIED if seen >= far - tolerance else HIDDEN), column, row


@helper
def flying(depth: Array, lens: Array, u: int, v: int) -> bool:
    """Whether a reading floats between two surfaces: few pixels around it bear it out."""
    z, agree = depth[v, u], 0
    most = z * (2 / lens[FX] + 2.5 * lens[NOISE] * z)
    for row in range(max(v - 1, 0), min(v + 2, depth.shape[0])):
        for column in range(max(u - 1, 0), min(u + 2, depth.shape[1])):
            agree += abs(depth[row, column] - z) < most
    return agree < 4


@kernel
def classify(depth: Array, lens: Array, points: Array, margin: float) -> Array:
    codes = np.empty(len(points), np.int64)
    for i in range(len(points)):
        codes[i] = look(depth, lens, points[i, 0], points[i, 1], points[i, 2], margin)[0]
    return codes


@kernel
def survey(
    depth: Array,
    labels: Array,
    lens: Array,
    points: Array,
    shift: tuple[float, float, float],
    margin: float,
    votes: Array,
) -> tuple[int, int, int, int, int, int, int, int, int, int, int]:
    """The fields of a `Survey`. `votes` has a row for each instance, to count in."""
    empty = occupied = hidden = outside = 0
    for index in range(len(votes)):
        votes[index, 0] = 0
    for i in range(len(points)):
        x, y, z = points[i, 0] + shift[0], points[i, 1] + shift[1], points[i, 2] + shift[2]
        code, u, v = look(depth, lens, x, y, z, margin)
        empty += code == EMPTY
        hidden += code == HIDDEN
        outside += code == BEYOND
        if code == OCCUPIED:
            occupied += 1
            index = labels[v, u]
            if not votes[index, 0] or i < 0.4 * len(points):  # ends near the surface's middle
                votes[index, 1], votes[index, 2] = u, v
            votes[index, 0] += 1
    owner = second = -1
    owned = seconded = 0
    for index in range(len(votes)):
        if votes[index, 0] > owned:
            owner, owned, second, seconded = index, votes[index, 0], owner, owned
        elif votes[index, 0] > seconded:
            second, seconded = index, votes[index, 0]
    u, v = votes[owner, 1], votes[owner, 2]
    return empty, occupied, hidden, outside, len(points), owner, owned, second, seconded, u, v


@kernel
def exposure(depth: Array, lens: Array, centers: Array, offsets: Array) -> Array:
    codes = np.empty(len(centers), np.int64)
    enough = SHOWING * len(offsets)
    for i in range(len(centers)):
        empty = outside = 0
        for j in range(len(offsets)):
            x, y = centers[i, 0] + offsets[j, 0], centers[i, 1] + offsets[j, 1]
            code = look(depth, lens, x, y, centers[i, 2] + offsets[j, 2], 0.0)[0]
            empty += code == EMPTY
            outside += code == BEYOND
            if empty > enough:
                break
        leaving = 2 * outside > len(offsets)
        codes[i] = EXPOSED if empty > enough else OUTSIDE if leaving else COVERED
    return codes


@kernel
def passable(backdrop: Array, lens: Array, starts: Array, ends: Array, radius: float) -> Array:
    """A step that ends just behind the backdrop went through it; one far behind went round."""
    codes = np.empty(len(starts), np.int64)
    for i in range(len(starts)):
        x, y, z = starts[i, 0], starts[i, 1], starts[i, 2]
        dx, dy, dz = ends[i, 0] - x, ends[i, 1] - y, ends[i, 2] - z
        span = sqrt(dx * dx + dy * dy) + 1e-12
        ahead = 1 + radius / span
        codes[i] = CLEAR
        if look(backdrop, lens, x + dx * ahead, y + dy * ahead, z + dz, 0.0)[0] != EMPTY:
            codes[i] = UNSEEN
            now, u, v = look(backdrop, lens, x + dx, y + dy, z + dz, 0.0)
            was, u0, v0 = look(backdrop, lens, x, y, z, 0.0)
            if was == EMPTY and now in (OCCUPIED, HIDDEN) and backdrop[v0, u0] < inf:
                far = to_image(lens, x + dx, y + dy, z + dz)[2]
                nearer = to_image(lens, x, y, z)[2]
                if backdrop[v, u] > nearer - 0.3 * radius and far > nearer - 0.5 * span:
                    codes[i] = SOLID
    return codes
