"""Scene histories, which are the submission: what goes into one, and reading one back."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plausibility.errors import InputError
from plausibility.report import Report

from ...files import read_json
from .scenes import dig


@dataclass(frozen=True)
class History:
    name: str
    timestamp: str
    rating: float | None  # None is the organisers' "No answer"
    score: float | None

    @classmethod
    def load(cls, path: Path) -> History:
        content = read_json(path)
        name = dig(content, "info", "name")
        if not isinstance(name, str):
            raise InputError(f"{path}: it is not a scene history, as it has no info.name.")
        rating, score = (
            _number(dig(content, "score", k)) for k in ("classification", "confidence")
        )
        return cls(name, str(dig(content, "info", "timestamp")), rating, score)


def step_reports(report: Report, scores: Sequence[float]) -> dict[int, dict[str, Any]]:
    """An entry for each step, given the score as it stood after each.

    MCS asks for hindsight, so a violation counts from the step at which it shows, even if it was
    confirmed later.
    """
    first = min((violation.frame for violation in report.violations), default=len(scores))
    entries = {}
    for step, score in enumerate(scores):
        score = min(score, report.score) if step >= first else score
        shown = [violation for violation in report.violations if violation.frame == step]
        entries[step] = {
            "rating": int(step < first),
            # MCS keeps four decimals, and rounding up must not carry a score across 0.5.
            "score": math.floor(score * 1e4) / 1e4,
            "violations_xy_list": [{"x": v.pixel[0], "y": v.pixel[1]} for v in shown if v.pixel],
            "internal_state": {"violations": [v.model_dump(mode="json") for v in shown]},
        }
    return entries


def _number(value: Any) -> float | None:
    try:
        number = float(str(value))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
