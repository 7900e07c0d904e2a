"""A scene of a BOP data set: scene_camera.json, depth/, rgb/ or gray/, and mask_visib/."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

from ..depth import Rig
from ..files import read_json
from ..images import read_depth, read_rgb
from ..lift import ground
from ..lift.validation import checked_depth
from ..segmentation.noise import measure_noise
from .layers import read_layers
from .recording import ReadOptions, Recording, segmentation_note
from .sequences import FrameFiles

_FPS = 30.0
_Matrix = Annotated[list[float], Field(min_length=9, max_length=9)]
T = TypeVar("T")


class _View(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    cam_K: _Matrix
    depth_scale: float = Field(gt=0)  # millimetres a unit
    cam_R_w2c: _Matrix | None = None
    cam_t_w2c: Annotated[list[float], Field(min_length=3, max_length=3)] | None = None

    def pose(self) -> Array:
        pose = np.eye(4)
        pose[:3, :3] = np.reshape(self.cam_R_w2c or [], (3, 3)).T
        pose[:3, 3] = pose[:3, :3] @ np.array(self.cam_t_w2c) / -1000
        return pose


class _Annotation(BaseModel):
    obj_id: int


def read(path: Path, options: ReadOptions) -> Recording:
    cameras, truth = path / "scene_camera.json", path / "scene_gt.json"
    views = _load(cameras, TypeAdapter(dict[int, _View]))
    objects = _load(truth, TypeAdapter(dict[int, list[_Annotation]])) if truth.exists() else {}
    depths = _by_image(path / "depth")
    folder = next((path / kind for kind in ("rgb", "gray") if (path / kind).is_dir()), None)
    colours = _by_image(folder) if folder else {}
    for image in sorted(depths.keys() | views.keys()):
        for place, has in ((cameras, views), (path / "depth", depths), (folder, colours)):
            if place and image not in has:
                raise InputError(f"{place}: it lacks image {image}. Unpack it again.")
    masks = _mask_files(path / "mask_visib")
    posed = all(view.cam_R_w2c and view.cam_t_w2c for view in views.values())
    notes = [segmentation_note("no mask_visib/")] * (not masks)
    if not options.fps:
        notes.append(f"Its images were taken to be a video, with {_FPS:g} ids a second; see --fps.")

    def frames() -> Iterator[Frame]:
        level = None
        for image in sorted(depths):
            view, depth, listed = views[image], read_depth(depths[image]), objects.get(image, [])
            k, files = view.cam_K, masks.get(image, {})
            if masks and (absent := set(range(len(listed))) - files.keys()):
                raise InputError(f"{path}/mask_visib/{image:06}_{min(absent):06}.png is missing.")
            classes = [f"object {listed[i].obj_id}" if i < len(listed) else None for i in files]
            mask, names = read_layers(list(files.values()), depth.shape, classes)
            lens = options.intrinsics or (k[0], k[4], k[2], k[5])
            camera = Camera(depth.shape[1], depth.shape[0], *lens)
            frame = Rig(camera, depth_scale=options.depth_scale or view.depth_scale / 1000).frame(
                depth=depth,
                mask=mask if masks else None,
                names=names,
                rgb=read_rgb(colours[image]) if colours else None,
                time=image / (options.fps or _FPS),
            )
            if posed:
                level = _levelling(frame, view.pose()) if level is None else level
                frame.pose = level @ view.pose()
            yield frame

    return Recording(path=path, frames=frames, length=len(depths), notes=notes)


def _levelling(frame: Frame, pose: Array) -> Array:
    """BOP does not say which way is up in its world. This turns it so that z is."""
    depth = checked_depth(frame)
    noise = measure_noise(np.divide(1, depth, out=np.zeros_like(depth), where=depth > 1e-4))
    cloud = ground.sample_cloud(depth, frame.camera, noise)
    up = ground.find_up(cloud)
    if up is None or up @ pose[2, :3] > 0.98:
        return np.eye(4)
    return ground.upright_pose(pose[:3, :3] @ up)


def _load(file: Path, shape: TypeAdapter[T]) -> T:
    try:
        return shape.validate_python(read_json(file))
    except ValidationError as error:
        first: Any = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "its content"
        raise InputError(f"{file}: {place} is {first['input']!r:.60}. {first['msg']}.") from None


def _by_image(folder: Path) -> dict[int, str]:
    files = FrameFiles(folder)
    if any(len(number) != 1 for number in files.numbers):
        raise InputError(f"{folder}: its files should be named by image id, as 000012.png.")
    return {number[0]: file for number, file in zip(files.numbers, files.paths, strict=True)}


def _mask_files(folder: Path) -> dict[int, dict[int, Path]]:
    """By image, and by place in that image's annotations."""
    files: dict[int, dict[int, Path]] = {}
    for file in sorted(folder.iterdir()) if folder.is_dir() else ():
        if name := re.fullmatch(r"(\d+)_(\d+)\.png", file.name, re.IGNORECASE):
            files.setdefault(int(name[1]), {})[int(name[2])] = file
    return files
