"""Fitting a model to normal recordings, and adding more to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any, get_args

import numpy as np

from plausibility.errors import InputError
from plausibility.report import Report

from ..extras import require
from .calibration import thresholds
from .data import Array, spaced
from .detector import Options
from .episode import Act, Episode, as_episode
from .lessons import thinned
from .model import AnyDetector, Gauge, Model, Pace

FOLDS = 5
LONGEST_RUN = 12  # of recordings in a row that share a fold
LEAST_RECORDINGS = 30
LEAST_UPDATE = 3  # so that a new kind is known even while one of them is held out
MOST_REMEMBERED = 2000  # recordings, unless the share needs more
MOST_ROWS = 1_000_000  # remembered of paths and events, which is about 40 MB
MOST_CONTEXTS = 6  # remembered of one recording


def fit(recordings: Iterable[Episode | Report], **options: Any) -> Model:
    """Learn what is usual. The keywords are the fields of `Options`."""
    chosen = Options(**options)
    episodes = [_in_lesson(each, 0) for each in recordings]
    check_count(len(episodes), chosen.share)
    return _fit(episodes, chosen, len(episodes))


def update(model: Model, recordings: Iterable[Episode | Report], **options: Any) -> Model:
    """A model to which these recordings, and the kinds of object in them, are usual too."""
    chosen = Options(**dict(model.options) | options)
    lesson = 1 + max((episode.lesson for episode in model.memory), default=0)
    known = set(map(_identity, model.memory))
    given = [_in_lesson(each, lesson) for each in recordings]
    check_update(len(given))
    new = [episode for episode in given if _identity(episode) not in known]
    check_count(len(model.memory) + len(new), chosen.share)
    return _fit(model.memory + new, chosen, model.recordings + len(new))


def check_count(count: int, share: float) -> None:
    needed = _needed(share)
    if count < needed:
        raise InputError(
            f"too few recordings: there are {count}, and {needed} are needed to flag only "
            f"{100 * share:g}% of normal ones. Give {needed - count} more, or cut long ones "
            "into cycles with --rest."
        )


def check_update(count: int) -> None:
    if count < LEAST_UPDATE:
        raise InputError(
            f"too few recordings: there are {count}, and an update needs {LEAST_UPDATE}."
        )


def _needed(share: float) -> int:
    return max(LEAST_RECORDINGS, ceil(1 / share - 1e-9))


def _in_lesson(recording: Episode | Report, lesson: int) -> Episode:
    return as_episode(recording).model_copy(update={"lesson": lesson})


def _identity(episode: Episode) -> int:
    return hash(episode.model_dump_json(include={"stories", "acts", "end"}))


def _fit(episodes: list[Episode], options: Options, recordings: int) -> Model:
    require("sklearn", "learn", "Fitting a model")
    if not any(episode.stories or episode.contexts for episode in episodes):
        raise InputError(
            "no free object was tracked in any recording, so there is nothing to learn."
        )
    if len({episode.posed for episode in episodes}) > 1:
        raise InputError(
            "some recordings have camera poses and some have none, so their places cannot be "
            "compared. Fit a model to each group, and give both when checking."
        )
    folds = _folds(episodes)
    detectors, columns = [], []
    for kind in get_args(AnyDetector):
        if detector := kind.fit(episodes, options):
            detectors.append(detector)
            columns.append(_held_out(kind, episodes, folds, options))
    resolutions = np.array([detector.resolution for detector in detectors])
    # Scores under a detector's floor never flag, so they must not use up any of the share.
    floors = np.array([detector.least for detector in detectors])
    limits = thresholds(np.maximum(np.transpose(columns), floors), resolutions, options.share)
    gauges = [
        Gauge(detector=detector, threshold=limit + 1e-6)  # rounding must not decide a tie
        for detector, limit in zip(detectors, limits.tolist(), strict=True)
    ]
    memory = _remembered(episodes, _needed(options.share))
    return Model(
        options=options, gauges=gauges, pace=_pace(episodes), recordings=recordings, memory=memory
    )


def _folds(episodes: Sequence[Episode]) -> Array:
    """Neighbours are often alike, as are copies. They share a fold, or each would vouch for the
    other. Runs are short, so that no product or update is held out whole."""
    sizes, seen = Counter(episode.lesson for episode in episodes), Counter[int]()
    runs, firsts = [], dict[int, int]()
    for episode in episodes:
        length = min(max(sizes[episode.lesson] // FOLDS, 1), LONGEST_RUN)
        runs.append(seen[episode.lesson] // length % FOLDS)
        seen[episode.lesson] += 1
    folds = [firsts.setdefault(_identity(e), run) for e, run in zip(episodes, runs, strict=True)]
    return np.array(folds if len(set(folds)) == FOLDS else runs)


def _held_out(
    kind: type[AnyDetector], episodes: list[Episode], folds: Array, options: Options
) -> Array:
    """Each recording's score from a detector that was fitted without it."""
    scores = np.zeros(len(episodes))
    for fold in range(FOLDS):
        detector = kind.fit([episodes[i] for i in np.flatnonzero(folds != fold)], options)
        assert detector
        for index in np.flatnonzero(folds == fold):
            scores[index] = max((s.score for s in detector.examine(episodes[index])), default=0)
    return scores


def _remembered(episodes: list[Episode], least: int) -> list[Episode]:
    """As many as a file of a sensible size can hold."""
    rows = np.mean([3 * len(e.acts) + sum(len(s.path) + 3 for s in e.stories) for e in episodes])
    room = max(min(MOST_REMEMBERED, int(MOST_ROWS / (rows + 1))), least)
    kept = []
    for episode in thinned(((each.lesson, each) for each in episodes), room)[0]:
        contexts = [episode.contexts[i] for i in spaced(len(episode.contexts), MOST_CONTEXTS)]
        kept.append(episode.model_copy(update={"contexts": contexts}))
    return kept


def _pace(episodes: Sequence[Episode]) -> Pace:
    def pause(sequences: Iterable[list[Act]]) -> float:
        gaps = (np.diff([act.time for act in acts]) for acts in sequences)
        return max((float(each.max(initial=0)) for each in gaps), default=0.0)

    return Pace(
        frames=max(each.end[0] - each.start[0] + 1 for each in episodes),
        seconds=max(each.end[1] - each.start[1] for each in episodes),
        pause=pause(episode.acts for episode in episodes),
        object_pause=pause(acts for each in episodes for _, acts in each.by_object()),
    )
