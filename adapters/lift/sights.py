"""Turning one frame's instances into sightings."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array
from plausibility.inputs import Frame
from plausibility.snapshot import Sighting, Silhouette

from . import surfaces
from .instances import COUNT, SUM_U, SUM_V, U0, U1, V0, V1, label_of
from .lens import BLEED

SPILL = 27  # in a row of measures: the share of the mask that lies on the background


class Sights:
    def __init__(
        self, given: Frame, depth: Array, rgb: Array, mask: Array, labels: Array, table: Array
    ) -> None:
        self.depth, self.rgb, self.labels = depth, rgb, labels
        self.instances = len(table)
        self._given, self._mask, self._table = given, mask, table
        self._points = np.empty((len(table), surfaces.ROOM, 3))
        self._measures = np.empty((len(table), surfaces.FIELDS))

    def measure(self, lens: Array, levels: Array, overshoot: Array, only: int = -1) -> None:
        surfaces.measure(
            self.depth, self.rgb, self.labels, self._table, lens, levels, self._points,
            self._measures, overshoot, only,
        )  # fmt: skip

    def all(self, lens: Array) -> list[Sighting]:
        rows, ragged = zip(self._table.tolist(), self._measures.tolist(), strict=True), lens[BLEED]
        return [self._sighting(i, row, m, bool(ragged)) for i, (row, m) in enumerate(rows) if m[0]]

    def spill(self, sighting: Sighting) -> float:
        return float(self._measures[sighting.index, SPILL])

    def join(self, first: Sighting, second: Sighting, lens: Array, levels: Array) -> Sighting:
        """Make two instances one, under the first's index."""
        index, row, other = first.index, self._table[first.index], self._table[second.index]
        window = self.labels[other[V0] : other[V1] + 1, other[U0] : other[U1] + 1]
        window[window == second.index] = index
        row[[COUNT, SUM_U, SUM_V]] += other[[COUNT, SUM_U, SUM_V]]
        row[[U0, V0]] = np.minimum(row, other)[[U0, V0]]
        row[[U1, V1]] = np.maximum(row, other)[[U1, V1]]
        self.measure(lens, levels, np.zeros(surfaces.PROBE + 1), index)
        measured = self._measures[index].tolist()
        if not measured[0]:
            return first
        return self._sighting(index, row.tolist(), measured, bool(lens[BLEED]))

    def _sighting(self, index: int, row: list[int], m: list[float], ragged: bool) -> Sighting:
        key, count, left, top, right, bottom, _, _ = row
        given, (height, width) = self._given, self.labels.shape
        silhouette = Silhouette(
            (m[1], m[2], m[3]), (m[4], m[5], m[6]), (m[7], m[8], m[9]), (m[10], m[11], m[12]),
            m[13], m[14], m[15], int(m[16]), m[17], m[18], m[19], m[26],
            ragged or m[19] > 0.1 * m[18],
        )  # fmt: skip
        sides, ends = (left == 0) + (right == width - 1), (top == 0) + (bottom == height - 1)
        return Sighting(
            index,
            silhouette,
            self._points[index, : int(m[0])],
            None if given.rgb is None else (m[20], m[21], m[22]),
            (int(m[23]), int(m[24])),
            (left, top, right, bottom),
            sides + ends > 0,
            (sides == 2 or sides + ends > 2) and count > 0.03 * height * width,
            m[25] < 0.15,
            given.names.get(label_of(key, self._mask)) if given.names else None,
        )
