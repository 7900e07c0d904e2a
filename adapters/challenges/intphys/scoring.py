"""The challenge's two errors, for clips that have labels. Lower is better, and chance is 0.5."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..metrics import auc, ratio
from .submission import Clip, as_float32


@dataclass(frozen=True)
class Errors:
    clips: int
    relative: float | None  # the share of sets whose impossible clips score higher in sum
    absolute: float | None  # 1 - AUC over all clips
    accuracy: float | None  # of the verdicts; not a figure of the challenge


def errors_by_block(clips: Sequence[Clip]) -> dict[str, Errors]:
    """For each block and for "all", from the scores as they are submitted. A tie counts a half."""
    scores = as_float32([clip.score for clip in clips])
    pairs = zip(clips, scores, strict=True)
    labelled = [replace(clip, score=score) for clip, score in pairs if clip.label is not None]
    blocks = defaultdict(list)
    for clip in labelled:
        if "/" in clip.name:
            blocks[clip.name.partition("/")[0]].append(clip)
    groups = {**blocks, "all": labelled}
    return {name: _errors(group) for name, group in groups.items() if group}


def _errors(clips: Sequence[Clip]) -> Errors:
    sets = defaultdict(list)
    for clip in clips:
        sets[clip.name.rpartition("/")[0]].append(clip)
    wrong = []
    for possible, impossible in map(_by_label, sets.values()):
        if len(possible) == len(impossible):
            margin = math.fsum(possible) - math.fsum(impossible)
            wrong.append(0.5 if margin == 0 else float(margin < 0))
    area = auc(*_by_label(clips))
    right = sum(not clip.error and (clip.score >= 0.5) == clip.label for clip in clips)
    return Errors(
        clips=len(clips),
        relative=ratio(sum(wrong), len(wrong)),
        absolute=None if area is None else 1 - area,
        accuracy=ratio(right, len(clips)),
    )


def _by_label(clips: Sequence[Clip]) -> tuple[list[float], list[float]]:
    return [c.score for c in clips if c.label], [c.score for c in clips if not c.label]
