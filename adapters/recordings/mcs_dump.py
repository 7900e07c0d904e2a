"""The folder that MCS writes with `save_debug_images`, and with `save_debug_json` too."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from PIL import Image

from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

from ..files import read_text
from ..images import read_mask, read_rgb
from . import tables
from .mcs_steps import to_frame
from .recording import ReadOptions, Recording, segmentation_note

_BANDS = 400
_SETTINGS = {  # each key of mcs_output_N.json, what stands before its number, and its default
    "camera_field_of_view": ("", 42.5),
    "camera_clipping_planes": (r"[\[(][^,]{1,40},", 150.0),
    "physics_frames_per_second": ("", 20.0),
}


def read(path: Path, options: ReadOptions) -> Recording:
    depths, masks, colours = (_steps(path, k) for k in ("depth_map", "object_mask", "frame_image"))
    if not depths:
        raise InputError(
            f"{path}: it has no depth_map_N.png. Run MCS with save_debug_images and depth on."
        )
    steps = range(min(depths), max(depths | masks | colours) + 1)
    for kind, files in (("depth_map", depths), ("object_mask", masks), ("frame_image", colours)):
        if files and (absent := next((n for n in steps if n not in files), None)) is not None:
            raise InputError(f"{path / f'{kind}_{absent}.png'} is missing. Restore it.")
    notes = [segmentation_note()] * (not masks)
    output = path / f"mcs_output_{steps[0]}.json"
    text = read_text(output) if output.exists() else ""
    degrees, far, rate = (_setting(output, text, key) for key in _SETTINGS)
    if "camera_field_of_view" not in text:
        notes.append(f"It has no camera in {output.name}, so MCS's usual one was assumed.")

    def frames() -> Iterator[Frame]:
        for number in steps:
            step = SimpleNamespace(
                depth_map_list=[_depth(depths[number], far)],
                object_mask_list=[read_mask(masks[number])] if masks else [],
                image_list=[read_rgb(colours[number])] if colours else [],
                camera_field_of_view=degrees,
                physics_frames_per_second=options.fps or rate,
                step_number=number,
            )
            frame = to_frame(step)
            if options.intrinsics:
                frame.camera = Camera(frame.camera.width, frame.camera.height, *options.intrinsics)
            yield frame

    return Recording(path=path, frames=frames, length=len(steps), notes=notes)


def _setting(file: Path, text: str, key: str) -> float:
    """MCS writes that file for people, and not always as JSON. It leaves 0 for what it lacks."""
    before, usual = _SETTINGS[key]
    found = re.search(rf'"{key}":\s*(?:{before})?\s*"?([^\s",)}}\]]*)', text)
    if not found or found[1] in ("null", "None"):
        return usual
    (number,) = tables.numbers(str(file), found[1], 1, key)
    return number or usual


def _steps(folder: Path, kind: str) -> dict[int, Path]:
    named = ((re.fullmatch(rf"{kind}_(\d+)\.png", file.name), file) for file in folder.iterdir())
    return {int(name[1]): file for name, file in named if name}


def _depth(file: Path, far: float) -> Array:
    """Each band goes once round the hues, and saturation or value counts the bands."""
    picture = Image.fromarray(read_rgb(file)).convert("HSV")
    hue, saturation, value = (np.asarray(channel) for channel in picture.split())
    if np.mean(saturation < 55) > 0.01:
        raise InputError(f"{file}: it is not in MCS's hue bands. Save it with MCS 0.7 or later.")
    bands = np.where(value < 255, 455 - value.astype(np.float32), saturation - np.float32(55))
    depth = bands + (hue + np.float32(1)) / 256  # rounding down, in and out, lost one step
    # A band's last hue is the same red as its first. The neighbours tell which was meant.
    padded = np.pad(np.where(hue == 0, np.float32(np.inf), depth), 2, constant_values=np.inf)
    rows, columns = np.nonzero(hue == 0)
    offsets = np.array([(0, 2), (1, 2), (3, 2), (4, 2), (2, 0), (2, 1), (2, 3), (2, 4)])
    around = padded[rows + offsets[:, :1], columns + offsets[:, 1:]] - bands[rows, columns]
    last = np.abs(around - 1).min(0) < np.minimum(np.abs(around).min(0), 0.5)
    depth[rows[last], columns[last]] += 1 - 1.5 / 256
    depth[bands >= _BANDS] = np.inf
    return np.asarray(depth * np.float32(far / _BANDS))
