"""Cutting a thing's path into passages and starts, for the rules to judge."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot, inf, sqrt

from ..report import Vector
from ..tracking.path import Fit, Sample, fit_line, window
from ..tracking.tracklet import Tracklet
from ..vectors import ZERO, length, sub
from .incidents import Incident, Passage
from .moment import Moment
from .starts import find_start, has_left, note_rods
from .thing import Thing
from .tumbling import SETTLING, glides, lands, tumbles

OPENING = 0.1  # seconds at a recording's start in which motion has its causes before it
LONG_LOOK = 0.8  # seconds


@dataclass
class Gap:
    """What is known of a stretch for which a thing was unseen."""

    routed: bool = True
    obstructed: bool = False
    free: bool = False  # anything may have happened


class Course:
    def __init__(self) -> None:
        self.gaps: dict[int, Gap] = {}  # by the frame that ends them
        self.stood_steady = False  # when it last rested
        self.stood_on_top = False  # of another thing, where its balance was worked out
        self._judged = -inf  # the time of the last sample whose step has been judged
        self._ceiling = inf  # the most energy a kilogram that it can have
        self._bumped = -inf
        self._left: Sample | None = None  # the place of rest from which it is setting off
        self._cruise: Vector | None = None  # a velocity that friction did not wear down
        self._steady_since: Fit | None = None

    def tumbling(self, thing: Thing, time: float) -> bool:
        """What is not a ball may rock and wheel for long after a bounce."""
        ball = len(set(thing.extent)) == 1 and thing.track.box.normal == ZERO
        return time - self._bumped < (SETTLING if ball else 4 * SETTLING)

    def pending(self, track: Tracklet) -> bool:
        return self._judged < track.path[-2].time or self._left is not None

    def follow(
        self, thing: Thing, things: Sequence[Thing], now: Moment, ending: bool
    ) -> Iterator[Incident]:
        """Judge each step that has enough samples after it; at an `ending`, all the rest."""
        path = thing.track.path
        note_rods(thing, things, now)
        first = len(path) - 1
        while first > 0 and path[first - 1].time > self._judged:
            first -= 1
        for index in range(first, len(path) - 1):
            later, complete = window(path, index + 1, 1)
            if not (complete or ending):
                break
            self._judged = path[index].time
            earlier = window(path, index, -1)[0]
            if passage := self._passage(thing, earlier, later, now):
                yield passage
        if self._left and has_left(thing, self._left, now):
            left, self._left = self._left, None
            if start := find_start(thing, left, self.stood_on_top, self._cruise, things, now):
                yield start
        if ending:
            self._left = None

    def _passage(
        self, thing: Thing, earlier: list[Sample], later: list[Sample], now: Moment
    ) -> Passage | None:
        last, first = earlier[0], later[0]
        gap = self.gaps.pop(first.frame, None) or Gap(obstructed=first.after_gap)
        before, after, g = fit_line(earlier), fit_line(later), now.gravity
        vague = before.speed_sigma > 0.06 * length(before.velocity)
        if first.frame - last.frame > 1 and vague and not last.rested:
            # Its last glimpses are partial, so a longer look may tell its speed better.
            longer = [s for s in thing.track.path if 0 <= last.time - s.time < LONG_LOOK]
            before = min(before, fit_line(longer[::-1]), key=lambda fit: fit.speed_sigma)
        if first.after_gap and after.speed_sigma > length(before.velocity) and not last.rested:
            longer = [s for s in thing.track.path if 0 <= s.time - first.time < LONG_LOOK]
            after = min(after, fit_line(longer), key=lambda fit: fit.speed_sigma)
        if gap.free or (not first.after_gap and any(sample.bound for sample in [*earlier, first])):
            self._ceiling = inf
            return None
        if last.rested:
            steady = self.stood_steady and now.space.watchful
            # On the ground, a thing that has just tumbled may only be poised on an edge.
            unknown = now.began > 0 and last.time - now.began < SETTLING
            brief = last.rested < max(SETTLING, 8 * sqrt(thing.size / g))
            stopped = last.time - last.rested > thing.track.born + SETTLING
            unknown |= stopped and last.silhouette.noisy  # noise hides a slow toppling
            poised = brief and (unknown or self.tumbling(thing, last.time))
            poised &= not self.stood_on_top
            self._left = last if steady and gap.routed and not poised else None
            self._ceiling = inf
        hidden = first.frame - last.frame > 1
        start = min(sample.time for sample in earlier) - now.dt
        touches = thing.touches_between(start, later[-1].time + now.dt)
        kept_pace = length(sub(after.velocity, before.velocity)) < 0.15 * length(before.velocity)
        was_rough = self.tumbling(thing, last.time) and last.footed and not kept_pace
        if footed := [sample for sample in earlier + later if sample.footed]:
            slight = 0.1 * sqrt(g * thing.size)
            if first.silhouette.ragged and not all(s.silhouette.whole for s in earlier + later):
                slight *= 3  # the middle of a ragged part wanders up and down
            bobs = any(
                abs(fit.velocity[2]) > 2 * fit.speed_sigma + slight for fit in (before, after)
            )
            if bobs or tumbles(footed):
                self._bumped = first.time
        rough = self.tumbling(thing, first.time)
        if hidden:
            footed_lately = any(
                s.footed and 0 <= last.time - s.time < LONG_LOOK / 2 for s in thing.track.path
            )
            rough = was_rough or lands(thing, footed_lately, before, after, now)
        if rough and not hidden:  # its path bends, so a long window says less of this step
            before, after = _bent(before, last, g), _bent(after, first, g)
        if thing.track.gallery.spins and not all(s.silhouette.whole for s in earlier + later):
            before, after = _blurred(before), _blurred(after)
        flown = hidden and not (rough or touches or last.rested or any(s.footed for s in earlier))
        flown &= before.speed_sigma < after.speed_sigma and not gap.obstructed
        opening = start + now.dt < now.began + OPENING and not last.rested
        if opening or any(touch.moving for touch in touches) or not now.space.watchful:
            self._ceiling = inf
        elif before.airborne and self._ceiling == inf and before.speed_sigma < inf:
            fastest = 1.15 * length(before.velocity) + 2.5 * before.speed_sigma
            self._ceiling = g * before.position[2] + fastest**2 / 2
        speed = length(after.velocity)
        height = g * (after.position[2] - 0.25 * thing.size - 2 * after.sigma)
        gain = speed - sqrt(2 * max(self._ceiling - height, 0.0))
        if height > self._ceiling:
            gain += sqrt(2 * (height - self._ceiling))
        even = length(sub(after.velocity, before.velocity)) < 0.15 * speed
        if (after.airborne or even or not rough) and (self._ceiling == inf or self._bumped == -inf):
            # A rolling thing also stores energy in its spin, and gives it back on a slope.
            fastest = (1.22 if rough else 1.15) * speed + 2.5 * after.speed_sigma
            self._ceiling = min(self._ceiling, g * after.position[2] + fastest**2 / 2)
        self._watch_cruise(after, bool(touches))
        if rough and self._steady_since and glides(thing, self._steady_since.time, after.time):
            self._bumped = first.time - 4 * SETTLING
        if opening and (now.began or not hidden):
            self._ceiling = inf
            return None
        if first.silhouette.ragged and gap.routed and not hidden:
            partial = not (last.silhouette.whole and first.silhouette.whole)
            partial &= not (last.rested and length(sub(first.position, last.position)) > thing.size)
            if partial or any(touch.powered for touch in touches):
                return None  # a ragged mask takes in a finger, or loses half of the thing
        x, y, _ = sub(after.at(first.time), before.at(last.time))
        travel = x, y, first.position[2] - last.position[2]  # heights do not follow straight lines
        if touches and (rough or not hidden):  # what it meets may bend its path in either window
            travel = min(travel, sub(first.position, last.position), key=length)
        obstructed = gap.obstructed or not now.space.watchful
        return Passage(
            thing, first.frame, first.time, last.frame, last.time, travel, before, after, touches,
            hidden, gap.routed, obstructed, rough, flown, max(gain, 0.0),
        )  # fmt: skip

    def _watch_cruise(self, fit: Fit, touched: bool) -> None:
        since, speed = self._steady_since, length(fit.velocity)
        if touched or since is None or length(sub(fit.velocity, since.velocity)) > 0.2 * speed:
            self._steady_since = fit
        elif fit.time - since.time > 0.3 and speed > 3 * fit.speed_sigma:
            self._cruise = fit.velocity


def course_of(thing: Thing) -> Course:
    thing.course = thing.course or Course()
    return thing.course


def _bent(fit: Fit, end: Sample, g: float) -> Fit:
    return fit._replace(speed_sigma=hypot(fit.speed_sigma, 0.05 * g * (fit.time - end.time)))


def _blurred(fit: Fit) -> Fit:
    """A partial view is completed from a whole one, which fits less well once it has turned."""
    return fit._replace(sigma=1.25 * fit.sigma, speed_sigma=1.25 * fit.speed_sigma)
