"""Masks that are kept as one image for each thing."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from plausibility.errors import InputError

from ..images import read_mask
from ..masks.stack import Masks, check_count, flatten


def read_layers(
    files: Sequence[str | Path], shape: tuple[int, ...], names: Sequence[str | None]
) -> Masks:
    """A pixel is inside where any channel is not 0."""
    check_count(len(files))
    layers = []
    for file in files:
        image = read_mask(file)
        if image.shape[:2] != shape:
            raise InputError(
                f"{file}: it is {image.shape[1]}x{image.shape[0]}, but depth is "
                f"{shape[1]}x{shape[0]}. Give both at one size."
            )
        layers.append(np.asarray(image.any(2)) if image.ndim == 3 else image != 0)
    return flatten(layers, shape, names)
