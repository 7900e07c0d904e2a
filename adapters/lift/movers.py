"""The surface that is on the move, labelled or not: it lies where space was empty a moment ago."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array, kernel

from .lens import to_world
from .probes import EMPTY, HIDDEN, flying, look

LINES = 200  # along the image's longer side
MOST = 4096


@kernel
def find(
    depth: Array,
    labels: Array,
    ignored: Array,
    lens: Array,
    earlier: tuple[Array, Array],
    backdrop: tuple[Array, Array],
    low: float,
    high: float,
) -> Array:
    """Its points between two heights. The other images come with their lenses."""
    height, width = depth.shape
    step = max(max(height, width) // LINES, 1)
    points, count = np.empty((MOST, 3)), 0
    for v in range(0, height, step):
        for u in range(v // step % step, width, step):  # staggered, to meet thin upright things
            far = float(depth[v, u])
            x, y, z = to_world(lens, float(u), float(v), far)
            if not (low < z < high and far > 0) or ignored[labels[v, u]] or count == MOST:
                continue
            was = look(earlier[0], earlier[1], x, y, z, 0.0)[0]
            if was == HIDDEN:  # as a finger's place is by the hand that leads it
                was = look(backdrop[0], backdrop[1], x, y, z, 0.0)[0]
            if was == EMPTY and not flying(depth, lens, u, v):
                points[count, 0], points[count, 1], points[count, 2] = x, y, z
                count += 1
    return points[:count]
