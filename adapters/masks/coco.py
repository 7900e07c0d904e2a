"""COCO's run lengths and polygons."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import cv2
import numpy as np

from plausibility.errors import InputError

from .stack import (
    Array,
    Classes,
    Masks,
    Shape,
    as_array,
    check_count,
    checked_shape,
    class_names,
    flatten,
)

_SUBPIXEL_BITS = 4


def from_coco(annotations: Sequence[Any], shape: Shape, *, classes: Classes = None) -> Masks:
    """From one image's annotations or results, or from bare segmentations.

    Polygons have no size of their own, so they are taken to be in the pixels of `shape`.
    """
    if isinstance(annotations, Mapping) or not isinstance(annotations, Sequence):
        raise InputError(f"annotations is {annotations!r:.80}; give the list for one image.")
    check_count(len(annotations))
    records = [
        entry if isinstance(entry, Mapping) and "segmentation" in entry else {"segmentation": entry}
        for entry in annotations
    ]
    if len(images := {str(record.get("image_id")) for record in records}) > 1:
        raise InputError(f"the annotations are of {len(images)} images; give those of one.")
    names = class_names([record.get("category_id", -1) for record in records], classes)
    return flatten([decode(record["segmentation"], shape) for record in records], shape, names)


def decode(segmentation: Any, shape: Shape) -> Array:
    if isinstance(segmentation, Mapping) and {"size", "counts"} <= segmentation.keys():
        return _from_runs(segmentation["counts"], checked_shape(segmentation["size"], "RLE size"))
    if isinstance(segmentation, list | tuple):
        return _from_polygons(segmentation, checked_shape(shape))
    raise InputError(
        f"a segmentation is {segmentation!r:.80}; give an RLE with size and counts, or polygons."
    )


def _from_runs(counts: Any, size: tuple[int, int]) -> Array:
    text = counts.encode(errors="replace") if isinstance(counts, str) else counts
    runs = as_array("RLE counts", _unpacked(text) if isinstance(text, bytes) else counts).ravel()
    pixels = size[0] * size[1]
    if runs.dtype.kind not in "iu" or ((runs < 0) | (runs > pixels)).any() or runs.sum() != pixels:
        raise InputError(
            f"RLE counts do not add up to its size of {size[1]}x{size[0]} pixels. "
            "They are damaged, or belong to another image."
        )
    columns = np.repeat(np.arange(len(runs)) % 2 == 1, runs.astype(np.int64)).reshape(size[::-1])
    return np.asarray(cv2.transpose(columns.view(np.uint8))).view(bool)


def _unpacked(text: bytes) -> list[int]:
    runs: list[int] = []
    number = shift = 0
    for character in text:
        code = character - 48
        number, shift = number | (code & 31) << shift, shift + 5
        if not 0 <= code < 64 or shift > 35:
            raise InputError(f"RLE counts {text!r:.40} are not COCO's compressed form.")
        if not code & 32:
            number -= (code & 16) >> 4 << shift
            runs.append(number + runs[-2] if len(runs) > 2 else number)
            number = shift = 0
    return runs


def _from_polygons(polygons: Sequence[Any], size: tuple[int, int]) -> Array:
    mask = np.zeros(size, np.uint8)
    for polygon in polygons:
        corners = as_array("a polygon", polygon).astype(float)
        if corners.size < 6 or corners.size % 2 or not np.abs(corners).max() < 3e4:
            raise InputError(f"a polygon is {polygon!r:.80}; give [x0, y0, x1, y1, x2, y2, ...].")
        # COCO counts from a pixel's corner, and OpenCV from its centre.
        points = np.rint((corners.reshape(-1, 2) - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
        cv2.fillPoly(mask, [points], (1,), shift=_SUBPIXEL_BITS)
    return mask.view(bool)
