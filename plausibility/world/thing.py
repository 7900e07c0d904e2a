"""The facts about one thing that a rule can use."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from math import acos, degrees, inf
from typing import TYPE_CHECKING, NamedTuple

from ..history import History
from ..report import Kind, Role, Vector, Visibility
from ..snapshot import Space
from ..tracking.tracklet import Tracklet
from ..vectors import ZERO, add, length, sub
from .attitude import Attitude
from .carriers import Cargo
from .intrusion import Intrusion
from .roles import Habits
from .words import colour_name

if TYPE_CHECKING:
    from .incidents import Change
    from .motion import Course
    from .whereabouts import Whereabouts


@dataclass(slots=True, eq=False)
class Touch:
    """A stretch of time for which a thing was in contact with another, or may have been."""

    other: Thing | None  # None: something without a mask
    since: float
    until: float
    moving: bool  # the other was moving
    powered: bool  # and by outside power, so that it can do anything to what it touches
    velocity: Vector = ZERO  # the other's, at its fastest
    towards: Vector = ZERO  # from the other's centre to this thing's


class Release(NamedTuple):
    """How a thing came free of a grip, or of its rest."""

    time: float
    height: float
    speed: float  # upwards
    sigma: float
    speed_sigma: float


class Thing:
    """Lengths are metres and times are seconds since the first frame. The third axis points up."""

    def __init__(self, track: Tracklet, space: Space) -> None:
        self.track = track
        self.space: Space | None = space  # None once it has been given up
        self.now = track.born
        """The time of this frame."""
        self.visibility: Visibility = "seen"
        """"seen", "hidden", "out_of_view" or "missing"."""
        self.touching: list[Thing] = []
        """The things in contact with it."""
        self.held = False
        """Whether something grips it or it hangs from something, with a mask or without."""
        self.held_by: Thing | None = None
        """What holds it, if that has a mask."""
        self.supported = False
        """Whether something is, or may be, under it."""
        self.supported_by: Thing | None = None
        """What it stands on, unless that is the floor or has no mask."""
        self.grounded = False
        """Whether it stands on the floor, a table top or another large level surface."""
        self.inside: Thing | None = None
        """What contains or covers it."""
        self.unsupported_for = 0.0
        """How long it has been in plain view with nothing to hold it up."""
        self.vertical_acceleration: tuple[float, float] = (0.0, inf)
        """Over that time, upwards, with its standard deviation."""
        self.gravity = 9.81
        """The acceleration of a free fall."""
        self.overhang = -inf
        """At rest, how far its centre of mass is beyond its support; negative when balanced."""
        self.tolerance = 0.0
        """The least length that can be measured on it."""
        self.habits = Habits()
        self.touches: deque[Touch] = deque(maxlen=48)
        self.states = History()
        self.course: Course | None = None
        self.whereabouts: Whereabouts | None = None
        self.release: Release | None = None  # of its present flight
        self.escorted_for = 0.0  # seconds with something within a step of it, but not touching
        self.based = False  # something is seen to be under it
        self.intrusion = Intrusion()
        self.steady = False  # at rest on level support that it cannot leave by itself
        self.settled = False  # it is known whether it is a newcomer or an old acquaintance
        self.balanced_on: tuple[object, float] = (None, 0.0)  # the last overhang, and for what
        self.reachable: dict[Thing, float] = {}  # lost things that could be where it turned up
        self.flush = False  # no step in depth has ever set it off from what is around it
        self.cargo = Cargo()
        self.brought_by: list[Thing] = []  # what it first showed at, and may have come in
        self.felt_at = -inf  # when its contacts were last sought while it rested
        self.accused = False  # its disappearance has been reported
        self.stand_in: Change | None = None  # what came out instead, should it prove to be gone
        self.due_at = inf  # when that is reported even so
        self.split_from: Thing | None = None
        self._attitude = Attitude()

    @property
    def id(self) -> int:
        """Of its track in the report."""
        return self.track.id

    @property
    def label(self) -> str | None:
        """Its class name, if the input gave one."""
        return self.track.label

    @property
    def seen(self) -> bool:
        """Whether the camera shows it in this frame."""
        return self.visibility == "seen"

    @property
    def center(self) -> Vector:
        """Of its amodal box; while it is hidden, the best guess."""
        track = self.track
        if self.whereabouts:
            return add(track.box.center, sub(self.whereabouts.estimate, track.position))
        return add(track.box.center, track.velocity, self.now - track.seen_at)

    @property
    def extent(self) -> Vector:
        """Of that box: two horizontal lengths, then its height."""
        return self.track.box.extent

    @property
    def size(self) -> float:
        """Its greatest length, as seen."""
        return self.track.size

    @property
    def breadth(self) -> float:
        """Its greatest length along the ground, for as long as it keeps upright."""
        return min(max(*self.extent[:2], 0.4 * self.size), self.size)

    @property
    def velocity(self) -> Vector:
        """In metres a second."""
        return self.whereabouts.velocity if self.whereabouts else self.track.velocity

    @property
    def speed(self) -> float:
        """In metres a second."""
        return length(self.velocity)

    @property
    def resting(self) -> bool:
        """Whether it has stayed in place for a moment."""
        return self.track.resting and not self.track.displaced

    @property
    def colour(self) -> Vector | None:
        """Its mean red, green and blue, in 0..255."""
        return self.track.colour

    @property
    def tilt(self) -> float:
        """Degrees by which it leans, from how it stood when it was first clearly seen."""
        return degrees(acos(min(max(self._attitude.upright(self.track, self.space), -1.0), 1.0)))

    @property
    def driven(self) -> bool:
        """Whether it is fixed or moves by outside power, as an arm or a screen does."""
        return self.habits.driven

    @property
    def role(self) -> Role:
        """ "focus" for a free object, else "environment"."""
        return "focus" if self.kind == "object" else "environment"

    @property
    def kind(self) -> Kind:
        """ "object", "occluder", "pole", "platform" or "wall"."""
        return self.habits.kind(self.track)

    def __str__(self) -> str:
        """Such as "the red mug (track 3)"."""
        words = ("the", colour_name(self.colour), self.label or self.kind, f"(track {self.id})")
        return " ".join(filter(None, words))

    def touch(self, other: Thing | None, moving: bool, powered: bool, gap: float) -> None:
        """Log a contact at this frame; `gap` is the time since the frame before."""
        velocity = other.velocity if other else ZERO
        for touch in reversed(self.touches):
            if touch.other is other and touch.moving == moving and touch.powered == powered:
                if touch.until >= self.now - 1.5 * gap:
                    touch.until = self.now
                    touch.velocity = max(touch.velocity, velocity, key=length)
                    return
                break
        towards = sub(self.center, other.center) if other else ZERO
        self.touches.append(Touch(other, self.now, self.now, moving, powered, velocity, towards))

    def touches_between(self, start: float, end: float) -> list[Touch]:
        """Its contacts in that stretch of time."""
        return [touch for touch in self.touches if touch.until >= start and touch.since <= end]
