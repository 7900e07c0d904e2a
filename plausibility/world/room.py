"""Hiding takes room: a thing goes no lower than what is under it, fits what covers it, and goes
along with what is around it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb, hypot, inf, sqrt

import numpy as np

from ..boxes import Box
from ..report import Vector
from ..snapshot import BOTTOM, EXPOSED, POINT, TOP
from ..vectors import ZERO, add, cosine, length, level, sub
from .balance import is_open
from .barriers import CORE, on_the_way, stood_before
from .containers import could_hold
from .incidents import Incident, Overlap, Squeeze
from .moment import Moment
from .stance import is_ball
from .thing import Thing
from .tools import is_limb
from .touches import present_box
from .tumbling import is_calm

SUNK = 0.35  # of its height, by which a thing must be too low
SHOWN = 1.0  # seconds within which a container shows the wall that a thing must have crossed
_RING = np.array([(np.cos(a), np.sin(a), 0.0) for a in np.arange(12) * np.pi / 6])


@dataclass(slots=True)
class _Descent:
    """A thing's top going straight down, as it does not when the thing topples or is turned."""

    crown: Vector  # the middle of its top, when this began
    height: float
    width: float
    frame: int
    time: float
    told: bool = False


@dataclass(slots=True)
class _Stay:
    container: Thing
    box: Box  # the container's, when it last stood around the thing's place
    place: Vector
    frame: int
    time: float
    opened: bool = False  # the container has been lifted or tipped since
    counted: bool = False  # with the others that are in there
    out_at: float = inf  # when the thing was first seen clear of it
    told: bool = False


class Room:
    def __init__(self) -> None:
        self._descents: dict[int, _Descent] = {}
        self._stays: dict[int, _Stay] = {}
        self._stood: dict[int, Box] = {}  # as each thing first stood where it stands now

    def watch(self, things: Sequence[Thing], now: Moment) -> Iterator[Incident]:
        if now.time <= now.began or len(self._stood) + len(self._descents) > 4 * len(things):
            ids = {thing.id for thing in things} if now.time > now.began else set()
            self._descents = {id: v for id, v in self._descents.items() if id in ids}
            self._stays = {id: v for id, v in self._stays.items() if id in ids}
            self._stood = {id: v for id, v in self._stood.items() if id in ids}
        for thing in things:
            track = thing.track
            if not track.form or track.box.exact or thing.driven:
                continue
            inside = thing.inside or (None if track.id in self._stays else _stands_in(thing, now))
            if inside or track.id in self._stays:
                yield from self._enclosed(thing, inside, now)
            if track.last.noisy or track.tainted:
                continue
            if thing.whereabouts and now.frame == thing.whereabouts.lost_frame:
                yield from _too_long(thing, now)
            if thing.inside and (stay := self._stays.get(track.id)) and not stay.counted:
                stay.counted = now.time - stay.time > SHOWN / 2
                yield from _crowded(thing, things, now) if stay.counted else ()
            if not track.sighting:
                if thing.whereabouts and track.id in self._stood:
                    yield from self._capped(thing, things, now)
                continue
            if not track.resting:
                yield from self._descend(thing, things, now)
                stood = self._stood.get(track.id)
                slack = 0.2 if track.last.whole else 0.5
                if stood and _apart(stood.center, track.box.center) > slack * max(stood.extent):
                    del self._stood[track.id]
            elif thing.grounded and track.id not in self._stood and track.last.whole:
                self._stood[track.id] = track.box

    def _capped(self, thing: Thing, things: Sequence[Thing], now: Moment) -> Iterator[Squeeze]:
        """What comes down round a standing thing, and hides it, is as tall as that thing."""
        stood = self._stood[thing.id]
        for cover in things:
            box = cover.track.box
            if not (cover.grounded and cover.seen and cover.track.last.whole) or cover.driven:
                continue
            around = all(box.outside((x, y, box.center[2])) == 0 for x, y in stood.corners())
            lowered = around and cover.habits.travelled and cover.track.born <= thing.track.seen_at
            lowered &= box.extent[2] > 0.3 * stood.extent[2] and max(box.extent) < thing.size
            excess = stood.top - box.top
            if around and (cover is thing.inside or lowered) and excess > 0.25 * stood.extent[2]:
                del self._stood[thing.id]
                since = thing.track.seen_frame, thing.track.seen_at
                yield Squeeze(
                    thing, now.frame, now.time, *since, cover, excess, 0.15 * stood.extent[2]
                )
                return

    def _descend(self, thing: Thing, things: Sequence[Thing], now: Moment) -> Iterator[Overlap]:
        track, seen = thing.track, thing.track.last
        assert track.sighting
        slow = -sqrt(2 * now.gravity * thing.size) < track.velocity[2] < 0
        if seen.cut & TOP or not slow or hypot(*track.velocity[:2]) > -2 * track.velocity[2]:
            if track.moved:
                self._descents.pop(track.id, None)
            return
        points = track.sighting.points
        top = float(points[:, 2].max())
        crest = points[points[:, 2] > top - 2 * seen.grain]
        x, y, _ = ((crest.min(0) + crest.max(0)) / 2).tolist()
        known = 1 if track.box.guessed or seen.cut else 2  # of its lengths along the ground
        aside = zip(track.box.local((x, y, top)), thing.extent[:known], strict=False)
        pointed = np.ptp(crest @ seen.right) < 0.4 * seen.width and not (
            thing.held or is_ball(thing)
        )
        if (pointed and seen.whole) or any(abs(off) > 0.3 * extent for off, extent in aside):
            self._descents.pop(track.id, None)  # it is tilted, and may be coming down flat
            return
        run, slack = self._descents.get(track.id), 2 * seen.grain
        if (
            run is None
            or _apart(run.crown, (x, y, top)) > 0.15 * run.height + slack
            or abs(seen.width - run.width) > 0.15 * run.width + slack
        ):
            run = _Descent((x, y, top), thing.extent[2], seen.width, now.frame, now.time)
            self._descents[track.id] = run
        # Only what lies between these heights can have been run into.
        low, high = top - (1 - SUNK) * run.height + slack, run.crown[2] - 0.85 * run.height
        if run.told or low >= high:
            return
        above = (x, y, top + 0.2 * run.height) + np.outer((-0.3, 0.3), seen.right) * run.width
        if not (now.space.exposure(above, POINT) == EXPOSED).any():
            return  # its top may only be covered
        for other, height in _floors(thing, (x, y), low, high, run.time, things, now):
            run.told = True
            depth = height - top + run.height
            moments = now.frame, now.time, now.frame - 1, now.time - now.dt
            yield Overlap(thing, *moments, other, depth, 0.2 * run.height, not seen.whole)
            return

    def _enclosed(self, thing: Thing, inside: Thing | None, now: Moment) -> Iterator[Incident]:
        stay = self._stays.get(thing.id)
        if inside and (not stay or stay.container is not inside or stay.out_at < inf):
            stay = _Stay(inside, inside.track.box, thing.center, now.frame, now.time)
            self._stays[thing.id] = stay
        assert stay
        container, own = stay.container, thing.track.box
        box, moments = present_box(container), (now.frame, now.time, stay.frame, stay.time)
        if (
            thing.inside
            and not stay.opened
            and _apart(box.center, stay.box.center) < 0.1 * own.extent[0]
        ):
            stay.place = thing.center
            if box.bottom <= stay.box.bottom:
                stay.box = box
        rise = max(box.bottom - stay.box.bottom, abs(box.extent[2] - stay.box.extent[2]))
        stay.opened |= rise > 0.4 * own.extent[2] or not container.seen
        if not thing.seen:
            return
        if not stay.opened and box.outside(own.center) < 0.6 * thing.size:
            stay.opened = own.bottom > stay.box.bottom + 0.5 * thing.size + 0.2 * box.extent[2]
            return  # it is still in there, or has yet to come clear
        stay.out_at = min(stay.out_at, now.time)
        if stay.opened or now.time - stay.out_at > SHOWN:
            del self._stays[thing.id]
        stayed = _apart(own.center, stay.place) < 0.5 * thing.size and thing.resting
        moved = _apart(box.center, stay.box.center) > 0.5 * min(box.extent[:2])
        if stayed and moved and not (stay.opened or stay.told):
            middle = (*box.center[:2], own.center[2])
            radius = 1.6 * CORE * min(own.extent)
            sharp = container.track.last.noise < 0.1 * radius and not is_limb(container)
            if sharp and on_the_way(container.track.points, middle, own.center, radius) >= 2:
                depth, stay.told = min(own.extent), True
                yield Overlap(thing, *moments, container, depth, 0.25 * depth, True)


def _stands_in(thing: Thing, now: Moment) -> Thing | None:
    """The open container that a thing has been put in, and that it still shows above."""
    track = thing.track
    if (
        not (track.resting and track.last.cut & BOTTOM and thing.habits.travelled)
        or track.last.noisy
    ):
        return None
    for other in thing.touching:
        roomy = other.resting and could_hold(other, other.track.box, thing, thing.center)
        if roomy and not other.driven and is_open(other, now.space):
            return other
    return None


def _too_long(thing: Thing, now: Moment) -> Iterator[Squeeze]:
    """A thing that has just slid out of sight unturned must fit behind its cover lengthwise."""
    track, whereabouts, form = thing.track, thing.whereabouts, thing.track.form
    assert whereabouts and form
    if not (whereabouts.cover and track.last.cut and thing.grounded) or whereabouts.unbounded:
        return
    lengthwise = abs(cosine(track.pace(), form.right)) > 0.9 and form.width > 2 * form.height
    if track.gallery.spins or thing.held or form.width < 12 * form.grain:
        return
    if not (lengthwise or is_calm(thing)):  # a push at its end does not turn it
        return
    steps = np.linspace(-1, 1, 101)
    rows = [add(track.position, form.up, k * form.height) for k in (-0.2, 0.0, 0.2)]
    longest = 0
    for middle in rows:
        line = middle + np.outer(steps * form.width, form.right)
        shown = np.flatnonzero(np.r_[True, now.space.exposure(line, POINT) == EXPOSED, True])
        longest = max(longest, int(np.diff(shown).max()))
    excess = form.width * (1 - longest * (steps[1] - steps[0]))
    if excess > 0.1 * form.width:
        moments = now.frame, now.time, now.frame - 1, now.time - now.dt
        yield Squeeze(thing, *moments, whereabouts.cover, excess, 0.2 * form.width)


def _crowded(thing: Thing, things: Sequence[Thing], now: Moment) -> Iterator[Squeeze]:
    """Balls as wide as the things in a container must fit it without overlapping."""
    container = thing.inside
    assert container
    inmates = [t for t in things if t.inside is container and t.track.form and not t.held]
    if len(inmates) < 2 or any(t.whereabouts and t.whereabouts.unbounded for t in inmates):
        return
    girths, count = [min(t.extent) for t in inmates], len(inmates)
    girth = min(girths)
    if girth < 0.85 * max(girths) or not (container.seen and container.track.last.whole):
        return  # one may be inside another
    play = hypot(*(max(extent - girth, 0.0) for extent in container.extent))
    # Along any axis points are farthest apart with half at each end, which bounds their mean gap.
    excess = girth - play * sqrt(count**2 // 4 / comb(count, 2))
    if excess > 0:
        since = thing.track.seen_frame, thing.track.seen_at
        yield Squeeze(thing, now.frame, now.time, *since, container, excess, 0.1 * girth, count - 1)


def _apart(a: Vector, b: Vector) -> float:
    return length(level(sub(a, b)))


def _floors(
    thing: Thing,
    place: tuple[float, float],
    low: float,
    high: float,
    since: float,
    things: Sequence[Thing],
    now: Moment,
) -> Iterator[tuple[Thing | None, float]]:
    """The surfaces at a place between two heights: lids, and ground that is seen all round and
    has shown no hole."""
    for height in now.space.levels:
        if low < height < high:
            ring = _RING * 1.5 * thing.size + (*place, height)
            survey = now.space.survey(ring, ZERO, 0.1 * thing.size)
            under = _RING * 0.3 * min(thing.extent) + (*place, height - 3 * thing.track.last.grain)
            if survey.occupied >= 4 and not (survey.empty or now.space.vacant(under).any()):
                yield None, height
    own = thing.extent
    for other in things:
        box = other.track.box
        if other is not thing and stood_before(other, since) and low < box.top < high:
            lid = other.track.points[other.track.points[:, 2] > box.top - 0.1 * own[2]]
            if not len(lid) or np.ptp(lid @ thing.track.last.right) < 0.9 * min(own[:2]):
                continue  # the thing may be a cup over it
            at = (*place, box.top)
            if on_the_way(lid, at, add(at, (0.0, 0.0, -own[2])), 1.4 * CORE * min(own[:2])) >= 2:
                yield other, box.top
