"""Parts a rod that reaches in from the image's edge from what it holds, whatever their colours."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array

SLENDER = 2.5  # the least length, in widths
WIDEST = 0.06  # of the image's side


def split_rods(labels: Array, near: Array, count: int, noise: float, focal: float) -> None:
    """Give each such rod a new label, from `count` on."""
    fresh = count
    for _ in range(4):
        widths = np.bincount(labels[0])
        for label in np.flatnonzero((widths > 1) & (widths < WIDEST * max(labels.shape))):
            columns = np.flatnonzero(labels[0] == label)
            if not 0 < label < count or np.ptp(columns) > 1.5 * len(columns):
                continue
            strip = slice(max(columns[0] - len(columns) - 4, 0), columns[-1] + len(columns) + 5)
            inside = labels[:, strip] == label
            if end := _end(inside, near[:, strip], noise, focal):
                labels[:end, strip][inside[:end]] = fresh
                fresh += 1
        labels, near = labels.T[::-1], near.T[::-1]  # a quarter turn brings the next edge on top


def _end(inside: Array, nearness: Array, noise: float, focal: float) -> int:
    """The row at which a slender, even rod meets something wider or nearer; 0 if it never does."""
    widths = inside.sum(1)
    front = (nearness * inside).max(1)
    wider = widths[2:] > 1.4 * widths[:-2] + 2
    nearer = front[2:] - front[:-2] > 8 * front[2:] / focal + 5 * noise
    changes = np.flatnonzero((wider | nearer) & (widths[:-2] > 0.7 * widths[0]))
    if not len(changes):
        return 0
    end = int(changes[0]) + 2
    shown = widths[: end - 1][widths[: end - 1] > 0]
    even = np.mean(np.abs(shown - widths[0]) <= 1 + 0.2 * widths[0]) > 0.8
    return end if even and end > SLENDER * widths[0] and inside[end:].sum() > widths[0] ** 2 else 0
