"""The one pass over all pixels: runs of equal labels become numbered instances."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array, kernel, read_only
from plausibility.errors import InputError
from plausibility.inputs import MAX_INSTANCES

KEY, COUNT, U0, V0, U1, V1, SUM_U, SUM_V = range(8)  # columns of the table
_SLOTS = 4096  # of the hash table; above twice MAX_INSTANCES


class Instances:
    """`labels` numbers each pixel's instance, and is refilled at each call."""

    def __init__(self) -> None:
        self.labels = np.empty((0, 0), np.int16)
        self._table = np.empty((MAX_INSTANCES, 8), np.int64)
        self._slots = np.empty(_SLOTS, np.int16)

    def __call__(self, mask: Array) -> Array:
        """A row for each instance."""
        height, width = mask.shape[:2]
        if self.labels.shape != (height, width):
            self.labels = np.empty((height, width), np.int16)
        raw = read_only(mask.view(np.uint8).reshape(height, -1))
        changes = np.zeros((raw.shape[1] + 7) // 8, np.uint64)
        count = _number(raw, changes, changes.view(np.uint8), self.labels, self._table, self._slots)
        if count < 0:
            raise InputError(
                f"mask has more than {MAX_INSTANCES} instances. "
                "Was it smoothed, or saved as JPEG? Give one flat label for each thing."
            )
        return self._table[:count]


def label_of(key: int, mask: Array) -> int:
    """The mask's own value for an instance; for a colour, 0xRRGGBB."""
    raw = key.to_bytes(8, "little", signed=True)
    if mask.ndim == 3:
        return int.from_bytes(raw[:3], "big")
    return int(np.frombuffer(raw, mask.dtype, 1)[0])


@kernel
def _number(
    raw: Array, words: Array, changes: Array, labels: Array, table: Array, slots: Array
) -> int:
    """Works on bytes, so that one kernel serves every kind of mask. `changes` overlays `words`."""
    height, width = labels.shape
    depth = raw.shape[1] // width
    for slot in range(_SLOTS):
        slots[slot] = -1
    count = 0
    for v in range(height):
        row, out = raw[v], labels[v]
        later = row[depth:]
        for i in range(len(later)):
            changes[i] = row[i] ^ later[i]
        start = 0
        while start < width:
            at = start * depth
            while at < len(later) and not changes[at]:
                at += 1
                if at & 7 == 0:
                    word = at >> 3
                    while word < len(words) and not words[word]:
                        word += 1
                    at = word << 3
            end = min(at // depth + 1, width)
            key = 0
            for i in range(depth):
                key |= np.int64(row[start * depth + i]) << (8 * i)  # type: ignore[assignment]
            slot = (key * 2654435761 >> 15) & (_SLOTS - 1)
            while slots[slot] >= 0 and table[slots[slot], KEY] != key:
                slot = (slot + 1) & (_SLOTS - 1)
            if slots[slot] < 0:
                if count == len(table):
                    return -1
                slots[slot] = count
                table[count, KEY], table[count, U0], table[count, V0] = key, start, v
                table[count, COUNT] = table[count, U1] = 0
                table[count, SUM_U] = table[count, SUM_V] = 0
                count += 1
            index, run = slots[slot], end - start
            table[index, COUNT] += run
            table[index, SUM_U] += run * (start + end - 1) // 2
            table[index, SUM_V] += run * v
            table[index, U0] = min(table[index, U0], start)
            table[index, U1] = max(table[index, U1], end - 1)
            table[index, V1] = v
            part = out[start:end]
            for i in range(run):
                part[i] = index
            start = end
    return count
