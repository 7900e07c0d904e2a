"""Thinning training data so that a small update is not lost among the first recordings."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

import numpy as np

from .data import Array
from .episode import Episode, Story

T = TypeVar("T")


def thinned(items: Iterable[tuple[int, T]], most: int) -> tuple[list[T], Array]:
    """About `most` of the (lesson, item) pairs, as items and lessons. Small lessons stay whole."""
    lessons: dict[int, list[T]] = {}
    for lesson, item in items:
        lessons.setdefault(lesson, []).append(item)
    random, kept = np.random.default_rng(0), list[tuple[int, T]]()
    for done, (lesson, group) in enumerate(sorted(lessons.items(), key=lambda pair: len(pair[1]))):
        room = max((most - len(kept)) // (len(lessons) - done), 1)
        kept += [(lesson, group[i]) for i in np.sort(random.permutation(len(group))[:room])]
    kept.sort(key=lambda pair: pair[0])
    return [item for _, item in kept], np.array([lesson for lesson, _ in kept], int)


def stories_in(episodes: Sequence[Episode], most: int) -> tuple[list[Story], Array]:
    return thinned(((each.lesson, story) for each in episodes for story in each.stories), most)
