"""Brings an image to another resolution of the same view."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from plausibility.errors import InputError


def resized(name: str, image: NDArray[Any], shape: tuple[int, int]) -> NDArray[Any]:
    """By nearest pixel, since blending labels or depths makes ones that never were."""
    (height, width), (rows, columns) = image.shape[:2], shape
    if (height, width) == (rows, columns):
        return image
    # One side may have been rounded to a whole pixel.
    if not image.size or abs(width * rows - height * columns) > max(width, height, rows, columns):
        raise InputError(
            f"{name} is {width}x{height}, which is not the shape of {columns}x{rows}, so the two "
            "do not show the same view. Undo any cropping, padding or transposing first."
        )
    down = (2 * np.arange(rows) + 1) * height // (2 * rows)
    across = (2 * np.arange(columns) + 1) * width // (2 * columns)
    return np.asarray(image.take(down, axis=0).take(across, axis=1))
