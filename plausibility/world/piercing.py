"""Finding a thing in view that sinks into the ground, or that has another inside it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..tracking.tracklet import REST
from .incidents import Overlap
from .moment import Moment
from .stance import is_ball
from .thing import Thing
from .touches import contact_tolerance


def intrusions(thing: Thing, owners: Mapping[int, Thing], now: Moment) -> Iterator[Overlap]:
    """A seen thing that sinks into the ground, or whose given box has another inside it."""
    track, memory = thing.track, thing.intrusion
    assert track.sighting
    found: tuple[Thing | None, float] | None = None
    just_stopped = now.time - track.still_since < 2 * REST + now.dt
    if track.resting and track.sighting.given and (now.busy or just_stopped):
        near = contact_tolerance(thing)
        for neighbour in now.space.neighbours(track.box, track.sighting.index, 2.5 * near, near):
            other = owners.get(neighbour.index_)
            gripped = other is not None and other.driven and other.size > 3 * min(other.extent)
            if neighbour.within and not (gripped and other and other.resting):
                found = other, min(thing.extent) / 2
    if thing.held or track.resting and not (thing.grounded and memory.is_low(track.box)):
        memory.stands(track.box, thing.held)
    elif memory.blank and is_ball(thing):
        memory.stands(track.box, True)
    elif thing.grounded and track.last.whole and not track.tainted:
        sunk = memory.sinks(track.box, now.time)
        found = (None, sunk) if sunk else None
    if found:
        since = now.frame - 1, now.time - now.dt
        yield Overlap(thing, now.frame, now.time, *since, *found, 0.15 * min(thing.extent), False)
