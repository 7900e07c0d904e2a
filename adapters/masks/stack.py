"""Flattens a stack of masks, which may overlap, into one label image."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from plausibility.errors import InputError
from plausibility.inputs import MAX_INSTANCES, MAX_SIDE

from ..resizing import resized

Array = NDArray[Any]
Shape = Sequence[int]  # of the depth image: height, width
Classes = Mapping[int, str] | Sequence[str] | None  # names by class id
LEAST_LEFT = 0.15  # a mask with less of it left showing is a second detection of the same thing


class Masks(NamedTuple):
    """The `mask` and `names` of a `Frame`. Mask i of the input has label i + 1."""

    mask: Array
    names: dict[int, str]


def from_stack(
    masks: Any,
    shape: Shape,
    *,
    names: Sequence[str | None] | None = None,
    scores: Any = None,
    threshold: float | None = None,
) -> Masks:
    """From (n, h, w) or (n, 1, h, w) masks: an array, a tensor, a list, or None for no masks.

    Where masks overlap the smaller is on top, or with `scores` the surer. Floats are
    probabilities (inside above 0.5) if all are from 0 to 1, else logits (inside above 0).
    """
    return flatten(as_layers(masks, threshold), shape, names, scores)


def as_layers(masks: Any, threshold: float | None = None) -> list[Array]:
    if masks is None:
        return []
    stack = as_array("masks", masks)
    if stack.ndim and not len(stack):
        return []
    stack = stack[:, 0] if stack.ndim == 4 and stack.shape[1] == 1 else stack
    if stack.ndim != 3 or not stack.size:
        raise InputError(
            f"masks have shape {stack.shape}; give (n, height, width), one mask for each thing. "
            "A label image goes straight into Frame(mask=...)."
        )
    if stack.dtype == bool:
        return list(stack)
    if threshold is None:
        shares = stack.dtype.kind == "f" and not (stack < 0).any() and not (stack > 1).any()
        threshold = 0.5 if shares else 0
    return list(stack > threshold)


def flatten(
    layers: Sequence[Array],
    shape: Shape,
    names: Sequence[str | None] | None = None,
    scores: Any = None,
) -> Masks:
    size, count = checked_shape(shape), len(layers)
    check_count(count)
    scores = None if scores is None else as_array("scores", scores).ravel().astype(float)
    for name, listed in (("names", names), ("scores", scores)):
        if listed is not None and (isinstance(listed, str | Mapping) or len(listed) != count):
            raise InputError(
                f"{name} is {listed!r:.80}; give a list of {count}, one for each mask."
            )
    if len(sizes := {layer.shape for layer in layers}) > 1:
        raise InputError(f"masks have the shapes {sorted(sizes)}; give all at one size.")
    areas = np.array([np.count_nonzero(layer) for layer in layers])
    labels = np.zeros(layers[0].shape if count else size, np.uint16)
    for index in np.argsort(-areas if scores is None else scores, kind="stable").tolist():
        np.copyto(labels, np.uint16(index + 1), where=layers[index])
    if np.count_nonzero(labels) < areas.sum():
        left = np.bincount(labels.ravel(), minlength=count + 1)[1:]
        for index in np.flatnonzero((left > 0) & (left < LEAST_LEFT * areas)).tolist():
            # The fringe of a second detection goes to the mask that covers the rest of it.
            labels[labels == index + 1] = np.bincount(labels[layers[index]]).argmax()
    named = enumerate(() if names is None else names, start=1)
    return Masks(resized("a mask", labels, size), {i: str(name) for i, name in named if name})


def as_array(name: str, values: Any) -> Array:
    """Numbers from an array, a list, or a tensor on any device."""
    try:
        if isinstance(values, list | tuple):
            values = [_untensored(value) for value in values]
        array = np.asarray(_untensored(values))
    except (TypeError, ValueError):
        array = np.asarray(None)
    if array.dtype.kind not in "buif":
        raise InputError(f"{name} is {values!r:.80}; give an array of numbers, all of one shape.")
    return array


def class_names(ids: Any, classes: Classes) -> list[str | None] | None:
    if ids is None or classes is None:
        return None
    known = classes if isinstance(classes, Mapping) else dict(enumerate(classes))
    return [known.get(number) for number in as_array("class ids", ids).ravel().tolist()]


def checked_shape(shape: Any, name: str = "shape") -> tuple[int, int]:
    sides = tuple(shape)[:2] if isinstance(shape, Sequence) else ()
    if len(sides) < 2 or not all(isinstance(s, Integral) and 0 < int(s) <= MAX_SIDE for s in sides):
        raise InputError(f"{name} is {shape!r:.80}; give (height, width), each 1 to {MAX_SIDE}.")
    return int(sides[0]), int(sides[1])


def check_count(count: int) -> None:
    if count > MAX_INSTANCES:
        raise InputError(f"there are {count} masks, and the limit is {MAX_INSTANCES} a frame.")


def _untensored(value: Any) -> Any:
    if not hasattr(value, "detach"):
        return value
    value = value.detach().cpu()
    return (value.float() if "bfloat" in str(value.dtype) else value).numpy()
