"""A path as words: transitions between 25 kinds of step, and each kind of step at its place."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .data import Array, Data
from .episode import Story
from .features import resample

BINS = 25  # still, and 12 directions at 2 speeds
STEPS = 16  # in a typical path
CELLS = 8  # across the space in which things move
SIDE = 1024  # cells along each axis that have a code
_COMPASS = {
    True: ("+x", "+x +y", "+y", "-x +y", "-x", "-x -y", "-y", "+x -y"),
    False: (
        "the right", "the far right", "the back", "the far left",
        "the left", "the near left", "the camera", "the near right",
    ),
}  # fmt: skip
_SLOPES = ("up at a slant", "down at a slant", "straight up", "straight down")


class Vocabulary(Data):
    step: float  # seconds
    still: float  # metres a step, below which it is no move
    fast: float  # and above which it is a fast one
    cell: float  # metres
    origin: Array

    @classmethod
    def fit(cls, stories: Sequence[Story]) -> Vocabulary:
        size = float(np.median([story.extent[0] for story in stories]))
        moving = [story for story in stories if np.ptp(story.places, axis=0).max() > size / 2]
        step, stride = 0.1, size
        if moving:
            spans = np.array([_under_way(story) for story in moving])
            step, stride = np.median(spans, axis=0) / STEPS
        low, high = np.quantile(np.concatenate([s.places for s in stories]), [0.02, 0.98], axis=0)
        cell = max(float((high - low).max()) / CELLS, size)
        return cls(step=max(step, 1e-3), still=stride / 4, fast=1.5 * stride, cell=cell, origin=low)

    def words(self, story: Story) -> tuple[Array, Array]:
        """The code of each word, and its time."""
        times, places = resample(story, self.step)
        codes, counted = self._encode(places[None, 1:], np.diff(places, axis=0)[None])
        return codes[counted], np.tile(times[1:], 2)[counted[0]]

    def blurred(self, story: Story, random: np.random.Generator, copies: int) -> Array:
        """The words of slightly different paths, so that no bin's edge makes a surprise."""
        places = resample(story, self.step / 2)[1]
        places = np.vstack([places, np.repeat(places[-1:], 3, axis=0)])
        count = len(places) // 2
        phases = np.arange(count) * 2 + np.arange(copies)[:, None] % 2
        moves = np.diff(places[phases], axis=1)
        lengths = np.linalg.norm(moves, axis=-1, keepdims=True)
        moves = moves + 0.12 * lengths * random.standard_normal(moves.shape)
        shifts = random.uniform(-0.3, 0.3, (copies, 1, 3)) * self.cell
        codes, counted = self._encode(places[phases[:, 1:]] + shifts, moves)
        return np.asarray(codes[counted])

    def phrase(self, code: int, posed: bool) -> str:
        if code < BINS**2:
            before, after = (_name(each, posed) for each in divmod(code, BINS))
            return f"kept {after}" if before == after else f"went from {before} to {after}"
        return f"was {_name((code - BINS**2) % BINS, posed)}"

    def _encode(self, places: Array, moves: Array) -> tuple[Array, Array]:
        """For each path, its transitions and then its steps at places; and which of them count."""
        x, y, z = np.moveaxis(moves, -1, 0)
        lengths = np.linalg.norm(moves, axis=-1)
        slope = np.abs(z) / np.maximum(lengths, 1e-12)
        compass = np.rint(np.arctan2(y, x) / (np.pi / 4)).astype(np.int64) % 8
        direction = np.where(slope < 0.45, compass, 8 + 2 * (slope > 0.92) + (z < 0))
        bins = np.where(lengths < self.still, 0, 1 + 2 * direction + (lengths > self.fast))
        before = np.concatenate([bins[:, :1], bins[:, :-1]], axis=1)
        cells = np.rint((places - self.origin) / self.cell).clip(-SIDE // 2, SIDE // 2 - 1)
        where = (cells.astype(np.int64) + SIDE // 2) @ np.array([SIDE**2, SIDE, 1])
        codes = np.concatenate([before * BINS + bins, BINS**2 + where * BINS + bins], axis=1)
        moved = (before > 0) | (bins > 0)  # a rest is one word, however long it is
        return codes, np.concatenate([moved, moved], axis=1)


def _under_way(story: Story) -> tuple[float, float]:
    """The seconds and metres of its quicker steps, which make up nine tenths of its way."""
    lengths = np.linalg.norm(np.diff(story.places, axis=0), axis=1)
    seconds = np.maximum(np.diff(story.times), 1e-4)
    order = np.argsort(-lengths / seconds)
    quick = order[: 1 + np.searchsorted(np.cumsum(lengths[order]), 0.9 * lengths.sum())]
    return float(seconds[quick].sum()), float(lengths[quick].sum())


def _name(index: int, posed: bool) -> str:
    if not index:
        return "standing still"
    direction, fast = divmod(index - 1, 2)
    way = f"towards {_COMPASS[posed][direction]}" if direction < 8 else _SLOPES[direction - 8]
    return f"moving {'fast ' * fast}{way}"
