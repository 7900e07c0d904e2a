"""The base of all that a model file holds: plain data, with arrays stored as lists."""

from __future__ import annotations

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator


def _floats(value: Any) -> NDArray[Any]:
    try:
        array = np.asarray(value, float)
    except (TypeError, OverflowError):
        raise ValueError("it is not an array of numbers") from None
    if not np.isfinite(array).all():
        raise ValueError("its numbers are not all finite")
    return array


Array = Annotated[NDArray[Any], PlainValidator(_floats), PlainSerializer(np.ndarray.tolist)]


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def spaced(count: int, most: int) -> NDArray[Any]:
    """At most `most` evenly spaced indices below `count`, with the first and the last."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(int)
