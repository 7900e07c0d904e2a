"""Keeping a thing's look: a small depth image about its centre, and its colours."""

from __future__ import annotations

from math import inf, pi, sqrt

import numpy as np

from plausibility.compiled import Array, helper, kernel
from plausibility.snapshot import Relief, Sighting, View
from plausibility.vectors import add

from .lens import BLEED, to_image, to_world

SIDE = 48  # cells
SPAN = 1.45  # of the relief, in the thing's greatest lengths
DEEPEST = 0.65  # of that length, from its nearest point to its middle
POINTS = 128
COLOURS = 10
FREE, OWN, BLOCKED = 0, 1, 2


def take_view(
    sighting: Sighting, depth: Array, rgb: Array, labels: Array, lens: Array, levels: Array
) -> View | None:
    seen = sighting.silhouette
    size = max(seen.width, seen.height)
    # A cup or a cone seen end on is deep already, and its middle is not as far behind that.
    behind = 0.35 * sqrt(seen.area)
    if not seen.noisy:
        depths = (sighting.points - seen.middle) @ seen.ahead
        nearest, farthest = float(depths.min()), float(depths.max())
        behind = min(behind, nearest + max(DEEPEST * size, 0.6 * (farthest - nearest)))
    center = add(seen.middle, seen.ahead, behind)
    axes = np.array((seen.right, seen.up, seen.ahead))
    distance = float(np.linalg.norm(lens[9:12] - center))
    cell = SPAN * size / SIDE
    front, beyond = np.empty((SIDE, SIDE)), np.empty((SIDE, SIDE))
    points, colours = np.empty((POINTS, 3)), np.empty((COLOURS, 3))
    roundness = _cast(
        depth, rgb, labels, lens, levels, sighting.index, center, axes, cell, distance,
        2 * seen.grain + 3 * seen.noise, front, beyond, points, colours,
    )  # fmt: skip
    if not roundness or sighting.rect is None:
        return None
    relief = Relief(points, front, beyond, axes, cell, distance, seen.grain, seen.noise, roundness)
    if not len(rgb):
        return View(size, relief=relief)
    left, top, right, bottom = sighting.rect
    step = 1 + max(right - left, bottom - top) // 96
    window = np.s_[top : bottom + 1 : step, left : right + 1 : step]
    image = rgb[window][..., :3] * (labels[window] == sighting.index)[..., None]
    return View(size, colours, image, relief)


@kernel
def _cast(
    depth: Array,
    rgb: Array,
    labels: Array,
    lens: Array,
    levels: Array,
    own: int,
    center: tuple[float, float, float],
    axes: Array,
    cell: float,
    distance: float,
    step: float,
    front: Array,
    beyond: Array,
    points: Array,
    colours: Array,
) -> float:
    """Look through each cell; then pick points, half of them from the outline. Returns the mask's
    roundness, or 0 if too little is seen."""
    height, width = depth.shape
    cells = np.empty((SIDE * SIDE, 7))  # kind, pixel, and the local point seen through it
    size, bleed = cell * SIDE / SPAN, int(lens[BLEED])
    area = across = up = squares = 0.0
    for j in range(SIDE):
        for i in range(SIDE):
            a, b = (i + 0.5 - SIDE / 2) * cell, (j + 0.5 - SIDE / 2) * cell
            pu, pv, _ = to_image(
                lens,
                center[0] + a * axes[0, 0] + b * axes[1, 0],
                center[1] + a * axes[0, 1] + b * axes[1, 1],
                center[2] + a * axes[0, 2] + b * axes[1, 2],
            )
            here = cells[j * SIDE + i]
            here[0], here[5], here[6] = BLOCKED, -inf, 0.0
            if not (0 <= pu < width and 0 <= pv < height):
                continue
            u, v = int(pu), int(pv)
            far, mine = float(depth[v, u]), labels[v, u] == own
            inner = labels[max(v - bleed, 0), u] == labels[min(v + bleed, height - 1), u] == own
            inner &= labels[v, max(u - bleed, 0)] == labels[v, min(u + bleed, width - 1)] == own
            if inner and mine:
                area, across, up, squares = area + 1, across + i, up + j, squares + i * i + j * j
            if not 0 < far < inf:
                here[0] = BLOCKED if inner else FREE
                continue
            x, y, z = to_world(lens, float(u), float(v), far)
            grounded = False
            for k in range(len(levels)):
                grounded |= abs(z - levels[k]) < step / 3
            x, y, z = x - center[0], y - center[1], z - center[2]
            for k in range(3):
                here[3 + k] = x * axes[k, 0] + y * axes[k, 1] + z * axes[k, 2]
            here[1], here[2] = u, v
            if mine and not (bleed and (grounded or here[5] > 0.7 * size)):
                # At a ragged rim, only depth that is near the thing's own is surely the thing.
                here[0] = OWN if abs(here[5]) < (1.5 if inner else 0.45) * size else BLOCKED
            elif grounded or here[5] > 0.7 * size:
                here[0] = FREE
    _fields(cells, cell, front, beyond)
    outline = interior = 0
    for k in range(SIDE + 1, SIDE * SIDE - SIDE - 1):
        if cells[k, 0] == OWN:
            around = cells[k - 1, 0] == cells[k + 1, 0] == OWN
            around &= cells[k - SIDE, 0] == cells[k + SIDE, 0] == OWN
            cells[k, 6] = 2 if around else 1
            interior += around
            outline += not around
    if not (outline and interior):
        return 0.0
    for kind in range(1, 3):
        total, half, seen, taken = outline if kind == 1 else interior, POINTS // 2, 0, 0
        for k in range(SIDE * SIDE):
            seen += cells[k, 6] == kind
            while cells[k, 6] == kind and taken < half and taken * total < seen * half:
                slot = taken * 27 % half  # shuffled, so that any first few are spread out
                for axis in range(3):
                    points[2 * slot + kind - 1, axis] = cells[k, 3 + axis]
                    if kind == 2 and slot < COLOURS and len(rgb):
                        colours[slot, axis] = rgb[int(cells[k, 2]), int(cells[k, 1]), axis]
                taken += 1
    spread = squares - (across * across + up * up) / max(area, 1.0)
    return (area * area + 1) / (2 * pi * spread + 1)


@helper
def _fields(cells: Array, cell: float, front: Array, beyond: Array) -> None:
    """The nearest depth about each cell, and a chamfer distance to the cells that are not free."""
    for j in range(SIDE):
        for i in range(SIDE):
            beyond[j, i] = 1e3 * cell if cells[j * SIDE + i, 0] == FREE else 0.0
            nearest = inf
            for row in range(max(j - 1, 0), min(j + 2, SIDE)):
                for k in range(row * SIDE + max(i - 1, 0), row * SIDE + min(i + 2, SIDE)):
                    if cells[k, 0] != FREE:
                        nearest = min(nearest, cells[k, 5])
            front[j, i] = nearest if nearest < inf else -inf
    for way in range(1, -2, -2):
        for jj in range(SIDE):
            for ii in range(SIDE):
                j, i = (jj, ii) if way > 0 else (SIDE - 1 - jj, SIDE - 1 - ii)
                least = beyond[j, i]
                if ii:
                    least = min(least, beyond[j, i - way] + cell)
                if jj:
                    least = min(least, beyond[j - way, i] + cell)
                    least = min(least, beyond[j - way, max(i - 1, 0)] + 1.41 * cell)
                    least = min(least, beyond[j - way, min(i + 1, SIDE - 1)] + 1.41 * cell)
                beyond[j, i] = least
