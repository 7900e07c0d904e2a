"""The stages of the built-in segmentation, in order."""

from __future__ import annotations

import cv2
import numpy as np

from plausibility.compiled import Array, kernel, read_only
from plausibility.inputs import Camera

from . import graph, patches
from .grouping import Grouping
from .noise import measure_noise
from .rods import split_rods
from .runs import Runs
from .scenery import GRID, Scenery

_NO_COLOUR = read_only(np.empty((0, 0, 3), np.uint8))


class Segmenter:
    """Use one for each stream: things that it has seen apart stay apart when they touch."""

    def __init__(self) -> None:
        self._shape: tuple[int, ...] = ()

    def __call__(self, depth: Array, rgb: Array | None, camera: Camera) -> Array:
        """Labels as int32: 0 for floor, walls, table and sky, and one number for each thing.

        `depth` is float32 metres and `rgb` is (h, w, 3) bytes, both of the camera's size.
        """
        if depth.shape != self._shape:
            self._shape, self._scenery, self._grouping = depth.shape, Scenery(), Grouping()
            self._before = np.zeros(depth.shape, np.int32), np.zeros(depth.shape, np.float32)
        colour = _NO_COLOUR if rgb is None else read_only(np.ascontiguousarray(rgb))
        near: Array = np.empty(depth.shape, np.float32)
        focal = camera.fx
        _invert(read_only(depth), near)
        noise = measure_noise(near)
        # In widths of a pixel, the noise sets the finest crease and the smallest thing to be had.
        roughness = noise * focal / max(float(near[::16, ::16].max()), 1e-9)
        rough, span = roughness > 0.2, int(min(1 + 5 * roughness, 6))
        if rough:
            near = cv2.medianBlur(near, 5)
            colour = colour if rgb is None else read_only(cv2.GaussianBlur(colour, (3, 3), 0))
        least_core, least_thing = (25, 80) if rough else (1, 6)

        planes = self._scenery(near, camera, max(noise, measure_noise(near, GRID // 2)))
        pieces = patches.cut(near, colour.reshape(-1, 3), planes, noise, focal, span, least_core)
        runs = Runs.of(pieces)
        measured = graph.measure(pieces, runs, near, colour, self._before, noise, focal, span)
        things = self._grouping(measured, planes, least_thing)
        labels = runs.painted(things[runs.values])
        self._before = labels.copy(), near
        split_rods(labels, near, int(things.max()) + 1, noise, focal)
        return labels


@kernel
def _invert(depth: Array, near: Array) -> None:
    """1 / depth, with 0 for no reading and -1 for nothing in range."""
    for v in range(depth.shape[0]):
        for u in range(depth.shape[1]):
            z = depth[v, u]
            near[v, u] = -1 if z > 1e6 else np.float32(1) / z if z > 1e-4 else 0
