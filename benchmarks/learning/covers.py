"""The ellipsoid in its three forms beside other one-class models, on the same track features."""

from __future__ import annotations

import time
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
from sklearn.covariance import MinCovDet
from sklearn.svm import OneClassSVM

from plausibility.adapters.learn import Episode
from plausibility.adapters.learn.ellipsoid import Ellipsoid, KernelEllipsoid, soft_caps
from plausibility.adapters.learn.features import FEATURES
from plausibility.adapters.learn.novelty import describe

from . import cell
from .detectors import auc, episodes

GRAINS = np.array([feature.grain for feature in FEATURES])
NU = 0.02
Score = Callable[[np.ndarray], np.ndarray]


def models(train: np.ndarray) -> dict[str, Callable[[], Score]]:
    """Rows are in grains. The kernels see them standardised, as `Novelty` does."""
    caps, spread = soft_caps(NU, np.zeros(len(train))), np.hypot(train.std(0), 2)

    def kernel() -> Score:
        cover = KernelEllipsoid.around(train / spread, caps, width=len(GRAINS) ** 0.5)
        return lambda rows: cover.distance(rows / spread)

    def mcd(support: float | None) -> Score:
        fitted = MinCovDet(support_fraction=support, random_state=0).fit(train)
        precision = np.linalg.inv(fitted.covariance_ + np.eye(len(GRAINS)))  # the same ridge
        return lambda rows: (((d := rows - fitted.location_) @ precision) * d).sum(1)

    def svm() -> Score:
        fitted = OneClassSVM(nu=NU, gamma=1 / (2 * len(GRAINS))).fit(train / spread)
        return lambda rows: -fitted.score_samples(rows / spread)

    return {
        "ellipsoid, hard": lambda: Ellipsoid.around(train, ridge=1.0).distance,
        "ellipsoid, soft": lambda: Ellipsoid.around(train, caps, ridge=1.0).distance,
        "ellipsoid, kernel": kernel,
        "MCD, of half the points": lambda: mcd(None),
        "MCD, of 98%": lambda: mcd(1 - NU),
        "one-class SVM": svm,
    }


def run(speed: str, first: int, train: int, fresh: int, each: int, cache: Path | None) -> None:
    def rows(recording: Episode) -> np.ndarray:
        return np.array([describe(story, 0.15) / GRAINS for story in recording.stories])

    def staged(names: tuple[str, ...], start: int, count: int) -> list[np.ndarray]:
        draws = range(start, start + count)
        return [rows(e) for name in names for e in episodes(name, draws, speed, cache)]

    def area(score: Score, odd: list[np.ndarray]) -> str:
        """A recording scores as its strangest object does."""
        return f"{auc([score(r).max() for r in usual], [score(r).max() for r in odd]):.3f}"

    clean, usual = staged(("normal",), first, train), staged(("normal",), first + train, fresh)
    novel = staged(cell.ANOMALIES["novelty"], first, each)
    between = staged(cell.ANOMALIES["incongruence"], first, each)
    soiled = models(np.vstack(clean + staged(cell.ANOMALIES["novelty"], first + each, 1)))
    print("| Model | Novel | Novel, 3 of them in training | Between kinds | Fit, ms |")
    print("|---|---|---|---|---|")
    warnings.simplefilter("ignore")  # MCD's, of features that never vary
    for name, make in models(np.vstack(clean)).items():
        began = time.process_time()
        score = make()
        spent = 1000 * (time.process_time() - began)
        areas = area(score, novel), area(soiled[name](), novel), area(score, between)
        print(f"| {name} | {' | '.join(areas)} | {spent:.0f} |")
