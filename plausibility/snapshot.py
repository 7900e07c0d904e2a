"""What lifting hands to the tracker: the things seen at one moment, and the space around them.

All of it is in a world frame whose z points up: the poses' frame, or one found from the scene.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

import numpy as np

from .boxes import Box
from .compiled import Array
from .inputs import Detection, Gripper
from .report import Cause, Vector

LEFT, RIGHT, TOP, BOTTOM = 1, 2, 4, 8  # sides of a silhouette
COVERED, EXPOSED, OUTSIDE = 0, 1, 2  # what the camera says of a place where a thing might be
CLEAR, UNSEEN, SOLID = 0, 1, 2  # what is remembered of a step through space
POINT = np.zeros((1, 3))  # the offsets with which `exposure` asks about single points


@dataclass(slots=True)
class Silhouette:
    """The visible part of a thing, measured across the line of sight."""

    middle: Vector  # at the mean depth of the visible surface
    right: Vector
    up: Vector
    ahead: Vector
    width: float
    height: float
    area: float
    cut: int  # the sides beyond which the thing may go on unseen
    covered: float  # the share of its outline that borders something nearer, or the image's edge
    grain: float  # the least length that the sensor resolves here
    noise: float  # the standard deviation of depth here
    distance: float  # from the camera
    ragged: bool  # its outline varies from frame to frame even while it is still

    @property
    def noisy(self) -> bool:
        return self.noise > 0.1 * self.grain

    @property
    def leggy(self) -> bool:
        return self.area < 0.5 * self.width * self.height

    @property
    def whole(self) -> bool:
        return not self.cut and self.covered < 0.12


@dataclass(slots=True, eq=False)
class Sighting:
    index: int  # among this snapshot's instances
    silhouette: Silhouette
    points: Array  # (n, 3) on the visible surface
    colour: Vector | None
    pixel: tuple[int, int] | None = None
    rect: tuple[int, int, int, int] | None = None
    at_border: bool = False
    scenery: bool = False  # floor, wall or all that the segmenter left unlabelled
    flush: bool = False  # no step in depth sets it off from what is around it
    label: str | None = None
    key: Hashable | None = None  # an identity that the input vouches for
    given: Detection | None = None


@dataclass(slots=True, eq=False)
class View:
    """A thing's look at one moment, kept to compare it with others."""

    size: float  # its greatest length
    colours: Array | None = None  # (n, 3) red, green and blue, spread over it
    image: Array | None = None  # (h, w, 3) uint8: a crop, black outside the mask
    relief: Relief | None = None
    given: Detection | None = None
    may_have_turned: bool = True  # since the earlier views that it is compared with
    upright: bool = False  # but most likely about the vertical alone
    unwatched: bool = False  # it has flown, or moved out of sight, so a turn cannot be ruled out
    notes: dict[Any, Any] = field(default_factory=dict)  # where a likeness measure may cache


class Relief(NamedTuple):
    """A small depth image about a thing's centre, in axes right, up and ahead."""

    points: Array  # (n, 3) on the surface, outline and interior in turns
    front: Array  # (side, side): the depth up to which space is empty
    beyond: Array  # (side, side): the distance to where the thing is or could be
    axes: Array  # (3, 3), as rows
    cell: float
    distance: float  # from the camera
    grain: float
    noise: float
    roundness: float  # of the mask: 1 for a disc, 0.95 for a square and 0.83 for a triangle


class Survey(NamedTuple):
    """What the camera shows at the points of a remembered surface, as counts."""

    empty: int
    occupied: int
    hidden: int
    outside: int
    total: int
    owner: int  # the instance at most of the occupied points, or -1
    owned: int
    second: int  # and the runner-up
    seconded: int
    x: int  # a pixel where the owner shows the surface
    y: int


class Neighbour(NamedTuple):
    """The distances from a box to one instance's surface, by where that surface lies."""

    index_: int
    beneath: float
    beside: float
    above: float
    opposed: bool  # it is close on opposite sides
    fresh: bool  # some of it is where space was seen empty, so it has moved
    within: bool = False  # it is deep inside the box


class Glimpse(Protocol):
    """Evidence of absence at one moment."""

    def exposure(self, centers: Array, offsets: Array) -> Array:
        """COVERED, EXPOSED or OUTSIDE for a thing made of `offsets` at each centre."""


class Space(Glimpse, Protocol):
    """Evidence about space now, and what is remembered of it. Valid during one step only."""

    levels: Sequence[float]  # heights of the large horizontal surfaces, lowest first
    settled: bool  # whether a surface that is not `fresh` is known to be fixed
    watchful: bool  # whether a thing that is not reported can be shown to be absent

    def survey(self, points: Array, shift: Vector, margin: float) -> Survey: ...

    def cover(self, point: Vector) -> int:
        """The instance that is seen in a point's direction, or -1."""

    def vacant(self, points: Array) -> Array:
        """Whether each point has been seen empty, so that nothing fixed is there."""

    def passable(self, starts: Array, ends: Array, radius: float) -> Array:
        """CLEAR, UNSEEN or SOLID for each step."""

    def neighbours(self, box: Box, own: int, reach: float, slack: float) -> list[Neighbour]:
        """All instances but `own` within `reach` of the box, level ground left out."""

    def movers(self, since: float, low: float, high: float, but: list[int]) -> Array:
        """Points between two heights, on whatever has come into space that was empty `since`,
        `but` for those instances."""

    def past(self) -> Iterator[tuple[float, Glimpse]]:
        """Earlier moments, the latest first."""

    def join(self, first: Sighting, second: Sighting) -> Sighting | None:
        """Two pieces of a split mask as one, under the first's index, if that can be done."""

    def box(self, sighting: Sighting) -> Box: ...

    def view(self, sighting: Sighting) -> View | None: ...


@dataclass(slots=True, eq=False)
class Snapshot:
    sightings: list[Sighting]
    space: Space
    outward: Array | None = None  # the camera's rotation, where places are reported in its frame
    usable: bool = True  # the data is good enough to judge by
    disturbed: bool = False  # the world frame has slipped, so earlier places mean nothing
    stirring: bool = False  # something that has no mask is moving
    doubts: list[tuple[Cause, str]] = field(default_factory=list)
    gripper: Gripper | None = None


class Lifter(Protocol):
    """Turns one stream of inputs into snapshots. On bad input it raises and stays as it was."""

    def __call__(self, given: Any, time: float) -> Snapshot:
        """`time` is in seconds since the first frame."""

    def pixel(self, point: Vector) -> tuple[int, int] | None:
        """Where a world point falls in the last image."""
