"""The overlay on one frame."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from plausibility.errors import InputError
from plausibility.inputs import MAX_SIDE, Frame
from plausibility.report import Report, Track, Vector, Violation

from .annotation import Annotator
from .findings import finding, findings_of
from .painting import paint
from .pictures import Picture, Pixels, resized
from .story import Story


def draw(
    frame: Frame,
    source: Report | Sequence[Track],
    index: int | None = None,
    *,
    violations: Iterable[Violation] = (),
    width: int | None = None,
) -> Pixels:
    """A new RGB image of `frame`, with masks, ids, boxes, trails, ghosts and findings.

    Afterwards, give the report and the frame's `index`. Live, give `reasoner.tracks` and the
    `violations` so far. The image has the frame's size, unless a `width` is given.
    """
    if not isinstance(frame, Frame):
        raise InputError(f"frame is a {type(frame).__name__}; give a Frame.")
    if width is not None and not (isinstance(width, int) and 1 <= width <= MAX_SIDE):
        raise InputError(f"width is {width!r}; give a whole 1 to {MAX_SIDE} pixels.")
    up: Vector | None
    if isinstance(source, Report):
        if index is None or not 0 <= index < source.frames:
            raise InputError(f"index is {index}; give the frame's, from 0 to {source.frames - 1}.")
        story, up = Story.of(source), source.up
        findings = findings_of(source, story)
    else:
        states = (track.states[-1] for track in source if track.states)
        last, time = max(((state.frame, state.time) for state in states), default=(0, 0.0))
        story = Story(source, last + 1, last / time if time else 1.0)
        index, findings = last if index is None else index, []
        up = None if frame.pose is None else (0.0, 0.0, 1.0)
    findings += [finding(violation, story) for violation in violations]
    picture = Picture(frame)
    pixels = resized(picture.pixels, width or frame.camera.width)
    paint(pixels, Annotator(story, findings, up).camera(index, picture))
    return pixels
