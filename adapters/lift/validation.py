"""Checking a `Frame`, and bringing its arrays into the one form that the kernels take."""

from __future__ import annotations

import math
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np

from plausibility.compiled import Array, read_only
from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame, Gripper
from plausibility.vectors import dot

NEAREST, FARTHEST = 0.005, 150.0  # metres; a median beyond these is in some other unit


def checked_depth(frame: Frame) -> Array:
    """Float32 metres."""
    camera, scale = frame.camera, frame.depth_scale
    if not isinstance(camera, Camera):
        raise InputError(f"camera is a {type(camera).__name__}; give a plausibility.Camera.")
    depth = _image("depth", frame.depth, "fiu")
    if depth.ndim == 3:
        raise InputError(
            f"depth has shape {depth.shape}: that is a picture of depth. "
            "Give one number a pixel, in metres."
        )
    if depth.shape != (camera.height, camera.width):
        raise InputError(
            f"depth is {_size(depth)} but the camera is {camera.width}x{camera.height}. "
            "Give the intrinsics of this resolution."
        )
    if scale is None and depth.dtype.kind != "f":
        raise InputError(
            f"depth is {depth.dtype} with a median of {median_depth(depth):.6g} and no unit. "
            "Give depth_scale= in metres a unit: 0.001 for millimetres."
        )
    if scale is not None and not (isinstance(scale, Real) and 0 < float(scale) < math.inf):
        raise InputError(f"depth_scale is {scale!r}; give metres a unit, such as 0.001.")
    if scale is not None or depth.dtype != np.float32:
        with np.errstate(over="ignore", invalid="ignore"):
            depth = np.multiply(depth, scale or 1, dtype=np.float32)
    return read_only(np.ascontiguousarray(depth))


def check_unit(depth: Array) -> bool:
    """Refuse depth that cannot be metres. Returns whether it had any reading to go by."""
    median = median_depth(depth)
    if median and not NEAREST < median < FARTHEST:
        raise InputError(
            f"depth has a median of {median:.6g}, which cannot be metres. "
            "Give depth_scale= in metres a unit: 0.001 for millimetres."
        )
    return bool(median)


def median_depth(depth: Array) -> float:
    sample = depth[:: 1 + len(depth) // 64, :: 1 + depth.shape[1] // 64]
    readings = sample[(sample > 0) & np.isfinite(sample)]
    return float(np.median(readings.astype(float))) if readings.size else 0.0


def checked_mask(given: Any, depth: Array) -> Array:
    mask = _image("mask", given, "iub")
    _check_size("mask", mask, depth)
    if mask.ndim == 3 and mask.shape[2] not in (3, 4):
        raise InputError(f"mask has shape {mask.shape}; give (h, w) labels or (h, w, 3) colours.")
    if mask.ndim == 3 and mask.dtype != np.uint8:
        if mask.min() < 0 or mask.max() > 255:
            raise InputError(f"mask colours reach {mask.min()} and {mask.max()}; give 0 to 255.")
        mask = mask.astype(np.uint8)
    return np.ascontiguousarray(mask, mask.dtype.newbyteorder("="))


def checked_rgb(given: Any, depth: Array) -> Array | None:
    if given is None:
        return None
    rgb = np.atleast_3d(_image("rgb", given, "fiu"))
    if rgb.dtype != np.uint8 or rgb.shape[2] not in (1, 3, 4):
        raise InputError(f"rgb is {rgb.dtype} of shape {rgb.shape}; give (h, w, 3) uint8, or None.")
    _check_size("rgb", rgb, depth)
    return read_only(np.ascontiguousarray(rgb.repeat(3, 2) if rgb.shape[2] == 1 else rgb))


def checked_pose(given: Any) -> Array:
    pose = numbers("pose", given, (4, 4))
    check_rotation("pose", pose[:3, :3])
    if np.abs(pose[3] - (0, 0, 0, 1)).max() > 1e-6:
        raise InputError(f"pose ends in the row {pose[3].tolist()}, not 0 0 0 1. Is it transposed?")
    return pose


def check_rotation(name: str, rotation: Array) -> None:
    x, y, z = rotation.tolist()  # plain numbers, as NumPy is slow on so few
    errors = dot(x, x) - 1, dot(y, y) - 1, dot(z, z) - 1, dot(x, y), dot(x, z), dot(y, z)
    if max(map(abs, errors)) > 0.01 or np.linalg.det(rotation) < 0:
        raise InputError(
            f"{name} is not rigid: its rotation is {rotation.round(4).tolist()}. "
            "Give one without scale, shear or mirroring."
        )


def check_gripper(given: Any) -> None:
    if given is not None:
        if not isinstance(given, Gripper):
            raise InputError(f"gripper is a {type(given).__name__}; give a plausibility.Gripper.")
        numbers("gripper position", given.position, (3,))
        if not (isinstance(given.reach, Real) and 0 <= float(given.reach) < math.inf):
            raise InputError(f"gripper reach is {given.reach!r}; give it in metres.")


def check_names(given: Any) -> None:
    if given is not None and not (
        isinstance(given, Mapping) and all(isinstance(name, str | None) for name in given.values())
    ):
        raise InputError(f"names is {given!r:.200}; give a dict from mask labels to class names.")


def numbers(name: str, given: Any, shape: tuple[int, ...]) -> Array:
    """A copy, as finite floats of the given shape."""
    try:
        array = np.asarray(given)
        array = np.empty(0) if array.dtype.kind == "c" else array.astype(float)
    except (TypeError, ValueError, OverflowError):
        array = np.empty(0)
    if array.shape != shape or not all(abs(x) < 1e12 for x in array.ravel().tolist()):
        wanted = "x".join(map(str, shape))
        raise InputError(f"{name} is {given!r:.200}; give {wanted} finite numbers.")
    return array


def _image(name: str, given: Any, kinds: str) -> Array:
    try:
        image = np.asarray(given)
    except (TypeError, ValueError):
        image = np.asarray(None)
    if image.ndim not in (2, 3) or image.dtype.kind not in kinds:
        wanted = "numbers" if "f" in kinds else "integer labels"
        raise InputError(
            f"{name} is {image.dtype} of shape {image.shape}; give an image of {wanted}."
        )
    return image[..., 0] if image.shape[2:] == (1,) else image


def _check_size(name: str, image: Array, depth: Array) -> None:
    if image.shape[:2] != depth.shape:
        turned = image.shape[1::-1] == depth.shape
        advice = "It seems to be transposed." if turned else "Register one to the other."
        raise InputError(f"{name} is {_size(image)} but depth is {_size(depth)}. {advice}")


def _size(image: Array) -> str:
    return f"{image.shape[1]}x{image.shape[0]}"
