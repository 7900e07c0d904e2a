"""The options that say how recordings are read."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from typing import Annotated, Any

from typer import Option

from plausibility.errors import InputError

from ..recordings.recording import ReadOptions


def reads_recordings(command: Callable[..., int]) -> Callable[..., int]:
    """Give a command these options. It gets them as one, in its first argument."""
    _, *own = signature(command, eval_str=True).parameters.values()
    shared = signature(_options, eval_str=True).parameters

    @wraps(command)
    def run(**arguments: Any) -> int:
        reading = _options(**{name: arguments.pop(name) for name in shared})
        return command(reading, **arguments)

    run.__signature__ = Signature([*own, *shared.values()])  # type: ignore[attr-defined]
    return run


def _options(
    depth_scale: Annotated[
        float | None,
        Option(metavar="METRES", help="Metres a unit of depth: 0.001 for millimetres."),
    ] = None,
    fps: Annotated[
        float | None, Option(metavar="HZ", help="Frames a second, in place of recorded times.")
    ] = None,
    intrinsics: Annotated[
        str | None, Option(metavar="FX,FY,CX,CY", help="The camera's, in place of recorded ones.")
    ] = None,
    depth_topic: Annotated[
        str | None, Option(metavar="TOPIC", help="Bags: the depth image.")
    ] = None,
    mask_topic: Annotated[
        str | None, Option(metavar="TOPIC", help="Bags: the label image.")
    ] = None,
    rgb_topic: Annotated[
        str | None, Option(metavar="TOPIC", help="Bags: the colour image.")
    ] = None,
    info_topic: Annotated[
        str | None, Option(metavar="TOPIC", help="Bags: the camera info.")
    ] = None,
    world_frame: Annotated[
        str | None, Option(metavar="FRAME", help="Bags: the fixed tf frame.")
    ] = None,
) -> ReadOptions:
    return ReadOptions(
        depth_scale=depth_scale,
        fps=fps,
        intrinsics=None if intrinsics is None else _parse_intrinsics(intrinsics),
        depth_topic=depth_topic,
        mask_topic=mask_topic,
        rgb_topic=rgb_topic,
        info_topic=info_topic,
        world_frame=world_frame,
    )


def _parse_intrinsics(text: str) -> tuple[float, float, float, float]:
    try:
        fx, fy, cx, cy = map(float, text.replace(",", " ").split())
    except ValueError:
        raise InputError(
            f"--intrinsics is {text!r}. Give four numbers of pixels, as in 615,615,319.5,239.5."
        ) from None
    return fx, fy, cx, cy
