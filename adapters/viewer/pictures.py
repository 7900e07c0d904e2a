"""A frame's pixels: what to show behind the marks, and the outlines of its masks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from plausibility.inputs import Frame
from plausibility.report import State

from ..lift import validation
from ..segmentation import Segmenter
from .story import Story

Pixels = NDArray[np.uint8]  # red, green, blue
_MOST_PIECES = 4  # of one mask


class Picture:
    def __init__(self, frame: Frame, segmenter: Segmenter | None = None) -> None:
        self.frame, self._segmenter = frame, segmenter or Segmenter()
        self.depth = validation.checked_depth(frame)
        rgb = validation.checked_rgb(frame.rgb, self.depth)
        self._rgb = None if rgb is None else np.ascontiguousarray(rgb[..., :3])

    @cached_property
    def pixels(self) -> Pixels:
        """The colour image, or else depth: nearer is lighter, and no reading is black."""
        if self._rgb is not None:
            return self._rgb
        usual = validation.median_depth(self.depth) or 1.0
        with np.errstate(all="ignore"):
            grey = np.where(self.depth > 0, 30 + 210 / (1 + np.square(self.depth / usual)), 0)
        return np.asarray(cv2.cvtColor(grey.astype(np.uint8), cv2.COLOR_GRAY2RGB), np.uint8)

    def outlines(self, state: State) -> list[NDArray[Any]]:
        """Of the visible mask, in pixels."""
        if state.box is None or state.pixel is None:
            return []
        (left, top, right, bottom), (x, y) = state.box, state.pixel
        if y >= len(self._mask) or x >= self._mask.shape[1]:
            return []
        same = self._mask[top : bottom + 1, left : right + 1] == self._mask[y, x]
        if same.ndim == 3:
            same = same[..., 0] & same[..., 1] & same[..., 2]
        found, _ = cv2.findContours(
            same.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(left, top)
        )
        slack = max(0.7, self.frame.camera.width / 600)
        largest = sorted(found, key=cv2.contourArea, reverse=True)[:_MOST_PIECES]
        return [cv2.approxPolyDP(piece, slack, True)[:, 0] for piece in largest]

    @cached_property
    def _mask(self) -> NDArray[Any]:
        mask = self.frame.mask
        if mask is None:
            mask = self._segmenter(self.depth, self._rgb, self.frame.camera)
        return validation.checked_mask(mask, self.depth)


def pictures(
    story: Story, frames: Iterable[Frame], wanted: Set[int] | None = None
) -> Iterator[tuple[int, Picture]]:
    segmenter = Segmenter()
    for index, frame in story.numbered(frames):
        if wanted is None or index in wanted:
            yield index, Picture(frame, segmenter)


def resized(pixels: Pixels, width: int, height: int | None = None) -> Pixels:
    size = width, height or max(round(len(pixels) * width / pixels.shape[1]), 1)
    while pixels.shape[1] >= 2 * width and len(pixels) > 1:  # as smooth as INTER_AREA, and faster
        pixels = np.asarray(cv2.resize(pixels, (pixels.shape[1] // 2, len(pixels) // 2)), np.uint8)
    return np.asarray(cv2.resize(pixels, size), np.uint8)
