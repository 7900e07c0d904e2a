"""Drift: the stream is filmed under conditions unlike those of any normal recording."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Literal

import numpy as np

from .context import Context
from .data import Array
from .detector import Detector, Options, Scope, Suspect, listing, sentence
from .episode import Episode
from .lessons import thinned

MOST_CONTEXTS = 600
GRAINS = {  # of each aspect: a difference that is too small to matter
    "view": 0.01,
    "picture": 0.03,
    "posed": 0.01,
    "place": 0.01,
    "heading": 0.005,
    "brightness": 0.04,
    "tint": 0.02,
    "noise": 0.15,
    "holes": 0.015,
}
LAYOUTS = ("view", "picture")  # by cell; an object changes a few cells, and the camera most


class Drift(Detector):
    name: ClassVar[str] = "drift"
    resolution: ClassVar[float] = 0.03
    least: ClassVar[float] = 1.1

    type: Literal["drift"] = "drift"
    known: dict[str, Array] = {}  # by aspect, a row for each normal context
    scales: dict[str, Array] = {}

    @property
    def scope(self) -> Scope:
        return "context"

    @classmethod
    def fit(cls, episodes: Sequence[Episode], options: Options) -> Drift:
        every = ((each.lesson, context) for each in episodes for context in each.contexts)
        contexts, lessons = thinned(every, MOST_CONTEXTS)
        known, scales = {}, {}
        for name, grain in GRAINS.items():
            having = [context.aspects[name] for context in contexts if name in context.aspects]
            if len(having) > len(contexts) / 2:
                typical = np.median(having, axis=0)
                rows = known[name] = np.array([c.aspects.get(name, typical) for c in contexts])
                # Within a lesson, so that learning a second place does not blur the first.
                spread = np.max([rows[lessons == each].std(0) for each in set(lessons)], axis=0)
                scales[name] = np.hypot(spread, grain)
        return cls(known=known, scales=scales)

    def examine(self, episode: Episode) -> Iterator[Suspect]:
        for context in episode.contexts:
            gaps = {name: self._gaps(name, context) for name in self.known.keys() & context.aspects}
            if not gaps:
                continue
            worst = np.max(list(gaps.values()), axis=0)
            nearest = int(worst.argmin())
            faults = [name for name in GRAINS if name in gaps]
            faults = [name for name in faults if gaps[name][nearest] >= 0.6 * worst[nearest]]
            explain = partial(self._explain, context, faults, nearest)
            score = float(np.log1p(worst[nearest]))
            yield Suspect(score, (context.frame, context.time), [], explain)

    def _gaps(self, name: str, context: Context) -> Array:
        gaps = np.sort(np.abs(self.known[name] - context.aspects[name]) / self.scales[name])
        return gaps[:, gaps.shape[1] * 5 // 8 if name in LAYOUTS else -1]

    def _explain(self, context: Context, faults: list[str], nearest: int) -> str:
        changes = [
            _change(name, context.aspects[name], self.known[name][nearest]) for name in faults
        ]
        return sentence(
            f"From {context.time:.1f} s the stream is unlike those that the model was fitted on: "
            f"{listing(list(dict.fromkeys(changes)))}. Nothing else is called unusual while that "
            "lasts"
        )


def _change(name: str, now: Array, usual: Array) -> str:
    ratio = float(np.exp(now[0] - usual[0])) if name in ("brightness", "noise") else 1.0
    if name == "brightness":
        return f"the light is {abs(ratio - 1):.0%} {'brighter' if ratio > 1 else 'dimmer'}"
    if name == "noise":
        return (
            f"depth noise has {'grown' if ratio > 1 else 'fallen'} to {ratio:.1f} times the usual"
        )
    if name == "holes":
        return f"{now[0]:.0%} of the image has no depth, against {usual[0]:.0%}"
    if name == "posed":
        return f"its frames have {'a' if now[0] else 'no'} camera pose"
    if name == "place":
        return f"the camera has moved by {100 * np.linalg.norm(now - usual):.0f} cm"
    if name == "heading":
        cosine = (now * usual).reshape(3, 2).sum(0).min().clip(-1, 1)
        return f"the camera has turned by {np.degrees(np.arccos(cosine)):.0f} degrees"
    if name == "tint":
        return "the light or the scenery has changed colour"
    return "the view has changed, as when the camera is bumped"
