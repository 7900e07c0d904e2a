"""Signs that one solid is inside another, where the inside itself cannot be seen."""

from __future__ import annotations

from math import inf

from ..boxes import Box
from ..snapshot import Neighbour

STROKE = 1.2  # seconds from a tool's first touch within which it may be found half way through
SURE = 0.05  # seconds for which a sign must last
SUNK = 0.55  # the share of its least length that is left of a thing that has sunk


class Intrusion:
    def __init__(self) -> None:
        self._pressed_at = self._gripped_at = self._astride_at = self._last_astride = -inf
        self._stood: Box | None = None
        self._low_since = self._low = inf

    def pierces(self, neighbour: Neighbour, near: float, time: float) -> bool:
        """A tool that pressed low on one side now sticks out of the middle of the top."""
        if neighbour.low and neighbour.opposed and not neighbour.astride:
            self._gripped_at = time
        if neighbour.low:
            self._pressed_at = time
        elif neighbour.astride and neighbour.above < near:
            if time - self._last_astride > 2 * SURE:
                self._astride_at = time
            self._last_astride = time
        lasted = self._last_astride - self._astride_at > SURE
        recent = self._last_astride == time and time - self._pressed_at < STROKE / 2
        return lasted and recent and time - self._gripped_at > STROKE

    def stands(self, box: Box) -> None:
        """Note its box while it is at rest or held, when that is its true shape."""
        self._stood, self._low_since = box, inf

    def sinks(self, box: Box, time: float) -> float:
        """The height that a thing on the ground has lost, if less is left than any toppling
        would leave while it has neither spread out nor shrunk all round."""
        stood = self._stood
        if stood is None or box.extent[2] > SUNK * min(stood.extent):
            self._low_since = inf
            return 0.0
        if self._low_since == inf:
            self._low_since, self._low = time, box.extent[2]
        if box.extent[2] > 0.9 * self._low:
            return 0.0  # it is not going on down
        as_wide = 0.6 < max(box.extent[:2]) / max(stood.extent[:2]) < 1.25
        return stood.extent[2] - box.extent[2] if as_wide and time - self._low_since > SURE else 0.0
