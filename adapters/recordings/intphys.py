"""A clip of IntPhys 2019: scene/, depth/ and masks/, from the data set's one camera."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

from ..files import read_json
from ..images import codes_to_metres, read_depth, read_mask, read_rgb
from .recording import ReadOptions, Recording
from .sequences import FrameFiles, check_paired

_FPS = 15.0


def read(path: Path, options: ReadOptions) -> Recording:
    depths, masks = FrameFiles(path / "depth"), FrameFiles(path / "masks")
    colours = FrameFiles(path / "scene") if (path / "scene").is_dir() else None
    folders = [depths, masks, *([colours] if colours else [])]
    check_paired(folders)
    if missing := depths.gap():
        raise InputError(f"{missing} is missing. Unpack the clip again.")

    def frames() -> Iterator[Frame]:
        for index, file in enumerate(depths.paths):
            codes = read_depth(file)
            if codes.dtype != np.uint16:
                raise InputError(f"{file}: it holds {codes.dtype}, but IntPhys depth is 16-bit.")
            depth = codes_to_metres(65535 - codes, options.depth_scale or 0.001)  # bright is near
            height, width = depth.shape
            lens = options.intrinsics or (width / 2, width / 2, width / 2, height / 2)  # 90 degrees
            yield Frame(
                depth=depth,
                mask=read_mask(masks.paths[index]),
                rgb=read_rgb(colours.paths[index]) if colours else None,
                camera=Camera(width, height, *lens),
                time=index / (options.fps or _FPS),
            )

    files = [file for folder in folders for file in folder.paths]
    recording = Recording(path=path, frames=frames, length=len(depths), files=files)
    try:
        recording.plausible = read_label(path)
    except InputError as error:
        recording.notes.append(f"Its label is unknown. {error}")
    return recording


def read_label(clip: Path) -> bool | None:
    """Whether the clip is possible, by its status.json. Test clips have none."""
    file = clip / "status.json"
    if not file.exists():
        return None
    match read_json(file):
        case {"header": {"is_possible": bool(label)}}:
            return label
    raise InputError(f"{file}: it has no true or false at header.is_possible.")
