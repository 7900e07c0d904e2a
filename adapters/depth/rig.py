"""What is fixed about a sensor, stated once."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

from ..lift.validation import checked_depth, checked_pose
from ..resizing import resized
from .lens import Lens
from .registration import register


class Rig:
    """Turns a sensor's raw images into frames.

    `depth` is the depth camera. `radial` says that it gives range along the ray. If masks and
    colour come from another camera, give it as `colour`, with `depth_to_colour`, the 4x4 matrix
    (metres) from the first's frame to its own; frames, and their poses, are then that camera's.
    `mask_shape` and `rgb_shape` state a (height, width) other than their camera's.
    """

    def __init__(
        self,
        depth: Camera | Lens,
        *,
        depth_scale: float | None = None,
        radial: bool = False,
        colour: Camera | Lens | None = None,
        depth_to_colour: ArrayLike | None = None,
        mask_shape: tuple[int, int] | None = None,
        rgb_shape: tuple[int, int] | None = None,
    ) -> None:
        if (colour is None) != (depth_to_colour is None):
            raise InputError("give both colour and depth_to_colour, or neither.")
        self._lens = depth if isinstance(depth, Lens) else Lens(depth)
        self._view = colour if isinstance(colour, Lens) else Lens(colour) if colour else self._lens
        self._scale, self._radial = depth_scale, radial
        self._shapes = {"mask": mask_shape, "rgb": rgb_shape}
        self._transform = None if depth_to_colour is None else _extrinsics(depth_to_colour)

    @property
    def camera(self) -> Camera:
        """The pinhole of the frames."""
        return self._view.camera

    def frame(
        self, *, depth: Array, mask: Array | None = None, rgb: Array | None = None, **rest: Any
    ) -> Frame:
        """`rest` is `time`, and any of `pose`, `names` and `gripper`, as in `Frame`."""
        depth = np.asarray(depth)
        if depth.dtype == np.uint16 and depth.max(initial=0) == 65535:
            depth = depth * (depth < 65535)  # how cameras mark a reading that overflowed
        frame = Frame(depth=depth, camera=self._lens.camera, depth_scale=self._scale, **rest)
        if self._lens.distortion or self._radial or self._transform is not None:
            depth = self._lens.straighten(checked_depth(frame))
            if self._radial:
                depth = depth * self._lens.cosines
            if self._transform is not None:
                depth = register(depth, self._lens.camera, self.camera, self._transform)
                if self._view.distortion:  # no evidence where the colour camera was blind
                    depth[self._view.straighten(np.ones(depth.shape, np.uint8)) == 0] = 0
            frame = replace(frame, depth=depth, depth_scale=None, camera=self.camera)
        frame.mask, frame.rgb = self._fitted("mask", mask), self._fitted("rgb", rgb)
        return frame

    def _fitted(self, name: str, image: Array | None) -> Array | None:
        if image is None:
            return None
        image, shape = np.asarray(image), tuple(self._shapes[name] or self._view.shape)[:2]
        if image.shape[:2] != shape or image.shape[2:] > (4,) or image.dtype.kind not in "buif":
            raise InputError(
                f"{name} is {image.dtype} of shape {image.shape}, not an image of shape {shape}. "
                f"If it shows the same view at another resolution, give {name}_shape=."
            )
        return self._view.straighten(resized(name, image, self._view.shape))


def _extrinsics(given: ArrayLike) -> Array:
    try:
        transform = checked_pose(given)
    except InputError as error:
        raise InputError(str(error).replace("pose", "depth_to_colour", 1)) from None
    if (apart := np.linalg.norm(transform[:3, 3])) > 5:
        raise InputError(f"depth_to_colour puts the cameras {apart:.4g} m apart; give metres.")
    return transform
