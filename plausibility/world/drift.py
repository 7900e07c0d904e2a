"""Noticing that all things have set off together, as they seem to when the camera slides along
a bare floor and wall, which look the same from everywhere."""

from __future__ import annotations

from collections.abc import Sequence

from ..vectors import length, sub
from .thing import Thing
from .tools import is_powered

TOGETHER = 0.15  # seconds


class Drift:
    def __init__(self) -> None:
        self._group: list[Thing] = []

    def update(self, things: Sequence[Thing], time: float) -> bool:
        """Whether they are moving as one now."""
        seen = [thing for thing in things if thing.track.sighting]
        if any(thing.track.resting and not thing.driven for thing in seen):
            self._group = []
            return False
        self._group = [thing for thing in self._group if thing in seen and not thing.driven]
        if len(self._group) < 2:
            starts = ((thing, thing.track.path[0]) for thing in seen if not is_powered(thing))
            group = [t for t, start in starts if start.rested and time - start.time < TOGETHER]
            alike = all(length(sub(t.velocity, group[0].velocity)) < 0.5 * t.speed for t in group)
            self._group = group if alike else []
        return len(self._group) >= 2
