"""All detectors' thresholds, from one share of normal recordings that may be flagged."""

from __future__ import annotations

import numpy as np

from .data import Array


def thresholds(scores: Array, resolutions: Array, share: float) -> Array:
    """`scores` has a row for each held-out recording and a column for each detector.

    Scores become rarities, -log of the chance of a higher one, so that detectors can be compared.
    One rarity is then chosen that just `share` of recordings pass in any detector.
    """
    count = len(scores)
    ordered = np.sort(scores, axis=0)
    worst = np.zeros(count)
    for column, known, resolution in zip(scores.T, ordered.T, resolutions, strict=True):
        for row, score in enumerate(column):  # among the others, as a new recording would be
            others = np.delete(known, np.searchsorted(known, score))
            worst[row] = max(worst[row], _Tail(others, resolution).rarity(score))
    level = np.interp((1 - share) * (count + 1), np.arange(1, count + 1), np.sort(worst))
    pairs = zip(ordered.T, resolutions, strict=True)
    return np.array([_Tail(known, step).score(float(level)) for known, step in pairs])


class _Tail:
    """Straight between sorted scores, and exponential beyond the highest."""

    def __init__(self, ordered: Array, resolution: float) -> None:
        count = len(ordered)
        self.scores = ordered
        self.rarities = -np.log(np.arange(count, 0, -1) / (count + 1))
        top = ordered[-max(count // 10, 6) :]
        self.scale = max(float(top[1:].mean() - top[0]), resolution)

    def rarity(self, score: float) -> float:
        if score > self.scores[-1]:
            return float(self.rarities[-1] + (score - self.scores[-1]) / self.scale)
        above = int(np.searchsorted(self.scores, score))  # a tie takes the lowest rank
        between = slice(max(above - 1, 0), above + 1)
        return float(np.interp(score, self.scores[between], self.rarities[between]))

    def score(self, rarity: float) -> float:
        beyond = max(rarity - self.rarities[-1], 0) * self.scale
        return float(np.interp(rarity, self.rarities, self.scores) + beyond)
