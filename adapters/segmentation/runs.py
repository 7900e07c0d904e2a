"""An image as runs of equal pixels along its rows. There are far fewer of them than pixels."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from plausibility.compiled import Array, kernel

from .cuts import components


class Runs(NamedTuple):
    """Those that are not 0, in reading order. Places are in the flattened image."""

    starts: Array
    ends: Array  # just past each
    values: Array
    seams: Array  # the pixels that differ from the next in their row
    shape: tuple[int, ...]

    @classmethod
    def of(cls, image: Array) -> Runs:
        flat, begins = image.ravel(), np.empty(image.size + 1, bool)
        np.not_equal(flat[1:], flat[:-1], out=begins[1:-1])
        begins[:: image.shape[1]] = True
        bounds = np.flatnonzero(begins)
        kept = np.flatnonzero(flat[bounds[:-1]] != 0)
        starts, seams = bounds[kept], bounds[bounds % image.shape[1] > 0] - 1
        return cls(starts, bounds[kept + 1], flat[starts], seams, image.shape)

    def regions(self) -> Array:
        """A number for each run, which it shares with those that lie against it."""
        width = self.shape[1]
        first = np.searchsorted(self.ends, self.starts - width, "right")
        above = np.searchsorted(self.starts, self.ends - width) - first
        lower = np.repeat(np.arange(len(above)), above)
        upper = np.arange(len(lower)) + (first + above - np.cumsum(above))[lower]
        return components(len(above), upper, lower)

    def painted(self, values: Array) -> Array:
        """An image of int32 with these values in place of its own."""
        image = np.zeros(self.shape, np.int32)
        _paint(self.starts, self.ends, values.astype(np.int32), image.ravel())
        return image


@kernel
def _paint(starts: Array, ends: Array, values: Array, image: Array) -> None:
    for run in range(len(starts)):
        pixels, value = image[starts[run] : ends[run]], values[run]
        for i in range(len(pixels)):
            pixels[i] = value
