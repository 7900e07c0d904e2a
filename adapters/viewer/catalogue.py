"""Gathers a batch's outcomes into the index of its pages."""

from __future__ import annotations

from heapq import heappop, heappush
from pathlib import Path

from ..batch.job import Outcome
from ..batch.judging import Verdict
from ..wording import verdict_word
from .index import Entry, write_index
from .outputs import Outputs

MOST_THUMBNAILS = 200  # those with the lowest scores


class Catalogue:
    def __init__(self, outputs: Outputs, path: Path) -> None:
        self._outputs, self._path = outputs, path
        self._entries: list[Entry] = []
        self._pictured: list[tuple[float, int]] = []

    def note(self, outcome: Outcome) -> None:
        name = self._outputs.title(outcome.source)
        if outcome.result is None:
            self._entries.append(Entry(name, "not judged", outcome.error or ""))
            return
        verdict = Verdict.model_validate(outcome.result)
        entry = Entry(name, verdict_word(verdict), score=verdict.score, label=outcome.label)
        if verdict.violations:
            entry.rule, entry.sentence = (
                verdict.violations[0].rule,
                verdict.violations[0].explanation,
            )
        elif verdict.unusual:
            entry.sentence = max(verdict.unusual, key=lambda each: each.strength).explanation
        elif not verdict.conclusive and verdict.diagnostics:
            entry.sentence = verdict.diagnostics[0].message
        entry.unusual = len(verdict.unusual)
        entry.link = self._outputs.link(outcome.source, self._path)
        entry.thumbnail = verdict.extras[self._outputs.name]
        heappush(self._pictured, (-verdict.score, -len(self._entries)))
        self._entries.append(entry)
        if len(self._pictured) > MOST_THUMBNAILS:
            self._entries[-heappop(self._pictured)[1]].thumbnail = ""

    def write(self) -> None:
        write_index(self._path, self._entries)
