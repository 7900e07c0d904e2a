"""The folder of FoundationPose and YCBInEOAT: cam_K.txt, depth/, rgb/ and masks of one object."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

from ..depth import Rig
from ..images import read_depth, read_rgb
from ..poses import SECOND
from . import tables
from .layers import read_layers
from .recording import ReadOptions, Recording, segmentation_note
from .sequences import FrameFiles, check_paired

_FPS = 30.0
_MASKS = {"masks": None, "masks_hand": "hand", "masks_hand_right": "hand"}


def read(path: Path, options: ReadOptions) -> Recording:
    lens = options.intrinsics or _intrinsics(path / "cam_K.txt")
    depths = FrameFiles(path / "depth")
    colours = FrameFiles(path / "rgb") if (path / "rgb").is_dir() else None
    masks = {kind: FrameFiles(path / kind) for kind in _MASKS if (path / kind).is_dir()}
    notes = []
    if "masks" not in masks or len(masks["masks"]) == 1 < len(depths):
        which = "a mask for one frame only" if "masks" in masks else "no masks"
        notes.append(segmentation_note(which))
        masks = {}
    folders = [depths, *masks.values(), *([colours] if colours else [])]
    check_paired(folders)
    times = _times(depths, options.fps, notes)

    def frames() -> Iterator[Frame]:
        for index, file in enumerate(depths.paths):
            depth = read_depth(file)
            scale = options.depth_scale or (None if depth.dtype.kind == "f" else 0.001)
            layers = [folder.paths[index] for folder in masks.values()]
            mask, names = read_layers(layers, depth.shape, [_MASKS[kind] for kind in masks])
            yield Rig(Camera(depth.shape[1], depth.shape[0], *lens), depth_scale=scale).frame(
                depth=depth,
                mask=mask if masks else None,
                names=names,
                rgb=read_rgb(colours.paths[index]) if colours else None,
                time=times[index],
            )

    files = [str(path / "cam_K.txt"), *(file for folder in folders for file in folder.paths)]
    return Recording(path=path, frames=frames, length=len(depths), notes=notes, files=files)


def _intrinsics(file: Path) -> tuple[float, float, float, float]:
    text = " ".join(line.partition("#")[0] for _, line in tables.lines(file, 1 << 16))
    fx, _, cx, skew, fy, cy, *last = tables.numbers(str(file), text, 9, "the 3x3 camera matrix")
    if [skew, *last] != [0, 0, 0, 1] or min(fx, fy) < 1:
        raise InputError(f"{file}: it has {text!r:.80}. Give the rows fx 0 cx, 0 fy cy and 0 0 1.")
    return fx, fy, cx, cy


def _times(depths: FrameFiles, fps: float | None, notes: list[str]) -> list[float]:
    if not fps and all(len(n) == 1 and 1e18 < n[0] < 1e19 for n in depths.numbers):
        return [number[0] / SECOND for number in depths.numbers]  # named by their ROS stamps
    if missing := depths.gap():
        raise InputError(f"{missing} is missing. Restore it: a gap would shift the clock.")
    if not fps:
        notes.append(f"It has no times, so {_FPS:g} frames a second was assumed; see --fps.")
    return [index / (fps or _FPS) for index in range(len(depths))]
