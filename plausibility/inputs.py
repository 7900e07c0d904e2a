"""What `Reasoner.step` takes: a `Frame` of pixels, or an `Observation` of 3D boxes."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Any

from .errors import InputError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

MAX_SIDE = 8192  # pixels
MAX_INSTANCES = 2000  # in one frame


@dataclass(frozen=True)
class Camera:
    """A pinhole without distortion, whose pixel centres lie on whole coordinates."""

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not isinstance(value, Real) or not math.isfinite(value):
                raise InputError(f"camera {name} is {value!r}; give a finite number of pixels.")
            side = name in ("width", "height")
            if side and not (value == int(float(value)) and 1 <= float(value) <= MAX_SIDE):
                raise InputError(f"camera {name} is {value}; give a whole 1 to {MAX_SIDE} pixels.")
            object.__setattr__(self, name, int(float(value)) if side else float(value))
        if min(self.fx, self.fy) < 1:
            raise InputError(
                f"camera fx and fy are {self.fx} and {self.fy}; give focal lengths in pixels."
            )


@dataclass(frozen=True)
class Gripper:
    """A robot's own knowledge of its tool. A closed one may hold whatever is within reach."""

    position: Sequence[float]  # metres; world frame when frames have a pose, else camera frame
    closed: bool = True
    reach: float = 0.05  # metres from `position` to the surface of what it may hold


@dataclass(eq=False, kw_only=True)
class Frame:
    """One moment of RGB-D video. `Reasoner.step` checks it, and neither changes nor keeps it."""

    depth: NDArray[Any]  # (h, w) along the optical axis; 0, NaN, -inf: no reading; inf: sky
    camera: Camera
    time: float  # seconds, increasing
    mask: NDArray[Any] | None = None  # (h, w) integers or (h, w, 3) colours; None: segment for me
    rgb: NDArray[Any] | None = None  # (h, w, 3) uint8
    pose: ArrayLike | None = None  # 4x4, camera (x right, y down, z forward) to world (z up)
    depth_scale: float | None = None  # metres a unit; integer depth needs it
    names: Mapping[int, str] | None = None  # class names by this frame's labels (colours: 0xRRGGBB)
    gripper: Gripper | None = None


@dataclass(eq=False, kw_only=True)
class Detection:
    """An amodal 3D box in the world frame (metres, z up)."""

    center: ArrayLike
    extent: ArrayLike  # full lengths along the box's own axes
    rotation: ArrayLike | None = None  # 3x3, box to world; None: aligned with the world
    label: str | None = None  # class name
    colour: ArrayLike | None = None  # red, green, blue in 0..255
    id: Hashable | None = None  # the source's own identity, where it has one; it is trusted
    shape: str | None = None  # any word for its form, such as "sphere"; it should persist
    center_of_mass: ArrayLike | None = None  # None: the box's centre
    hollow: bool = False  # other things may be inside the box
    driven: bool = False  # moved by outside power, or fixed: an arm, a screen, a wall


@dataclass(eq=False, kw_only=True)
class Observation:
    """One moment as a 3D detector or a simulator gives it, with no pixels."""

    time: float
    detections: Sequence[Detection]
    ground: float | None = 0.0  # height of the floor; None: unknown
    # True when every thing is listed, hidden ones too, so that all other space is known to be
    # empty. Otherwise a missing box proves nothing, and an unlisted thing may push or hold.
    complete: bool = False
    gripper: Gripper | None = None
