"""The marks for one frame, in the camera's view and from above."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import dist

import cv2
import numpy as np

from plausibility.report import State, Track, Vector

from . import marks as m
from .findings import Finding, current
from .marks import Mark, Points, Shape
from .pictures import Picture
from .projections import EDGES, FromAbove, Perspective, corners, hull
from .story import Story

MOST_DRAWN = 25  # tracks in one frame: more would hide the picture
TRAIL = 1.5  # seconds
_TRAIL_POINTS = 24
_CIRCLE = np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 2 * np.pi, 48, endpoint=False)])


class Annotator:
    """Marks all tracks, or `only` those."""

    def __init__(
        self,
        story: Story,
        findings: Sequence[Finding],
        up: Vector | None,
        only: Sequence[int] = (),
    ) -> None:
        self._story, self._findings, self._up, self._only = story, findings, up, only

    def camera(self, index: int, picture: Picture) -> list[Mark]:
        view = Perspective(picture.frame)
        marks: list[Mark] = []
        for track, state, found in self._cast(index):
            box, colour = view(corners(state)), m.colour_of(track)
            outlines = [view.of_pixels(outline) for outline in picture.outlines(state)]
            free = track.role == "focus"
            if outlines:
                style = (1.5 if free else 1, True, False, 0.1 if free and not found else 0.0)
                marks.append(Shape("masks", colour, m.strokes(*outlines), *style))
            if box is not None and free:
                edges = m.strokes(*(box[edge] for edge in EDGES))
                if state.pixel:
                    marks.append(Shape("boxes", colour, edges, 0.9, closed=False))
                elif not found:
                    marks.append(_ghost("ghosts", colour, box))
            place = np.concatenate(outlines) if outlines else box if free or found else None
            if place is not None:
                marks += self._words(track, state, found, place, view)
            if free:
                marks += self._trail(track, state, found, view)
        return m.arranged(marks)

    def above(self, index: int, view: FromAbove, pose: Points | None) -> list[Mark]:
        marks = list(_camera_sign(view, pose)) if pose is not None else []
        for track, state, found in self._cast(index):
            free, colour = track.role == "focus", m.colour_of(track)
            place = hull(view(corners(state)))
            (left, top), (right, bottom) = place.min(0), place.max(0)
            if right < 0 or bottom < 0 or left > m.WIDTH or top > view.height:
                continue
            if state.pixel:
                marks.append(Shape("boxes", colour, m.strokes(place), fill=0.7 if free else 0.2))
            elif not (free or found):
                continue
            elif not found:
                marks.append(_ghost("ghosts", colour, place))
            marks += self._words(track, state, found, place, view)
            if free:
                marks += self._trail(track, state, found, view)
        return m.arranged(marks)

    def _cast(self, index: int) -> list[tuple[Track, State, Finding | None]]:
        """The tracks worth drawing, each with the strongest finding against it."""
        active = current(self._findings, index)
        blamed = {found.tracks[0]: found for found in reversed(active) if found.tracks}
        involved = {id for found in active for id in found.tracks}
        # What has turned into something else is not hidden: it is no more.
        replaced = {id for f in active if f.changed for id in f.tracks[1:]}
        cast = [
            (track, state, blamed.get(track.id))
            for track, state in self._story.things(index)
            if (state.pixel or track.id not in replaced)
            and (not self._only or track.id in self._only)
        ]
        cast.sort(key=lambda c: (c[0].id in involved, c[0].role == "focus", any(c[1].velocity)))
        return cast[-MOST_DRAWN:]

    def _words(
        self,
        track: Track,
        state: State,
        found: Finding | None,
        place: Points,
        view: Perspective | FromAbove,
    ) -> Iterator[Mark]:
        name = m.name_of(track)
        if found is None:
            words = "" if state.pixel else _whereabouts(state)
            if track.role == "focus":
                yield m.tag_over("ids", m.colour_of(track), name + words, place, view.height)
            else:
                yield m.tag_on(m.PLAIN, name, place, view.height)
            return
        colour = m.ALARM if found.impossible else m.ODD
        centre, radius = cv2.minEnclosingCircle(place.astype(np.float32))
        ring = _CIRCLE * (1.15 * radius + 10) + centre
        yield Shape("findings", colour, m.strokes(ring), 3.5)
        if not state.pixel:
            yield _ghost("findings", m.PAPER, place)
        if isinstance(view, Perspective) and found is current(self._findings, state.frame)[0]:
            yield m.spotlight(m.strokes(ring)[0], view.height)
        yield m.tag_over("findings", colour, f"{name}: {found.slogan(state)}", ring, view.height)
        if found.impossible and found.name == "continuity":
            yield from self._leap(found, colour, view)
        elif found.impossible and found.name == "gravity" and self._up:
            yield from _pull(state, self._up, colour, view)

    def _leap(self, found: Finding, colour: str, view: Perspective | FromAbove) -> Iterator[Mark]:
        """Where it was before it turned up where it should not be."""
        id = found.tracks[0]
        was, now = self._story.at(found.since).get(id), self._story.at(found.frame).get(id)
        if was and now and dist(was.center, now.center) > min(now.extent):
            box, path = view(corners(was)), view([was.center, now.center])
            if box is not None and path is not None:
                yield _ghost("findings", m.PAPER, box)
                yield m.tag_over("ghosts", m.PAPER, f"at {was.time:.2f} s", box, view.height)
                yield from m.arrow(colour, path[0], path[1])

    def _trail(
        self, track: Track, state: State, found: Finding | None, view: Perspective | FromAbove
    ) -> Iterator[Mark]:
        span = self._story.span(TRAIL) + (state.frame - found.since if found else 0)
        frames = range(state.frame, max(state.frame - span, -1), -1 - span // _TRAIL_POINTS)
        past = [then for frame in frames if (then := self._story.at(frame).get(track.id))]
        if max(dist(then.center, state.center) for then in past) < 0.3 * max(state.extent):
            return
        path = view([then.center for then in past])
        if path is None:
            return
        seen = [bool(a.pixel and b.pixel) for a, b in zip(past, past[1:], strict=False)]
        start = 0
        for end in range(1, len(past)):
            if end == len(seen) or seen[end] != seen[start]:
                line = m.strokes(path[start : end + 1])
                yield Shape("trails", m.colour_of(track), line, 1.5, False, not seen[start])
                start = end


def _ghost(layer: m.Layer, colour: str, points: Points) -> Shape:
    return Shape(layer, colour, m.strokes(hull(points)), 2.5, dashed=True, fill=0.25)


def _whereabouts(state: State) -> str:
    if state.inside and state.visibility == "hidden":
        return f" in {state.inside}"
    return " " + state.visibility.replace("_", " ")


def _pull(state: State, up: Vector, colour: str, view: Perspective | FromAbove) -> list[Shape]:
    """An arrow the way that it should go."""
    centre = np.array(state.center)
    line = view([centre, centre - 1.5 * max(state.extent) * np.array(up)])
    return [] if line is None else m.arrow(colour, line[0], line[1])


def _camera_sign(view: FromAbove, pose: Points) -> Iterator[Mark]:
    """A wedge that opens along the line of sight."""
    place, ahead = view([pose[:3, 3], pose[:3, 3] + pose[:3, 2] - 0.01 * pose[:3, 1]])
    along = 26 * (ahead - place) / (np.linalg.norm(ahead - place) or 1)
    across = 0.6 * np.array([along[1], -along[0]])
    if 0 < place[0] < m.WIDTH and 0 < place[1] < view.height:
        wedge = np.array([place, place + along + across, place + along - across])
        yield Shape("boxes", m.PLAIN, m.strokes(wedge), 1, fill=0.6)
        yield m.tag_over("ids", m.PLAIN, "camera", wedge, view.height)
