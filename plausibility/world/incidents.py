"""What can happen to a thing. Rules judge these. Times are seconds since the first frame."""

from __future__ import annotations

from dataclasses import dataclass
from math import hypot, inf, sqrt

from ..report import Vector
from ..tracking.path import Fit
from ..vectors import ZERO, add, dot, length, level, nearest_on_segment, scaled, sub
from .thing import Thing, Touch


@dataclass(slots=True)
class Incident:
    thing: Thing
    frame: int  # where it shows
    time: float  # of that frame
    since: int  # the last frame at which all was well
    since_time: float


@dataclass(slots=True)
class Disappearance(Incident):
    """Every place that a lost thing could have reached has been seen empty."""

    duration: float  # for which that has been so
    cover: Thing | None  # what it went behind or under
    in_the_open: bool


@dataclass(slots=True)
class Arrival(Incident):
    """A new thing has turned up, away from the image's edge, where space had been seen empty."""

    chance: float  # the share of the ways in that would have gone unseen
    duration: float  # for which it has been seen
    in_the_open: bool


@dataclass(slots=True)
class Change(Incident):
    """Where one thing should be, there is another. `thing` is the new one."""

    before: Thing
    what: str  # "shape", "size" or "colour"
    amount: float  # up to 1 is no change
    hidden: bool


@dataclass(slots=True)
class Start(Incident):
    """A thing that rested on level support, balanced, has left its place."""

    distance: float
    speed: float
    speed_tolerance: float
    direction: Vector
    touches: list[Touch]  # about when it set off
    conveyed: bool  # the surface under it may itself be moving
    hidden: bool
    jostled: bool = False  # it has met something else since, which may have turned it any way


@dataclass(slots=True)
class Overlap(Incident):
    """Two things have been in one place, or one has passed through the other."""

    other: Thing | None  # None: something without a mask
    depth: float  # how far in
    tolerance: float
    hidden: bool


@dataclass(slots=True)
class Squeeze(Incident):
    """A thing is wholly hidden by something that is too small to hide it."""

    cover: Thing
    excess: float  # the length that there is no room for
    tolerance: float
    others: int = 0  # how many more things are in there with it


@dataclass(slots=True)
class Passage(Incident):
    """A step of a thing's path, from one sighting to the next, with its motion on either side."""

    travel: Vector
    before: Fit
    after: Fit
    touches: list[Touch]
    hidden: bool  # it was unseen in between
    routed: bool  # some way between the two places was not seen empty
    obstructed: bool  # it may have met something unseen
    rough: bool  # it may have bounced or tumbled, which can send it any way
    flown: bool  # it stayed in flight, so its horizontal velocity cannot have changed
    gain: float  # the speed that it has beyond what its earlier height and speed allow

    @property
    def duration(self) -> float:
        return self.time - self.since_time

    @property
    def powered(self) -> bool:
        """Whether something that moves by outside power touched it."""
        return any(touch.powered for touch in self.touches)

    @property
    def speed_tolerance(self) -> float:
        fastest = max(length(self.before.velocity), length(self.after.velocity))
        spread = hypot(self.before.speed_sigma, self.after.speed_sigma)
        return (3 * spread + 0.08 * fastest) * (1.5 if self.rough else 1.0)

    @property
    def place_tolerance(self) -> float:
        spread = self.before.speed_sigma + (self.before if self.flown else self.after).speed_sigma
        lever = (self.after.time - self.before.time) / 2
        return 3 * (self.before.sigma + self.after.sigma) + 1.5 * spread * lever

    def jump(self) -> float:
        """How far it is beyond where its speeds can take it; negative if it falls short.

        Left alone, its mean velocity lies between the one before and the one after.
        """
        if self.place_tolerance == inf:
            return 0.0
        travel, dt, g = self.travel, self.duration, self.thing.gravity
        v0, v1 = self.before.velocity, self.after.velocity
        fastest = max(length(v0), length(v1))
        v1 = v0 if self.flown else v1
        climb = max(abs(travel[2]) - (fastest + g * (self.after.time - self.before.time)) * dt, 0.0)
        deflected = self.touches and length(level(sub(v1, v0))) > 0.35 * fastest
        if self.powered or deflected or (self.rough and self.hidden):
            if self.rough:  # a fall may be turned into speed along the ground
                fastest = sqrt(fastest**2 + 2 * g * (abs(travel[2]) + 0.3 * self.thing.size))
            fastest = max((fastest, *(2 * length(touch.velocity) for touch in self.touches)))
            return hypot(max(length(level(travel)) - fastest * dt, 0.0), climb)
        nearest = nearest_on_segment(level(travel), scaled(level(v0), dt), scaled(level(v1), dt))
        off = sub(level(travel), nearest)
        if self.obstructed and dot(off, v0) < 0 and length(v1) < 0.8 * length(v0):
            off = ZERO
        distance = length(add(off, (0.0, 0.0, climb)))
        return -distance if dot(off, nearest) < -0.5 * distance * length(nearest) else distance

    def swerve(self, friction: float) -> float:
        """The change of horizontal velocity that friction of up to `friction` g leaves over."""
        v0, v1 = level(self.before.velocity), level(self.after.velocity)
        dt = self.after.time - self.before.time
        # Friction is bounded by the upward push that the ground gave.
        lift = self.after.velocity[2] - self.before.velocity[2] + self.thing.gravity * dt
        flying = self.before.airborne and self.after.airborne and not self.hidden
        grip = 0.0 if flying else friction * max(lift, self.thing.gravity * dt)
        if self.rough and not flying:
            return max(length(sub(v1, v0)) - 1.5 * grip, 0.0)
        slowest = scaled(v0, max(1 - grip / (length(v0) or 1.0), 0.0))
        change, seen = sub(v1, nearest_on_segment(v1, v0, slowest)), self.thing.track.last
        if seen.area:  # as a thing turns, its middle seems to wander along the line of sight
            change = add(change, seen.ahead, -0.5 * dot(change, seen.ahead))
        return length(change)
