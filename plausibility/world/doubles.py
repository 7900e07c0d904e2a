"""Whether a loss or a newcomer is only the tracker's: one thing under two tracks.

Ragged masks pass from track to track, and a hand takes things while the camera looks away. So a
thing is accused of neither while a lookalike could make up the count.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..tracking.likeness import tint_difference
from ..vectors import length, sub
from .roster import FLICKER
from .thing import Thing
from .tumbling import SETTLING

CLOSE = 2.5  # sizes


def was_lost(new: Thing, things: Sequence[Thing]) -> bool:
    """Whether a newcomer may be a thing that was on the move when it was lost."""
    track = new.track
    for old in things if track.last.noisy else ():
        whereabouts = old.whereabouts
        if not whereabouts or old.accused or old.track.seen_at > track.born + FLICKER:
            continue
        close = length(sub(old.track.position, track.first.middle)) < CLOSE * new.size
        if close and old.held and not old.track.gallery.views:
            return True  # a hand hid most of it, so it need not look like the whole
        under_way = old.habits.travelled and not (old.track.resting or old.driven)
        if under_way and _alike(old, new) and (close or not whereabouts.exhausted_at):
            return True
    return False


def is_halved(new: Thing) -> bool:
    """Whether a newcomer's mask may be split, since another of its colour came along with it."""
    return any(
        other and abs(other.track.born - new.track.born) < FLICKER and _alike(other, new)
        for other in (touch.other for touch in new.touches)
    )


def swapped_with(thing: Thing, things: Sequence[Thing], time: float) -> Thing | None:
    """A neighbour whose colour a thing has taken on, after the two have moved as one."""
    sighting = thing.track.sighting
    assert sighting
    met = {touch.other for touch in thing.touches_between(time - SETTLING, time) if touch.moving}
    for other in things if thing.track.last.noisy and met else ():
        near = other is not thing and length(sub(other.center, thing.center)) < 1.5 * thing.size
        known = other.track.gallery.colour
        if near and known and tint_difference(known, sighting.colour) < 0.6:
            return other
    return None


def heir_of(thing: Thing, things: Sequence[Thing]) -> Thing | None:
    """Another track that has taken over the mask of a thing that seems to be gone."""
    return next((t for t in things if t is not thing and _inherits(t, thing)), None)


def _inherits(other: Thing, thing: Thing) -> bool:
    track, theirs = thing.track, other.track
    tint = tint_difference(other.colour, thing.colour)
    if tint > 0.7:
        return False
    if theirs.born <= track.seen_at and other.seen and other.resting and tint < 0.5:
        places = [track.position, thing.center] if track.last.noisy else [track.position]
        if any(theirs.box.outside(place) == 0 for place in places):
            return True
    heir = abs(theirs.born - track.shown_at) < FLICKER and track.last.noisy
    # A screen that starts from flat on the floor is at first hard to tell from it.
    plates = thing.kind == other.kind == "occluder" and other.seen
    if plates and track.born < theirs.born <= track.seen_at and tint < 0.5:
        heir = theirs.box.outside(track.position) < 0.3 * thing.size
    apart = length(sub(theirs.first.middle, track.position))
    if track.resting:  # a hand may have picked it up
        assert thing.whereabouts and thing.whereabouts.exhausted_at
        late = max(theirs.born - thing.whereabouts.exhausted_at[1], 0.0) / FLICKER
        then = track.shown_at - FLICKER < theirs.born and late < 2
        lifted = other.habits.travelled and any(touch.powered for touch in other.touches)
        reach = (1.5 + late) * thing.size + 0.6 * max(
            other.size, theirs.first.width, theirs.first.height
        )
        if thing.whereabouts.unwatched and theirs.born_at_border:  # as the camera looked away
            return then and (lifted or (other.driven and theirs.box.bottom > track.box.center[2]))
        return then and lifted and track.last.noisy and apart < reach
    return heir and apart < thing.size + length(track.velocity) * FLICKER / 2


def _alike(a: Thing, b: Thing) -> bool:
    return tint_difference(a.colour, b.colour) < 0.7 and 0.5 < a.size / b.size < 2
