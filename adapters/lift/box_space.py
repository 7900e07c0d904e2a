"""The evidence that a list of boxes gives about space: outside them it is empty, or unknown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf

import numpy as np

from plausibility.boxes import Box
from plausibility.compiled import Array
from plausibility.inputs import Detection
from plausibility.report import Vector
from plausibility.snapshot import (
    CLEAR,
    COVERED,
    EXPOSED,
    Glimpse,
    Neighbour,
    Sighting,
    Survey,
    View,
)

_GRID = np.array(list(product(np.linspace(-1, 1, 5), repeat=3)))
SURFACE = _GRID[np.abs(_GRID).max(1) == 1]  # of the cube whose half lengths are 1


class Solids:
    def __init__(
        self, detections: Sequence[Detection], ground: float | None, complete: bool
    ) -> None:
        self.detections, self.ground, self.complete = detections, ground, complete
        self.centers = np.array([d.center for d in detections], float).reshape(-1, 3)
        self.halves = np.array([d.extent for d in detections], float).reshape(-1, 3) / 2
        self.rotations = np.array([d.rotation for d in detections], float).reshape(-1, 3, 3)
        self.radii = np.linalg.norm(self.halves, axis=1)

    def surface(self, index: int, unit: Array) -> Array:
        if self.detections[index].shape == "sphere":
            unit = unit / np.linalg.norm(unit, axis=1, keepdims=True) * np.abs(unit).max()
        return np.asarray(self.centers[index] + unit * self.halves[index] @ self.rotations[index].T)

    def nearest(self, index: int, points: Array) -> Array:
        """The points of one box that are nearest to the given ones."""
        center, half, rotation = self.centers[index], self.halves[index], self.rotations[index]
        local = (points - center) @ rotation
        if self.detections[index].shape == "sphere":
            local /= np.maximum(np.linalg.norm(local / half, axis=1, keepdims=True), 1)
        return np.asarray(center + local.clip(-half, half) @ rotation.T)

    def holding(self, points: Array, margin: float) -> Array:
        """(boxes, points): whether each box holds each point."""
        held = np.zeros((len(self.centers), len(points)), bool)
        if len(points):  # only boxes that reach the points' bounds are tried
            along = np.ascontiguousarray(points.T)
            beyond = np.maximum(along.min(1) - self.centers, self.centers - along.max(1))
            near = np.flatnonzero(beyond.max(1) <= self.radii + 2 * abs(margin))
            local = self.rotations[near].transpose(0, 2, 1) @ (along - self.centers[near, :, None])
            held[near] = (np.abs(local) <= self.halves[near, :, None] + margin).all(1)
        return held

    def vacant(self, points: Array) -> Array:
        above = points[:, 2] > (-inf if self.ground is None else self.ground)
        return np.asarray(above & ~self.holding(points, 0.0).any(0) & self.complete)

    def exposure(self, centers: Array, offsets: Array) -> Array:
        """A complete list leaves nowhere to hide."""
        return np.full(len(centers), EXPOSED if self.complete else COVERED, np.int64)


class BoxSpace:
    def __init__(
        self, solids: Solids, boxes: Sequence[Box], past: Sequence[tuple[float, Solids]]
    ) -> None:
        self._solids, self._boxes, self._past = solids, boxes, past
        self.levels: Sequence[float] = [] if solids.ground is None else [float(solids.ground)]
        self.watchful, self.settled = solids.complete, True
        self.exposure, self.vacant = solids.exposure, solids.vacant

    def survey(self, points: Array, shift: Vector, margin: float) -> Survey:
        holding = self._solids.holding(points + shift, margin)
        votes = np.append(holding.sum(1), (0, 0))
        # Of two boxes that both hold the points, the smaller is the thing itself.
        sizes = np.append(self._solids.halves.prod(1), (inf, inf))
        first, second = (int(i) if votes[i] else -1 for i in np.lexsort((sizes, -votes))[:2])
        occupied = int(holding.any(0).sum())
        rest, total = len(points) - occupied, len(points)
        empty, hidden = (rest, 0) if self.watchful or occupied else (0, rest)
        return Survey(empty, occupied, hidden, 0, total, first, votes[first], second, 0, 0, 0)

    def cover(self, point: Vector) -> int:
        return -1

    def passable(self, starts: Array, ends: Array, radius: float) -> Array:
        return np.full(len(starts), CLEAR, np.int64)

    def neighbours(self, box: Box, own: int, reach: float, slack: float) -> list[Neighbour]:
        solids = self._solids
        if own < 0:
            return []
        radii = solids.radii
        apart = np.linalg.norm(solids.centers - solids.centers[own], axis=1) - radii - radii[own]
        found = []
        for index in np.flatnonzero(apart < reach).tolist():
            if index != own:
                theirs = solids.nearest(index, solids.surface(own, SURFACE))
                theirs = solids.nearest(index, solids.nearest(own, theirs))
                gaps = np.linalg.norm(theirs - solids.nearest(own, theirs), axis=1)
                within = not (solids.detections[own].hollow or solids.detections[index].hollow)
                within &= bool(solids.holding(solids.surface(own, SURFACE * 0.5), 0.0)[index].any())
                found.append(
                    self._neighbour(index, box, theirs, gaps, slack)._replace(within=within)
                )
        return found

    def _neighbour(self, index: int, box: Box, at: Array, gaps: Array, slack: float) -> Neighbour:
        holder = self._solids.detections[index]
        beneath, above = at[:, 2] < box.bottom + slack, at[:, 2] > box.top - slack
        touching = gaps < slack
        if (touching & beneath).sum() > 0.6 * touching.sum() and self._boxes[
            index
        ].bottom < box.bottom:
            above[:] = False  # it bears the thing, perhaps on a slope
        elif self._boxes[index].bottom < box.center[2]:
            above[:] = False  # a wall that rises past it
        beside = ~beneath & ~above
        under, by, over = (float(gaps[at].min(initial=inf)) for at in (beneath, beside, above))
        return Neighbour(index, under, by, over, holder.hollow, False)

    def movers(self, since: float, low: float, high: float, but: list[int]) -> Array:
        return np.empty((0, 3))  # boxes show an overlap directly

    def past(self) -> Iterator[tuple[float, Glimpse]]:
        return iter(self._past)

    def join(self, first: Sighting, second: Sighting) -> Sighting | None:
        return None

    def box(self, sighting: Sighting) -> Box:
        return self._boxes[sighting.index]

    def view(self, sighting: Sighting) -> View:
        colours = None if sighting.colour is None else np.array([sighting.colour])
        return View(sighting.silhouette.width, colours, given=sighting.given)
