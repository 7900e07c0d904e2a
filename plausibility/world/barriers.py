"""Surfaces that a thing's middle went through. They need no box, and no mask."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import hypot
from typing import NamedTuple

import numpy as np

from ..compiled import Array
from ..report import Vector
from ..snapshot import Silhouette, Space
from ..vectors import ZERO, add, length, scaled, sub
from .incidents import Overlap
from .moment import Moment
from .roles import THIN
from .stance import is_ball
from .thing import Thing
from .tools import is_tool

CORE = 0.25  # of a thing's least length: the radius about its middle that is surely inside it
BALL = 1.5
PATIENCE = 4.0  # seconds for which a surface that was crossed is waited for
MOST = 20  # open cases
_LEVEL = [(1.0, 0.0, 0.0), (0.0, 1.0, 0.0)]
_NONE = np.empty((0, 3))


class Core(NamedTuple):
    radius: float
    ball: bool  # so it is neither hollow nor bent, and is solid to `BALL` radii

    @classmethod
    def of(cls, thing: Thing) -> Core:
        box = thing.track.box
        plate = box.thinness < THIN and not box.guessed  # a tilted one does not fill its box
        return cls(0.0 if plate else CORE * min(box.extent), is_ball(thing))


@dataclass
class _Breach:
    overlap: Overlap
    points: Array  # where the surface was, before the thing came
    heading: Vector
    core: Core
    fixed: bool  # the camera stood still, so what was remembered is not the thing's own surface


class Barriers:
    """A surface that is in one place before and after a thing was there has been passed through."""

    def __init__(self) -> None:
        self._open: list[_Breach] = []

    def note(self, overlap: Overlap, start: Vector, end: Vector, core: Core, space: Space) -> None:
        seen = overlap.thing.track.last
        points = _in_the_way(seen, start, end, core.radius, space, overlap.hidden)
        if core.ball and overlap.hidden and not len(points):  # a gap that is too narrow for it
            shifts = (scaled(seen.right, k * core.radius) for k in (-1.75, 1.75))
            left, right = (
                _in_the_way(seen, add(start, s), add(end, s), core.radius / 2, space, True)
                for s in shifts
            )
            points = np.vstack([left, right]) if len(left) and len(right) else _NONE
        if len(points):
            breach = _Breach(overlap, points, sub(end, start), core, space.settled)
            self._open = [*self._open[-MOST:], breach]

    def review(self, owners: Mapping[int, Thing], now: Moment) -> Iterator[Overlap]:
        cases, self._open = self._open, []
        for case in cases:
            overlap, thing = case.overlap, case.overlap.thing
            survey = now.space.survey(
                case.points, ZERO, (1.5 if overlap.hidden else 0.4) * case.core.radius
            )
            if 2 * survey.empty > survey.total or now.time - overlap.time > PATIENCE:
                continue
            other = owners.get(survey.owner)
            if 2 * survey.owned <= survey.total or (
                other and (other.id == thing.id or not other.settled)
            ):
                self._open.append(case)
            elif other is None:
                if case.fixed and thing.track.sighting and not thing.track.last.ragged:
                    yield overlap
            elif is_rod(other, thing):
                continue
            elif stood_before(other, overlap.since_time) and (
                case.core.ball or too_wide_to_enter(other, thing, case.heading)
            ):
                yield replace(overlap, other=other)


def is_rod(other: Thing, thing: Thing) -> bool:
    """One that slides along itself looks still, and draws its load into the place where it was."""
    seen = other.track.last
    return is_tool(other) and seen.area < thing.size * max(seen.width, seen.height)


def stood_before(other: Thing, time: float) -> bool:
    return other.track.resting and other.track.still_since < time


def too_wide_to_enter(other: Thing, thing: Thing, heading: Vector) -> bool:
    """A thing may be a cup or a ring, and take in what is narrower than itself."""
    x, y, z = heading
    flat = hypot(x, y)
    across = [(-y / flat, x / flat, 0.0), (0.0, 0.0, 1.0)] if flat > abs(z) else _LEVEL
    return all(other.track.box.reach(way) > 1.15 * thing.track.box.reach(way) for way in across)


def on_the_way(points: Array, start: Vector, end: Vector, radius: float) -> int:
    """How many of the points lie within `radius` of a segment."""
    travel, offsets = np.subtract(end, start), points - start
    shares = (offsets @ travel / (travel @ travel + 1e-30)).clip(0, 1)
    return int((np.square(offsets - shares[:, None] * travel).sum(1) < radius * radius).sum())


def _in_the_way(
    seen: Silhouette, start: Vector, end: Vector, core: float, space: Space, closely: bool
) -> Array:
    """Points of a remembered surface that cuts the thing's core somewhere along a step. Such a
    surface has space seen empty before it and none behind."""
    eye, travel = add(seen.middle, seen.ahead, -seen.distance), sub(end, start)
    # Long steps miss a surface that is seen at a slant.
    steps = 1 + min(int((8 if closely else 2) * length(travel) / core), 400)
    ends: list[Vector] = []
    for step in range(steps):
        place = add(start, travel, (step + 0.5) / steps)
        ray = scaled(sub(place, eye), core / length(sub(place, eye)))
        ends += sub(place, ray), add(place, ray)
    vacant = space.vacant(np.array(ends)).tolist()
    found = []
    for step in range(steps):
        if vacant[2 * step] and not vacant[2 * step + 1]:
            sides = np.array(
                [ZERO, seen.right, seen.up, scaled(seen.right, -1), scaled(seen.up, -1)]
            )
            rays = np.linspace(ends[2 * step], ends[2 * step + 1], 9) + 0.6 * core * sides[:, None]
            empty = space.vacant(rays.reshape(-1, 3)).reshape(5, 9)
            hit = np.flatnonzero(empty[:, 0] & ~empty[:, -1])
            if len(hit) >= 3:
                found.append(rays[hit, empty[hit].argmin(1)])
    return np.vstack(found) if found else _NONE
