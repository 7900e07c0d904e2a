"""Finding a thing in view that sinks into the ground, or that a tool goes through."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..tracking.tracklet import REST
from .contact import contact_tolerance, is_tool
from .incidents import Overlap
from .moment import Moment
from .thing import Thing


def intrusions(thing: Thing, owners: Mapping[int, Thing], now: Moment) -> Iterator[Overlap]:
    """A seen thing that sinks into the ground, or stands still while a tool goes through it."""
    track, memory = thing.track, thing.intrusion
    assert track.sighting
    found: tuple[Thing | None, float] | None = None
    exact, stirred = track.sighting.given is not None, now.busy and track.survey.hidden > 1
    stirred &= thing.grounded and track.form is not None
    just_stopped = now.time - track.still_since < 2 * REST + now.dt
    if track.resting and (stirred or (exact and (now.busy or just_stopped))):
        near = contact_tolerance(thing)
        for neighbour in now.space.neighbours(track.box, track.sighting.index, 2.5 * near, near):
            other = owners.get(neighbour.index_)
            powered = is_tool(other) if other else neighbour.fresh
            gripped = other is not None and other.driven and other.size > 3 * min(other.extent)
            inside = exact and neighbour.within and not (gripped and other and other.resting)
            if inside or (powered and not exact and memory.pierces(neighbour, near, now.time)):
                found = other, min(thing.extent) / 2
    if track.resting or thing.held:
        memory.stands(track.box)
    elif thing.grounded and track.last.whole and not track.tainted:
        sunk = memory.sinks(track.box, now.time)
        found = (None, sunk) if sunk else None
    if found:
        since = now.frame - 1, now.time - now.dt
        yield Overlap(thing, now.frame, now.time, *since, *found, 0.15 * min(thing.extent), False)
