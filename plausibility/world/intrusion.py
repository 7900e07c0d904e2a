"""The sign that a thing is going into the ground: less and less of its height is left."""

from __future__ import annotations

from math import inf

from ..boxes import Box

SURE = 0.05  # seconds for which a sign must last
SUNK = 0.55  # the share of its least length that is left of a thing that has sunk


class Intrusion:
    def __init__(self) -> None:
        self._stood: Box | None = None
        self._low_since = self._low = inf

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
