"""Whether one step of a thing's path went through something, by its box or its surface."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import cos, hypot, inf, sin, sqrt

import numpy as np

from ..boxes import Box
from ..report import Vector
from ..snapshot import BOTTOM, EXPOSED, POINT, SOLID
from ..tracking.path import fit_line
from ..vectors import UP, add, dot, length, level, scaled, sub
from .balance import is_open
from .barriers import BALL, Core, is_rod, on_the_way, stood_before, too_wide_to_enter
from .incidents import Overlap, Passage
from .moment import Moment
from .thing import Thing

DWINDLING = 1.0  # seconds within which a thing that goes into another is gone


def swallowed(thing: Thing, things: Sequence[Thing], now: Moment) -> Iterator[Overlap]:
    """A thing that has dwindled away at a steady pace, into a surface that is still there."""
    track = thing.track
    if track.resting or track.last.noisy or thing.driven or track.box.exact or not track.form:
        return
    path = [sample for sample in track.path if now.time - sample.time < DWINDLING]
    fullest = max((sample.silhouette.area for sample in path), default=0.0)
    clear = [s for s in path if s.silhouette.area > 0.85 * fullest and s.silhouette.whole][-5:]
    if len(clear) < 3 or path[-1].silhouette.area > 0.5 * fullest or path[-1].silhouette.cut:
        return
    fit, last, seen = fit_line(clear), path[-1], clear[-1].silhouette
    flew = any(s.airborne for s in path) and not any(s.footed for s in clear)
    flew |= fit.velocity[2] < -sqrt(now.gravity * thing.size)
    fall = (clear[-1].time + last.time) / 2 - fit.time if flew else 0.0
    velocity = add(fit.velocity, UP, -now.gravity * fall)
    speed, girth = length(velocity), min(seen.width, seen.height)
    if speed < 5 * fit.speed_sigma:
        return
    heading, start = scaled(velocity, 1 / speed), clear[-1].position
    gone = sub(last.position, start)
    # What is left in view has come half as far as the whole.
    ahead = min(speed * (last.time - clear[-1].time), 2 * dot(gone, heading))
    astray = length(add(gone, heading, -dot(gone, heading)))
    # At a slant, what is left also slides along the surface.
    if astray > 0.4 * max(girth, ahead if fall else 0.0) or ahead < 0.5 * girth:
        return
    end = add(start, heading, ahead)
    for other in things:
        wide = min(other.extent) > girth or max(other.extent) > 2 * max(seen.width, seen.height)
        if other is thing or not (wide and other.seen and stood_before(other, clear[0].time)):
            continue
        if on_the_way(other.track.points, start, end, 0.4 * girth) >= 2 - flew:
            moments = last.frame, last.time, clear[-1].frame, clear[-1].time
            yield Overlap(thing, *moments, other, girth, 0.25 * girth, False)


def known_line(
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


def through_its_surface(thing: Thing, other: Thing, start: Vector, end: Vector, core: Core) -> bool:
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


def through_a_surface(passage: Passage, start: Vector, end: Vector, now: Moment) -> bool:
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


def depth_in_box(thing: Thing, other: Thing, start: Vector, end: Vector, now: Moment) -> float:
    """How far into each other they went, if the path crosses a core that cannot be hollow."""
    box = _with_hidden_foot(other)
    heading = scaled(sub(end, start), 1 / length(sub(end, start)))
    thickness = min(box.extent)
    roomy = thickness > 1.1 * min(thing.extent) and max(box.extent) > 1.25 * thing.size
    if (roomy and not _bars(other, start, end, heading)) or (
        box.guessed and max(box.extent) > 1.5 * thing.size
    ):
        return 0.0  # a tunnel, a bin, or a screen whose depth is a guess
    wider = min(box.extent[:2]) > 1.05 * min(thing.extent[:2])
    if heading[2] < -0.7 and wider and is_open(other, now.space):
        return 0.0  # it drops into a cup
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
    behind = box.local(place)[1] + box.extent[1] / 2
    behind -= thing.track.box.reach((-sin(box.yaw), cos(box.yaw), 0.0))
    if box.guessed and behind > 0.3 * own:
        return 0.0  # the face that shows may be all there is of it
    if max(box.extent) > 1.5 * thing.size:
        thin = box.extent.index(thickness)
        normal = ((cos(box.yaw), sin(box.yaw), 0.0), (-sin(box.yaw), cos(box.yaw), 0.0), UP)[thin]
        middle = add(place, normal, -box.local(place)[thin])
        way = [add(middle, normal, k * thickness) for k in (-0.3, 0.0, 0.3)]
        probes = np.array([*way, place])
        vacant = now.space.vacant(probes)
        if other.habits.travelled and other.seen:  # its place was empty before it came
            vacant &= now.space.exposure(probes, POINT) == EXPOSED
        face_on = abs(dot(normal, other.track.last.ahead)) > 0.5 and thickness < 0.3 * own
        if abs(dot(heading, normal)) < 0.5 and (vacant[3] or face_on):
            return 0.0  # it runs along a slope, in a trough, or close behind a screen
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
