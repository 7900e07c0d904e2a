"""What each thing touches, and what holds it up."""

from __future__ import annotations

from collections.abc import Mapping
from math import cos, inf, sin, sqrt

from ..boxes import Box, side_gap
from ..snapshot import Silhouette
from ..vectors import length
from .balance import has_level_top, is_ceiling, overhang
from .crowd import Crowd
from .flight import fly, may_have_bounced
from .footing import clips_an_edge, find_ground, may_have_pedestal, may_reach_the_ground
from .moment import Moment
from .reach import may_hang_from
from .roles import APART, THIN
from .thing import Thing
from .tools import is_frayed, is_limb, is_powered, is_tool
from .touches import contact_tolerance, log_touch, meet, within_reach

ESCORT = 0.1  # seconds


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
    thing.grounded, clearance = find_ground(thing, space, near)
    holder, bearer = thing.held_by, thing.supported_by
    thing.touching, thing.held_by, thing.supported_by = [], None, None
    bearers: list[Thing] = []
    held = now.grips(box)
    unnamed_base = propped = loaded = brushed = jostled = joined = flank = False
    sides = 0
    for neighbour in around:
        other = owners.get(neighbour.index_)
        if not (other or space.settled):
            neighbour = neighbour._replace(fresh=True)
        off_base = min(neighbour.beside, neighbour.above)
        if other and other.habits.rod and is_frayed(other):
            off_base -= near  # a ragged outline loses a thin tip
        nearest = min(neighbour.beneath, off_base)
        if nearest <= swept:
            brushed = True
            jostled |= nearest <= near or neighbour.beneath <= swept
            log_touch(thing, other, neighbour, off_base <= (near + swept) / 2, now)
        if not (other or thing.held) and nearest <= joint and _by_an_unmasked(thing, crowd, near):
            loaded = True  # by a neighbour whose mask is missed, which is no hand
            continue
        if thing.habits.attached and track.last.noisy and other and nearest <= near:
            # The links of an arm in mid-air.
            joined |= not (thing.grounded or other.grounded or other.steady)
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
        if other is not thing and within_reach(thing, other, swept, now):
            met = meet(thing, other, bearers, near, swept, now)
            brushed, jostled = brushed or met, jostled or met
            if met and track.resting and track.last.noisy and other.resting and other.grounded:
                unnamed_base |= other.track.box.outside(box.center) < near  # it is a part of that
    if clipped := not thing.grounded and clips_an_edge(thing, space, swept):
        thing.touch(None, False, False, now.dt)
    if holder and not (held or thing.grounded or bearers) and may_hang_from(holder, thing, space):
        held, thing.held_by = True, holder  # the thing hides the end of its cord
        thing.touch(holder, True, True, now.dt)
    if bearer and not (bearers or unnamed_base) and _stayed_on(thing, bearer):
        unnamed_base, thing.supported_by = True, bearer
    if bearers:
        thing.supported_by = bearers[0]
        bearers[0].habits.bears |= track.resting and not held
    thing.held = held and not (thing.grounded and track.resting and not joined)
    fixture = sides > 0 and not thing.habits.travelled  # such as a picture on a wall
    hung = held or loaded or propped or sides > 1 or fixture
    veiled = not space.watchful or sighting.at_border or _is_covered(thing, brushed)
    based = thing.grounded or bool(bearers) or unnamed_base
    falls = track.velocity[2] < -sqrt(now.gravity * thing.size) and not (held or veiled)
    falls |= thing.unsupported_for > APART  # a piece of an arm would have touched the rest
    plain = based or not veiled or not space.watchful
    # What has long stood low among other things is no piece of an arm either.
    stood = track.resting and not 0 < track.still_since > now.time - 3 * APART
    plain |= stood and clearance < thing.size
    thing.habits.joined(now, joined, thing.grounded, plain, falls)
    if thing.habits.attached and (joined or sighting.at_border) and not track.resting:
        track.path[-1].bound = True
    if track.resting and (thing.grounded or based and not track.last.ragged) and not joined:
        thing.habits.stands_alone()
    thing.based = based
    if thing.held and (hand := thing.held_by) and is_limb(hand) and not (based or is_tool(thing)):
        hand.habits.grasps |= thing.habits.travelled and thing.habits.tall > 0
    if thing.grounded and track.resting and track.last.whole:
        thing.habits.tall = max(thing.habits.tall, box.extent[2])
    thing.supported = based or veiled or (not hung and may_have_pedestal(thing, space, near))
    on_edge = min(box.extent[:2]) < 0.1 * box.extent[2] and not box.guessed  # as a screen stands
    thing.overhang, thing.steady = -inf, thing.grounded and not on_edge
    if track.resting and based and not thing.grounded:
        beyond = overhang(thing, None if unnamed_base else bearers, space)
        level = not unnamed_base and all(map(has_level_top, bearers))
        thing.steady = level and beyond < -2 * thing.tolerance
        # A side may prop it, unless that side is all there is under it too.
        propped = sides > 0 and not (flank and beyond > 0.3 * min(box.extent[:2]))
        unsure = not track.form or track.last.covered > 0.4
        unsure |= bool(track.form and track.last.height > 1.3 * track.form.height)  # it has tilted
        unsure |= may_reach_the_ground(thing, space)
        unsure |= any(is_limb(bearer) or not bearer.seen for bearer in bearers)
        unsure |= beyond > 0 and _over_another(thing, bearers, crowd, near)
        if not thing.habits.travelled:  # then it may go on down behind what seems to bear it
            unsure |= veiled or may_have_pedestal(thing, space, near)
        thing.overhang = -inf if hung or propped or unsure or not space.watchful else beyond
    if track.resting and thing.steady and (track.last.whole or not thing.grounded):
        thing.habits.put_down()
    leaning = sides > 0 and not track.resting and now.time - track.still_since < 0.1
    # What stays near it, and is never seen to touch, is keeping pace rather than striking it.
    thing.escorted_for = thing.escorted_for + now.dt if brushed and not jostled else 0.0
    brushed &= track.moved and swept > 1.5 * near and thing.escorted_for < ESCORT + now.dt
    low = clearance < near + (abs(track.velocity[2]) + now.gravity * now.dt) * now.dt
    if not track.resting:
        track.path[-1].footed = (based or low) and not thing.held
    if thing.held and not track.resting:
        track.path[-1].gripped = True
    if thing.unsupported_for and track.last.noisy and len(track.path) > 3 and not track.resting:
        low = may_have_bounced(thing, clearance - near, low, now)
    fly(thing, not (thing.supported or hung or leaning or brushed or clipped or low), now)


def _stayed_on(thing: Thing, bearer: Thing) -> bool:
    """An outline that turns ragged, as when the camera sets off, loses a round thing's foot."""
    track = thing.track
    both_still = track.resting and bearer.resting and bearer.seen and not is_tool(bearer)
    return both_still and track.last.ragged and not track.last.noisy


def _is_covered(thing: Thing, brushed: bool) -> bool:
    """Whether what is in front of it may hide a support or a link."""
    seen = thing.track.last
    if not seen.noisy:
        return bool(seen.cut) or seen.covered > 0.2
    if thing.unsupported_for > ESCORT and not brushed:  # a ragged rim may seem so for a frame
        return bool(seen.cut) and not thing.track.resting
    # A wrist hides its own link.
    return not seen.whole if thing.habits.attached else bool(seen.cut) or seen.covered > 0.2


def _over_another(thing: Thing, bearers: list[Thing], crowd: Crowd, near: float) -> bool:
    """Whether the middle of its base is at something else, which may be what bears it."""
    base = *thing.center[:2], thing.track.box.bottom
    return any(
        other is not thing and other not in bearers and other.resting and not is_tool(other)
        and other is not thing.supported_by and other.track.box.outside(base) < near
        for other in crowd.near(thing.center, thing.size)
    )  # fmt: skip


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
