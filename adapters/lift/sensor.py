"""How good the sensor is, measured from the stream itself."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array

from .surfaces import PROBE

EVERY = 16  # frames between two measurements of noise
LEAST_READINGS = 0.25  # share of pixels with a reading, below which a frame is not judged
MOST_NOISE = 0.04  # of the median depth
MISFIT = "Masks miss the edges in depth. Are the two from one moment and viewpoint?"


class Sensor:
    def __init__(self) -> None:
        self.noise = 0.0  # standard deviation of depth at 1 m; it grows with the square of depth
        self.bleed = 0  # pixels by which masks overshoot their things
        self.typical = 0.0  # the median depth
        self.overshoot = np.zeros(PROBE + 1)  # mask edges, by their distance from depth's edges
        self._edges = [0.0] * (PROBE + 1)
        self._due = 0

    def inspect(self, depth: Array) -> str | None:
        """Update the noise. Returns what is wrong with the image, if it is too poor to judge."""
        step = max(max(depth.shape) // 32, 1)
        sample = depth[step // 2 :: step, step // 2 :: step]
        share = np.count_nonzero(sample > 0) / max(sample.size, 1)
        if share < LEAST_READINGS:
            return f"Only {share:.0%} of the depth pixels have a reading."
        self._due -= 1
        if self._due < 0:
            self._measure(depth, step)
        if self.noise * self.typical > MOST_NOISE:
            return f"Depth is noisy by {self.noise * self.typical:.0%} of its value."
        return None

    def weigh_edges(self) -> str | None:
        """Update the bleed from `overshoot`. Returns a complaint if masks do not fit depth."""
        counts = self.overshoot.tolist()
        self.overshoot[:] = 0
        self._edges = edges = [
            0.8 * old + new for old, new in zip(self._edges, counts, strict=True)
        ]
        left, self.bleed = sum(edges), 0
        allowed = 0.12 * left + 1
        while self.bleed < 3 and (left := left - edges[self.bleed]) > allowed:
            self.bleed += 1
        if sum(counts[4:]) > 0.25 * sum(counts) + 6:
            return MISFIT
        return None

    def _measure(self, depth: Array, step: int) -> None:
        # Inverse depth is linear across a plane, so its second difference there is all noise.
        # The three samples lie well apart, because neighbouring pixels share their errors.
        apart = max(step // 2, 1)
        grid = depth[::step, ::apart].astype(float)
        inverse = 1 / np.where((grid > 1e-6) & (grid < 1e6), grid, np.nan)
        bends = np.abs(inverse[:, :-2] - 2 * inverse[:, 1:-1] + inverse[:, 2:])
        bends = np.sort(bends[np.isfinite(bends)])
        if len(bends) >= 20:
            # The 40% point of |N(0, 6)| is 1.28; it stays clear of edges and curved things.
            noise = float(bends[int(0.4 * len(bends))]) / 1.28
            self.noise = (self.noise + noise) / 2 if self.typical else noise
            self.typical = 1 / float(np.median(inverse[np.isfinite(inverse)]))
            self._due = EVERY
