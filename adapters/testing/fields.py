"""The kinds of value that scene files are made of, with their short forms and limits."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from PIL import ImageColor
from pydantic import AfterValidator, BeforeValidator, Field

from plausibility.errors import suggestion

SIDES = {
    "above": (0, 0, 1),
    "below": (0, 0, -1),
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
    "front": (0, -1, 0),
    "behind": (0, 1, 0),
}
NOTHING = ("none", "null", "~")
AXES = {"x": (1, 0, 0), "y": (0, 1, 0), "z": (0, 0, 1)}


def known(kind: str, word: Any, words: Iterable[str]) -> str:
    """`word`, if it is one of `words`."""
    words = list(words)
    if not isinstance(word, str) or word not in words:
        raise ValueError(f"unknown {kind} {word!r}. {suggestion(str(word), words)}")
    return word


def one_of(kind: str, words: Iterable[str]) -> BeforeValidator:
    """A word of the scene language, in any case."""
    return BeforeValidator(lambda word: known(kind, str(word).lower(), words))


def listed(value: Any) -> Any:
    """One item stands for a list of one, and 'none' for an empty list."""
    if value is None or (isinstance(value, str) and value.lower() in (*NOTHING, "")):
        return ()
    return value if isinstance(value, list | tuple) else (value,)


def or_none(value: Any) -> Any:
    return None if isinstance(value, str) and value.lower() in NOTHING else value


def _numbers(form: str, *counts: int) -> BeforeValidator:
    def check(value: Any) -> Any:
        items = listed(value.tolist() if hasattr(value, "tolist") else value)
        if len(items) not in counts:
            raise ValueError(f"give {form}, not {value!r}")
        return items

    return BeforeValidator(check)


def _named(kind: str, table: dict[str, Any]) -> Callable[[Any], Any]:
    return lambda value: (
        table[known(kind, value.lower(), table)] if isinstance(value, str) else value
    )


def _unit(vector: tuple[float, ...]) -> tuple[float, ...]:
    length = sum(x * x for x in vector) ** 0.5
    if length < 1e-9:
        raise ValueError("a direction cannot be [0, 0, 0]")
    return tuple(x / length for x in vector)


def _ordered(span: tuple[float, ...]) -> tuple[float, ...]:
    if span[0] >= span[1]:
        raise ValueError(f"it must end after it starts, not {list(span)}")
    return span


def _colour(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if not value:
        raise ValueError("it is empty. Put a colour like '#ff8800' in quotes")
    if not value.startswith("#"):
        known("colour", value.lower(), ImageColor.colormap)
    return ImageColor.getrgb(value)[:3]


Number = Annotated[float, Field(ge=-10_000, le=10_000)]
Length = Annotated[float, Field(ge=0.001, le=1000)]
Time = Annotated[float, Field(ge=0, le=3600)]
Share = Annotated[float, Field(ge=0, le=1)]
Byte = Annotated[int, Field(ge=0, le=255)]

Vector = Annotated[tuple[Number, ...], _numbers("[x, y, z]", 3)]
Place = Annotated[tuple[Number, ...], _numbers("[x, y] or [x, y, z]", 2, 3)]
Size = Annotated[
    tuple[Length, ...], _numbers("one length, [width, height] or [width, depth, height]", 1, 2, 3)
]
Span = Annotated[tuple[Time, ...], _numbers("[start, end] in seconds", 2), AfterValidator(_ordered)]
Side = Annotated[Vector, AfterValidator(_unit), BeforeValidator(_named("side", SIDES))]
Axis = Annotated[Vector, AfterValidator(_unit), BeforeValidator(_named("axis", AXES))]
Colour = Annotated[
    tuple[Byte, ...], _numbers("a name or [red, green, blue]", 3), BeforeValidator(_colour)
]
Names = Annotated[tuple[str, ...], BeforeValidator(listed)]
