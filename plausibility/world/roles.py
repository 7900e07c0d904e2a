"""Telling free things from what is fixed or driven, by shape and behaviour."""

from __future__ import annotations

from ..report import Kind, Vector
from ..snapshot import Sighting
from ..tracking.tracklet import Tracklet
from ..vectors import dot, length, sub

APART = 0.25  # seconds clear of the image's border, or of all that is driven, that set a thing free
THIN = 0.26  # a plate's thickness over its second length
TURNED = 0.995  # the cosine at which a plate has turned
SCREEN = 0.2  # radians across, from which a plate is a screen rather than a flat object


class Habits:
    def __init__(self) -> None:
        self.declared: bool | None = None  # driven or not, by the input or the configuration
        self.tethered = False  # it keeps crossing the image's border
        self.screen = False  # a thin plate that is large, or turns about an edge on the ground
        self.linked = True  # it has never been apart from what is driven
        self.travelled = False
        self.bears = False  # something has stood on it
        self._seen = self._at_border = self._thin = self._solid = 0
        self._bordered_at = self._linked_at = -1e30
        self._freed = self._left_ground = False
        self._normal: Vector | None = None
        self._origin: Vector | None = None

    @property
    def driven(self) -> bool:
        return self.tethered or self.screen if self.declared is None else self.declared

    def observe(self, track: Tracklet, sighting: Sighting, time: float) -> None:
        self._seen += 1
        if self._origin is None:
            self._origin, self._linked_at = track.position, time
        if sighting.at_border:
            self._at_border, self._bordered_at, self._linked_at = self._at_border + 1, time, time
        self._freed |= time - max(self._bordered_at, track.born) > APART
        self.tethered = not self._freed and self._at_border > 0.75 * self._seen
        if track.resting and self._seen > 1:
            return
        if track.moved and not self.travelled:
            self.travelled = length(sub(track.position, self._origin)) > 0.2 * track.size
        if not self.screen and track.size > 12 * track.last.grain:
            self._watch_plate(track)

    def joined(self, time: float, to_driven: bool, grounded: bool, resting: bool) -> None:
        """Take in what a search for contacts found."""
        if to_driven:
            self._linked_at = time
        elif time - self._linked_at > APART or (resting and grounded):
            self.linked = False
        self._left_ground |= not grounded

    def inherit(self, old: Habits) -> None:
        self.screen |= old.screen
        self.linked &= old.linked
        self.travelled |= old.travelled
        self.bears |= old.bears
        self._freed |= old._freed or not old.tethered
        self.tethered &= not self._freed

    def kind(self, track: Tracklet) -> Kind:
        if self.declared is False:
            return "object"
        plate = self._thin > 4 * self._solid
        if self.screen or (plate and self.linked and self.travelled and not self.tethered):
            return "occluder"
        if self.driven:
            upright = plate and abs(track.box.normal[2]) < 0.5
            return "pole" if self.travelled else "wall" if upright else "platform"
        if self.linked and self.travelled and track.seen_at - track.born > 2 * APART:
            return "pole"
        return "platform" if self.bears and not self.travelled else "object"

    def _watch_plate(self, track: Tracklet) -> None:
        box, seen = track.box, track.last
        if box.thinness > THIN:
            self._solid += 1
            return
        self._thin += 1
        if self._thin > 4 * self._solid and seen.covered < 0.6:
            self._normal = self._normal or box.normal
            turns = abs(dot(self._normal, box.normal)) < TURNED and not self._left_ground
            large = min(seen.width, seen.height) > SCREEN * seen.distance
            self.screen = large or (turns and track.size > SCREEN * seen.distance / 2)
