"""Cutting a thing's path into passages and starts, for the rules to judge."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import hypot, inf, sqrt

import numpy as np

from ..report import Vector
from ..tracking.path import Fit, Sample, fit_line, window
from ..tracking.tracklet import Tracklet
from ..vectors import ZERO, add, cosine, length, level, scaled, sub
from .incidents import Incident, Passage, Start
from .moment import Moment
from .reach import unseen_reach
from .thing import Thing, Touch
from .tools import is_powered, is_tool

OPENING = 0.1  # seconds at a recording's start in which motion has its causes before it
SETTLING = 1.0  # seconds after a bounce for which a thing may still be tumbling
LONG_LOOK = 0.8  # seconds
PROMPT = 0.1  # seconds within which an effect follows its cause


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
        if self._left and (start := self._start(thing, things, now)):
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
            if bobs or _tumbles(footed):
                self._bumped = first.time
        rough = self.tumbling(thing, first.time)
        if hidden:
            footed_lately = any(
                s.footed and 0 <= last.time - s.time < LONG_LOOK / 2 for s in thing.track.path
            )
            rough = was_rough or _lands(thing, footed_lately, before, after, now)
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
        if rough and self._steady_since and _glides(thing, self._steady_since.time, after.time):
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
        if touches and not hidden:  # what it runs along may bend its path within either window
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

    def _start(self, thing: Thing, things: Sequence[Thing], now: Moment) -> Start | None:
        track, left = thing.track, self._left
        assert left
        moves = [sample for sample in track.path if sample.time > left.time]
        last = moves[-1]
        travel = sub(last.position, left.position)
        if length(travel) < 0.25 * thing.size + 3 * (left.sigma + last.sigma) or len(moves) < 2:
            return None
        hidden = moves[0].frame - left.frame > 1
        if not hidden and track.vacated is not None:
            survey = now.space.survey(
                track.vacated, ZERO, 0.04 * thing.size + last.silhouette.grain
            )
            if survey.empty + survey.hidden < 0.15 * survey.total or survey.empty < 3:
                return None  # only its mask has moved, so far
        elif track.vacated is not None and track.sighting:
            survey = now.space.survey(track.vacated, ZERO, track.margin)
            if survey.owner == track.sighting.index and survey.owned > 0.6 * survey.total:
                return None  # another part of it shows
        self._left = None
        fit = fit_line(window(moves, len(moves) - 1, -1)[0])
        touches = thing.touches_between(left.time - PROMPT, moves[0].time + PROMPT / 2)
        speed = length(fit.velocity)
        # An arm that was already touching it may be seen to move only later.
        holders = {touch.other for touch in touches}
        early = track.last.ragged or travel[2] > 0.7 * length(travel)
        for touch in thing.touches_between(left.time if early else last.time - now.dt / 2, inf):
            other = touch.other
            # Ragged masks pass a gripper's fingers from one track to another.
            known = other in holders or (track.last.ragged and touch.until > touch.since)
            if known and (touch.powered or (other and _follows(other, thing))):
                touches.append(replace(touch, moving=True, powered=True))
        touches += _relayed(thing, touches, left.time - PROMPT, moves[0].time + PROMPT)
        if hidden:  # a rod that slides along itself looks still
            rods = (t for t in touches if t.other and t.other.habits.rod)
            touches += [replace(touch, moving=True, powered=True) for touch in rods]
        for tool in things:
            axis = unseen_reach(tool, thing, now.space)
            if axis and abs(cosine(axis, travel)) > 0.7:
                touches.append(Touch(tool, left.time, last.time, True, True))
        if hidden:  # it may have stopped again by now
            speed = max(speed, length(travel) / (last.time - left.time))
        elif speed * (last.time - left.time) < 0.3 * length(travel):
            return None  # it did not travel there: that is a jump
        gentle = not hidden and 0 < speed < now.gravity * (fit.time - left.time)
        slides = sum(s.footed for s in moves) == len(moves) and not _tumbles(moves)
        downhill = 0.1 < -travel[2] / length(travel) < 0.5 and not self.stood_on_top
        if gentle and slides and downhill and left.rested < SETTLING:
            return None  # it has only paused on a slope
        conveyed = gentle and (
            any(map(_is_hidden_bearer, touches)) or self._conveyed(thing, things, fit.velocity, now)
        )
        # It may have been creeping all along, too slowly to show.
        tolerance = 6 * left.sigma / left.rested + min(2 * fit.speed_sigma, 0.3 * speed)
        return Start(
            thing, moves[0].frame, moves[0].time, left.frame, left.time, length(travel), speed,
            tolerance, scaled(travel, 1 / length(travel)), touches, conveyed, hidden,
        )  # fmt: skip

    def _conveyed(
        self, thing: Thing, things: Sequence[Thing], velocity: Vector, now: Moment
    ) -> bool:
        """A belt looks still in depth. It shows in things that move as one, in a thing that
        takes up an earlier steady pace, and in its own shape: a strip along the way."""
        box, speed = thing.track.box, length(velocity)
        started = thing.track.path[0].time + now.dt / 2
        if abs(velocity[2]) > 0.4 * speed:
            return False
        for other in things:
            beside = abs(other.track.box.bottom - box.bottom) < 0.3 * thing.size
            alike = length(sub(other.velocity, velocity)) < 0.4 * speed
            if thing.supported_by and other.supported_by is thing.supported_by:  # a turntable
                alike |= other.track.astir and 0.3 < other.speed / speed < 3
            pushed = other in thing.touching and other.track.path[0].time > started
            unaided = other.seen and not (other is thing or is_powered(other) or pushed)
            if unaided and beside and alike:
                return True
        if self._cruise and abs(cosine(self._cruise, velocity)) > 0.95:
            return True
        along = scaled(level(velocity), thing.size / speed)
        lost = (6 if thing.track.last.noisy else 2) * thing.tolerance  # of its foot
        under = (box.center[0], box.center[1], box.bottom - lost)
        ends = [add(under, along, k) for k in (-3, -1.5, 1.5, 3, 4.5, 6)]
        sides = [add(under, (-along[1], along[0], 0.0), k) for k in (-3, -2, -1, 1, 2, 3)]
        vacant = now.space.vacant(np.array(ends + sides))
        return bool(vacant[:6].sum() <= 2 and vacant[6:9].any() and vacant[9:].any())


def course_of(thing: Thing) -> Course:
    thing.course = thing.course or Course()
    return thing.course


def _relayed(thing: Thing, touches: list[Touch], start: float, end: float) -> list[Touch]:
    """The blows that reach a thing through a row of others that need not move."""
    row = [touch.other for touch in touches if touch.other and not touch.other.driven]
    row, blows = [thing, *row], list[Touch]()
    for link in islice(row, 1, None):
        blows += (t for t in link.touches_between(start, end) if t.moving and t.other not in row)
        row += (t for t in link.touching if t not in row and not t.driven and len(row) < 20)
    return [blow for blow in blows if blow.towards[2] > -0.7 * length(blow.towards)]


def _is_hidden_bearer(touch: Touch) -> bool:
    under = touch.towards[2] > 0.7 * length(touch.towards)
    return under and touch.other is not None and not touch.other.seen


def _follows(tool: Thing, thing: Thing) -> bool:
    """A rod that slides along itself looks still, but it must have moved to stay in touch."""
    seen = tool.track.last
    slender = min(seen.width, seen.height) < 0.7 * thing.size
    went_along = tool.track.astir and cosine(tool.velocity, thing.velocity) > 0.5
    went_along &= cosine(sub(tool.center, thing.center), thing.velocity) < 0.7  # not pushed by it
    rod = is_tool(tool) and (slender or tool.habits.travelled)
    return (rod or went_along) and tool in thing.touching


def is_calm(thing: Thing) -> bool:
    """Whether it has lately just rested, slid or flown, with nothing to set it turning."""
    track = thing.track
    if any(touch.moving and touch.until > track.seen_at - SETTLING for touch in thing.touches):
        return False
    if track.resting or track.path[0].rested and len(track.path) < 12:
        return True
    if thing.course and thing.course.tumbling(thing, track.seen_at):
        return False
    recent = track.path[-6:]
    if not any(sample.footed for sample in recent):
        return not thing.held
    heights = [sample.position[2] for sample in recent]
    slack = 0.15 * track.size + 2 * max(sample.sigma for sample in recent)
    return thing.grounded and max(heights) - min(heights) < slack


def _bent(fit: Fit, end: Sample, g: float) -> Fit:
    return fit._replace(speed_sigma=hypot(fit.speed_sigma, 0.05 * g * (fit.time - end.time)))


def _blurred(fit: Fit) -> Fit:
    """A partial view is completed from a whole one, which fits less well once it has turned."""
    return fit._replace(sigma=1.25 * fit.sigma, speed_sigma=1.25 * fit.speed_sigma)


def _tumbles(samples: list[Sample]) -> bool:
    heights = [s.silhouette.height for s in samples if s.silhouette.whole]
    slack = (4 if samples[0].silhouette.noisy else 2) * samples[0].silhouette.grain
    return bool(heights) and max(heights) > 1.1 * min(heights) + slack


def _glides(thing: Thing, start: float, end: float) -> bool:
    """Whether it has gone some way on the ground with an outline that stayed the same."""
    if end - start < SETTLING / 2:
        return False
    run = [sample for sample in thing.track.path if start <= sample.time <= end]
    if len(run) < 4 or not all(sample.footed and sample.silhouette.whole for sample in run):
        return False
    spans = np.ptp([(s.silhouette.width, s.silhouette.height) for s in run], axis=0)
    far = length(sub(run[-1].position, run[0].position)) > thing.size
    return far and bool(spans.max() < 0.04 * thing.size + 1.5 * run[0].silhouette.grain)


def _lands(thing: Thing, footed: bool, before: Fit, after: Fit, now: Moment) -> bool:
    """Whether it went out of sight in flight and did not come back on the same parabola."""
    slight = 0.1 * sqrt(now.gravity * thing.size)
    if abs(before.velocity[2]) < 2 * before.speed_sigma + slight and footed:
        return abs(after.velocity[2]) > 2 * after.speed_sigma + slight
    dt = after.time - before.time
    height = before.position[2] + before.velocity[2] * dt - now.gravity * dt * dt / 2
    slack = 0.5 * thing.size + 2 * min(before.speed_sigma, after.speed_sigma) * dt
    return after.position[2] > height + slack
