"""Reads the small messages: headers, camera info and class names."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ValidationError

from plausibility.errors import InputError
from plausibility.inputs import Camera

from ..depth import Lens
from ..poses import SECOND

_FISHEYE = ("equidistant", "fisheye", "kannala brandt4")
_PINHOLE = ("plumb_bob", "rational_polynomial", "brown conrady")
# RealSense's own variants are this near to the usual model when their terms are small.
_NEGLIGIBLE = 1e-3


def stamp_of(message: Any) -> int:
    stamp = message.header.stamp
    return int(stamp.sec) * SECOND + int(stamp.nanosec)


def frame_of(message: Any) -> str:
    return str(message.header.frame_id).lstrip("/")


def lens_of(info: Any, rectified: bool) -> Lens:
    """`rectified` says that the images have been undistorted already."""
    k, p, d = ([*map(float, getattr(info, n if hasattr(info, n) else n.upper()))] for n in "kpd")
    fx, fy, cx, cy = (p[0], p[5], p[2], p[6]) if rectified and p[0] else (k[0], k[4], k[2], k[5])
    if not fx:
        raise InputError("camera info is all zeros. Calibrate the camera, or give --intrinsics.")
    roi, across, down = info.roi, info.binning_x or 1, info.binning_y or 1
    camera = Camera(
        (roi.width or info.width) // across,
        (roi.height or info.height) // down,
        fx / across,
        fy / down,
        (cx - roi.x_offset) / across,
        (cy - roi.y_offset) / down,
    )
    model = info.distortion_model.lower()
    if rectified or (model not in _FISHEYE and all(abs(term) < _NEGLIGIBLE for term in d)):
        return Lens(camera)
    if model not in _FISHEYE + _PINHOLE:
        raise InputError(
            f"the distortion model {info.distortion_model!r:.40} is not supported. "
            "Use rectified images, on a topic with 'rect' in its name."
        )
    return Lens(camera, d[:4], fisheye=True) if model in _FISHEYE else Lens(camera, d)


class _Stamp(BaseModel):
    sec: int
    nanosec: int


class _Names(BaseModel):
    names: dict[int, str]
    stamp: _Stamp | None = None


def names_of(message: Any) -> tuple[int | None, dict[int, str]]:
    """From JSON in a `std_msgs/String`. Without a stamp, the names hold until others come."""
    try:
        given = _Names.model_validate_json(message.data)
    except ValidationError:
        raise InputError(
            f'class names are {message.data!r:.80}; give JSON such as {{"names": {{"1": "mug"}}}}.'
        ) from None
    return given.stamp.sec * SECOND + given.stamp.nanosec if given.stamp else None, given.names
