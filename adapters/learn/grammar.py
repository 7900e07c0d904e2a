"""Activities that a user declares, as a stochastic grammar over events."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import tomli
from pydantic import Field, model_validator

from plausibility.config import Settings
from plausibility.errors import InputError

from ..files import read_text
from .notation import EVENTS, Call, Choice, Node, Pattern, Repeat, read

MAX_BYTES = 256 << 10


class Step(Settings):
    steps: str = Field(max_length=2000)
    seconds: tuple[float, float] | None = None
    """Its usual duration, from its first event to its last."""

    def __init__(self, /, **values: Any) -> None:
        super().__init__(**values)
        if self.seconds and not 0 <= self.seconds[0] < self.seconds[1]:
            raise InputError(f"seconds is {list(self.seconds)}; give [least, most], from 0 up")

    @model_validator(mode="wrap")
    @classmethod
    def _short_form(cls, value: Any, build: Any) -> Any:
        return build({"steps": value} if isinstance(value, str) else value)


class Grammar(Settings):
    activities: dict[str, Step] = Field(min_length=1, max_length=200)
    steps: dict[str, Step] = Field(default={}, max_length=1000)
    per: Literal["object", "recording"] = "object"
    """Whether each object's events are parsed alone, or all objects' together."""
    tolerance: int = Field(default=1, ge=0, le=10)
    """How many missed or spurious events an activity may have and still count as done."""

    def __hash__(self) -> int:
        return hash(tuple(self.activities))

    @classmethod
    def load(cls, path: str | Path) -> Grammar:
        """Read a TOML file."""
        text = read_text(path, MAX_BYTES)
        try:
            return cls(**tomli.loads(text))
        except RecursionError:
            raise InputError(f"{path}: it is nested too deeply.") from None
        except ValueError as error:
            raise InputError(f"{path}: {error}") from None

    @cached_property
    def definitions(self) -> dict[str, Step]:
        return self.steps | self.activities

    @cached_property
    def bodies(self) -> dict[str, Node]:
        bodies = {}
        for name, step in self.definitions.items():
            try:
                bodies[name] = read(step.steps, name, self.definitions)
            except ValueError as error:
                raise ValueError(f"in {name!r}: {error}") from None
        return bodies

    @cached_property
    def patterns(self) -> list[Pattern]:
        return [pattern for body in self.bodies.values() for pattern in _patterns(body)]

    @model_validator(mode="after")
    def _sound(self) -> Grammar:
        for name in self.definitions:
            if name in EVENTS:
                raise ValueError(f"{name!r} is an event; give the step another name")
            if name in self.steps and name in self.activities:
                raise ValueError(f"{name!r} is both a step and an activity; rename one")
        ending: set[str] = set()
        while more := {k for k, v in self.bodies.items() if k not in ending and _ends(v, ending)}:
            ending |= more
        if endless := sorted(self.bodies.keys() - ending):
            raise ValueError(f"{endless[0]!r} can never end, as it always leads to a loop")
        return self


def _patterns(node: Node) -> Iterator[Pattern]:
    if isinstance(node, Pattern):
        yield node
    elif not isinstance(node, Call):
        for part in node.parts:
            if not isinstance(part, Repeat) or part.parts[0] not in node.parts:  # as in "a+"
                yield from _patterns(part)


def _ends(node: Node, ending: set[str]) -> bool:
    if isinstance(node, Pattern | Repeat):
        return True
    if isinstance(node, Call):
        return node.step in ending
    return (any if isinstance(node, Choice) else all)(_ends(part, ending) for part in node.parts)
