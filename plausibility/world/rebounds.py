"""What the fixed things that a moving thing touches can do to it, and what they cannot."""

from __future__ import annotations

from math import cos, sin

from ..vectors import add, dot, length, level, scaled, sub
from .balance import has_level_top
from .contact import is_tool
from .incidents import Passage
from .stance import is_ball
from .thing import Touch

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
    return over and not (passage.rough or thing.track.last.ragged) and has_level_top(other)


def _underfoot(touch: Touch, passage: Passage) -> bool:
    if touch.other is None or touch.moving:
        return False
    return touch.other.track.box.top < passage.before.position[2] - 0.35 * passage.thing.extent[2]


def lost_past_an_edge(passage: Passage) -> float:
    """The speed that it lost on leaving a level top, beyond what friction took before it left."""
    thing, before, after = passage.thing, passage.before, passage.after
    speed = length(level(before.velocity))
    if passage.hidden or before.airborne or not after.airborne or thing.track.last.ragged:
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
    if wall is None or passage.hidden or thing.track.last.ragged or not wall.resting:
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
