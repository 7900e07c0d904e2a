"""Redraws a depth image from another camera's viewpoint.

OpenCV's `registerDepth` is not in the 4.x builds that NumPy 1 needs, and it leaves gaps where the
other camera has more pixels.
"""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array, kernel, read_only
from plausibility.inputs import Camera

from .lens import matrix_of

_FAR = 1e6  # metres: stands in for nothing in range


def register(depth: Array, source: Camera, target: Camera, transform: Array) -> Array:
    """`transform` takes points from the source's frame to the target's. Unseen pixels are 0."""
    projection = matrix_of(target) @ transform[:3]
    turn, shift = projection[:, :3] @ np.linalg.inv(matrix_of(source)), projection[:, 3].copy()
    # Half the footprint of a source pixel, and a little more to close the seams.
    half = 0.55 * target.fx / source.fx, 0.55 * target.fy / source.fy
    drawn = np.zeros((target.height, target.width), np.float32)
    _draw(read_only(np.ascontiguousarray(depth, np.float32)), turn, shift, *half, drawn)
    return drawn


@kernel
def _draw(depth: Array, turn: Array, shift: Array, wide: float, tall: float, drawn: Array) -> None:
    height, width = drawn.shape
    for v in range(depth.shape[0]):
        for u in range(depth.shape[1]):
            if not depth[v, u] > 0:
                continue
            d = min(depth[v, u], _FAR)
            z = (turn[2, 0] * u + turn[2, 1] * v + turn[2, 2]) * d + shift[2]
            x = ((turn[0, 0] * u + turn[0, 1] * v + turn[0, 2]) * d + shift[0]) / z
            y = ((turn[1, 0] * u + turn[1, 1] * v + turn[1, 2]) * d + shift[1]) / z
            if not (z > 0 and -wide < x < width + wide and -tall < y < height + tall):
                continue
            value = np.inf if d == _FAR else z
            for row in range(int(max(y - tall + 1, 0)), int(min(y + tall + 1, height))):
                for column in range(int(max(x - wide + 1, 0)), int(min(x + wide + 1, width))):
                    if drawn[row, column] == 0 or value < drawn[row, column]:
                        drawn[row, column] = value
