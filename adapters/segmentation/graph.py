"""Measures patches, and the borders between them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from plausibility.compiled import Array, helper, kernel

from .cuts import components
from .runs import Runs

# Columns of the patches' table. All but ANCESTOR are sums over pixels.
AREA, RED, GREEN, BLUE, COLUMN, ROW, NEARNESS, READ = range(8)
OUTLINE, COVERED, AT_EDGE = range(8, 11)  # its whole length; behind something; on the image's edge
ANCESTOR, VOTES = 11, 12  # the label that was there in the last frame, and by what majority
ARRIVED, STAYED = 13, 14  # nearer than in the last frame; as near
# Columns of the borders' table, all sums along the border.
LENGTH, JUMP, TOUCHING = range(3)  # pixels; metres of depth; pixels with no step
SMOOTH, BEND = 3, 4  # pixels with next to no step, and the change of slope there: > 0 is concave
ACROSS, GAP = 5, 6  # sight lines on which only something nearer parts the two, and their length
SAME_HUE = 0.07
_SLOTS = 1 << 14
_SAME_PLACE = 0.03  # of its depth, that a surface may move and still be known again


@dataclass
class Graph:
    """Patch 0 stands for scenery: it has borders, but no pixels are counted for it."""

    patches: Array
    pairs: Array  # (n, 2) patch numbers
    borders: Array  # a row a pair
    focal: float
    steady: bool  # whether the camera has kept still since the last frame
    sharp: bool  # whether depth is clean enough to show a gentle curve

    @cached_property
    def hues(self) -> Array:
        light = self.patches[:, RED : BLUE + 1] + 4 * (self.patches[:, AREA, None] + 1e-9)
        return np.asarray(light / light.sum(1, keepdims=True))

    @cached_property
    def depths(self) -> Array:
        return np.asarray((self.patches[:, READ] + 1e-9) / (self.patches[:, NEARNESS] + 1e-9))

    @cached_property
    def places(self) -> Array:
        """Direction and the logarithm of depth, so that distances are shares of the depth."""
        centres = self.patches[:, COLUMN : ROW + 1] / (self.patches[:, AREA, None] + 1e-9)
        return np.column_stack([centres / self.focal, np.log(self.depths)])

    def linked(self, seeds: Array, among: Array | None = None) -> Array:
        """Which patches touch a seed, directly or through others of those `among`."""
        if not seeds.any():
            return seeds
        touch = (self.borders[:, TOUCHING] > 0.15 * self.borders[:, LENGTH]) & (
            self.pairs[:, 0] > 0
        )
        if among is not None:
            touch &= among[self.pairs].all(1)
        chains = components(len(seeds), *self.pairs[touch].T)
        return np.asarray(np.bincount(chains, seeds)[chains] > 0)


def hue_distance(one: Array, two: Array) -> Array:
    """A highlight washes a colour out, so a change of saturation alone counts for less."""
    change, vivid = one - two, one + two - 2 / 3
    along = (change * vivid).sum(-1) ** 2 / ((vivid * vivid).sum(-1) + 0.02)
    return np.asarray(np.sqrt((change * change).sum(-1) - 0.8 * along))


def measure(
    patches: Array,
    runs: Runs,
    near: Array,
    rgb: Array,
    before: tuple[Array, Array],
    noise: float,
    focal: float,
    span: int,
) -> Graph:
    """`runs` are those of `patches`. `before` is the last frame's labels and nearness."""
    table = np.zeros((runs.values.max(initial=0) + 1, STAYED + 1))
    keys, borders = np.zeros(_SLOTS, np.int32), np.empty((_SLOTS, GAP + 1), np.float32)
    _measure_patches(runs.starts, runs.ends, runs.values, near, rgb, *before, noise, focal, table)
    for axis, edges in enumerate((runs.seams, np.flatnonzero(patches[:-1] != patches[1:]))):
        _measure_borders(edges, axis, patches, near, noise, focal, span + 1, table, keys, borders)
    used = np.flatnonzero(keys > 0)
    now, then = near[::12, ::12], before[1][::12, ::12]
    steady = bool(np.mean((np.abs(now - then) > 3 * noise + now / focal) & (now * then > 0)) < 0.12)
    return Graph(
        table,
        np.column_stack(np.divmod(keys[used], 1 << 15)),
        borders[used],
        focal,
        steady,
        span == 1,
    )


@kernel
def _measure_patches(
    starts: Array,
    ends: Array,
    numbers: Array,
    near: Array,
    rgb: Array,
    old_labels: Array,
    old_near: Array,
    noise: float,
    focal: float,
    table: Array,
) -> None:
    height, width = near.shape
    for run in range(len(starts)):
        v, start = divmod(starts[run], width)
        u = ends[run] - v * width
        row = table[numbers[run]]
        red = green = blue = read = arrived = stayed = 0
        nearness, ancestor, votes = 0.0, int(row[ANCESTOR]), int(row[VOTES])
        for x in range(np.uint32(start), np.uint32(u)):
            if len(rgb):
                red, green, blue = red + rgb[v, x, 0], green + rgb[v, x, 1], blue + rgb[v, x, 2]
            w, old = near[v, x], old_near[v, x]
            nearness, read = nearness + max(w, 0), read + (w > 0)
            tolerance = 3 * noise + 0.5 * w / focal
            arrived += old != 0 and w - old > tolerance
            stayed += abs(w - old) <= tolerance
            if old_labels[v, x] and abs(w - old) < _SAME_PLACE * w + 3 * noise:
                # Boyer and Moore's vote finds a majority without a count for each candidate.
                ancestor = ancestor if votes else old_labels[v, x]
                votes += 1 if ancestor == old_labels[v, x] else -1
        row[AREA] += u - start
        row[RED], row[GREEN], row[BLUE] = row[RED] + red, row[GREEN] + green, row[BLUE] + blue
        row[NEARNESS], row[READ] = row[NEARNESS] + nearness, row[READ] + read
        row[COLUMN] += (start + u - 1) / 2 * (u - start)
        row[ROW] += v * (u - start)
        row[ANCESTOR], row[VOTES] = ancestor, votes
        row[ARRIVED], row[STAYED] = row[ARRIVED] + arrived, row[STAYED] + stayed
        row[AT_EDGE] += (u - start) * (v == 0 or v == height - 1) + (start == 0) + (u == width)


@helper
def _slot(one: int, two: int, keys: Array, borders: Array) -> int:
    key = min(one, two) << 15 | max(one, two)
    slot = (key * 2654435761 >> 12) & (_SLOTS - 1)
    for _ in range(64):  # past that the table is full, and the pair is counted with another
        if keys[slot] == key or not keys[slot]:
            break
        slot = (slot + 1) & (_SLOTS - 1)
    if not keys[slot]:
        keys[slot] = key
        for i in range(borders.shape[1]):
            borders[slot, i] = 0
    return slot


@kernel
def _measure_borders(
    edges: Array,
    axis: int,
    patches: Array,
    near: Array,
    noise: float,
    focal: float,
    span: int,
    table: Array,
    keys: Array,
    borders: Array,
) -> None:
    """`edges` are the pixels whose next along a row (axis 0) or a column is of another patch."""
    height, width = patches.shape
    dv, du = axis, 1 - axis
    for edge in edges:
        v, u = divmod(edge, width)
        one, two = patches[v, u], patches[v + dv, u + du]
        table[one, OUTLINE] += 1
        table[two, OUTLINE] += 1
        a, b = near[v, u], near[v + dv, u + du]
        if not (a > 0 and b > 0):
            continue
        border = borders[_slot(one, two, keys, borders)]
        border[LENGTH] += 1
        border[JUMP] += abs(1 / a - 1 / b)
        y, x = max(v - dv * span, 0), max(u - du * span, 0)
        q, p = min(v + dv + dv * span, height - 1), min(u + du + du * span, width - 1)
        before, after = (a - near[y, x]) / span, (near[q, p] - b) / span
        # A step is a change of depth that the slope on neither side accounts for.
        step = max(b - a - max(before, after), min(before, after) - b + a)
        if step < 0.7 * a / focal + noise and patches[y, x] == one and patches[q, p] == two:
            border[SMOOTH] += 1
            border[BEND] += min(max((after - before) * focal / a, -2), 2)
        if abs(a - b) < 5 * a / focal + 4 * noise:
            border[TOUCHING] += 1
            continue
        if not (one and two):
            continue
        # Follow the nearer patch across, to what comes out on its other side.
        way = 1 if b > a else -1
        y, x, behind, w = (v, u, one, a) if b > a else (v + dv, u + du, two, b)
        table[behind, COVERED] += 1
        for gap in range(int(0.1 * focal)):
            y, x = y + way * dv, x + way * du
            if min(y, x) < 0 or y == height or x == width or not patches[y, x]:
                break
            if 0 < near[y, x] < w + 0.5 * abs(a - b):
                if patches[y, x] != behind and abs(near[y, x] - w) < 0.04 * w + 3 * noise:
                    beyond = borders[_slot(behind, patches[y, x], keys, borders)]
                    beyond[ACROSS] += 1
                    beyond[GAP] += gap
                break
