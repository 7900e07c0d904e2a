"""Finding things that pass through each other, in view or out of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import cos, hypot, inf, sin

import numpy as np

from ..boxes import Box
from ..report import Vector
from ..snapshot import BOTTOM, EXPOSED, POINT, SOLID
from ..tracking.path import fit_line
from ..tracking.tracklet import REST
from ..vectors import UP, add, dot, length, level, scaled, sub
from .barriers import BALL, Barriers, Core, is_rod, on_the_way, stood_before, too_wide_to_enter
from .contact import is_tool
from .crowd import FEW, Crowd
from .incidents import Incident, Overlap, Passage
from .moment import Moment
from .roles import SCREEN, THIN
from .room import Room
from .thing import Thing

UNANSWERED = 1.0  # seconds after which a hidden thing that was run through has not been seen to go


@dataclass
class _Crossing:
    overlap: Overlap
    obstacle: Thing
    unslowed: bool
    place: Vector  # of the obstacle
    crushed: bool = False  # by a screen, which has no inside to take it along in


class Solidity:
    def __init__(self) -> None:
        self._open: list[_Crossing] = []  # through hidden things, which may have been knocked away
        self._barriers, self._room = Barriers(), Room()
        self._cores: dict[int, Core] = {}  # as they were before anything cut into the view

    def watch(
        self, things: Sequence[Thing], owners: Mapping[int, Thing], now: Moment
    ) -> Iterator[Incident]:
        """What this frame shows of things that have no room, and of surfaces that were crossed."""
        if now.space.watchful:
            yield from self._barriers.review(owners, now)
            yield from self._room.watch(things, now)
            for thing in things:
                if thing.whereabouts and thing.whereabouts.lost_frame == now.frame:
                    yield from _swallowed(thing, things, now)
        if len(self._cores) > 2 * len(things):
            self._cores = {t.id: self._cores[t.id] for t in things if t.id in self._cores}
        movers = [t for t in things if t.track.moved and t.habits.travelled]
        for mover in movers if now.space.watchful and len(movers) < FEW else ():
            self._sweep(mover, things, now)

    def _sweep(self, mover: Thing, things: Sequence[Thing], now: Moment) -> None:
        """Note the resting things that a wider thing's surface is in the middle of."""
        track = mover.track
        if track.outline is None or track.last.noisy or track.box.exact or not track.sighting:
            return
        for thing in things:
            box = thing.track.box
            if not thing.track.resting or track.box.outside(box.center) > 0.2 * thing.size:
                continue
            core = Core.of(thing)
            unsure = box.guessed and thing.size > SCREEN * thing.track.last.distance
            if unsure or thing.driven or not thing.track.form or thing.visibility == "missing":
                continue
            x, y, z = track.velocity
            ways = [(-y, x, 0.0)] if hypot(x, y) > abs(z) else [(1.0, 0.0, 0.0), (0.0, 1.0, 0.0)]
            if any(track.box.reach(way) <= 1.15 * box.reach(way) for way in ways):
                continue  # the thing may be a cup or an arch
            surface = track.outline + track.position
            rise = (0.0, 0.0, max(box.extent[2] / 2 - 2 * core.radius, 0.0))
            if (
                on_the_way(surface, sub(box.center, rise), add(box.center, rise), 1.3 * core.radius)
                and track.contains(track.sighting)
                and not now.space.vacant(np.array([box.center]))[0]
            ):
                self._run_through(thing, mover, now)

    def crossings(
        self, passage: Passage, things: Sequence[Thing], now: Moment
    ) -> Iterator[Overlap]:
        thing = passage.thing
        if not (passage.routed and thing.habits.travelled and thing.track.form):
            return
        in_hand = any(touch.other and is_tool(touch.other) for touch in passage.touches)
        linked = thing.habits.linked and (in_hand or thing.track.last.noisy)
        guided = passage.powered or thing.held or linked
        handled = any(t.powered for t in thing.touches_between(passage.time - UNANSWERED, now.time))
        if thing.track.last.ragged and (guided or handled or not thing.track.last.whole):
            return  # its place is too unsure
        # From its own middle to the middle of its box.
        offset = sub(thing.track.box.center, thing.track.position)
        start = add(passage.before.at(passage.since_time), offset)
        end = add(passage.after.at(passage.time), offset)
        span = length(sub(end, start))
        moments = passage.frame, passage.time, passage.since, passage.since_time
        fresh = Core.of(thing)
        core = self._cores.setdefault(thing.id, fresh)
        if thing.track.last.whole and not (passage.touches or thing.touching):
            core = self._cores[thing.id] = fresh
        line = _known_line(passage, guided, offset, core.radius)
        if line:
            least = 4 * core.radius
            breach = Overlap(thing, *moments, None, least, 0.25 * least, passage.hidden)
            self._barriers.note(breach, *line, core, now.space)
        if passage.hidden and not guided and _through_a_surface(passage, start, end, now):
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
            depth = _depth(thing, other, start, end, now) if span and not guided else 0.0
            if not depth and line and _through_its_surface(thing, other, *line, core):
                depth = 4 * core.radius
            if not depth:
                continue
            tolerance = 0.1 * thing.size + 2 * thing.tolerance
            overlap = Overlap(thing, *moments, other, depth, tolerance, passage.hidden)
            if other.seen:
                yield overlap
            else:
                speed = max(length(passage.after.velocity), length(thing.track.pace()))
                kept = speed > 0.7 * length(passage.before.velocity)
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
            if apart < 0.5 * box.reach(plate.normal):
                self._run_through(thing, screen, now)

    def _run_through(self, thing: Thing, mover: Thing, now: Moment) -> None:
        if all(case.obstacle is not thing for case in self._open):
            moments = now.frame, now.time, now.frame - 1, now.time - now.dt
            depth = min(thing.extent)
            overlap = Overlap(thing, *moments, mover, depth, 0.15 * depth, not thing.seen)
            flat = mover.habits.screen
            self._open.append(_Crossing(overlap, thing, False, thing.track.position, flat))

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
                or (now.visibility == "missing" and overlap.thing is obstacle and case.crushed)
            ):
                now.accused |= now.visibility == "missing"
                yield overlap
            else:
                self._open = [*self._open[-20:], case]


def _swallowed(thing: Thing, things: Sequence[Thing], now: Moment) -> Iterator[Overlap]:
    """A thing that has dwindled away at a steady pace, into a surface that is still there."""
    track = thing.track
    if track.resting or track.last.noisy or thing.driven or track.box.exact or not track.form:
        return
    path = [sample for sample in track.path if now.time - sample.time < UNANSWERED]
    fullest = max((sample.silhouette.area for sample in path), default=0.0)
    clear = [s for s in path if s.silhouette.area > 0.85 * fullest and s.silhouette.whole][-5:]
    if len(clear) < 3 or path[-1].silhouette.area > 0.5 * fullest or path[-1].silhouette.cut:
        return
    fit, last, seen = fit_line(clear), path[-1], clear[-1].silhouette
    speed, girth = length(fit.velocity), min(seen.width, seen.height)
    if speed < 5 * fit.speed_sigma:
        return
    heading, start = scaled(fit.velocity, 1 / speed), clear[-1].position
    gone = sub(last.position, start)
    # What is left in view has come half as far as the whole.
    ahead = min(speed * (last.time - clear[-1].time), 2 * dot(gone, heading))
    if length(add(gone, heading, -dot(gone, heading))) > 0.4 * girth or ahead < 0.5 * girth:
        return
    end = add(start, heading, ahead)
    for other in things:
        wide = min(other.extent) > girth or max(other.extent) > 2 * max(seen.width, seen.height)
        if other is thing or not (wide and other.seen and stood_before(other, clear[0].time)):
            continue
        if on_the_way(other.track.points, start, end, 0.4 * girth) >= 2:
            moments = last.frame, last.time, clear[-1].frame, clear[-1].time
            yield Overlap(thing, *moments, other, girth, 0.25 * girth, False)


def _known_line(
    passage: Passage, guided: bool, offset: Vector, core: float
) -> tuple[Vector, Vector] | None:
    """The ends of the step, if its middle must have kept to the line between them."""
    thing, before, after = passage.thing, passage.before, passage.after
    seen = thing.track.last
    if thing.track.box.exact:
        return None
    ends = [s for s in thing.track.path if s.frame in (passage.since, passage.frame)]
    if len(ends) != 2 or core < 1.5 * (seen.grain + seen.noise) or not length(passage.travel):
        return None
    start, end = (add(sample.position, offset) for sample in ends)
    v0, v1, dt = before.velocity, after.velocity, passage.duration
    steady = length(sub(v1, v0)) < 0.15 * length(v0) and passage.speed_tolerance < inf
    if steady and max(before.sigma, after.sigma) < 0.5 * core:
        start, end = add(before.at(passage.since_time), offset), add(after.at(passage.time), offset)
    elif max(sample.sigma for sample in ends) > (2 if passage.hidden else 0.7) * core:
        return None
    travel = sub(end, start)
    if not passage.hidden:
        straight = length(sub(v1, v0)) * dt < 4 * core and abs(passage.jump()) < 2 * core
    elif guided:
        straight = False
    elif steady:
        straight = length(sub(travel, scaled(v0, dt))) < 0.25 * length(travel)
    else:  # it is right under where it fell from
        straight = v0[2] < 0 and length(level(travel)) < 2 * core and travel[2] < -2 * core
    return (start, end) if straight else None


def _through_its_surface(
    thing: Thing, other: Thing, start: Vector, end: Vector, core: Core
) -> bool:
    box, radius = other.track.box, core.radius * (BALL if core.ball else 1)
    x, y, z = (extent / 2 + radius for extent in box.extent)
    if (
        is_rod(other, thing)
        or other.track.last.noisy
        or box.crossing(start, end, (x, y, z)) is None
    ):
        return False
    solid = core.ball or too_wide_to_enter(other, thing, sub(end, start))
    return solid and on_the_way(other.track.points, start, end, radius) >= 2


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


def _depth(thing: Thing, other: Thing, start: Vector, end: Vector, now: Moment) -> float:
    """How far into each other they went, if the path crosses a core that cannot be hollow."""
    box = _with_hidden_foot(other)
    heading = scaled(sub(end, start), 1 / length(sub(end, start)))
    thickness = min(box.extent)
    roomy = thickness > 1.1 * min(thing.extent) and max(box.extent) > 1.25 * thing.size
    if (roomy and not _bars(other, start, end, heading)) or (
        box.guessed and max(box.extent) > 1.5 * thing.size
    ):
        return 0.0  # a tunnel, a bin, or a screen whose depth is a guess
    # A thin barrier is crossed anywhere short of its edges; anything else, near its middle.
    own = min(thing.extent)
    lengths = zip(box.extent, (thing.size, thing.size, thing.extent[2]), strict=True)
    x, y, z = (max(e / 2 - 0.3 * mine, 0.27 * (e + own)) for e, mine in lengths)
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
        middle = add(place, normal, -box.local(place)[thin])
        way = [add(middle, normal, k * thickness) for k in (-0.3, 0.0, 0.3)]
        probes = np.array([*way, place])
        vacant = now.space.vacant(probes)
        if other.habits.travelled and other.seen:  # its place was empty before it came
            vacant &= now.space.exposure(probes, POINT) == EXPOSED
        if abs(dot(heading, normal)) < 0.5 and vacant[3]:
            return 0.0  # it runs along a slope, or in a trough
        if vacant[1] or (vacant[:3].any() and thickness > 8 * other.track.last.grain):
            return 0.0  # a doorway
    return min(box.reach(heading) + thing.track.box.reach(heading), thing.size)


def _with_hidden_foot(thing: Thing) -> Box:
    """A driven thing's box is only what shows of it, but a gate goes on behind a screen."""
    box, seen, form = thing.track.box, thing.track.last, thing.track.form
    if not (thing.driven and form and seen.cut == BOTTOM and abs(box.normal[2]) < 0.3):
        return box
    if abs(seen.width - form.width) > 0.1 * form.width + 2 * seen.grain:
        return box
    unseen = max(form.height - seen.height, 0.0)
    box = box.moved((0.0, 0.0, -unseen / 2))
    box.extent = add(box.extent, UP, unseen)
    return box


def _bars(other: Thing, start: Vector, end: Vector, heading: Vector) -> bool:
    """Whether it is a block set across the way: walled to the ground, and no tunnel in shape."""
    box, points = other.track.box, other.track.points
    if abs(heading[2]) > 0.2 or not (box.outside(start) and box.outside(end)):
        return False
    along = box.reach(heading)
    if along > 0.9 * box.reach((-heading[1], heading[0], 0.0)):
        return False
    midway = np.abs((points - box.center) @ heading) < 0.5 * along
    return bool((midway & (points[:, 2] < start[2])).sum() >= 3)
