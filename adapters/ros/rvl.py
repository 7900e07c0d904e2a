"""Wilson's run length and variable length coding of depth, as `compressedDepth` uses it."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array, kernel
from plausibility.errors import InputError
from plausibility.inputs import MAX_SIDE


def decode_rvl(payload: bytes) -> Array:
    words = np.frombuffer(payload, "<u4", len(payload) // 4)
    if len(words) > 2 and 0 < words[:2].min() <= words[:2].max() <= MAX_SIDE:
        codes = np.zeros((words[1], words[0]), np.uint16)
        if _decode(words[2:], codes.ravel()):
            return codes
    raise InputError("RVL depth is cut short or damaged.")


@kernel
def _decode(words: Array, codes: Array) -> bool:
    """Numbers come as a count of zeros, a count of values, and then those values' changes."""
    at = number = shift = previous = 0
    values = -1  # left in this run; -1 and -2 while the two counts are due
    for index in range(8 * len(words)):
        nibble = int(words[index >> 3]) >> (28 - 4 * (index & 7))
        number, shift = number | (nibble & 7) << shift, shift + 3
        if shift > 33:
            return False
        if nibble & 8:
            continue
        if values == -1:
            at, values = at + number, -2
        elif values == -2:
            values = number if number else -1
            if at + number > len(codes):
                return False
        else:
            previous += (number >> 1) ^ -(number & 1)
            codes[at] = previous & 0xFFFF
            at, values = at + 1, values - 1 if values > 1 else -1
        number = shift = 0
        if values == -1 and at == len(codes):
            return True
    return False
