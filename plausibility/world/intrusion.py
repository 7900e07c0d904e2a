"""Signs that one solid is inside another, where the inside itself cannot be seen."""

from __future__ import annotations

from collections import deque
from math import inf

from ..boxes import Box
from ..snapshot import Neighbour

STROKE = 1.2  # seconds from a tool's first touch within which it may be found half way through
SURE = 0.06  # seconds for which a sign must last
SUNK = 0.55  # the share of its height that is left of a thing that has sunk


class Intrusion:
    def __init__(self) -> None:
        self._tool: object = None
        self._pressed_at = self._gripped_at = self._astride_at = self._last_astride = -inf
        self._boxes: deque[tuple[float, Box]] = deque()
        self._low_since = inf

    def pierces(self, neighbour: Neighbour, tool: object, time: float) -> bool:
        """A tool that pressed low on one side now sticks out of the middle of the top."""
        if neighbour.opposed:
            self._gripped_at = time
        if neighbour.low and not neighbour.astride:
            self._tool, self._pressed_at = tool, time
        if not neighbour.astride or tool is not self._tool:
            return False
        if time - self._last_astride > 2 * SURE:
            self._astride_at = time
        self._last_astride = time
        pressed = time - self._pressed_at < STROKE < time - self._gripped_at
        return pressed and time - self._astride_at > SURE

    def sinks(self, box: Box, grounded: bool, time: float) -> float:
        """The height that a thing on the ground has lost bit by bit without spreading out, as it
        would if it had toppled."""
        boxes = self._boxes
        boxes.append((time, box))
        while boxes[0][0] < time - 1.5:
            boxes.popleft()
        height = box.extent[2]
        if not grounded or len(boxes) < 4 or height >= boxes[-4][1].extent[2]:
            return 0.0
        tall = max((old for _, old in boxes), key=lambda old: old.extent[2])
        halfway = any(1.15 * height < old.extent[2] < 0.85 * tall.extent[2] for _, old in boxes)
        spread = max(box.extent[:2]) / max(tall.extent[:2]), min(box.extent[:2]) / min(tall.extent[:2])
        flattened = 0.6 < spread[0] < 1.25 and spread[1] < 1.5
        if not (height < SUNK * tall.extent[2] and halfway and flattened):
            self._low_since = inf
            return 0.0
        self._low_since = min(self._low_since, time)
        return tall.extent[2] - height if time - self._low_since > SURE else 0.0
