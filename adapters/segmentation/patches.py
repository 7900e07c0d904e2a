"""Cuts what is not scenery into patches, each of which lies on one thing.

A patch ends at a step in depth, a concave crease or a change of hue. Brightness is ignored, since
shading, shadows and most textures change only that. Indices are unsigned where speed matters, since
Numba tests every signed one for being negative.
"""

from __future__ import annotations

import cv2
import numpy as np

from plausibility.compiled import Array, helper, kernel

from .runs import Runs

SCENERY, CORE, OPEN = 0, 1, 2  # an open pixel lies on an edge, or has no clear reading
DARK = 20.0  # added to each channel, so that the noise of dark pixels has no hue
HUE_EDGE = 0.07
REACH = 7  # pixels that a patch may grow past its core
MOST_PATCHES = 1500
_NEVER = 1e9  # the cost of a pixel that nothing has reached


def cut(
    near: Array, rgb: Array, planes: Array, noise: float, focal: float, span: int, least: int
) -> Array:
    """Patches numbered from 1, and 0 for scenery. `rgb` has a row for each pixel, or none.

    Creases are sought over `span` pixels each way. Cores below `least` pixels are dissolved.
    """
    kinds = np.empty(near.shape, np.uint8)
    _sort(near, planes, noise, focal, kinds)
    cores = kinds == CORE
    runs = Runs.of(cores)
    _trim_edges(runs.starts, runs.ends, near, rgb, kinds, noise, focal, span, cores)
    runs = Runs.of(cores)
    patches = runs.painted(_numbers(runs, least))
    taken = (patches > 0).view(np.uint8)
    reach = cv2.dilate(taken, np.ones((2 * REACH + 1,) * 2, np.uint8))
    left = np.flatnonzero((kinds != SCENERY) & (reach > taken))
    _grow(left, near, rgb, kinds, noise, focal, span == 1, patches)
    return patches


def _numbers(cores: Runs, least: int) -> Array:
    """For each run, its core's number; 0 if that is too small, or one of too many."""
    regions = cores.regions()
    areas = np.bincount(regions, cores.ends - cores.starts)
    while np.count_nonzero(kept := areas >= least) > MOST_PATCHES:
        least *= 2
    return np.asarray((np.cumsum(kept) * kept)[regions])


@helper
def _hue_change(rgb: Array, i: np.uint32, j: np.uint32) -> float:
    """The square of the change in each channel's share of the light."""
    r, g, b = rgb[i, 0] + DARK, rgb[i, 1] + DARK, rgb[i, 2] + DARK
    p, q, s = rgb[j, 0] + DARK, rgb[j, 1] + DARK, rgb[j, 2] + DARK
    one, two = r + g + b, p + q + s
    change = (r * two - p * one) ** 2 + (g * two - q * one) ** 2 + (b * two - s * one) ** 2
    return float(change / (one * two) ** 2)


@kernel
def _sort(near: Array, planes: Array, noise: float, focal: float, kinds: Array) -> None:
    height, width = near.shape
    slack = np.float32(0.5 / focal)
    for v in range(height):
        row, out = near[v], kinds[v]
        for u in range(width):
            out[u] = CORE
        for i in range(len(planes)):
            slope, start = planes[i, 0], np.float32(planes[i, 1] * v + planes[i, 2])
            sure, doubtful = np.float32(1.5 * planes[i, 3]), np.float32(4.5 * planes[i, 3])
            for u in range(width):
                off = abs(row[u] - slope * np.float32(u) - start) - slack * row[u]
                kind = SCENERY if off < sure else OPEN if off < doubtful else out[u]
                out[u] = kind if out[u] else SCENERY
        for u in range(width):
            out[u] = OPEN if row[u] == 0 else SCENERY if row[u] < 0 else out[u]


@kernel
def _trim_edges(
    starts: Array,
    ends: Array,
    near: Array,
    rgb: Array,
    kinds: Array,
    noise: float,
    focal: float,
    span: int,
    cores: Array,
) -> None:
    """Clear each pixel of these runs that lies at a step, a change of hue or a crease."""
    height, width = near.shape
    near, kinds, cores = near.ravel(), kinds.ravel(), cores.ravel()
    for run in range(len(starts)):
        v = starts[run] // width
        for here in range(starts[run], ends[run]):
            w, edge = near[np.uint32(here)], False
            pixel = w / focal  # the nearness that one pixel's width of depth makes
            for axis in range(2):
                stride, at, size = (width, v, height) if axis else (1, here - v * width, width)
                back = np.uint32(here - stride * (at > 0))
                on = np.uint32(here + stride * (at < size - 1))
                back = back if kinds[back] == CORE else np.uint32(here)
                on = on if kinds[on] == CORE else np.uint32(here)
                step = max(abs(near[back] - w), abs(near[on] - w))
                bend = abs(near[back] + near[on] - 2 * w)
                edge |= min(step, bend) > 3 * pixel + 3 * noise
                if len(rgb):
                    edge |= _hue_change(rgb, back, on) > HUE_EDGE**2
                if span <= at < size - span:
                    back, on = np.uint32(here - stride * span), np.uint32(here + stride * span)
                    hollow = near[back] + near[on] - 2 * w >= 0.35 * span * pixel + 6 * noise
                    edge |= hollow & (kinds[back] & kinds[on] == CORE)
            cores[np.uint32(here)] = not edge


@kernel
def _grow(
    left: Array,
    near: Array,
    rgb: Array,
    kinds: Array,
    noise: float,
    focal: float,
    sharp: bool,
    patches: Array,
) -> None:
    """Give each pixel `left` over to the patch, or the scenery, that reaches it most cheaply."""
    height, width = near.shape
    many, labels, near = len(left), patches.ravel(), near.ravel()
    # A node for each such pixel, then one for each label, then one for beyond the image.
    costs = np.empty(many + MOST_PATCHES + 2, np.float32)
    owners = np.empty(len(costs), np.int32)
    for i in range(len(costs)):
        costs[i], owners[i] = 0 if many <= i < len(costs) - 1 else _NEVER, max(i - many, 0)
    for i in range(many):
        labels[left[i]] = i - many  # until it has an owner
    # By side: the neighbour's node, and the cost of a step from it for scenery and for a patch.
    nodes, tolls = np.empty((many, 4), np.uint32), np.empty((many, 4, 2), np.float32)
    for i in range(many):
        here = np.uint32(left[i])
        v, u = divmod(here, np.uint32(width))
        w = near[here]
        grain = 1 / (w / focal + 2 * noise)
        off_plane = sharp and kinds[v, u] == CORE
        for side in range(4):
            y, x = np.int64(v) + (side == 0) - (side == 1), np.int64(u) + (side == 2) - (side == 3)
            inside = 0 <= y < height and 0 <= x < width
            there = np.uint32(y * width + x) if inside else here
            read = (w > 0) & (near[there] != 0)
            toll = 1 + (abs(near[there] - w) * grain if read else 0)
            if len(rgb):
                toll += 60 * np.sqrt(_hue_change(rgb, here, there))
                toll += abs(np.float32(rgb[here, 1]) - np.float32(rgb[there, 1])) / 16
            nodes[i, side] = many + labels[there] if inside else len(costs) - 1
            # A hole beside a thing is more often its shadow than its skin.
            tolls[i, side, 0], tolls[i, side, 1] = toll + 50 * off_plane, toll + (not read)
    for sweep in range(4):
        for turn in range(many):
            at = np.uint32(many - 1 - turn if sweep & 1 else turn)
            best, owner = costs[at], owners[at]
            for side in range(4):
                node = nodes[at, side]
                cost = costs[node] + tolls[at, side, np.uint32(owners[node] > 0)]
                best, owner = min(cost, best), owners[node] if cost < best else owner
            costs[at], owners[at] = best, owner
    for i in range(many):
        labels[left[i]] = owners[i]
