"""Close-ups of a finding."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .findings import Finding, Views
from .jpeg import data_url
from .marks import WIDTH, Mark, Shape
from .pictures import Picture
from .projections import Perspective, corners
from .story import Story

ASPECT = 4 / 3
_LEAST = 0.3 * WIDTH

Window = tuple[float, float, float, float]  # left, top, width and height on the canvas


@dataclass(frozen=True)
class Crop:
    frame: int
    time: float
    url: str
    window: Window
    marks: list[Mark]


def crop(
    story: Story, found: Finding, views: Views, index: int, picture: Picture, marks: list[Mark]
) -> Crop:
    """Both crops of a finding take in the same places, so that they can be compared."""
    view = Perspective(picture.frame)
    left, top, width, height = _window(story, found, views, view)
    # Whole pixels, so that the marks lie on the picture exactly.
    x, y = int(left / view.scale), int(top / view.scale)
    across, down = (max(round(side / view.scale), 1) for side in (width, height))
    pixels = picture.pixels[y : y + down, x : x + across]
    left, top, width, height = (round(n * view.scale, 1) for n in (x, y, *pixels.shape[1::-1]))
    shown = [
        mark
        for mark in marks
        if mark.layer != "boxes"
        and (
            isinstance(mark, Shape) or 0 <= mark.x - left <= width and -30 <= mark.y - top <= height
        )
    ]
    url = data_url(pixels, 320, 70)
    return Crop(index, story.time(index), url, (left, top, width, height), shown)


def _window(story: Story, found: Finding, views: Views, view: Perspective) -> Window:
    places = []
    for frame in (views.before, found.frame, views.after):
        for id in found.tracks:
            state = story.at(frame).get(id)
            wanted = state and (id == found.tracks[0] or story.tracks[id].role == "focus")
            if state and wanted and (box := view(corners(state))) is not None:
                places.append(box)
    whole = np.array([WIDTH, view.height], float)
    if not places:
        return 0, 0, WIDTH, view.height
    points = np.concatenate(places).clip(0, whole)
    low, high = points.min(0), points.max(0)
    width = max(*((high - low) * 1.25 + (130, 150)) * (1, ASPECT), _LEAST)
    size = np.minimum((width, width / ASPECT), whole)
    left, top = ((low + high - size) / 2).clip(0, whole - size)
    return left, top, size[0], size[1]
