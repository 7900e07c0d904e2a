"""From MCS's `StepMetadata`, or anything with its attributes, to frames."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

_STEPS_A_SECOND = 20  # where a build does not say


def to_frame(step: Any) -> Frame:
    """The latest frame of a step. It has no mask at level1."""
    return to_frames(step)[-1]


def to_frames(step: Any) -> list[Frame]:
    """Every frame of a step: there are several after a preview phase.

    Only images, the lens and the clock are read, so the oracle level gives nothing away.
    """
    count = len(step.depth_map_list)
    if count == 0:
        raise InputError("the step has no depth. Use level1, level2 or oracle, with depth maps on.")
    degrees = step.camera_field_of_view
    if not degrees or not 0 < degrees < 180:
        raise InputError(f"camera_field_of_view is {degrees!r}; it should be in degrees, as 42.5.")
    for name in ("image_list", "object_mask_list"):
        if len(getattr(step, name)) not in (0, count):
            raise InputError(f"{name} has {len(getattr(step, name))} images for {count} of depth.")
    rate = getattr(step, "physics_frames_per_second", None) or _STEPS_A_SECOND
    far = (getattr(step, "camera_clipping_planes", None) or (0, 0))[1] or math.inf
    frames = []
    for index, image in enumerate(step.depth_map_list):
        depth = np.asarray(image)
        if depth.max() >= far * 0.9999:  # the far plane is nothing in range
            depth = np.where(depth >= far * 0.9999, np.float32(np.inf), depth)
        height, width = depth.shape[:2]
        focal = height / 2 / math.tan(math.radians(degrees) / 2)  # the angle is the vertical one
        frame = Frame(
            depth=depth,
            mask=np.asarray(step.object_mask_list[index]) if len(step.object_mask_list) else None,
            rgb=np.asarray(step.image_list[index]) if len(step.image_list) else None,
            camera=Camera(width, height, focal, focal, (width - 1) / 2, (height - 1) / 2),
            time=(step.step_number - (count - 1 - index)) / rate,
        )
        frames.append(frame)
    return frames
