"""Telling free things from what is fixed or driven, by shape and behaviour."""

from __future__ import annotations

from collections.abc import Sequence

from ..report import Kind, Vector
from ..snapshot import TOP, Sighting
from ..tracking.path import Sample
from ..tracking.tracklet import Tracklet
from ..vectors import dot, length, sub
from .moment import Moment

APART = 0.25  # seconds clear of the image's border, or of all that is driven, that set a thing free
THIN = 0.26  # a plate's thickness over its second length
SLENDER = 0.25  # a rod's area over the square of its length
TURNED = 0.995  # the cosine at which a plate has turned
SCREEN = 0.2  # radians across, from which a plate is a screen rather than a flat object


class Habits:
    def __init__(self) -> None:
        self.declared: bool | None = None  # driven or not, by the input or the configuration
        self.tethered = False  # it keeps crossing the image's border
        self.straddles = False  # it has done so for a while now, and may be held from outside
        self.rod = False  # and it is slender
        self.screen = False  # a thin plate that is large, or turns about an edge on the ground
        self.jointed = False  # it has changed shape while joined to something driven
        self.proven = False  # it has been clear of all that is driven, so it is no part of an arm
        self.travelled = False
        self.grasps = False  # it has come in from outside and held a free thing aloft: a hand
        self.bears = False  # something has stood on it
        self.tall = 0.0  # its greatest height while it stood on the ground
        self._seen = self._at_border = self._thin = self._solid = 0
        self._bordered_at = self._linked_at = self._felt_at = self._inside_at = -1e30
        self._came_aloft = self._freed = self._joined = self._parted = self._flat = False
        self._clear_since: float | None = None
        self._normal: Vector | None = None
        self._origin: Sample | None = None

    @property
    def driven(self) -> bool:
        mounted = self._flat and self._thin > 6 * self._solid and self.linked and self.travelled
        return self.self_evident or (mounted and self.declared is None)

    @property
    def self_evident(self) -> bool:
        """Whether it is driven whatever it touches."""
        if self.declared is None:
            return self.tethered or self.screen or self.jointed
        return self.declared

    @property
    def linked(self) -> bool:
        """Whether it has always been joined to something driven."""
        return self._joined and not self._parted

    @property
    def attached(self) -> bool:
        """Whether it came in aloft on something driven, and has not yet been seen without it."""
        return self.linked and self._came_aloft

    @property
    def may_be_linked(self) -> bool:
        return not self.proven or (self._at_border > 0 and not self._parted)

    def observe(
        self, track: Tracklet, sighting: Sighting, time: float, levels: Sequence[float]
    ) -> None:
        self._seen += 1
        if self._origin is None:
            self._origin, self._linked_at = track.path[0], time
        # Only ragged masks shed pieces of an arm.
        self.proven |= not track.last.ragged
        seen = sighting.silhouette
        # The end of a rod that goes behind something may still reach the border.
        slender = seen.area < SLENDER * max(seen.width, seen.height) ** 2
        self.rod = self.tethered and slender
        hangs = seen.height > (1 if slender else 3) * seen.width
        hangs &= seen.cut == TOP and track.form is None
        hangs &= all(track.box.bottom > height + seen.width for height in levels[:1])
        if sighting.at_border or (self.rod and seen.cut) or hangs:
            self._at_border, self._bordered_at, self._linked_at = self._at_border + 1, time, time
        self._inside_at = self._inside_at if sighting.at_border else time
        self.straddles = time - max(self._inside_at, track.born) > APART
        self._freed |= time - max(self._bordered_at, track.born) > APART
        self.tethered = not self._freed and self._at_border > 0.75 * self._seen
        if track.resting and self._seen > 1:
            return
        if track.moved and not self.travelled:
            # The middle of a thing that is being uncovered shifts, though the thing does not.
            doubt = 2 * (self._origin.sigma + track.sigma) if track.form else 0.8 * track.size
            girth = min(track.size, 3 * min(track.last.width, track.last.height))
            least = 0.2 * girth + (0.0 if self.driven else doubt)
            self.travelled = length(sub(track.position, self._origin.position)) > least
        if sorted(track.box.extent)[1] > max(12 * track.last.grain, 13 * track.last.noise):
            self._watch_plate(track, levels)

    def joined(self, now: Moment, to_driven: bool, low: bool, plain: bool, falls: bool) -> None:
        """Take in what a search for contacts found. `low`: it is on the ground. `plain`: nothing
        could hide a link."""
        time, unwatched = now.time, now.time - now.dt - self._felt_at
        self._came_aloft |= self._clear_since is None and self._at_border > 0 and not low
        self._felt_at = time
        if to_driven or not plain or self._clear_since is None:
            self._clear_since = time
        elif unwatched > 0:  # time for which it was not seen proves nothing
            self._clear_since += unwatched
        clear = time - self._clear_since > APART
        self.proven |= (clear and self._seen > 5) or (falls and self._seen > 3)
        if to_driven:
            self._linked_at, self._joined = time, True
        elif time - self._linked_at > 3 * APART:
            self._parted = True

    def stands_alone(self) -> None:
        self._parted |= self.proven

    def is_joined(self, time: float) -> bool:
        return self.linked and time - self._linked_at < APART

    def put_down(self) -> None:
        self._came_aloft = False

    def inherit(self, old: Habits) -> None:
        self.screen |= old.screen
        self._joined |= old._joined
        self._parted |= old._parted
        self._came_aloft |= old._came_aloft
        self.travelled |= old.travelled
        self.bears |= old.bears
        self.grasps |= old.grasps
        self.tall = max(self.tall, old.tall)
        self.proven |= old.proven
        self._freed |= old._freed or not old.tethered
        self.tethered &= not self._freed

    def kind(self, track: Tracklet) -> Kind:
        if self.declared is False:
            sheet = track.box.exact and track.box.thinness < THIN / 4 and not self.travelled
            return "wall" if sheet else "object"
        if self.linked and not (self.proven or self.screen) and self.travelled:
            return "pole"
        plate = self._thin > 4 * self._solid
        seen = track.last
        wide = track.size > 1.5 * SCREEN * seen.distance and not self.travelled
        if self.screen or (
            plate and not self.tethered and (wide or self.linked and self.travelled)
        ):
            return "occluder"
        if self.driven:
            upright = plate and abs(track.box.normal[2]) < 0.5
            return "pole" if self.travelled else "wall" if upright else "platform"
        return "platform" if self.bears and not self.travelled else "object"

    def _watch_plate(self, track: Tracklet, levels: Sequence[float]) -> None:
        box, seen = track.box, track.last
        if box.thinness > THIN:
            self._solid += 1
            self.screen &= self._solid < self._thin
            return
        self._thin += 1
        if self.screen or self._thin <= 6 * self._solid or seen.covered > 0.6:
            return
        if seen.noisy and self.attached and seen.area < 0.7 * seen.width * seen.height:
            return  # a gripper's fingers lie in one plane too
        self._normal = self._normal or box.normal
        grounded = any(abs(box.bottom - height) < 0.1 * track.size for height in levels)
        turns = grounded and abs(dot(self._normal, box.normal)) < TURNED and self._thin > 2
        narrow = min(seen.width, seen.height) < SCREEN * seen.distance / 2
        turns &= self.travelled or not (seen.noisy and narrow)  # noise turns such a face too
        # Seen square on, a cube shows one flat face too.
        large = min(seen.width, seen.height) > SCREEN * seen.distance and track.moved
        self._flat |= not (box.guessed or seen.noisy)  # noise hides a foreshortened top
        hinged = turns and track.size > SCREEN * seen.distance / 2
        self.screen = hinged or (large and (self.linked or not box.guessed))
