"""The zip that the challenge takes, and the table of scores that goes beside it."""

from __future__ import annotations

import csv
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from plausibility.errors import InputError

from ...files import atomic_path
from ...wording import inert

CLIPS_OF_A_SET = ("1", "2", "3", "4")
NEUTRAL = 0.5
_FULL_TEST = {"O1": 1080, "O2": 1080, "O3": 1080}  # sets in each block


@dataclass(frozen=True, slots=True)
class Clip:
    name: str
    score: float = NEUTRAL
    label: bool | None = None  # whether it is truly possible
    conclusive: bool = False
    rule_scores: dict[str, float] = field(default_factory=dict)
    error: str | None = None


def sets_of(names: Sequence[str]) -> dict[str, list[str]]:
    """The last parts of the names, by set. Train clips belong to none."""
    sets = defaultdict(list)
    for name in names:
        parent, _, last = name.rpartition("/")
        if parent:
            sets[parent].append(last)
    return sets


def check_names(names: Sequence[str]) -> None:
    """The challenge's rules for names, which can be checked before any clip is judged."""
    for name in names:
        if name.split() != [name] or not name.isprintable():
            raise InputError(f"the scorer cannot read the name {name!r}. Rename that folder.")
    for parent, clips in sets_of(names).items():
        if tuple(sorted(clips)) != CLIPS_OF_A_SET:
            raise InputError(
                f"the set {parent} has clips {', '.join(clips):.80}; the scorer needs 1, 2, 3, 4."
            )


def shortfall(names: Sequence[str]) -> str | None:
    """Why the challenge's server would not take these clips, if it would not."""
    blocks = [parent.partition("/")[0] for parent in sets_of(names)]
    if not blocks:
        return "These clips are not in sets of four, so the challenge will not score this file."
    counts = {block: blocks.count(block) for block in dict.fromkeys(blocks)}
    if counts == _FULL_TEST:
        return None
    found = ", ".join(f"{count} of {block}" for block, count in counts.items())
    return f"The challenge's test set has 1,080 sets each of O1, O2 and O3; this has {found}."


def as_float32(scores: Sequence[float]) -> list[float]:
    """The nearest float32 values in the same order, since the scorer compares them as float32.

    Scores that rounding would tie are moved apart by the least step. Equal scores stay equal.
    """
    distinct, places = np.unique(np.add(scores, 0.0), return_inverse=True)
    steps = np.arange(len(distinct))
    # Positive floats are ordered like their bit patterns, and neighbours differ by one.
    slack = distinct.astype(np.float32).view(np.int32) - steps
    slack = np.minimum.accumulate(slack[::-1])[::-1].clip(min=0)
    spread = (slack + steps).astype(np.int32).view(np.float32)
    return [float(score) for score in spread[places]]


def write_submission(path: Path, clips: Sequence[Clip]) -> None:
    """A zip with answer.txt at its root. The same scores always give the same bytes."""
    for clip in clips:
        if not 0 <= clip.score <= 1:
            raise InputError(f"{clip.name} has the score {clip.score}; the scorer needs 0 to 1.")
    check_names([clip.name for clip in clips])
    scores = as_float32([clip.score for clip in clips])
    lines = (f"{clip.name} {score:.9g}\n" for clip, score in zip(clips, scores, strict=True))
    entry = zipfile.ZipInfo("answer.txt")
    entry.external_attr = 0o644 << 16
    with atomic_path(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr(entry, "".join(lines), zipfile.ZIP_DEFLATED)


def write_table(path: Path, clips: Sequence[Clip]) -> None:
    """One row a clip, with the score that each rule alone would give."""
    rules = list(dict.fromkeys(rule for clip in clips for rule in clip.rule_scores))
    with (
        atomic_path(path) as draft,
        draft.open("w", newline="", encoding="utf-8", errors="backslashreplace") as file,
    ):
        table = csv.writer(file)
        table.writerow(["clip", "score", *map(inert, rules), "conclusive", "label", "error"])
        for clip in clips:
            by_rule = [clip.rule_scores.get(rule, NEUTRAL) for rule in rules]
            label = None if clip.label is None else int(clip.label)
            facts = [int(clip.conclusive), label, inert(clip.error or "")]
            table.writerow([inert(clip.name), clip.score, *by_rule, *facts])
