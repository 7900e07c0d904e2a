"""The plain folder's camera.json."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from plausibility.errors import InputError
from plausibility.inputs import MAX_SIDE, Gripper

from .files import read_json

FORMAT = 1

_Row = Annotated[list[float], Field(min_length=4, max_length=4)]
_Pose = Annotated[list[_Row], Field(min_length=4, max_length=4)]
_Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
_Names = dict[int, str]  # by label
_Positive = Annotated[float, Field(gt=0)]


class CameraFile(BaseModel):
    """Other keys are allowed, as a camera's own tools add theirs, unless they look misspelt."""

    model_config = ConfigDict(allow_inf_nan=False)

    format: int = FORMAT
    width: _Side | None = None
    height: _Side | None = None
    fx: _Positive | None = None
    fy: _Positive | None = None
    cx: float | None = None
    cy: float | None = None
    depth_scale: _Positive | None = None  # metres a unit
    fps: _Positive | None = None
    times: list[float] | None = None  # seconds, one a frame; preferred to `fps`
    poses: list[_Pose | None] | None = None  # camera to world, one a frame
    names: list[_Names | None] | _Names | None = None
    grippers: list[Gripper | None] | None = None
    plausible: bool | None = None  # the true label, if known; never shown to the reasoner

    @classmethod
    def load(cls, file: Path) -> CameraFile:
        values = read_json(file)
        if not isinstance(values, dict):
            raise InputError(f'{file}: it should hold one object, such as {{"fx": 615.0, ...}}.')
        if values.get("format", FORMAT) != FORMAT:
            raise InputError(
                f"{file}: it has format {values['format']!r:.40}, and this release reads format "
                f"{FORMAT}. Upgrade plausibility."
            )
        absent = {_plain(key): key for key in cls.model_fields if key not in values}
        for key, value in values.items():
            if isinstance(value, bool) and key in cls.model_fields and key != "plausible":
                raise InputError(f"{file}: {key} is {value}. Give a number.")
            if meant := absent.get(_plain(key)):
                raise InputError(f"{file}: unknown key {key!r}. Did you mean {meant!r}?")
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            # Of the forms that a key may take, the one that was read furthest is the one meant.
            first = error.errors()[0]["loc"][0]
            faults = (fault for fault in error.errors() if fault["loc"][0] == first)
            deepest = max(faults, key=lambda fault: len(fault["loc"]))
            raise InputError(f"{file}: {_describe(deepest)}") from None

    def intrinsics(self, file: Path) -> tuple[float, float, float, float]:
        if self.fx is None or self.fy is None or self.cx is None or self.cy is None:
            absent = [key for key in ("fx", "fy", "cx", "cy") if getattr(self, key) is None]
            raise InputError(f"{file}: it lacks {', '.join(absent)}. Give them in pixels.")
        return self.fx, self.fy, self.cx, self.cy


def _plain(key: str) -> str:
    """Without the differences of case, separators and plural that a misspelling usually has."""
    return "".join(filter(str.isalnum, key.lower())).removesuffix("s")


def _describe(error: Any) -> str:
    key, *place = error["loc"]
    indices = "".join(f"[{step}]" for step in place if isinstance(step, int))
    return f"{key}{indices} is {error['input']!r:.60}. {error['msg']}."
