"""From metres to the canvas: as the camera sees them, and from above."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import cv2
import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from plausibility.inputs import Frame
from plausibility.report import Quaternion, State, Vector

from ..lift.validation import checked_pose
from .marks import WIDTH, Points

_SIGNS = np.array(list(product((-0.5, 0.5), repeat=3)))
EDGES = ([0, 1, 3, 2, 0, 4, 5, 7, 6, 4], [1, 5], [3, 7], [2, 6])  # strokes through the corners
_NEAREST = 0.01  # metres


def corners(state: State) -> Points:
    return _offsets(state.extent, state.orientation) + state.center


@lru_cache(maxsize=256)
def _offsets(extent: Vector, orientation: Quaternion) -> Points:
    return np.asarray(Rotation.from_quat(orientation).apply(_SIGNS * extent))


def hull(points: Points) -> Points:
    return np.asarray(cv2.convexHull(points.astype(np.float32))[:, 0], float)


def pose_of(frame: Frame) -> Points:
    """From the camera to the frame that the report uses."""
    return np.eye(4) if frame.pose is None else checked_pose(frame.pose)


class Perspective:
    def __init__(self, frame: Frame) -> None:
        camera, pose = frame.camera, pose_of(frame)
        self.scale = WIDTH / camera.width
        self.height = max(round(camera.height * self.scale), 1)
        self._turn, self._place = pose[:3, :3], pose[:3, 3]
        self._focal = np.array([camera.fx, camera.fy]) * self.scale
        self._centre = self.of_pixels([camera.cx, camera.cy])

    def __call__(self, points: ArrayLike) -> Points | None:
        """None if any is behind the camera, or all are off one side of the picture."""
        local = (np.asarray(points, float) - self._place) @ self._turn
        if not local[:, 2].min() > _NEAREST:
            return None
        flat: Points = local[:, :2] / local[:, 2:] * self._focal + self._centre
        (left, top), (right, bottom) = flat.min(0), flat.max(0)
        return flat if right > 0 and bottom > 0 and left < WIDTH and top < self.height else None

    def of_pixels(self, pixels: ArrayLike) -> Points:
        return np.asarray((np.asarray(pixels, float) + 0.5) * self.scale)


class FromAbove:
    """A map that holds `boxes`, with the camera's line of sight pointing up the page."""

    height = 560

    def __init__(self, boxes: Sequence[Points], up: Vector, pose: Points) -> None:
        # The image's own 'up' is what points ahead when the camera looks straight down.
        ahead = max(pose[:3, 2], -0.3 * pose[:3, 1], key=lambda v: np.linalg.norm(np.cross(v, up)))
        right = np.cross(ahead, up) / np.linalg.norm(np.cross(ahead, up))
        self._axes = np.stack([right, np.cross(right, up)], axis=1)
        flat = np.reshape(boxes or np.zeros(3), (-1, 3)) @ self._axes
        low, high = flat.min(0), flat.max(0)
        room = np.array([WIDTH, self.height])
        least = 3.5 * np.median([np.ptp(box, axis=0).max() for box in boxes] or [1.0])
        self.scale = float(0.72 * (room / np.maximum(high - low, max(least, 0.01))).min())
        self._origin = room / 2 - (low + high) / 2 * self.scale

    def __call__(self, points: ArrayLike) -> Points:
        return np.asarray(np.asarray(points, float) @ self._axes * self.scale + self._origin)
