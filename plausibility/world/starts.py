"""A thing that sets off from rest, and what may have caused that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from math import inf

import numpy as np

from ..report import Vector
from ..tracking.path import Sample, fit_line, window
from ..tracking.tracklet import GLIMPSE
from ..vectors import ZERO, add, cosine, length, level, scaled, sub
from .incidents import Start
from .moment import Moment
from .reach import unseen_reach
from .thing import Thing, Touch
from .tools import is_powered, is_tool
from .tumbling import SETTLING, tumbles

PROMPT = 0.1  # seconds within which an effect follows its cause


def has_left(thing: Thing, left: Sample, now: Moment) -> bool:
    """Whether it has come clearly away from the place where it rested."""
    track, last = thing.track, thing.track.path[-1]
    moves = [sample for sample in track.path if sample.time > left.time]
    apart = length(sub(last.position, left.position))
    if apart < 0.25 * thing.size + 3 * (left.sigma + last.sigma) or len(moves) < 2:
        return False
    if last.after_gap:
        return False  # its speed is yet to be measured
    if track.vacated is None:
        return True
    if moves[0].frame - left.frame > 1:  # it may only be that another part of it shows
        survey = now.space.survey(track.vacated, ZERO, track.margin)
        own = track.sighting is not None and survey.owner == track.sighting.index
        return not (own and survey.owned > 0.6 * survey.total)
    # Or that only its mask has moved.
    survey = now.space.survey(track.vacated, ZERO, 0.04 * thing.size + last.silhouette.grain)
    return survey.empty + survey.hidden >= 0.15 * survey.total and survey.empty >= 3


def find_start(
    thing: Thing,
    left: Sample,
    on_top: bool,
    cruise: Vector | None,
    things: Sequence[Thing],
    now: Moment,
) -> Start | None:
    """`on_top`: it rested on another thing. `cruise`: a steady velocity that it has had before."""
    moves = [sample for sample in thing.track.path if sample.time > left.time]
    last, hidden = moves[-1], moves[0].frame - left.frame > 1
    travel = sub(last.position, left.position)
    fit = fit_line(window(moves, len(moves) - 1, -1)[0])
    speed = length(fit.velocity)
    if hidden:  # it may have stopped again by now
        speed = max(speed, length(travel) / (last.time - left.time))
    elif speed * (last.time - left.time) < 0.3 * length(travel):
        return None  # it did not travel there: that is a jump
    gentle = not hidden and 0 < speed < now.gravity * (fit.time - left.time)
    slides = all(sample.footed for sample in moves) and not tumbles(moves)
    downhill = 0.1 < -travel[2] / length(travel) < 0.5 and not on_top
    if gentle and slides and downhill and left.rested < SETTLING:
        return None  # it has only paused on a slope
    touches = _causes(thing, left, moves, things, now)
    conveyed = gentle and (
        any(map(_is_hidden_bearer, touches))
        or (bool(touches) and _turns(left, last))
        or _conveyed(thing, things, fit.velocity, cruise, now)
    )
    # It may have been creeping all along, too slowly to show.
    crept = length(sub(moves[0].position, left.position)) - 2 * speed * (moves[0].time - left.time)
    tolerance = max(6 * left.sigma, 0.0 if hidden else 3 * crept) / left.rested
    tolerance += min(2 * fit.speed_sigma, 0.3 * speed)
    return Start(
        thing, moves[0].frame, moves[0].time, left.frame, left.time, length(travel), speed,
        tolerance, scaled(travel, 1 / length(travel)), touches, conveyed, hidden,
        _is_jostled(thing, left),
    )  # fmt: skip


def _is_jostled(thing: Thing, left: Sample) -> bool:
    """Whether more than one thing has been at its sides since it set off."""
    touches = thing.touches_between(left.time, inf)
    others = {t.other for t in touches if t.other and t.towards[2] < 0.7 * length(t.towards)}
    return len(others) > 1 and not thing.track.last.noisy


def _causes(
    thing: Thing, left: Sample, moves: list[Sample], things: Sequence[Thing], now: Moment
) -> list[Touch]:
    """The touches, seen or not, that may have set it going."""
    track, last = thing.track, moves[-1]
    travel = sub(last.position, left.position)
    touches = thing.touches_between(left.time - PROMPT, moves[0].time + PROMPT / 2)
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
    if moves[0].frame - left.frame > 1:  # a rod that slides along itself looks still
        rods = (t for t in touches if t.other and t.other.habits.rod)
        touches += [replace(touch, moving=True, powered=True) for touch in rods]
    elif now.busy and left.silhouette.covered > GLIMPSE and left.silhouette.area < 0.4 * track.most:
        touches.append(Touch(None, left.time, last.time, True, True))  # its cover may hide a tool
    unseen = _rods_along(travel, thing, things, now)
    return touches + [Touch(rod, left.time, last.time, True, True) for rod in unseen]


def note_rods(thing: Thing, things: Sequence[Thing], now: Moment) -> None:
    """A rod that reaches it unseen as it sets off may have drawn back before that is judged."""
    left, first = thing.track.path[:2]
    if not left.rested or now.time > first.time + PROMPT / 2:
        return
    way = sub(thing.track.position, left.position)
    # A thing that starts to tip rises a little too, towards a pole that has just let it go.
    pushed = abs(way[2]) < 0.5 * length(way)
    rods = [t for t in things if t.habits.rod and (pushed or t.track.last.covered > GLIMPSE)]
    for rod in _rods_along(way, thing, rods, now):
        thing.touch(rod, True, True, now.dt)


def _rods_along(way: Vector, thing: Thing, things: Sequence[Thing], now: Moment) -> list[Thing]:
    reaches = ((tool, unseen_reach(tool, thing, now.space)) for tool in things)
    return [tool for tool, axis in reaches if axis and abs(cosine(axis, way)) > 0.7]


def _conveyed(
    thing: Thing, things: Sequence[Thing], velocity: Vector, cruise: Vector | None, now: Moment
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
    if cruise and abs(cosine(cruise, velocity)) > 0.95:
        return True
    along = scaled(level(velocity), thing.size / speed)
    lost = (6 if thing.track.last.noisy else 2) * thing.tolerance  # of its foot
    under = (box.center[0], box.center[1], box.bottom - lost)
    ends = [add(under, along, k) for k in (-3, -1.5, 1.5, 3, 4.5, 6)]
    sides = [add(under, (-along[1], along[0], 0.0), k) for k in (-3, -2, -1, 1, 2, 3)]
    vacant = now.space.vacant(np.array(ends + sides))
    return bool(vacant[:6].sum() <= 2 and vacant[6:9].any() and vacant[9:].any())


def _turns(left: Sample, last: Sample) -> bool:
    """Whether it turns about the vertical as it goes, as on a turntable, which looks still."""
    was, seen = left.silhouette, last.silhouette
    slack = (4 if seen.ragged else 2) * seen.grain
    upright = abs(seen.height - was.height) < 0.1 * was.height + slack
    turned = abs(seen.width - was.width) > 0.12 * was.width + slack
    return was.whole and seen.whole and upright and turned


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
