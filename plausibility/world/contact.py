"""What each thing touches, and what holds it up."""

from __future__ import annotations

from collections.abc import Mapping
from math import cos, inf, sin, sqrt

import numpy as np

from ..boxes import Box, gap, side_gap
from ..snapshot import Neighbour, Silhouette, Space
from ..vectors import length, sub
from .balance import has_level_top, is_ceiling, overhang
from .crowd import Crowd
from .flight import fly, may_have_bounced
from .moment import Moment
from .roles import APART, THIN
from .thing import Thing


def contact_tolerance(thing: Thing) -> float:
    seen = thing.track.last
    return (3.2 if seen.ragged else 1.6) * seen.grain + 0.6 * seen.noise + 0.05 * thing.size


def present_box(thing: Thing) -> Box:
    box = thing.track.box
    return box.moved(sub(thing.center, box.center)) if not thing.track.sighting else box


def is_tool(thing: Thing) -> bool:
    """What has only ever stood on the ground is none, though a hand or its load be on it."""
    if thing.driven or not thing.habits.linked:
        return thing.driven
    return thing.habits.travelled or not thing.grounded or thing.track.last.ragged


def is_limb(thing: Thing) -> bool:
    """Whether it may be part of an arm, which is nothing like its box."""
    habits = thing.habits
    return habits.attached or (habits.linked and (habits.jointed or not habits.proven))


def is_powered(thing: Thing) -> bool:
    return thing.held or is_tool(thing)


def feel(thing: Thing, crowd: Crowd, owners: Mapping[int, Thing], now: Moment) -> None:
    """Update the contacts and support of a thing that is seen by a mask of its own."""
    track, space = thing.track, now.space
    sighting, box = track.sighting, track.box
    assert sighting
    thing.tolerance = track.last.grain + 0.5 * track.last.noise
    near = contact_tolerance(thing)
    joint = max(2 * near, 0.25 * thing.size * thing.habits.may_be_linked)  # may hide behind a link
    if thing.held and track.last.ragged:  # a grip is not lost for want of a few readings
        joint = max(joint, 3 * near)
    # Between two frames it may have touched anything within a step.
    swept = near + length(track.velocity) * now.dt
    around = space.neighbours(
        _with_blind_spot(box, track.last), sighting.index, swept + joint, near
    )
    thing.grounded, clearance = _ground(thing, space, near)
    thing.touching, thing.held_by, thing.supported_by = [], None, None
    bearers: list[Thing] = []
    held = now.grips(box)
    unnamed_base = propped = loaded = brushed = joined = flank = False
    sides = 0
    for neighbour in around:
        other = owners.get(neighbour.index_)
        if not (other or space.settled):
            neighbour = neighbour._replace(fresh=True)
        off_base = min(neighbour.beside, neighbour.above)
        if other and other.habits.rod and _is_frayed(other):
            off_base -= near  # a ragged outline loses a thin tip
        nearest = min(neighbour.beneath, off_base)
        if nearest <= swept:
            brushed = True
            _log(thing, other, neighbour, off_base <= (near + swept) / 2, now)
        if not (other or thing.held) and nearest <= joint and _by_an_unmasked(thing, crowd, near):
            loaded = True  # by a neighbour whose mask is missed, which is no hand
            continue
        if thing.habits.attached and track.last.noisy and other and nearest <= near:
            joined |= not (
                thing.grounded or other.grounded or other.steady
            )  # the links of an arm in mid-air
        if off_base <= joint:
            joined |= (
                is_tool(other)
                and (other.driven or other.held or not other.resting or track.last.ragged)
                and (other.habits.travelled or not thing.grounded or not track.last.ragged)
                if other
                else neighbour.fresh
                and not (thing.grounded and not space.settled and not thing.habits.travelled)
            )
        if thing.held and track.last.ragged and off_base <= 2 * near and not thing.grounded:
            held |= is_tool(other) if other else neighbour.fresh
            thing.held_by = thing.held_by or (other if held else None)
        if nearest > near:
            continue
        if other:
            thing.touching.append(other)
        if other and neighbour.above <= near and is_ceiling(other, thing, near):
            continue
        if off_base <= near:
            powered = is_powered(other) and other.held_by is not thing if other else neighbour.fresh
            movable = other is None or other.habits.travelled or not thing.grounded
            if other and track.last.noisy and track.resting:
                movable &= other.habits.travelled
            if (powered and movable) or (neighbour.above <= near and not other):
                held, thing.held_by = True, other or thing.held_by
            loaded |= neighbour.above <= near
            propped |= neighbour.opposed
            sides += 1
        if neighbour.beneath <= near:
            flank |= off_base <= near
            if other and abs(other.track.box.top - box.bottom) < 2 * near:
                bearers.append(other)
            else:
                unnamed_base, thing.supported_by = True, other
    for other in (
        () if thing.grounded and track.resting else crowd.near(thing.center, thing.size + swept)
    ):
        if other is not thing and _within(thing, other, swept, now):
            brushed |= _meet(thing, other, bearers, near, swept, now)
    if not thing.grounded and _clips_an_edge(thing, space, swept):
        thing.touch(None, False, False, now.dt)
    if bearers:
        thing.supported_by = bearers[0]
        bearers[0].habits.bears |= track.resting and not held
    thing.held = held and not (thing.grounded and track.resting and not joined)
    fixture = sides > 0 and not thing.habits.travelled  # such as a picture on a wall
    hung = held or loaded or propped or sides > 1 or fixture
    veiled = (
        not space.watchful or bool(track.last.cut) or track.last.covered > 0.2 or sighting.at_border
    )
    based = thing.grounded or bool(bearers) or unnamed_base
    falls = track.velocity[2] < -sqrt(now.gravity * thing.size) and not (held or veiled)
    falls |= thing.unsupported_for > APART  # a piece of an arm would have touched the rest
    plain = based or not veiled or not space.watchful
    thing.habits.joined(now, joined, thing.grounded, plain, falls)
    if thing.habits.attached and (joined or sighting.at_border) and not track.resting:
        track.path[-1].bound = True
    if track.resting and (thing.grounded or based and not track.last.ragged) and not joined:
        thing.habits.stands_alone()
    thing.based = based
    thing.supported = based or veiled or (not hung and _may_have_pedestal(thing, space, near))
    on_edge = min(box.extent[:2]) < 0.1 * box.extent[2] and not box.guessed  # as a screen stands
    thing.overhang, thing.steady = -inf, thing.grounded and not on_edge
    if track.resting and based and not thing.grounded:
        beyond = overhang(thing, None if unnamed_base else bearers, space)
        level = not unnamed_base and all(map(has_level_top, bearers))
        thing.steady = level and beyond < -2 * thing.tolerance
        # A side may prop it, unless that side is all there is under it too.
        propped = sides > 0 and not (flank and beyond > 0.3 * min(box.extent[:2]))
        unsure = not track.form or track.last.covered > 0.4
        unsure |= any(is_limb(bearer) or not bearer.seen for bearer in bearers)
        if not thing.habits.travelled:  # then it may go on down behind what seems to bear it
            unsure |= veiled or _may_have_pedestal(thing, space, near)
        thing.overhang = -inf if hung or propped or unsure or not space.watchful else beyond
    if track.resting and thing.steady and (track.last.whole or not thing.grounded):
        thing.habits.put_down()
    leaning = sides > 0 and not track.resting and now.time - track.still_since < 0.1
    brushed &= track.moved and swept > 1.5 * near
    low = clearance < near + (abs(track.velocity[2]) + now.gravity * now.dt) * now.dt
    if not track.resting:
        track.path[-1].footed = (based or low) and not thing.held
    if thing.held and not track.resting:
        track.path[-1].gripped = True
    if low and thing.unsupported_for and track.last.noisy and len(track.path) > 3:
        low = may_have_bounced(thing, clearance - near, now)
    fly(thing, not (thing.supported or hung or leaning or brushed or low), now)


def _is_frayed(rod: Thing) -> bool:
    seen = rod.track.last
    return seen.ragged and (not seen.noisy or seen.area < 4 * seen.grain * rod.size)


def _by_an_unmasked(thing: Thing, crowd: Crowd, near: float) -> bool:
    return thing.track.resting and any(
        other.track.shown and other.track.resting and not is_tool(other)
        and side_gap(thing.track.box, other.track.box) < near
        and other.track.box.top > thing.center[2]
        for other in crowd.near(thing.center, thing.size)
    )  # fmt: skip


def _with_blind_spot(box: Box, seen: Silhouette) -> Box:
    """A thing hides what touches its back, its far flank and, seen from below, its top."""
    if not seen.area:
        return box
    width, depth, height = box.extent
    rise = max((seen.ahead[2] + height / 2 / seen.distance) * depth * 0.8, 0.0)
    rounded = box.thinness > THIN and not box.guessed and 0.6 < depth / min(width, height) < 1
    back = min(width, height) - depth if rounded else 0.0
    x, y, _ = box.turned_in(seen.ahead)
    most = 0.0 if seen.ragged else 0.25 * width
    flank = min(max(0.6 * depth * x / max(y, 0.1), -most), most)
    c, s = cos(box.yaw), sin(box.yaw)
    larger = box.moved(((c * flank - s * back) / 2, (s * flank + c * back) / 2, rise / 2))
    larger.extent = (width + abs(flank), depth + back, height + rise)
    return larger


def _log(
    thing: Thing, other: Thing | None, neighbour: Neighbour, pushes: bool, now: Moment
) -> None:
    if other is None:
        if pushes or neighbour.fresh:
            thing.touch(None, neighbour.fresh and pushes, neighbour.fresh and pushes, now.dt)
        return
    bulky = other.size > 4 * thing.size and not (other.resting or other.driven)
    if pushes and neighbour.fresh and (bulky or (other.driven and other.track.last.ragged)):
        thing.touch(other, True, True, now.dt)  # a hand may move while most of its arm is still
    elif pushes or neighbour.beneath < inf or not is_tool(other):
        _log_on(thing, other, now)
    if not (other.driven or is_limb(thing)):
        _log_on(other, thing, now)


def _log_on(thing: Thing, other: Thing, now: Moment) -> None:
    track = other.track
    if not other.seen:
        moving = other.speed > 0
    elif is_tool(other) and track.last.ragged:
        moving = not other.resting  # its fingers may move by less than its ragged mask shows
    else:
        lately = track.born < track.still_since > now.time - 0.5 * now.dt - 0.03
        moving = lately and (other.habits.travelled or other.driven or track.astir)
    moving = moving or _slides(other, thing)
    thing.touch(other, moving, moving and is_powered(other), now.dt)


def _slides(rod: Thing, thing: Thing) -> bool:
    """A rod that comes in from outside looks still as it slides along itself, as it must be doing
    if what it touches moves that way."""
    if not (rod.habits.tethered and thing.speed and len(rod.track.points) > 3):
        return False
    points = rod.track.points
    spreads, axes = np.linalg.eigh(np.cov(points.T))
    girth, reach = np.sqrt(12 * np.maximum(spreads[1:], 0))
    slender = girth < 0.7 * thing.size and reach > 2 * girth
    if thing.based and abs(axes[2, 2]) > 0.7:
        return False  # it is neither lifted nor pressed through what it stands on
    return bool(slender and abs(axes[:, 2] @ thing.velocity) > 0.8 * thing.speed)


def _within(thing: Thing, other: Thing, swept: float, now: Moment) -> bool:
    if not thing.settled and other.track.seen_at < thing.track.born:
        return False  # they may be one thing
    if not other.track.sighting and (
        not other.whereabouts or other.whereabouts.spread > other.size
    ):
        return other.track.shown
    reach = 0.8 * (thing.size + other.size) + swept + other.speed * now.dt
    return length(sub(other.center, thing.center)) < reach


def _meet(
    thing: Thing, other: Thing, bearers: list[Thing], near: float, swept: float, now: Moment
) -> bool:
    """Contact between amodal boxes, which the visible surfaces may not show."""
    box, theirs = thing.track.box, present_box(other)
    if other.visibility == "missing" or other.habits.screen:
        return False
    # What falls past an edge is not borne by it.
    overlap = -near / 2 if thing.unsupported_for and not thing.track.resting else near
    under = abs(theirs.top - box.bottom) < near and side_gap(box, theirs) < overlap
    if under and not other.held and other not in bearers:
        bearers.append(other)
    if is_limb(thing) or ((other.driven or is_limb(other)) and not under):
        return False
    apart = gap(box, theirs)
    if apart > swept + other.speed * now.dt:
        return False
    _log_on(thing, other, now)
    _log_on(other, thing, now)
    if apart < near and other not in thing.touching:
        thing.touching.append(other)
    return True


def _ground(thing: Thing, space: Space, near: float) -> tuple[bool, float]:
    """Whether it stands on a level surface, and how far it is above the nearest one."""
    box, seen = thing.track.box, thing.track.last
    # From above, the underside of a round thing is out of sight.
    unseen = 0.5 * (1 - sqrt(max(1 - seen.ahead[2] ** 2, 0.0))) * min(box.extent[:2])
    unseen += seen.grain * seen.ragged  # a ragged mask's foot is lost in the ground
    clearance = inf
    for height in space.levels:
        above = box.bottom - height - unseen
        if height < box.center[2] + near:
            below = np.array([(box.center[0], box.center[1], height - near)])
            if above < clearance and (above > near or not space.vacant(below)[0]):
                clearance = above
    return clearance < near, clearance


def _clips_an_edge(thing: Thing, space: Space, swept: float) -> bool:
    """Whether it is falling past the edge of a level surface, near enough to strike it."""
    box = thing.track.box
    if thing.velocity[2] > -0.3 * sqrt(thing.gravity * thing.size):
        return False
    for height in space.levels:
        if box.bottom - swept < height < box.center[2]:
            under = np.array([(x, y, height - thing.tolerance) for x, y in box.corners()])
            return bool(0 < space.vacant(under).sum() < 4)
    return False


def _may_have_pedestal(thing: Thing, space: Space, near: float) -> bool:
    """Whether the space under its middle has never been seen, down to the ground."""
    box = thing.track.box
    x, y, _ = box.center
    ground = max((h for h in space.levels if h < box.bottom), default=box.bottom - 2 * thing.size)
    column = np.array([(x, y, box.bottom + (ground - box.bottom) * i / 8) for i in range(1, 8)])
    return not space.vacant(column).any()
