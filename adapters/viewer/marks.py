"""What an overlay is made of. Pages and videos paint the same marks, on a canvas 1000 wide."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from plausibility.report import Track

Points = NDArray[np.float64]
Layer = Literal["masks", "boxes", "trails", "ghosts", "ids", "findings"]
Stroke = tuple[int, ...]  # x, y, x, y, ...

WIDTH = 1000
# After Okabe and Ito. No track is given the colour of a finding, and no meaning rests on hue.
ALARM, ODD, PLAIN, INK, PAPER = "#ff7a2e", "#f5b8ff", "#c9ced6", "#11151c", "#f2f4f7"
TRACK_COLOURS = ("#56b4e9", "#f0e442", "#2fd0a2", "#e79ac4", "#9aa5ff")
TAG_HEIGHT, _LETTER = 30, 10  # the room that a tag is given
_FAR = 4 * WIDTH


class Shape(NamedTuple):
    layer: Layer
    colour: str
    strokes: tuple[Stroke, ...]
    width: float = 1.5  # in screen pixels; a thick line has a dark casing, to show on anything
    closed: bool = True
    dashed: bool = False
    fill: float = 0.0  # opacity


class Tag(NamedTuple):
    """Words whose lower edge is centred on a point."""

    layer: Layer
    colour: str
    text: str
    x: int
    y: int

    @property
    def reach(self) -> float:
        return _LETTER * (len(self.text) + 1) * (0.7 if self.layer == "findings" else 0.5)


Mark = Shape | Tag


def colour_of(track: Track) -> str:
    return TRACK_COLOURS[track.id % len(TRACK_COLOURS)] if track.role == "focus" else PLAIN


def name_of(track: Track) -> str:
    return f"{track.id} {track.label[:24]}" if track.label else str(track.id)


def strokes(*lines: ArrayLike) -> tuple[Stroke, ...]:
    return tuple(
        tuple(np.minimum(np.maximum(np.rint(line), -_FAR), _FAR).astype(int).ravel().tolist())
        for line in lines
    )


def tag_over(layer: Layer, colour: str, text: str, points: Points, height: int) -> Tag:
    """Above the points, or below them where there is no room."""
    (left, top), (right, bottom) = points.min(0), points.max(0)
    y = top - 5 if top > TAG_HEIGHT + 12 else bottom + TAG_HEIGHT + 10
    middle = (max(left, 0) + min(right, WIDTH)) / 2
    return Tag(layer, colour, text, round(min(max(middle, 0), WIDTH)), round(min(y, height)))


def tag_on(colour: str, text: str, points: Points, height: int) -> Tag:
    """In the middle, where it cannot be taken for a neighbour's."""
    inside = points.clip(0, (WIDTH, height))
    x, y = (inside.min(0) + inside.max(0)) / 2
    return Tag("ids", colour, text, round(x), round(y) + TAG_HEIGHT // 2)


def spotlight(ring: Stroke, height: int) -> Shape:
    """Dims all but the ring's inside, so that it stands out in any colours and to any eye."""
    whole = 0, 0, WIDTH, 0, WIDTH, height, 0, height
    return Shape("findings", INK, (whole, ring), 0, fill=0.38)


def arrow(colour: str, start: Points, end: Points) -> list[Shape]:
    length = float(np.linalg.norm(end - start))
    if length < 12:
        return []
    back = (start - end) / length * min(18, length / 2)
    side = np.array([back[1], -back[0]]) / 2
    head = [end, end + back + side, end + back - side]
    return [
        Shape("findings", colour, strokes([start, end + back]), 2.5, closed=False, dashed=True),
        Shape("findings", colour, strokes(head), fill=1.0),
    ]


def arranged(marks: Iterable[Mark]) -> list[Mark]:
    """In the order of painting, with tags moved off each other. Findings are on top."""
    ranked = sorted(marks, key=lambda mark: (mark.layer == "findings", mark.colour != INK))
    placed: list[Tag] = []
    for tag in (mark for mark in reversed(ranked) if isinstance(mark, Tag)):
        step = -TAG_HEIGHT - 4 if tag.y > 5 * TAG_HEIGHT else TAG_HEIGHT + 4
        near = [other.y for other in placed if abs(other.x - tag.x) < other.reach + tag.reach]
        rows = (tag.y + n * step for n in range(4))
        free = next((y for y in rows if all(abs(y - taken) > TAG_HEIGHT for taken in near)), tag.y)
        placed.append(tag._replace(y=free))
    return [*(mark for mark in ranked if isinstance(mark, Shape)), *reversed(placed)]
