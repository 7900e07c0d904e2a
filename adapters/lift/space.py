"""The evidence that one depth image and the memory of earlier ones give about space."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from plausibility.boxes import Box
from plausibility.compiled import Array
from plausibility.report import Vector
from plausibility.snapshot import Glimpse, Neighbour, Sighting, Survey, View
from plausibility.vectors import ZERO

from . import movers, neighbours, probes
from .box_fit import fit_box
from .lens import BLEED
from .memory import Memory
from .sights import Sights
from .views import take_view


class DepthSpace:
    watchful = True

    def __init__(
        self, sights: Sights, lens: Array, levels: Sequence[float], memory: Memory
    ) -> None:
        self.depth, self.rgb, self.labels, self.lens = sights.depth, sights.rgb, sights.labels, lens
        self._sights = sights
        self.levels, self.memory = levels, memory
        self.settled = memory.settled
        self._heights = np.array(levels, float)
        self._votes = np.empty((sights.instances, 3), np.int64)

    def survey(self, points: Array, shift: Vector, margin: float) -> Survey:
        return Survey._make(
            probes.survey(self.depth, self.labels, self.lens, points, shift, margin, self._votes)
        )

    def exposure(self, centers: Array, offsets: Array) -> Array:
        return probes.exposure(self.depth, self.lens, centers, offsets)

    def cover(self, point: Vector) -> int:
        return self.survey(np.array([point]), ZERO, 1e30).owner

    def vacant(self, points: Array) -> Array:
        backdrop = self.memory.backdrop
        codes = probes.classify(backdrop.depth, backdrop.lens, points, 0.0)
        return np.asarray(codes == probes.EMPTY)

    def passable(self, starts: Array, ends: Array, radius: float) -> Array:
        backdrop = self.memory.backdrop
        return probes.passable(backdrop.depth, backdrop.lens, starts, ends, radius)

    def neighbours(self, box: Box, own: int, reach: float, slack: float) -> list[Neighbour]:
        backdrop = self.memory.earlier()
        rows = np.empty((len(self._votes), neighbours.COLUMNS))
        neighbours.scan(
            self.depth, self.labels, self.lens, backdrop.depth, backdrop.lens, self._heights,
            box.center, box.extent, box.yaw, own, reach, slack, rows,
        )  # fmt: skip
        rank = 2 if self.lens[BLEED] else 0  # where edges are ragged, two stray pixels are nothing
        found = []
        for index, row in enumerate(rows.tolist()):
            if min(row[rank], row[3 + rank], row[6 + rank]) <= reach:
                sides = int(row[neighbours.SIDES])
                opposed = sides & 3 == 3 or sides & 12 == 12
                gaps = row[rank], row[3 + rank], row[6 + rank]
                found.append(Neighbour(index, *gaps, opposed, row[neighbours.FRESH] > rank))
        return found

    def movers(self, since: float, low: float, high: float, but: list[int]) -> Array:
        keyframes = self.memory.keyframes
        earlier = next((k for k in reversed(keyframes) if k.first < since), keyframes[0])
        then, ever = ((k.depth, k.lens) for k in (earlier, self.memory.backdrop))
        ignored = np.zeros(len(self._votes), bool)
        ignored[but] = True
        return movers.find(self.depth, self.labels, ignored, self.lens, then, ever, low, high)

    def past(self) -> Iterator[tuple[float, Glimpse]]:
        return self.memory.past()

    def join(self, first: Sighting, second: Sighting) -> Sighting | None:
        return self._sights.join(first, second, self.lens, self._heights)

    def box(self, sighting: Sighting) -> Box:
        return fit_box(sighting)

    def view(self, sighting: Sighting) -> View | None:
        return take_view(sighting, self.depth, self.rgb, self.labels, self.lens, self._heights)
