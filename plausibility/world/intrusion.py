"""The sign that a thing is going into the ground: less and less of its height is left."""

from __future__ import annotations

from math import inf

from ..boxes import Box

SURE = 0.05  # seconds for which a sign must last
SUNK = 0.55  # the share of its least length that is left of a thing that has sunk
LOW = 0.8  # and of one that no turn explains


class Intrusion:
    def __init__(self) -> None:
        self._stood: Box | None = None
        self._rested = False
        self._low_since = self._sunk_since = self._first = inf

    @property
    def blank(self) -> bool:
        return self._stood is None

    def stands(self, box: Box, held: bool) -> None:
        """Note its box at rest, when that is its true shape. A hand may hold it tilted,
        and a slow toppling passes for rest."""
        stood = self._stood if self._rested else None
        if not (stood and (held or min(box.extent) > 1.5 * min(stood.extent))):
            self._stood, self._rested = box, not held
        self._low_since = self._sunk_since = inf

    def is_low(self, box: Box) -> bool:
        """Whether it is lower than any toppling would leave it. A slow sinking passes for rest."""
        return self._stood is not None and box.extent[2] < LOW * min(self._stood.extent)

    def sinks(self, box: Box, time: float) -> float:
        """The height that a thing on the ground has lost, if it has gone on losing it until
        little is left, while it has neither spread out nor shrunk all round."""
        stood, height = self._stood, box.extent[2]
        if stood is None or not self.is_low(box):
            self._low_since = self._sunk_since = inf
            return 0.0
        if self._low_since == inf:
            self._low_since, self._first = time, height
        if height > SUNK * min(stood.extent):
            self._sunk_since = inf
            return 0.0
        lasts, self._sunk_since = self._sunk_since < time, min(self._sunk_since, time)
        descends = height < 0.85 * self._first and time - self._low_since > SURE
        width = max(box.extent[:2]) / max(stood.extent[:2])
        as_wide = max(0.45, 1.2 * height / stood.extent[2]) < width < 1.25
        return stood.extent[2] - height if lasts and descends and as_wide else 0.0
