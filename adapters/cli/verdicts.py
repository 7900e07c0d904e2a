"""Prints verdicts, for people or as JSON, and works out the exit status that they add up to."""

from __future__ import annotations

from collections import Counter

from plausibility.report import Violation

from ..batch.job import Outcome
from ..batch.judging import Verdict
from ..wording import count, rounded_score, verdict_word
from . import console
from .options import BAD_INPUT, FINE, IMPLAUSIBLE

_STYLES = {"plausible": "bold green", "implausible": "bold red", "inconclusive": "bold yellow"}
_MOST = 5  # lines of one kind for a recording, unless all are asked for
_UNJUDGED = {"plausible": None, "conclusive": False, "score": None, "violations": ()}


class Printer:
    def __init__(self, *, as_json: bool = False, verbose: bool = False) -> None:
        self._as_json, self._verbose = as_json, verbose
        self._tally: Counter[str] = Counter()

    def show(self, outcome: Outcome, title: str | None = None) -> None:
        source = title or str(outcome.source)
        if outcome.result is None:
            self._tally["not judged"] += 1
            if self._as_json:
                console.json_line({"source": source, **_UNJUDGED, "error": outcome.error})
            return
        verdict = Verdict.model_validate(outcome.result)
        word = verdict_word(verdict)
        self._tally[word] += 1
        if self._as_json:
            fields = verdict.model_dump(mode="json", exclude={"extras"})
            console.json_line({"source": source, **fields})
        else:
            self._describe(source, word, verdict)

    def finish(self) -> int:
        """Print the totals, and return the exit status."""
        tally = self._tally
        if tally.total() > 1 and not self._as_json:
            parts = [f"{tally[word]:,} {word}" for word in (*_STYLES, "not judged") if tally[word]]
            console.line("\n", ", ".join(parts), ".")
        return BAD_INPUT if tally["not judged"] else IMPLAUSIBLE if tally["implausible"] else FINE

    def _describe(self, source: str, word: str, verdict: Verdict) -> None:
        sizes = count(verdict.frames, "frame"), count(verdict.objects, "object")
        facts = console.text(f"  (score {rounded_score(verdict.score)}; {', '.join(sizes)})", "dim")
        console.line(console.text(word, _STYLES[word]), "  ", source, facts)
        violations = [
            (f"{v.rule}, frame {v.frame} ({v.time:.2f} s)", v.explanation + self._evidence(v))
            for v in verdict.violations
        ]
        unusual = [
            (f"unusual, frame {u.frame} ({u.time:.2f} s)", u.explanation) for u in verdict.unusual
        ]
        doubts = [
            (f"{d.cause.replace('_', ' ')}, {_span(d.frame, d.last_frame)}", d.message)
            for d in verdict.diagnostics
        ]
        self._list(violations, "red")
        self._list(unusual, "magenta")
        self._list(doubts, "yellow")
        self._list([("note", note) for note in verdict.notes], "cyan")

    def _evidence(self, violation: Violation) -> str:
        measures = []
        for m in violation.evidence if self._verbose else ():
            expected = "" if m.expected is None else f", against {m.expected:.3g}"
            measures.append(f"{m.name}: {m.observed:.3g} {m.unit}".rstrip() + expected)
        return f" [{'; '.join(measures)}]" if measures else ""

    def _list(self, items: list[tuple[str, str]], style: str) -> None:
        shown = items if self._verbose else items[:_MOST]
        for heading, sentence in shown:
            console.line(console.text(f"{heading}: ", style), sentence, indent=2)
        if more := len(items) - len(shown):
            console.line(console.text(f"and {more} more; --verbose shows all", "dim"), indent=2)


def _span(first: int, last: int) -> str:
    return f"frame {first}" if first == last else f"frames {first} to {last}"
