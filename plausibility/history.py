"""One track's states. The older ones are packed into arrays, which take a fraction of the room and
give the garbage collector nothing to walk."""

from __future__ import annotations

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import cycle, islice
from operator import attrgetter
from typing import Any

import numpy as np

from .compiled import Array
from .report import State

_VALUES = attrgetter(*(field.name for field in fields(State)))


class History:
    def __init__(self, states: Iterable[State] = ()) -> None:
        self.recent = list(states)  # the newest, which are not packed
        self._blocks: deque[_Block] = deque()

    @property
    def last_frame(self) -> int:
        """-1 if it is empty."""
        if self.recent:
            return self.recent[-1].frame
        return self._blocks[-1].last_frame if self._blocks else -1

    def since(self, frame: int) -> Iterator[State]:
        """The states of that frame and later."""
        for block in self._blocks:
            if block.last_frame >= frame:
                yield from _since(block.states(), frame)
        yield from _since(self.recent, frame)

    def split(self, frame: int) -> History:
        """Take away the states of that frame and later."""
        while self._blocks and self._blocks[-1].last_frame >= frame:
            self.recent[:0] = self._blocks.pop().states()
        later = History(_since(self.recent, frame))
        del self.recent[len(self.recent) - len(later.recent) :]
        return later

    def pack(self, keep: int, oldest: int) -> None:
        """Pack all but the last `keep` states, and let go of most that are before `oldest`."""
        self.recent = _since(self.recent, oldest)
        if (count := len(self.recent) - keep) > 0:
            self._blocks.append(_Block(self.recent[:count]))
            del self.recent[:count]
        while self._blocks and self._blocks[0].last_frame < oldest:
            self._blocks.popleft()


class _Block:
    """A run of states, field by field. A field that does not change is kept once."""

    __slots__ = ("_columns", "_count", "last_frame")

    def __init__(self, states: list[State]) -> None:
        self._columns = tuple(map(_packed, zip(*map(_VALUES, states), strict=True)))
        self._count, self.last_frame = len(states), states[-1].frame

    def states(self) -> list[State]:
        return list(islice(map(State, *map(_unpacked, self._columns)), self._count))


def _packed(column: tuple[Any, ...]) -> tuple[Any, ...] | Array:
    if column.count(column[0]) == len(column):
        return column[:1]
    return column if isinstance(column[0], str) or None in column else np.array(column)


def _unpacked(column: tuple[Any, ...] | Array) -> Iterable[Any]:
    if isinstance(column, tuple):
        return cycle(column)
    values: list[Any] = column.tolist()
    return map(tuple, values) if column.ndim == 2 else values


def _since(states: list[State], frame: int) -> list[State]:
    return states[bisect_left(states, frame, key=attrgetter("frame")) :]
