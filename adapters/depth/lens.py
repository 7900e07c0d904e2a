"""A real camera: a pinhole and its distortion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.inputs import Camera

from ..lift.validation import numbers


@dataclass(frozen=True)
class Lens:
    """`distortion` is OpenCV's k1, k2, p1, p2[, k3[, k4, k5, k6...]]; for a fisheye, k1 to k4."""

    camera: Camera
    distortion: Sequence[float] = ()
    fisheye: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.camera, Camera):
            raise InputError(f"camera is {self.camera!r:.80}; give a plausibility.Camera.")
        terms = np.ravel(np.array(self.distortion, object))
        values = tuple(numbers("distortion", terms, terms.shape).tolist()) if len(terms) else ()
        lengths = (4,) if self.fisheye else (4, 5, 8, 12, 14)
        if (self.fisheye or any(values)) and len(values) not in lengths:
            raise InputError(
                f"distortion has {len(values)} numbers; give {' or '.join(map(str, lengths))}, "
                "in OpenCV's order."
            )
        object.__setattr__(self, "distortion", values if self.fisheye or any(values) else ())

    @property
    def shape(self) -> tuple[int, int]:
        return self.camera.height, self.camera.width

    def straighten(self, image: Array) -> Array:
        """As the pinhole alone would see it, by nearest pixel; 0 where the lens saw nothing."""
        if not self.distortion:
            return image
        # As bytes, since OpenCV lacks some integer types.
        raw = np.ascontiguousarray(image).reshape(*self.shape, -1).view(np.uint8)
        words = raw.view(np.uint16) if raw.shape[2] > 4 and raw.shape[2] % 2 == 0 else raw
        straight = cv2.remap(words, self._sources, None, cv2.INTER_NEAREST)
        return (
            np.asarray(straight).reshape(self.shape[0], -1).view(image.dtype).reshape(image.shape)
        )

    @cached_property
    def cosines(self) -> Array:
        """For each pixel of the pinhole, depth along the axis over range along the ray."""
        k = self.camera
        x, y = (np.arange(k.width) - k.cx) / k.fx, (np.arange(k.height)[:, None] - k.cy) / k.fy
        return np.asarray((1 + x * x + y * y) ** -0.5, np.float32)

    @cached_property
    def _sources(self) -> Array:
        matrix = matrix_of(self.camera)
        build = cv2.fisheye.initUndistortRectifyMap if self.fisheye else cv2.initUndistortRectifyMap
        terms, size = np.array(self.distortion), self.shape[::-1]
        places = np.dstack(build(matrix, terms, np.eye(3), matrix, size, cv2.CV_32FC1))
        return np.asarray(np.rint(np.nan_to_num(places, nan=-1).clip(-1, 32767)), np.int16)


def matrix_of(k: Camera) -> Array:
    return np.array([[k.fx, 0, k.cx], [0, k.fy, k.cy], [0, 0, 1]])
