"""Finding things that pass through each other, in view or out of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import hypot

import numpy as np

from ..report import Vector
from ..tracking.tracklet import REST
from ..vectors import add, dot, length, sub
from .barriers import CORE, Barriers, Core, on_the_way
from .crossings import depth_in_box, known_line, swallowed, through_a_surface, through_its_surface
from .crowd import FEW, Crowd
from .incidents import Incident, Overlap, Passage
from .moment import Moment
from .roles import SCREEN, THIN
from .room import Room
from .starts import PROMPT
from .thing import Thing
from .tools import is_tool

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
                    yield from swallowed(thing, things, now)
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
        if track.form and track.last.height > 1.15 * track.form.height:
            return  # it has tilted since its outline was taken
        for thing in things:
            box = thing.track.box
            if not thing.track.resting or track.box.outside(box.center) > 0.2 * thing.size:
                continue
            core = Core.of(thing)
            unsure = box.guessed and thing.size > SCREEN * thing.track.last.distance
            unsure |= mover.supported_by is thing and not mover.held  # a ramp's box is half empty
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
        touches = [t for t in passage.touches if t.until > passage.since_time - PROMPT]
        in_hand = any(touch.other and is_tool(touch.other) for touch in touches)
        linked = thing.habits.linked and (in_hand or thing.track.last.noisy)
        guided = any(touch.powered for touch in touches) or thing.held or linked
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
        line = known_line(passage, guided, offset, core.radius)
        if line:
            least = 4 * core.radius
            breach = Overlap(thing, *moments, None, least, 0.25 * least, passage.hidden)
            self._barriers.note(breach, *line, core, now.space)
        if passage.hidden and not guided and through_a_surface(passage, start, end, now):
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
            if length(sub(track.box.center, start)) > span + other.size or other.accused:
                continue
            if not (other.seen or track.form):
                continue  # a glimpse, which may have been of this very thing
            # A tumbling thing leaves the corners of its box empty.
            vaults = passage.rough and not core.ball
            vaults &= other.size < 0.5 * thing.size or not track.form
            boxed = span and not (guided or vaults)
            depth = depth_in_box(thing, other, start, end, now) if boxed else 0.0
            if not depth and line and through_its_surface(thing, other, *line, core):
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
                kept &= other.size > 0.75 * thing.size  # a small thing would hardly slow it
                self._open.append(_Crossing(overlap, other, kept, track.position))

    def swings(self, screen: Thing, crowd: Crowd, now: Moment) -> None:
        """Note the resting things whose middle a moving screen cuts. It may be pushing them."""
        plate = screen.track.box
        if plate.thinness > THIN or plate.guessed:
            return
        if screen.track.last.noisy and screen.track.born_at_border:
            return  # it may be a gripper, with room between its fingers
        if screen.track.last.noisy and not screen.habits.travelled:
            return  # only its mask may have moved
        for thing in crowd.near(plate.center, screen.size):
            box = thing.track.box
            aside = plate.outside(box.center) > 0.5 * CORE * min(box.extent)
            if thing.driven or not thing.track.resting or aside:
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
                stayed = moved < (0.3 if overlap.hidden else 0.15) * obstacle.size
                if now.track.resting and stayed and time > overlap.time + REST:
                    yield overlap
                elif stayed or lately:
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
