"""Cuts what is not scenery into patches, each of which lies on one thing.

A patch ends at a step in depth, a concave crease or a change of hue. Brightness is ignored, since
shading, shadows and most textures change only that.
"""

from __future__ import annotations

import cv2
import numpy as np

from plausibility.compiled import Array, helper, kernel

SCENERY, CORE, OPEN = 0, 1, 2  # an open pixel lies on an edge, or has no clear reading
DARK = 20.0  # added to each channel, so that the noise of dark pixels has no hue
HUE_EDGE = 0.07
REACH = 7  # pixels that a patch may grow past its core
MOST_PATCHES = 1500


def cut(
    near: Array, rgb: Array, planes: Array, noise: float, focal: float, span: int, least: int
) -> Array:
    """Patches numbered from 1, and 0 for scenery.

    Creases are sought over `span` pixels each way. Cores below `least` pixels are dissolved.
    """
    kinds = np.empty(near.shape, np.uint8)
    _sort(near, planes, noise, focal, kinds)
    cores = np.zeros(near.shape, np.uint8)
    _find_cores(near, rgb, kinds, noise, focal, span, cores)
    count, patches = cv2.connectedComponents(cores, connectivity=4, ltype=cv2.CV_32S)
    _number(patches, count, least, cores)
    reach = cv2.dilate(cores, np.ones((2 * REACH + 1,) * 2, np.uint8))
    _grow(near, rgb, kinds * reach, noise, focal, span == 1, patches)
    return patches


@helper
def hue_change(rgb: Array, v: int, u: int, y: int, x: int) -> float:
    """The square of the change in each channel's share of the light."""
    if not len(rgb):
        return 0.0
    r, g, b = rgb[v, u, 0] + DARK, rgb[v, u, 1] + DARK, rgb[v, u, 2] + DARK
    p, q, s = rgb[y, x, 0] + DARK, rgb[y, x, 1] + DARK, rgb[y, x, 2] + DARK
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
def _find_cores(
    near: Array, rgb: Array, kinds: Array, noise: float, focal: float, span: int, cores: Array
) -> None:
    height, width = near.shape
    for v in range(height):
        for u in range(width):
            if kinds[v, u] != CORE:
                continue
            w, core = near[v, u], True
            pixel = w / focal  # the nearness that one pixel's width of depth makes
            for axis in range(2):
                dv, du = axis, 1 - axis
                y, x = max(v - dv, 0), max(u - du, 0)
                q, p = min(v + dv, height - 1), min(u + du, width - 1)
                if kinds[y, x] != CORE:
                    y, x = v, u
                if kinds[q, p] != CORE:
                    q, p = v, u
                step = max(abs(near[y, x] - w), abs(near[q, p] - w))
                bend = abs(near[y, x] + near[q, p] - 2 * w)
                if (
                    min(step, bend) > 3 * pixel + 3 * noise
                    or hue_change(rgb, y, x, q, p) > HUE_EDGE**2
                ):
                    core = False
                y, x, q, p = v - dv * span, u - du * span, v + dv * span, u + du * span
                if (
                    min(y, x) >= 0
                    and q < height
                    and p < width
                    and kinds[y, x] & kinds[q, p] == CORE
                ):
                    hollow = near[y, x] + near[q, p] - 2 * w
                    core &= hollow < 0.35 * span * pixel + 6 * noise
            cores[v, u] = core


@kernel
def _number(patches: Array, count: int, least: int, cores: Array) -> None:
    """Dissolve small cores, and number the rest without gaps."""
    labels, flags = patches.ravel(), cores.ravel()
    numbers = np.zeros(count, np.int32)
    for i in range(len(labels)):
        if flags[i]:
            numbers[labels[i]] += 1
    kept = count
    while kept > MOST_PATCHES:
        kept = 0
        for i in range(count):
            kept += numbers[i] >= least
        least *= 1 + (kept > MOST_PATCHES)
    kept = 0
    for i in range(count):
        kept += numbers[i] >= least
        numbers[i] = kept if numbers[i] >= least else 0
    for i in range(len(labels)):
        if flags[i]:
            labels[i] = numbers[labels[i]]
            flags[i] = labels[i] > 0


@kernel
def _grow(
    near: Array, rgb: Array, kinds: Array, noise: float, focal: float, sharp: bool, patches: Array
) -> None:
    """Give each pixel left over to the patch, or the scenery, that reaches it most cheaply."""
    height, width = near.shape
    left, many = np.empty((height * width, 2), np.int16), 0
    for v in range(height):
        for u in range(width):
            if kinds[v, u] != SCENERY and not patches[v, u]:
                left[many, 0], left[many, 1] = v, u
                patches[v, u] = -1 - many  # until it has an owner
                many += 1
    costs, owners = np.empty(many, np.float32), np.zeros(many, np.int32)
    for i in range(many):
        costs[i] = 1e9
    for sweep in range(4):
        for turn in range(many):
            i = many - 1 - turn if sweep & 1 else turn
            v, u = left[i, 0], left[i, 1]
            w = near[v, u]
            for side in range(4):
                y, x = v + (side == 0) - (side == 1), u + (side == 2) - (side == 3)
                if min(y, x) < 0 or y == height or x == width:
                    continue
                owner, cost = patches[y, x], 1.0
                if owner < 0:
                    owner, cost = owners[-1 - owner], costs[-1 - owner] + 1.0
                if cost >= costs[i]:
                    continue
                if w > 0 and near[y, x] != 0:
                    cost += abs(near[y, x] - w) / (w / focal + 2 * noise)
                elif owner:
                    cost += 1.0  # a hole beside a thing is more often its shadow than its skin
                if len(rgb):
                    cost += 60 * hue_change(rgb, v, u, y, x) ** 0.5
                    cost += abs(np.float32(rgb[v, u, 1]) - np.float32(rgb[y, x, 1])) / 16
                if owner == 0 and kinds[v, u] == CORE and sharp:
                    cost += 50
                if cost < costs[i]:
                    costs[i], owners[i] = cost, owner
    for i in range(many):
        patches[left[i, 0], left[i, 1]] = owners[i]
