"""Logging that two things have touched, by their surfaces or by their boxes."""

from __future__ import annotations

from math import inf

from ..boxes import Box, gap, side_gap
from ..snapshot import Neighbour
from ..vectors import cosine, length, level, sub
from .moment import Moment
from .thing import Thing
from .tools import is_limb, is_powered, is_tool, slides


def contact_tolerance(thing: Thing) -> float:
    seen = thing.track.last
    return (3.2 if seen.ragged else 1.6) * seen.grain + 0.6 * seen.noise + 0.05 * thing.size


def present_box(thing: Thing) -> Box:
    box = thing.track.box
    return box.moved(sub(thing.center, box.center)) if not thing.track.sighting else box


def may_topple_on(other: Thing, thing: Thing) -> bool:
    """A tall thing that falls behind cover reaches farther than its box, and so on down a row."""
    width, depth, height = other.extent
    way = level(sub(thing.center, other.center))
    if other.driven or height < 2 * min(width, depth) or length(way) > height:
        return False
    if other.whereabouts:
        return other.whereabouts.knocked
    track = other.track
    return bool(track.last.cut and not track.last.ragged and cosine(track.velocity, way) > 0.5)


def log_touch(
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
        emerging = not (other.settled or track.last.ragged or track.last.whole)
        moving = lately and (other.habits.travelled or other.driven or track.astir or emerging)
    moving = moving or slides(other, thing)
    thing.touch(other, moving, moving and is_powered(other), now.dt)


def within_reach(thing: Thing, other: Thing, swept: float, now: Moment) -> bool:
    if not thing.settled and other.track.seen_at < thing.track.born:
        return False  # they may be one thing
    if not other.track.sighting and (
        not other.whereabouts or other.whereabouts.spread > other.size
    ):
        return other.track.shown
    reach = 0.8 * (thing.size + other.size) + swept + other.speed * now.dt
    return length(sub(other.center, thing.center)) < reach


def meet(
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
