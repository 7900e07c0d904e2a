"""Finding things that pass through each other, in view or out of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import cos, hypot, sin

import numpy as np

from ..boxes import Box
from ..report import Vector
from ..snapshot import SOLID
from ..tracking.tracklet import REST
from ..vectors import add, dot, length, scaled, sub
from .contact import UP
from .crowd import Crowd
from .incidents import Overlap, Passage
from .moment import Moment
from .roles import THIN
from .thing import Thing

UNANSWERED = 1.0  # seconds after which a hidden thing that was run through has not been seen to go


@dataclass
class _Crossing:
    overlap: Overlap
    obstacle: Thing
    unslowed: bool
    place: Vector  # of the obstacle


class Solidity:
    def __init__(self) -> None:
        self._open: list[_Crossing] = []  # through hidden things, which may have been knocked away

    def crossings(
        self, passage: Passage, things: Sequence[Thing], now: Moment
    ) -> Iterator[Overlap]:
        thing = passage.thing
        if passage.powered or thing.held or thing.habits.linked or not passage.routed:
            return
        if not (thing.habits.travelled and thing.track.form):
            return
        handled = any(t.powered for t in thing.touches_between(passage.time - UNANSWERED, now.time))
        if thing.track.last.ragged and (handled or not thing.track.last.whole):
            return  # its place is too unsure
        # From its own middle to the middle of its box.
        offset = sub(thing.track.box.center, thing.track.position)
        start = add(passage.before.at(passage.since_time), offset)
        end = add(passage.after.at(passage.time), offset)
        span = length(sub(end, start))
        if passage.hidden and _through_a_surface(passage, start, end, now):
            moments = passage.frame, passage.time, passage.since, passage.since_time
            yield Overlap(thing, *moments, None, thing.size, 0.15 * thing.size, True)
            return
        for other in things:
            track = other.track
            if (
                other is thing
                or not track.resting
                or track.still_since > passage.before.time - REST
            ):
                continue
            if (
                length(sub(track.box.center, start)) > span + other.size
                or other.visibility == "missing"
            ):
                continue
            if not span or not (depth := _depth(thing, track.box, start, end, now)):
                continue
            overlap = Overlap(
                thing, passage.frame, passage.time, passage.since, passage.since_time, other,
                depth, 0.1 * thing.size + 2 * thing.tolerance, passage.hidden,
            )  # fmt: skip
            if other.seen:
                yield overlap
            else:
                kept = length(passage.after.velocity) > 0.7 * length(passage.before.velocity)
                self._open.append(_Crossing(overlap, other, kept, track.position))

    def swings(self, screen: Thing, crowd: Crowd, now: Moment) -> None:
        """Note the resting things whose middle a moving screen cuts. It may be pushing them."""
        plate = screen.track.box
        if plate.thinness > THIN or plate.guessed:
            return
        for thing in crowd.near(plate.center, screen.size):
            box = thing.track.box
            if thing.driven or not thing.track.resting or plate.outside(box.center) > 0:
                continue
            apart = abs(dot(sub(box.center, screen.track.last.middle), plate.normal))
            if apart < 0.5 * box.reach(plate.normal) and all(
                c.obstacle is not thing for c in self._open
            ):
                moments = now.frame, now.time, now.frame - 1, now.time - now.dt
                depth = min(box.extent)
                overlap = Overlap(thing, *moments, screen, depth, 0.15 * depth, not thing.seen)
                self._open.append(_Crossing(overlap, thing, False, thing.track.position))

    def review(self, things: Sequence[Thing], time: float) -> Iterator[Overlap]:
        """Settle the open cases: the obstacle is found still in place, or never comes out."""
        cases, self._open = self._open, []
        for case in cases:
            obstacle, overlap = case.obstacle, case.overlap
            now = next((t for t in things if t.id == obstacle.id), None)
            if now is None:
                continue
            if now.seen:
                moved = length(sub(now.track.position, case.place))
                lately = time - overlap.time < UNANSWERED
                if now.track.resting and moved < 0.3 * obstacle.size and time > overlap.time + REST:
                    yield overlap
                elif moved < 0.3 * obstacle.size or lately:
                    self._open.append(case)
            elif (
                case.unslowed
                and time - overlap.time > UNANSWERED
                or (now.visibility == "missing" and overlap.thing is obstacle)
            ):
                now.accused |= now.visibility == "missing"
                yield overlap
            else:
                self._open = [*self._open[-20:], case]


def _through_a_surface(passage: Passage, start: Vector, end: Vector, now: Moment) -> bool:
    """Whether a thing that fell or went straight, out of sight, crossed a face that was seen."""
    size, travel = passage.thing.size, sub(end, start)
    v0, v1 = passage.before.velocity, passage.after.velocity
    if travel[2] < -size and hypot(travel[0], travel[1]) < 0.5 * size:
        # To have gone round, it must have been near an edge.
        ways = [(0.0, 0.0), (-1.0, 0.0), (1.0, 0.0), (0.0, -0.5), (0.0, 0.5)]
    elif abs(travel[2]) < 0.2 * size and length(sub(v1, v0)) < 0.15 * length(v0):
        ways = [(0.0, 0.0), (0.0, -0.2), (0.0, 0.2)]
    else:
        return False
    line = np.linspace(start, end, 2 + min(int(length(travel) / (0.1 * size)), 400))
    for x, y in ways:
        way = line + (x * size, y * size, 0)
        if SOLID not in now.space.passable(way[:-1].copy(), way[1:].copy(), size / 2):
            return False
    return True


def _depth(thing: Thing, box: Box, start: Vector, end: Vector, now: Moment) -> float:
    """How far into each other they went, if the path crosses a core that cannot be hollow."""
    heading = scaled(sub(end, start), 1 / length(sub(end, start)))
    thickness = min(box.extent)
    roomy = thickness > 1.1 * min(thing.extent) and max(box.extent) > 1.25 * thing.size
    if roomy or (box.guessed and max(box.extent) > 1.5 * thing.size):
        return 0.0  # a tunnel, a bin, or a screen whose depth is a guess
    # A thin barrier is crossed anywhere short of its edges; anything else, near its middle.
    own = min(thing.extent)
    x, y, z = (max(e / 2 - 0.3 * thing.size, 0.27 * (e + own)) for e in box.extent)
    share = box.crossing(start, end, (x, y, z))
    if share is None:
        return 0.0
    axes = zip(box.local(start), box.local(end), box.extent, strict=True)
    if not any(a * b <= 0 and abs(b - a) > 0.3 * length(sub(end, start)) for a, b, _ in axes):
        return 0.0  # it has not passed the middle, as when it settles in a dish
    place = add(start, sub(end, start), share)
    if max(box.extent) > 1.5 * thing.size:
        thin = box.extent.index(thickness)
        normal = ((cos(box.yaw), sin(box.yaw), 0.0), (-sin(box.yaw), cos(box.yaw), 0.0), UP)[thin]
        place = add(place, normal, -box.local(place)[thin])
    if max(box.extent) > 1.5 * thing.size and now.space.vacant(np.array([place]))[0]:
        return 0.0  # a doorway
    return min(box.reach(heading) + thing.track.box.reach(heading), thing.size)
