"""One page for many recordings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..challenges.metrics import auc
from .markup import render, write_page


@dataclass
class Entry:
    name: str
    word: str  # the verdict, or "not judged"
    sentence: str = ""  # the strongest finding, or the error
    rule: str = ""
    score: float | None = None
    label: bool | None = None  # whether it is truly plausible
    unusual: int = 0
    link: str = ""
    thumbnail: str = ""

    @property
    def wrong(self) -> bool:
        judged = self.score is not None and self.label is not None
        return judged and self.label == (self.word == "implausible")


def write_index(path: Path, entries: Sequence[Entry]) -> None:
    """Lowest score first, after those that could not be judged."""
    ranked = sorted(entries, key=lambda entry: -1 if entry.score is None else entry.score)
    labelled = [e for e in ranked if e.score is not None and e.label is not None]
    possible, impossible = (
        [e.score for e in labelled if e.label is label and e.score is not None]
        for label in (True, False)
    )
    html = render(
        "index.html",
        entries=ranked,
        tally=Counter(entry.word for entry in entries),
        labelled=len(labelled),
        matrix=Counter((e.label, e.word != "implausible") for e in labelled),
        area=auc(possible, impossible),
        curve=roc_curve(possible, impossible),
    )
    write_page(path, html)


def roc_curve(possible: Sequence[float], impossible: Sequence[float]) -> list[tuple[float, float]]:
    """(False alarms, hits) as the threshold rises. Equal scores make one slanting step."""
    if not possible or not impossible:
        return []
    alarms, hits = Counter(possible), Counter(impossible)
    curve = [(0.0, 0.0)]
    for score in sorted({*alarms, *hits}):
        x, y = curve[-1]
        curve.append((x + alarms[score] / len(possible), y + hits[score] / len(impossible)))
    return curve
