"""Close-ups of a finding."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from plausibility.report import Vector

from .annotation import Annotator
from .findings import Finding, Views
from .jpeg import data_url
from .marks import INK, WIDTH, Mark, Shape
from .pictures import Picture
from .projections import Perspective, corners
from .story import Story

ASPECT = 4 / 3

Window = tuple[float, float, float, float]  # left, top, width and height on the canvas


@dataclass(frozen=True)
class Crop:
    frame: int
    time: float
    url: str
    window: Window
    marks: list[Mark]


def crop(
    story: Story, found: Finding, views: Views, up: Vector, index: int, picture: Picture
) -> Crop:
    """Both crops of a finding take in the same places, so that they can be compared.

    Where a thing has changed, each is of its look alone, with nothing drawn over that.
    """
    view = Perspective(picture.frame)
    frames = (index,) if found.changed else (views.before, found.frame, views.after)
    left, top, width, height = _window(story, found, frames, view)
    marks = Annotator(story, [found], up, found.tracks).camera(index, picture)
    left_out = ("boxes", "masks", "trails", "ghosts") if found.changed else ("boxes",)
    # Whole pixels, so that the marks lie on the picture exactly.
    x, y = int(left / view.scale), int(top / view.scale)
    across, down = (max(round(side / view.scale), 1) for side in (width, height))
    pixels = picture.pixels[y : y + down, x : x + across]
    left, top, width, height = (round(n * view.scale, 1) for n in (x, y, *pixels.shape[1::-1]))
    shown = [
        mark
        for mark in marks
        if mark.layer not in left_out
        and mark.colour != INK
        and (
            isinstance(mark, Shape) or 0 <= mark.x - left <= width and -30 <= mark.y - top <= height
        )
    ]
    url = data_url(pixels, 320, 70 if max(pixels.shape) > 200 else 92)
    return Crop(index, story.time(index), url, (left, top, width, height), shown)


def _window(story: Story, found: Finding, frames: Sequence[int], view: Perspective) -> Window:
    places = []
    for frame in frames:
        for id in found.tracks:
            state = story.at(frame).get(id)
            if state is None or (found.changed and not state.pixel):
                continue
            wanted = id == found.tracks[0] or story.tracks[id].role == "focus"
            if wanted and (box := view(corners(state))) is not None:
                places.append(box)
    whole = np.array([WIDTH, view.height], float)
    if not places:
        return 0, 0, WIDTH, view.height
    points = np.concatenate(places).clip(0, whole)
    low, high = points.min(0), points.max(0)
    size = (high - low) * 1.5 + 90 if found.changed else (high - low) * 1.25 + (130, 150)
    width = max(size[0], size[1] * ASPECT)
    size = np.minimum((width, width / ASPECT), whole)
    left, top = ((low + high - size) / 2).clip(0, whole - size)
    return left, top, size[0], size[1]
