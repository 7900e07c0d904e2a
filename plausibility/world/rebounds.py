"""What the fixed things that a moving thing touches can do to it, and what they cannot."""

from __future__ import annotations

from itertools import pairwise
from math import cos, hypot, inf, sin, sqrt

import numpy as np

from ..report import Vector
from ..snapshot import BOTTOM, TOP
from ..tracking.path import fit_acceleration
from ..vectors import add, dot, length, level, scaled, sub
from .balance import has_level_top
from .incidents import Passage
from .stance import is_ball
from .thing import Touch
from .tools import is_tool

CRUISE = 0.25  # seconds of steady travel that show how little friction there is
SPIN = 0.35  # of the speed towards a wall: the most that a spin adds along it


def obstacles(passage: Passage) -> list[Touch]:
    """Its touches, but for a level top that it only ran on. That acts as the floor does."""
    return [touch for touch in passage.touches if not _is_floor(touch, passage)]


def _is_floor(touch: Touch, passage: Passage) -> bool:
    other, thing = touch.other, passage.thing
    if other is None or not _underfoot(touch, passage) or is_tool(other) or other.held:
        return False  # a belt looks still
    box = other.track.box
    over = all(
        box.outside((*fit.position[:2], box.center[2])) == 0
        for fit in (passage.before, passage.after)
    )
    # So does a strip, or a top that turns, but they change a thing's course gently.
    change = length(sub(passage.after.velocity, passage.before.velocity))
    over &= change > 0.25 * thing.gravity * (passage.after.time - passage.before.time)
    over &= max(box.extent[:2]) < 4 * min(box.extent[:2])
    return over and not (passage.rough or thing.track.last.noisy) and has_level_top(other)


def _underfoot(touch: Touch, passage: Passage) -> bool:
    if touch.other is None or touch.moving:
        return False
    return touch.other.track.box.top < passage.before.position[2] - 0.35 * passage.thing.extent[2]


def lost_past_an_edge(passage: Passage) -> float:
    """The speed that it lost on leaving a level top, beyond what friction took before it left."""
    thing, before, after = passage.thing, passage.before, passage.after
    speed = length(level(before.velocity))
    if passage.hidden or before.airborne or not after.airborne or thing.track.last.noisy:
        return 0.0
    if abs(before.velocity[2]) > 0.3 * speed or after.velocity[2] > before.velocity[2] or not speed:
        return 0.0
    if not all(_underfoot(touch, passage) for touch in passage.touches):
        return 0.0
    footed = (s.time for s in thing.track.path if s.footed and s.time < after.time)
    borne = max(max(footed, default=passage.time) - before.time, 0.0) + passage.duration
    kept = dot(level(after.velocity), before.velocity) / speed
    return max(speed - kept - thing.gravity * borne, 0.0)


def skew(passage: Passage) -> float:
    """How far its speed along a flat wall is from any that a rebound can leave. A wall pushes
    straight out, and its friction can only slow."""
    thing, v0, v1 = passage.thing, passage.before.velocity, passage.after.velocity
    touches = obstacles(passage)
    wall = touches[0].other if touches else None
    if wall is None or passage.hidden or thing.track.last.noisy or not wall.resting:
        return 0.0
    if any(t.other is not wall or t.moving for t in touches) or wall.track.box.exact:
        return 0.0
    if passage.rough and not is_ball(thing):
        return 0.0
    size, yaw = thing.size, wall.track.box.yaw
    place = scaled(add(passage.before.at(passage.since_time), passage.after.at(passage.time)), 0.5)
    offsets = wall.track.points - place
    offsets = offsets[(offsets[:, 2] > -0.3 * size) & ((offsets[:, :2] ** 2).sum(1) < 6 * size**2)]
    for c, s in ((cos(yaw), sin(yaw)), (-sin(yaw), cos(yaw))):
        way = 1 if dot(sub(v1, v0), (c, s, 0.0)) < 0 else -1
        inward, along = (way * c, way * s, 0.0), (-s, c, 0.0)
        depths, places = offsets @ inward, offsets @ along
        if dot(v0, inward) <= 0 or not len(depths) or not 0.25 * size < depths.min() < size:
            continue
        face = places[depths < depths.min() + 0.08 * size + thing.tolerance]
        if face.min() < -size and face.max() > size:
            was, now = dot(v0, along), dot(v1, along)
            return max(max(min(was, 0) - now, now - max(was, 0)) - SPIN * dot(v0, inward), 0.0)
    return 0.0


def stalled(passage: Passage) -> float:
    """The speed that it lost on an even run, beyond what the friction that it had shown takes.
    A rolling ball that meets a rougher patch loses at most two sevenths."""
    thing, before, after = passage.thing, passage.before, passage.after
    speed, left = length(before.velocity), length(after.velocity)
    if passage.hidden or passage.obstructed or thing.track.last.noisy or not thing.track.last.whole:
        return 0.0
    if left >= (0.2 if passage.rough else 5 / 7) * speed:
        return 0.0
    look = max(2 * CRUISE, 3 * sqrt(thing.size / thing.gravity))
    run = [s for s in thing.track.path if -look < s.time - before.time <= 0 and not s.rested]
    if len(run) < 4 or run[-1].time - run[0].time < CRUISE:
        return 0.0
    heading = scaled(before.velocity, 1 / speed)
    for sample in run:
        offset = sub(sample.position, before.position)
        aside = length(add(offset, heading, -dot(offset, heading))) - 3 * sample.sigma
        if aside > 0.03 * thing.size or not (sample.footed and sample.silhouette.whole):
            return 0.0
    for touch in thing.touches_between(run[0].time, inf):
        if touch.moving or (touch.other and is_tool(touch.other) and touch.other.habits.travelled):
            return 0.0  # it was pushed along
    floor = min(thing.space.levels if thing.space else (), default=-inf)
    raised = thing.track.box.bottom - floor > 0.1 * thing.size + 2 * thing.tolerance
    if raised and abs(heading[2]) < 0.1 and not is_ball(thing):
        return 0.0  # it may ride a belt, and that may stop
    if passage.touches and not _has_a_clear_run(passage, run[0].time, heading):
        return 0.0
    gain, sigma = fit_acceleration(run, heading)
    grip = 3 * (max(-gain, 0.0) + sigma) + 0.05 * thing.gravity
    return max(
        (5 / 7 if is_ball(thing) else 0.85) * speed - left - grip * (after.time - before.time), 0.0
    )


def _has_a_clear_run(passage: Passage, since: float, heading: Vector) -> bool:
    """Whether it touches only what it has been running on, and that goes on ahead unblocked."""
    thing, touches = passage.thing, passage.touches
    bearer = touches[0].other
    if not (bearer and thing.space) or any(touch.other is not bearer for touch in touches):
        return False
    if not any(touch.other is bearer for touch in thing.touches_between(since, since + CRUISE / 2)):
        return False
    box = thing.track.box
    place = add(passage.after.position, sub(box.center, thing.track.position))
    ahead = [add(place, heading, box.reach(heading) + k * thing.size) for k in (0.1, 0.4)]
    ahead += [add(point, (0.0, 0.0, -0.25), box.extent[2]) for point in ahead]
    return bool(thing.space.vacant(np.array(ahead)).all())


def livelier(passage: Passage) -> float:
    """The speed that it gained, on the level, from something that stands still."""
    thing, v0, v1 = passage.thing, passage.before.velocity, passage.after.velocity
    touches = obstacles(passage)
    if not touches or passage.hidden or passage.rough or thing.track.last.noisy or not length(v0):
        return 0.0
    if any(t.moving or not t.other or not t.other.resting or t.other.held for t in touches):
        return 0.0
    if any(_underfoot(t, passage) or (t.other and t.other.habits.travelled) for t in touches):
        return 0.0
    if any(t.other is thing.supported_by for t in touches):
        return 0.0  # a gentle slope
    if max(abs(v0[2]), abs(v1[2])) > 0.1 * length(v1) or length(sub(v1, v0)) < length(v0) / 2:
        return 0.0
    recent = [s for s in thing.track.path if 0 <= passage.since_time - s.time < CRUISE]
    paces = (length(sub(b.position, a.position)) / (b.time - a.time) for a, b in pairwise(recent))
    return max(length(v1) - max((length(v0), *paces)), 0.0)


def may_veer(passage: Passage, friction: float) -> bool:
    """Whether its course may change by itself: gently on a turntable, or as it rocks."""
    thing, before, after = passage.thing, passage.before, passage.after
    if is_ball(thing) or passage.hidden or (before.airborne and after.airborne):
        return False
    track, grip = thing.track, thing.gravity * (after.time - before.time)
    change = length(level(sub(after.velocity, before.velocity)))
    if change < 0.2 * grip and abs(length(after.velocity) - length(before.velocity)) < change / 2:
        return True
    seen = track.pinned
    if change < 0.35 * grip:
        about = [s.silhouette for s in track.path if abs(s.time - passage.time) < 2 * CRUISE]
        heights = [each.height for each in about if not each.cut & (TOP | BOTTOM)]
        diagonals = [hypot(each.width, each.height) for each in about if each.whole]
        for lengths in (heights, diagonals):
            if lengths and max(lengths) > 1.04 * min(lengths) + 1.5 * seen.grain:
                return True
    aside = track.points.mean(0) - seen.middle
    lopsided = hypot(aside @ seen.right, aside @ seen.up) > 0.06 * thing.size
    widths = [sample.silhouette.width for sample in track.path if sample.silhouette.whole]
    turns = bool(widths) and max(widths) > 1.05 * min(widths) + 2 * seen.grain
    return lopsided and turns and change < 1.5 * friction * grip


def kicked(passage: Passage) -> float:
    """The speed along the ground that a ball gained in its first bounce, though it was dropped
    straight down and so has no spin."""
    thing, v0, v1 = passage.thing, passage.before.velocity, passage.after.velocity
    if passage.hidden or passage.touches or thing.track.last.noisy or not is_ball(thing):
        return 0.0
    if length(level(v0)) >= -0.1 * v0[2] or v1[2] < 0.5 * v0[2]:
        return 0.0
    path = [s for s in thing.track.path if s.time <= passage.before.time]
    let_go = max((i for i, s in enumerate(path) if s.gripped or s.rested), default=None)
    if let_go is None or any(
        b.position[2] > a.position[2] + 3 * a.sigma for a, b in pairwise(path[let_go:])
    ):
        return 0.0
    return length(level(sub(v1, v0)))
