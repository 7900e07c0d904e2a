"""The figures that the challenges publish. One that the data cannot give is None."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from statistics import NormalDist


def auc(plausible: Sequence[float], implausible: Sequence[float]) -> float | None:
    """The share of pairs in which the plausible one scores higher. A tie counts a half."""
    if not plausible or not implausible:
        return None
    ranked = sorted(implausible)
    twice = sum(bisect_left(ranked, score) + bisect_right(ranked, score) for score in plausible)
    return twice / (2 * len(plausible) * len(implausible))


def d_prime(hits: int, signals: int, alarms: int, blanks: int) -> float | None:
    """Sensitivity. Half a case is added to each count, so that a perfect run stays finite."""
    if not signals or not blanks:
        return None
    z = NormalDist().inv_cdf
    return z((hits + 0.5) / (signals + 1)) - z((alarms + 0.5) / (blanks + 1))


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
