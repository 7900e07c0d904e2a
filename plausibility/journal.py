"""The record of a stream, kept within a fixed length: states, events and diagnostics."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from itertools import takewhile
from math import cos, sin
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from .boxes import Box
from .compiled import Array
from .report import Cause, Diagnostic, Event, Happening, Quaternion, State, Track, Vector
from .vectors import ZERO, dot
from .world.scenery import Surface
from .world.thing import Thing

MOST_NOTES = 2000  # diagnostics, and events


class Journal:
    def __init__(self, history: int | None) -> None:
        self.history = history
        self.fresh: list[Diagnostic] = []  # of this frame
        self.fresh_events: list[Event] = []
        self.diagnostics: deque[Diagnostic] = deque(maxlen=history and MOST_NOTES)
        self.events: deque[Event] = deque(maxlen=history and MOST_NOTES)
        self._open: dict[tuple[Cause, str], Diagnostic] = {}
        self._retired: deque[Track] = deque()
        self._outward: Array | None = None
        self._axes: tuple[Vector, Vector, Vector] | None = None
        self._turn: Quaternion = (0.0, 0.0, 0.0, 1.0)
        self._drawn: dict[object, tuple[Box, Vector, Quaternion]] = {}
        self._doing: dict[Thing, tuple[bool, bool, frozenset[int]]] = {}

    def begin(self, frame: int, outward: Array | None) -> None:
        self.fresh, self.fresh_events = [], []
        if self._open:
            self._open = {k: d for k, d in self._open.items() if d.last_frame >= frame - 1}
        if outward is not None and (
            self._outward is None or outward.base is not self._outward.base
        ):
            self._outward, self._drawn = outward, {}
            x, y, z = map(tuple, outward.T.tolist())
            self._axes = x, y, z
            self._turn = tuple(Rotation.from_matrix(np.array(outward.T)).as_quat().tolist())

    def outward(self, vector: Vector) -> Vector:
        """From the world's frame to the report's."""
        axes = self._axes
        if axes is None:
            return vector
        return dot(axes[0], vector), dot(axes[1], vector), dot(axes[2], vector)

    def doubt(self, cause: Cause, message: str, frame: int, tracks: list[int]) -> None:
        key = cause, str(tracks or message[:12])
        if key not in self._open:
            text = message[0].upper() + message[1:]
            self._open[key] = Diagnostic(
                cause=cause, frame=frame, last_frame=frame, message=text, tracks=tracks
            )
            self.diagnostics.append(self._open[key])
        self._open[key].last_frame = max(frame, self._open[key].last_frame)
        self.fresh.append(self._open[key].model_copy())

    def mask_fault(self, thing: Thing, frame: int) -> None:
        if thing.track.shown:
            message = f"{thing} has no mask of its own, but depth still shows it."
            self.doubt("segmenter_miss", message, frame, [thing.id])
        else:
            message = f"the mask of {thing} is split, or takes in something else."
            self.doubt("ambiguous_match", message, frame, [thing.id])

    def event(
        self, kind: Happening, thing: Thing, frame: int, time: float, other: int | None = None
    ) -> None:
        if thing.settled and not thing.driven:
            event = Event(kind=kind, frame=frame, time=time, track=thing.id, other=other)
            self.events.append(event)
            self.fresh_events.append(event)

    def merge(self, old: Thing, new: Thing) -> None:
        """Put the old thing's states before the new one's."""
        first = new.states[0].frame if new.states else new.track.born_frame
        while old.states and old.states[-1].frame >= first:
            old.states.pop()
        old.states.extend(new.states)
        new.states = old.states

    def retire(self, gone: Thing | Surface) -> None:
        if gone.states:
            self._retired.append(_track(gone, gone.states))

    def record(
        self, things: Sequence[Thing], surfaces: Sequence[Surface], frame: int, time: float
    ) -> None:
        drawn, self._drawn = self._drawn, {}
        doing, self._doing = self._doing, {}
        oldest = frame - self.history if self.history else -1
        for thing in things:
            track = thing.track
            sighting, pixel, rect = track.sighting, None, None
            _, center, orientation = self._draw(thing, track.box, drawn)
            if sighting:
                pixel, rect = sighting.pixel, sighting.rect
            if thing.seen and (track.shown or (track.tainted and track.survey.occupied)):
                pixel = track.survey.x, track.survey.y
            if not sighting or track.tainted:
                center = self.outward(thing.center)
            extent = track.box.exact[0] if track.box.exact else track.box.extent
            whereabouts, velocity = thing.whereabouts, thing.velocity
            thing.states.append(
                State(
                    frame, time, thing.visibility, pixel, rect, center, extent,
                    orientation, velocity if velocity is ZERO else self.outward(velocity),
                    track.sigma + whereabouts.spread if whereabouts else track.sigma,
                    (thing.held_by.id if thing.held_by else 0) if thing.held else None,
                    thing.supported_by.id if thing.supported_by else 0 if thing.grounded else None,
                    thing.inside.id if thing.inside else None,
                )
            )  # fmt: skip
            while thing.states[0].frame <= oldest:
                thing.states.popleft()
            if thing.settled and sighting:
                self._note_doings(thing, doing.get(thing), frame, time)
        for surface in surfaces:
            box, center, orientation = self._draw(surface, surface.box, drawn)
            seen = surface.sighting
            surface.states.append(
                State(
                    frame, time, "seen", seen.pixel, seen.rect, center, box.extent, orientation,
                    ZERO, seen.silhouette.grain, None, None, None,
                )
            )  # fmt: skip
            if surface.states[0].frame <= oldest:
                surface.states.popleft()
        while self._retired and self._retired[0].states[-1].frame <= oldest:
            self._retired.popleft()

    def tracks(self, live: Sequence[Thing | Surface], frames: int, since: int) -> list[Track]:
        oldest = max(frames - self.history if self.history else 0, since)
        retired = (
            track.model_copy(update={"states": _since(track.states, oldest)})
            for track in self._retired
        )
        tracks = [*retired, *(_track(each, _since(each.states, oldest)) for each in live)]
        return sorted((track for track in tracks if track.states), key=lambda track: track.id)

    @staticmethod
    def beliefs(live: Sequence[Thing | Surface]) -> list[Track]:
        tracks = (_track(each, [each.states[-1]]) for each in live if each.states)
        return sorted(tracks, key=lambda track: track.id)

    def _draw(
        self, owner: object, box: Box, drawn: dict[object, tuple[Box, Vector, Quaternion]]
    ) -> tuple[Box, Vector, Quaternion]:
        """The box's centre and orientation in the report's frame, reused while it stays put."""
        known = drawn.get(owner)
        if known is None or known[0] is not box:
            turn = box.exact[1] if box.exact else (0.0, 0.0, sin(box.yaw / 2), cos(box.yaw / 2))
            if self._axes:  # then boxes only turn about the vertical
                (x, y, z, w), s, c = self._turn, turn[2], turn[3]
                turn = (x * c + y * s, y * c - x * s, z * c + w * s, w * c - z * s)
            known = box, self.outward(box.center), turn
        self._drawn[owner] = known
        return known

    def _note_doings(
        self,
        thing: Thing,
        before: tuple[bool, bool, frozenset[int]] | None,
        frame: int,
        time: float,
    ) -> None:
        touching = frozenset(other.id for other in thing.touching) if thing.touching else _NOTHING
        falling = thing.unsupported_for > 0 and thing.velocity[2] < 0
        now = self._doing[thing] = thing.track.resting, falling, touching
        if before is None or before == now:
            return
        if now[0] != before[0] and (thing.habits.travelled or not now[0]):
            self.event("stop" if now[0] else "start", thing, frame, time)
        if falling and not before[1]:
            self.event("fall", thing, frame, time)
        for other in sorted(touching - before[2]):
            self.event("contact", thing, frame, time, other)


_NOTHING: frozenset[int] = frozenset()


def _since(states: Sequence[State], frame: int) -> Sequence[State]:
    if not states or states[0].frame >= frame:
        return states
    return list(takewhile(lambda state: state.frame >= frame, reversed(states)))[::-1]


def _track(source: Thing | Surface, states: Sequence[State]) -> Track:
    if isinstance(source, Surface):
        label, colour = source.sighting.label, source.sighting.colour
        known: dict[str, Any] = {"role": "environment"}
    else:
        label, colour = source.label, source.colour
        known = {"role": source.role, "merges": list(source.track.merges)}
    rounded = colour and (round(colour[0]), round(colour[1]), round(colour[2]))
    return Track.model_construct(
        id=source.id, kind=source.kind, label=label, colour=rounded, states=list(states), **known
    )
