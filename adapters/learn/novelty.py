"""Novel objects and motions: those outside the covering ellipsoid of the normal ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Literal

import numpy as np

from .data import Array
from .detector import Detector, Options, Suspect, listing, sentence
from .ellipsoid import Ellipsoid, KernelEllipsoid, soft_caps
from .episode import Episode, Story
from .features import FEATURES, LOOK, look, motion
from .lessons import stories_in

MOST_STORIES = 3000
MOST_EXAMPLES = 64
MOST_BLAMED = 3
_GRAINS = np.array([feature.grain for feature in FEATURES])


class Novelty(Detector):
    name: ClassVar[str] = "novelty"
    resolution: ClassVar[float] = 0.02
    least: ClassVar[float] = 0.5

    type: Literal["novelty"] = "novelty"
    size: float = 1.0  # of a typical object
    used: list[int] = []  # the features that the normal objects had
    quantiles: Array = np.zeros(0)  # of each, from its least to its greatest value
    scale: Array = np.zeros(0)
    examples: Array = np.zeros(0)  # some normal rows
    cover: Ellipsoid | KernelEllipsoid | None = None  # None: no object was ever seen

    @classmethod
    def fit(cls, episodes: Sequence[Episode], options: Options) -> Novelty:
        stories, lessons = stories_in(episodes, MOST_STORIES)
        if not stories:
            return cls()
        size = float(np.median([story.extent[0] for story in stories]))
        rows = np.array([describe(story, size) for story in stories])
        used = np.flatnonzero(np.isfinite(rows).any(0))
        rows, grains = rows[:, used], _GRAINS[used]
        quantiles = np.nanquantile(rows, np.linspace(0, 1, 21), axis=0)
        rows = np.where(np.isnan(rows), quantiles[10], rows)
        caps = soft_caps(options.nu, lessons)
        cover: Ellipsoid | KernelEllipsoid
        if options.kernel:
            scale = np.hypot(rows.std(0), 2 * grains)
            cover = KernelEllipsoid.around(rows / scale, caps, width=len(used) ** 0.5)
        else:  # in grains, so that the ridge keeps it a grain thick in every direction
            scale = grains
            cover = Ellipsoid.around(rows / scale, caps, ridge=1.0, steps=400)
        examples = rows[np.random.default_rng(0).permutation(len(rows))[:MOST_EXAMPLES]].round(4)
        return cls(
            size=size,
            used=used.tolist(),
            quantiles=quantiles,
            scale=scale,
            examples=examples,
            cover=cover,
        )

    def examine(self, episode: Episode) -> Iterator[Suspect]:
        for story in episode.stories:
            if self.cover is None:
                words = sentence(f"{story} is there, and no normal recording had any object")
                yield Suspect(10.0, story.moment(0), [story.track], partial(str, words))
                continue
            row = describe(story, self.size)[self.used]
            if np.isnan(row).any():  # what is unknown gets the benefit of the doubt
                guesses = np.where(np.isnan(row), self.examples, row)
                row = guesses[self._distance(guesses).argmin()]
            # What it did shows by its last move; what it is, from the start.
            moved = np.abs(row - self.quantiles[10]) / self.scale
            doing = self.used[int(moved.argmax())] >= len(LOOK)
            moment = story.moment(_fastest(story) if doing else 0)
            score = float(np.log1p(self._distance(row[None])[0]))
            yield Suspect(score, moment, [story.track], partial(self._explain, story, row))

    def _distance(self, rows: Array) -> Array:
        assert self.cover
        return self.cover.distance(rows / self.scale)

    def _blame(self, row: Array) -> list[int]:
        """The fewest features that, set to normal values, bring it inside."""
        mended, blamed = row.copy(), list[int]()
        count = len(row)
        while len(blamed) < MOST_BLAMED and (not blamed or self._distance(mended[None])[0] > 1):
            trials = np.tile(mended, (count, len(self.quantiles), 1))
            trials[np.arange(count), :, np.arange(count)] = self.quantiles.T
            distances = self._distance(trials.reshape(-1, count)).reshape(count, -1)
            distances[blamed] = np.inf
            feature, step = divmod(int(distances.argmin()), len(self.quantiles))
            mended = trials[feature, step]
            blamed.append(feature)
        return blamed

    def _explain(self, story: Story, row: Array) -> str:
        low, high = self.quantiles[0], self.quantiles[-1]
        # Features that move together hide each other from `_blame`, so plain excess goes first.
        excess = np.maximum(low - row, row - high) / np.hypot(high - low, _GRAINS[self.used])
        outside = [int(i) for i in np.argsort(-excess)[:MOST_BLAMED] if excess[i] > 0.25]
        parts = []
        for index in outside or self._blame(row):
            name, _, show = FEATURES[self.used[index]]
            value, least, most = (show(float(x[index]), self.size) for x in (row, low, high))
            usual = f"normally {least}" + f" to {most}" * (least != most)
            if low[index] <= row[index] <= high[index]:
                usual = "normal alone, but not with the rest"
            parts.append(f"{name} ({value}; {usual})")
        return sentence(f"{story} is unusual in its {listing(parts)}")


def describe(story: Story, size: float) -> Array:
    return np.concatenate([look(story), motion(story, size)])


def _fastest(story: Story) -> float:
    steps = np.linalg.norm(np.diff(story.places, axis=0), axis=1)
    return float(story.times[1 + (steps / np.maximum(np.diff(story.times), 1e-4)).argmax()])
