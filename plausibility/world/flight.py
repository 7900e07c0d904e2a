"""How long a thing has had nothing to hold it up, and how it has fallen meanwhile."""

from __future__ import annotations

from math import hypot, inf, sqrt

from ..tracking.path import fit_acceleration, fit_line
from ..vectors import UP
from .moment import Moment
from .thing import Release, Thing

FLIGHT = 1.2  # seconds of it that are fitted at most
GRIP = 0.25  # seconds of contact that make a grip rather than a blow


def fly(thing: Thing, airborne: bool, now: Moment) -> None:
    track = thing.track
    if not track.resting:
        track.path[-1].airborne = airborne
    if not airborne:
        thing.unsupported_for, thing.vertical_acceleration = 0.0, (0.0, inf)
        return
    if not thing.unsupported_for:
        thing.release = _release(thing, now)
    thing.unsupported_for += now.dt if thing.unsupported_for else 1e-9
    if track.resting:
        time = min(thing.unsupported_for, now.time - track.still_since, FLIGHT)
        thing.vertical_acceleration = 0.0, 8 * track.sigma / max(time, 1e-6) ** 2
        return
    since = now.time - min(thing.unsupported_for, FLIGHT) - 1e-6
    flight = [sample for sample in track.path if sample.time >= since]
    thing.vertical_acceleration = fit_acceleration(flight, UP)
    _sharpen(thing, track.position[2], track.sigma, now)


def coast(thing: Thing, now: Moment) -> None:
    """Its mask is at fault, but depth shows it going on as it was."""
    track = thing.track
    if thing.unsupported_for and track.resting:
        fly(thing, track.undisturbed, now)
    elif thing.unsupported_for:
        thing.unsupported_for += now.dt
        if track.undisturbed and 2 * track.survey.occupied > track.survey.total:
            _sharpen(thing, track.expected(now.time)[2], track.sigma + track.margin / 3, now)


def may_have_bounced(thing: Thing, clearance: float, low: bool, now: Moment) -> bool:
    """Whether it has had time to reach the ground and come back up, since its last sample."""
    older, old, new = thing.track.path[-3:]
    speed = abs(old.position[2] - older.position[2]) / (old.time - older.time)
    dt, descent = new.time - old.time, old.position[2] - new.position[2]
    if not (low or speed > sqrt(now.gravity * thing.size)):
        return False
    return (low and descent < 0) or 2 * clearance + descent < (speed + now.gravity * dt / 2) * dt


def _release(thing: Thing, now: Moment) -> Release | None:
    """A thing that was at rest or in a grip keeps its velocity as it comes free."""
    track = thing.track
    if track.resting:
        return Release(now.time, track.position[2], 0.0, track.sigma, 4 * track.sigma / GRIP)
    recent = [s for s in track.path[::-1] if now.time - s.time < GRIP] or track.path[-1:]
    gripped = all(sample.gripped or sample.rested for sample in recent[1:])
    if not gripped or len(recent) < (2 if recent[-1].rested else 4):
        return None
    fit = fit_line(recent)
    bend, sigma = fit_acceleration(recent, UP)
    speed_sigma = fit.speed_sigma + (max(bend - sigma, 0.0) * GRIP / 2)
    return Release(now.time, track.position[2], fit.velocity[2], track.sigma, speed_sigma)


def _sharpen(thing: Thing, height: float, sigma: float, now: Moment) -> None:
    """A known velocity at the start tells a fall sooner than the flight alone can."""
    start = thing.release
    if not (start and 0 < (time := now.time - start.time) < FLIGHT):
        return
    acceleration = 2 * (height - start.height - start.speed * time) / time**2
    # It may have been let go up to a frame later than it seemed.
    doubt = 2 * hypot(start.sigma, sigma, start.speed_sigma * time) / time**2
    doubt += 0.5 * now.gravity * now.dt / time
    # Or it was let go earlier, so a fall that seems too fast says nothing.
    if doubt < thing.vertical_acceleration[1] and acceleration > -now.gravity:
        thing.vertical_acceleration = acceleration, doubt
