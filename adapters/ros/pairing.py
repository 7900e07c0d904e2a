"""Pairs the messages of other topics with depth, by their stamps and never by their arrival."""

from __future__ import annotations

from bisect import bisect_left
from typing import Any

MOST_WAITING = 240  # messages of one topic


class Queue:
    """Messages in the order of their stamps."""

    def __init__(self) -> None:
        self.stamps: list[int] = []
        self._messages: list[Any] = []
        self.newest: int | None = None

    def __len__(self) -> int:
        return len(self.stamps)

    @property
    def head(self) -> Any:
        return self._messages[0]

    def add(self, stamp: int, message: Any) -> None:
        index = bisect_left(self.stamps, stamp)
        self.stamps.insert(index, stamp)
        self._messages.insert(index, message)
        self.newest = self.stamps[-1]
        if len(self) > MOST_WAITING:
            self.drop(1)

    def drop(self, count: int) -> None:
        del self.stamps[:count], self._messages[:count]

    def reaches(self, stamp: int) -> bool:
        """Whether no later message could be nearer to `stamp`."""
        return bool(self.stamps) and self.stamps[-1] >= stamp

    def nearest(self, stamp: int, slop: int) -> Any:
        index = bisect_left(self.stamps, stamp)
        around = range(max(index - 1, 0), min(index + 1, len(self)))
        best = min(around, key=lambda i: abs(self.stamps[i] - stamp), default=None)
        return (
            None if best is None or abs(self.stamps[best] - stamp) > slop else self._messages[best]
        )

    def release(self, stamp: int, used: Any) -> None:
        """Forget all up to `stamp`, and `used`, so that no message is paired twice."""
        count = bisect_left(self.stamps, stamp + 1)
        self.drop(count + (count < len(self) and self._messages[count] is used))
