"""The results of particular segmenters, known by their attributes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from plausibility.errors import InputError

from .coco import decode
from .stack import (
    Array,
    Classes,
    Masks,
    Shape,
    as_array,
    as_layers,
    check_count,
    checked_shape,
    class_names,
    flatten,
)

BACKGROUND_SHARE = 0.2  # of the image: what lies inside a larger mask is on it, not part of it


def from_ultralytics(result: Any, shape: Shape) -> Masks:
    """From `model(image)[0]` of a segmentation model. Undoes the network's letterbox."""
    with _expecting("one Ultralytics result, such as model(image)[0]", result):
        if result.masks is None:
            _refuse_boxes(0 if result.boxes is None else len(result.boxes.cls))
            return flatten([], shape)
        original = checked_shape(result.masks.orig_shape)
        layers = [_unboxed(layer, original) for layer in as_layers(result.masks.data)]
        ids = None if result.boxes is None else result.boxes.cls
        return flatten(layers, shape, class_names(ids, result.names))


def from_sam(records: Sequence[Mapping[str, Any]], shape: Shape, *, parts: bool = False) -> Masks:
    """From the automatic mask generator of SAM or SAM 2, in any output mode.

    It gives things and also their parts. Only the things are kept, unless `parts`.
    """
    with _expecting("the list that SAM's generate() returns", records):
        check_count(len(records))
        given = [record["segmentation"] for record in records]
        layers = [decode(s, shape) if isinstance(s, Mapping) else as_layers([s])[0] for s in given]
        return flatten(layers if parts else _wholes(layers), shape)


def from_sam2_video(output: Sequence[Any], shape: Shape, *, classes: Classes = None) -> Masks:
    """From one item of `propagate_in_video`. `classes` names its object ids."""
    with _expecting("(frame index, object ids, logits) from propagate_in_video", output):
        _, ids, logits = output
        return flatten(as_layers(logits, 0.0), shape, class_names(ids, classes))


def from_detectron2(output: Any, shape: Shape, *, classes: Classes = None) -> Masks:
    """From a predictor's output, or its `Instances`. `classes` is the metadata's `thing_classes`.

    A panoptic result is preferred, and its stuff is left unlabelled.
    """
    with _expecting("Detectron2's output, with instances or panoptic_seg", output):
        if isinstance(output, Mapping) and output.get("panoptic_seg", (None, None))[1] is not None:
            ids, segments = output["panoptic_seg"]
            ids, things = as_array("panoptic_seg", ids), [s for s in segments if s["isthing"]]
            names = class_names([thing["category_id"] for thing in things], classes)
            return flatten([ids == thing["id"] for thing in things], shape, names)
        instances = output["instances"] if isinstance(output, Mapping) else output
        if not hasattr(instances, "pred_masks"):
            _refuse_boxes(len(instances.pred_classes))
            return flatten([], shape)
        names = class_names(instances.pred_classes, classes)
        return flatten(as_layers(instances.pred_masks), shape, names)


def from_supervision(detections: Any, shape: Shape, *, classes: Classes = None) -> Masks:
    """From `supervision.Detections`. Without `classes`, names are its own `class_name`."""
    with _expecting("a supervision.Detections", detections):
        if detections.mask is None:
            _refuse_boxes(len(detections.xyxy))
            return flatten([], shape)
        names = class_names(detections.class_id, classes) or detections.data.get("class_name")
        return flatten(as_layers(detections.mask), shape, names)


@contextmanager
def _expecting(wanted: str, given: Any) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"got a {type(given).__name__} ({error}); give {wanted}.") from None


def _refuse_boxes(count: int) -> None:
    if count:
        raise InputError(f"there are {count} boxes but no masks. Use a segmentation model.")


def _unboxed(layer: Array, original: tuple[int, int]) -> Array:
    gain = min(layer.shape[0] / original[0], layer.shape[1] / original[1])
    height, width = round(original[0] * gain), round(original[1] * gain)
    top, left = (layer.shape[0] - height) // 2, (layer.shape[1] - width) // 2
    return layer[top : top + height, left : left + width]


def _wholes(layers: list[Array]) -> list[Array]:
    """Empties each mask that lies inside a larger thing."""
    kept = list(layers)
    taken = np.zeros(layers[0].shape if layers else (), bool)
    areas = [np.count_nonzero(layer) for layer in layers]
    for index in np.argsort(areas)[::-1]:
        layer = layers[index]
        if np.count_nonzero(layer & taken) > 0.9 * areas[index]:
            kept[index] = np.zeros_like(layer)
        elif areas[index] < BACKGROUND_SHARE * layer.size:
            taken |= layer
    return kept
