"""The sensor's noise. In nearness, 1 / depth, a stereo camera's is the same everywhere."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array


def measure_noise(nearness: Array, samples: int = 80) -> float:
    """The standard deviation of nearness, from how far it departs from a line along rows.

    Few `samples` a row take in the long waves that a real camera gives a flat surface.
    """
    grid = nearness[:: 1 + len(nearness) // 24, :: max(nearness.shape[1] // samples, 1)]
    left, middle, right = grid[:, :-2], grid[:, 1:-1], grid[:, 2:]
    bends = np.abs(left - 2 * middle + right)[(left > 0) & (middle > 0) & (right > 0)]
    # The lower third, since the rest may span edges.
    return float(np.sort(bends)[len(bends) // 3]) / (0.43 * 6**0.5) if bends.size else 0.0
