"""Settings. None is needed: the defaults are meant for every scene and sensor."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import tomli
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from .errors import InputError, suggestion
from .report import Vector

MAX_FILE_BYTES = 1 << 20


class Settings(BaseModel):
    """A model that refuses an unknown key, suggests the right one, and raises `InputError`."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, use_attribute_docstrings=True)

    def __init__(self, /, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            raise InputError("; ".join(map(_describe, error.errors()))) from None

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, values: Any) -> Any:
        for key in values if isinstance(values, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown key {key!r}. {suggestion(str(key), cls.model_fields)}")
        return values


def _describe(error: Any) -> str:
    place = ".".join(map(str, error["loc"]))
    if error["type"] == "value_error":
        cause = str(error["ctx"]["error"])
    else:
        cause = error["msg"] + ("" if error["type"] == "missing" else f", not {error['input']!r}")
    return f"{place}: {cause}" if place else cause


class Region(Settings):
    """A box along the axes of the world frame, or of the camera's when frames have no pose."""

    low: Vector
    high: Vector

    @model_validator(mode="after")
    def _ordered(self) -> Region:
        if any(a >= b for a, b in zip(self.low, self.high, strict=True)):
            raise ValueError(f"low {self.low} must be below high {self.high} on every axis")
        return self

    def holds(self, point: Vector, margin: float = 0.0) -> bool:
        sides = zip(self.low, point, self.high, strict=True)
        return all(low - margin <= x <= high + margin for low, x, high in sides)


class Cell(Settings):
    """What is known of the place that is watched."""

    workspace: Region | None = None
    """Only what happens inside is judged."""
    ignore: tuple[Region, ...] = ()
    """Nothing that happens inside these is judged."""
    portals: tuple[Region, ...] = ()
    """Things may enter and leave inside these, as they may at the image's edge."""


class Config(Settings):
    rules: dict[str, bool | dict[str, Any]] = {}
    """By rule name: false to turn it off, or its parameters."""
    gravity: float = Field(default=9.81, gt=0, strict=True)
    """In metres a second squared."""
    history: int | None = Field(default=2000, ge=1, strict=True)
    """How many of the last frames the report keeps states for; None keeps all."""
    cell: Cell = Cell()
    environment: tuple[str, ...] = ()
    """Class names of things that are fixed or move by outside power, such as "gripper"."""
    focus: tuple[str, ...] = ()
    """Class names of things that are always free objects."""

    @classmethod
    def load(cls, path: str | Path) -> Config:
        """Read a TOML file."""
        try:
            if Path(path).stat().st_size > MAX_FILE_BYTES:
                raise InputError("it is larger than 1 MiB, which no configuration is")
            return cls(**tomli.loads(Path(path).read_text(encoding="utf-8-sig")))
        except UnicodeError:
            raise InputError(f"{path}: it is not UTF-8 text. Save it as UTF-8.") from None
        except RecursionError:
            raise InputError(f"{path}: it is nested too deeply.") from None
        except (OSError, ValueError) as error:
            raise InputError(f"{path}: {error}") from None
