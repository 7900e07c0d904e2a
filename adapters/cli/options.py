"""Options and exit statuses that several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from plausibility.errors import InputError

if TYPE_CHECKING:
    from plausibility.config import Config

FINE, IMPLAUSIBLE, BAD_INPUT = 0, 1, 2

ConfigFile = Annotated[
    Path | None, Option(metavar="FILE.toml", help="Settings for the rules and the place.")
]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", min=1, metavar="N", help="Workers. Default: all cores.")
]
Ray = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Ray cluster.")]
Json = Annotated[bool, Option("--json", help="Print JSON, one line a result.")]

DepthScale = Annotated[
    float | None, Option(metavar="METRES", help="Metres a unit of depth: 0.001 for millimetres.")
]
Fps = Annotated[
    float | None, Option(metavar="HZ", help="Frames a second, in place of recorded times.")
]
Intrinsics = Annotated[
    str | None, Option(metavar="FX,FY,CX,CY", help="The camera's, in place of recorded ones.")
]
DepthTopic = Annotated[str | None, Option(metavar="TOPIC", help="Bags: the depth image.")]
MaskTopic = Annotated[str | None, Option(metavar="TOPIC", help="Bags: the label image.")]
RgbTopic = Annotated[str | None, Option(metavar="TOPIC", help="Bags: the colour image.")]
InfoTopic = Annotated[str | None, Option(metavar="TOPIC", help="Bags: the camera info.")]
WorldFrame = Annotated[str | None, Option(metavar="FRAME", help="Bags: the fixed tf frame.")]


def load_config(file: Path | None) -> Config:
    """Refuses an unknown rule or parameter now, rather than once for each recording."""
    from plausibility.config import Config

    if file is None:
        return Config()
    from plausibility.reasoner import Reasoner

    config = Config.load(file)
    try:
        Reasoner(config)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
    return config


def parse_intrinsics(text: str | None) -> tuple[float, float, float, float] | None:
    if text is None:
        return None
    try:
        fx, fy, cx, cy = map(float, text.replace(",", " ").split())
    except ValueError:
        raise InputError(
            f"--intrinsics is {text!r}. Give four numbers of pixels, as in 615,615,319.5,239.5."
        ) from None
    return fx, fy, cx, cy
