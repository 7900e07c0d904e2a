"""A camera at a pose, with its measured noise, as one array that kernels can take."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array, helper
from plausibility.inputs import Camera

# 0..8 hold the rotation from camera to world, by rows, and 9..11 the camera's place.
FX, FY, CX, CY = 12, 13, 14, 15
NOISE = 16  # standard deviation of depth at 1 m; it grows with the square of depth
BLEED = 17  # pixels by which masks overshoot their things
SLIP = 18  # radians by which the pose may be off


def make_lens(camera: Camera, pose: Array, noise: float, bleed: int, slip: float) -> Array:
    lens = np.empty(19)
    lens[:9], lens[9:12] = pose[:3, :3].ravel(), pose[:3, 3]
    lens[12:] = camera.fx, camera.fy, camera.cx, camera.cy, noise, bleed, slip
    return lens


def shrunk(lens: Array, factor: int) -> Array:
    """For the image whose pixels are blocks of `factor` squared."""
    small = lens.copy()
    small[FX : FY + 1] /= factor
    small[CX : CY + 1] = (lens[CX : CY + 1] + 0.5) / factor - 0.5
    return small


@helper
def to_world(lens: Array, u: float, v: float, z: float) -> tuple[float, float, float]:
    x, y = (u - lens[CX]) * z / lens[FX], (v - lens[CY]) * z / lens[FY]
    return (
        lens[0] * x + lens[1] * y + lens[2] * z + lens[9],
        lens[3] * x + lens[4] * y + lens[5] * z + lens[10],
        lens[6] * x + lens[7] * y + lens[8] * z + lens[11],
    )


@helper
def to_image(lens: Array, x: float, y: float, z: float) -> tuple[float, float, float]:
    """Column, row and depth. The half pixel is added, so `int` gives the pixel."""
    x, y, z = x - lens[9], y - lens[10], z - lens[11]
    depth = lens[2] * x + lens[5] * y + lens[8] * z
    if not depth > 1e-6:
        return -1.0, -1.0, depth
    return (
        (lens[0] * x + lens[3] * y + lens[6] * z) * lens[FX] / depth + lens[CX] + 0.5,
        (lens[1] * x + lens[4] * y + lens[7] * z) * lens[FY] / depth + lens[CY] + 0.5,
        depth,
    )
