"""Each detector against anomalies of its own kind, and the share of normal cycles flagged."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from plausibility.adapters.learn import Episode, Model, fit, observe

from . import cell
from .cache import cached


def episodes(story: str, draws: range, speed: str, cache: Path | None) -> list[Episode]:
    def make(draw: int) -> Episode:
        def track() -> dict:
            return observe(cell.frames(story, draw, speed)).model_dump(mode="json")

        return Episode.model_validate(cached(cache, f"cell/{speed}/{story}/{draw}", track))

    return [make(draw) for draw in draws]


def auc(normal: list[float], odd: list[float]) -> float:
    return roc_auc_score([0] * len(normal) + [1] * len(odd), normal + odd)


def run(speed: str, first: int, train: int, fresh: int, each: int, cache: Path | None) -> None:
    normal = episodes("normal", range(first, first + train + fresh), speed, cache)
    model = fit(normal[:train], grammar=cell.GRAMMAR)
    usual = [model.strengths(episode) for episode in normal[train:]]
    print(f"{speed}: fitted on {train}; kinds: {', '.join(model.kinds)}")
    print("| Detector | Anomalies | AUC | Flagged by it | Flagged by any |\n|---|---|---|---|---|")
    for name, stories in cell.ANOMALIES.items():
        if name == "drift" and speed == "tracks":  # boxes carry no light or noise
            continue
        odd = [e for s in stories for e in episodes(s, range(first, first + each), speed, cache)]
        scores = [model.strengths(episode)[name] for episode in odd]
        area = auc([strengths[name] for strengths in usual], scores)
        own = np.mean(np.array(scores) > 1)
        print(f"| {name} | {len(odd)} | {area:.3f} | {own:.0%} | {flagged(model, odd):.0%} |")
    print(f"Flagged of {fresh} fresh normal cycles: {flagged(model, normal[train:]):.1%}\n")


def shares(speed: str, first: int, count: int, repeats: int, cache: Path | None) -> None:
    """Over random splits, since one model's share varies with its training set."""
    normal = episodes("normal", range(first, first + count), speed, cache)
    print("| Fitted on | Setting | Flagged: mean | least | most |\n|---|---|---|---|---|")
    for train, share in ((50, 0.05), (150, 0.02), (150, 0.05), (150, 0.1)):
        found = []
        for repeat in range(repeats):
            mixed = [normal[i] for i in np.random.default_rng(repeat).permutation(count)]
            found.append(
                flagged(fit(mixed[:train], share=share, grammar=cell.GRAMMAR), mixed[train:])
            )
        figures = " | ".join(f"{of(found):.1%}" for of in (np.mean, min, max))
        print(f"| {train} | {share:.0%} | {figures} |")


def flagged(model: Model, recordings: list[Episode]) -> float:
    return float(np.mean([bool(model.review(episode)) for episode in recordings]))
