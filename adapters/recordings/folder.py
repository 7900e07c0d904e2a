"""The plain folder: depth/, mask/ and rgb/, one file a frame, and camera.json."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

from ..camera_file import CameraFile
from ..images import codes_to_metres, read_depth, read_mask, read_rgb
from .recording import ReadOptions, Recording, segmentation_note
from .sequences import FrameFiles, check_paired

_MISNAMED = {"mask": ("masks", "segmentation"), "rgb": ("color", "colour", "images")}


def read(path: Path, options: ReadOptions) -> Recording:
    file = path / "camera.json"
    if not (path / "depth").is_dir():
        raise InputError(f"{path}: it has no depth/ folder, and depth is always needed.")
    if not file.exists() and not (options.intrinsics and options.fps):
        raise InputError(
            f"{file} is missing. Write one with width, height, fx, fy, cx, cy, depth_scale and "
            "fps (or times), or give --intrinsics, --depth-scale and --fps."
        )
    meta = CameraFile.load(file) if file.exists() else CameraFile()
    depths = FrameFiles(path / "depth")
    notes: list[str] = []
    masks, colours = (_optional(path, kind, notes) for kind in ("mask", "rgb"))
    folders = [folder for folder in (depths, masks, colours) if folder]
    check_paired(folders)
    times = _times(file, meta, depths, options)
    lens = options.intrinsics or meta.intrinsics(file)
    scale = options.depth_scale or meta.depth_scale

    def frames() -> Iterator[Frame]:
        camera = None
        for index, name in enumerate(depths.paths):
            depth = read_depth(name)
            height, width = depth.shape
            camera = camera or Camera(meta.width or width, meta.height or height, *lens)
            converts = scale is not None and depth.dtype == np.uint16
            yield Frame(
                depth=codes_to_metres(depth, scale) if scale and converts else depth,
                depth_scale=None if converts else scale,
                mask=read_mask(masks.paths[index]) if masks else None,
                rgb=read_rgb(colours.paths[index]) if colours else None,
                camera=camera,
                time=times[index],
                pose=meta.poses[index] if meta.poses else None,
                names=meta.names[index] if isinstance(meta.names, list) else meta.names,
                gripper=meta.grippers[index] if meta.grippers else None,
            )

    files = [name for folder in folders for name in folder.paths] + [str(file)] * file.exists()
    return Recording(
        path=path,
        frames=frames,
        length=len(depths),
        notes=notes,
        files=files,
        plausible=meta.plausible,
    )


def _optional(path: Path, kind: str, notes: list[str]) -> FrameFiles | None:
    if (path / kind).is_dir():
        return FrameFiles(path / kind)
    near = (kind, *_MISNAMED[kind])
    for other in path.iterdir():
        if other.name.lower() in near and other.is_dir():
            notes.append(f"{other.name}/ was not read; name it {kind}/ to use it.")
    if kind == "mask":
        notes.append(segmentation_note())
    return None


def _times(file: Path, meta: CameraFile, depths: FrameFiles, options: ReadOptions) -> list[float]:
    """The time of each frame, once all that camera.json lists is known to match the files."""
    missing = depths.gap()
    for key in ("times", "poses", "names", "grippers"):
        listed = getattr(meta, key)
        if isinstance(listed, list) and len(listed) != len(depths):
            hint = f"{missing} is missing" if missing else f"Its last is {depths.names[-1]}"
            raise InputError(
                f"{file}: it lists {len(listed)} {key}, but {depths.folder} has {len(depths)} "
                f"frames. {hint}."
            )
    if meta.times and not options.fps:
        return meta.times
    fps = options.fps or meta.fps
    if fps is None:
        raise InputError(f"{file}: it has neither times nor fps. Add one, or give --fps.")
    if missing:
        raise InputError(
            f"{missing} is missing. Restore it, or, if the camera dropped that frame, list the "
            "time of each frame under times in camera.json."
        )
    return [index / fps for index in range(len(depths))]
