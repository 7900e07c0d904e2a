"""Unusual activities: event n-grams that fit none of the classes found among the normal ones."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import ClassVar, Literal

import numpy as np

from .data import Array, Data
from .detector import Detector, Options, Scope, Suspect, listing, sentence
from .dominant_sets import dominant_sets
from .episode import Act, Episode, Story
from .lessons import thinned

LONGEST = 3  # events in an n-gram
MOST_SEQUENCES = 5000
MOST_DISTINCT = 400
MOST_TOLD = 2  # n-grams that it lacks, and that it has in excess
BEGIN, END = "(beginning)", "(end)"

Gram = tuple[str, ...]


class ActivityClass(Data):
    members: list[list[str]]  # distinct sequences of events
    weights: list[float]  # of each in the dominant set
    count: int  # of training sequences


class Activities(Detector):
    """Each object's own events."""

    name: ClassVar[str] = "activity"
    resolution: ClassVar[float] = 0.02
    least: ClassVar[float] = 0.05

    type: Literal["object activity"] = "object activity"
    classes: list[ActivityClass]

    @classmethod
    def fit(cls, episodes: Sequence[Episode], options: Options) -> Activities:
        found = ((e.lesson, tuple(words)) for e in episodes for _, _, words in cls._sequences(e))
        common = Counter(thinned(found, MOST_SEQUENCES)[0]).most_common(MOST_DISTINCT)
        if not common:
            return cls(classes=[])
        sequences, copies = [list(words) for words, _ in common], np.array([n for _, n in common])
        table = _Table(sequences)
        similarity = np.array([table.similarity(grams(words)) for words in sequences])
        classes = [
            ActivityClass(
                members=[sequences[index] for index in members],
                weights=weights.tolist(),
                count=copies[members].sum(),
            )
            for members, weights in dominant_sets(similarity, copies)
        ]
        return cls(classes=classes)

    def examine(self, episode: Episode) -> Iterator[Suspect]:
        for who, acts, words in self._sequences(episode) if self.classes else ():
            table, weights = self._known
            similarity = table.similarity(grams(words))
            nearest = int((weights @ similarity).argmax())
            usual = self.classes[nearest]
            # Where it first departs from the most typical member.
            typical = usual.members[int(np.argmax(usual.weights))]
            same = next((i for i, p in enumerate(zip(words, typical)) if p[0] != p[1]), None)  # noqa: B905
            act = acts[min(len(typical) if same is None else same, len(acts) - 1)] if acts else None
            moment = (act.frame, act.time) if act else episode.end
            tracks = [who.track] if who else [act.track] if act else []
            score = max(1 - float(weights[nearest] @ similarity), 0.0)
            subject = str(who or "the recording as a whole")
            yield Suspect(score, moment, tracks, partial(_explain, subject, words, usual))

    @staticmethod
    def _sequences(episode: Episode) -> Iterator[tuple[Story | None, list[Act], list[str]]]:
        for story, acts in episode.by_object():
            yield story, acts, [act.word for act in acts]

    @cached_property
    def _known(self) -> tuple[_Table, Array]:
        """All members, and each class's weights over them."""
        from scipy.linalg import block_diag

        table = _Table([member for each in self.classes for member in each.members])
        return table, block_diag(*(each.weights for each in self.classes))


class WholeActivities(Activities):
    """All objects' events together, in which a missing object or a wrong order shows."""

    type: Literal["recording activity"] = "recording activity"  # type: ignore[assignment]

    @property
    def scope(self) -> Scope:
        return "recording"

    @staticmethod
    def _sequences(episode: Episode) -> Iterator[tuple[Story | None, list[Act], list[str]]]:
        yield None, episode.acts, [act.full_word for act in episode.acts]


def grams(words: Sequence[str]) -> Counter[Gram]:
    padded = (BEGIN, *words, END)
    found = Counter((word,) for word in words)
    longer = (padded[i : i + n] for n in range(2, LONGEST + 1) for i in range(len(padded) - n + 1))
    return Counter[Gram]([*found.elements(), *longer])


class _Table:
    """The histograms of some sequences, a column for each n-gram."""

    def __init__(self, sequences: Sequence[Sequence[str]]) -> None:
        histograms = [grams(words) for words in sequences]
        every = dict.fromkeys(gram for histogram in histograms for gram in histogram)
        self.columns = {gram: column for column, gram in enumerate(every)}
        self.counts = np.zeros((len(histograms), len(every) + 1))  # the last is for unknown ones
        for row, histogram in zip(self.counts, histograms, strict=True):
            row[[self.columns[gram] for gram in histogram]] = list(histogram.values())
        self.sizes = (self.counts > 0).sum(1)

    def similarity(self, histogram: Counter[Gram]) -> Array:
        """To each: 1 less the mean of |a - b| / (a + b) over the n-grams that either has."""
        theirs = self.counts[:, [self.columns.get(gram, -1) for gram in histogram]]
        ours = np.array(list(histogram.values()))
        agreement = (2 * np.minimum(ours, theirs) / (ours + theirs)).sum(1)
        return np.asarray(agreement / (self.sizes + (theirs == 0).sum(1)))


def _explain(subject: str, words: list[str], usual: ActivityClass) -> str:
    surplus: dict[Gram, float] = dict(grams(words))
    for member, weight in zip(usual.members, usual.weights, strict=True):
        for gram, count in grams(member).items():
            surplus[gram] = surplus.get(gram, 0) - weight * count
    surplus[BEGIN, END] = 0  # that nothing happened shows in what it lacks
    clauses = []
    for verb, sign in (("lacks", -1), ("has in excess", 1)):
        most = max(sign * amount for amount in surplus.values())
        told: list[Gram] = []
        for gram in sorted(surplus, key=len):  # a longer one that holds a shorter adds nothing
            news = not any(set(other) <= set(gram) for other in told)
            if news and sign * surplus[gram] > max(min(most / 2, 0.5), 0.05):
                told.append(gram)
        if told:
            clauses.append(f"{verb} {listing([_quote(gram) for gram in told[:MOST_TOLD]])}")
    typical = usual.members[int(np.argmax(usual.weights))]
    return sentence(
        f"{subject} went unlike any usual activity. Beside the nearest, {_quote(typical)} "
        f"(seen {usual.count} times), it {', and '.join(clauses) or 'differs a little throughout'}"
    )


def _quote(words: Sequence[str]) -> str:
    return f"'{', '.join(words[:10])}{', ...' * (len(words) > 10)}'" if words else "no event at all"
