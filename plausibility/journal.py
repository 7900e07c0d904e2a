"""The record of a stream, kept within a fixed length: states, events and diagnostics."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from math import cos, sin
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from .boxes import Box
from .compiled import Array
from .history import History
from .report import Cause, Diagnostic, Event, Happening, Quaternion, State, Track, Vector
from .vectors import ZERO, dot
from .world.scenery import Surface
from .world.thing import Thing

MOST_NOTES = 2000  # diagnostics, and events
LOOSE = 256  # of a track's newest states are not packed, so that a short clip never pays for it
BLOCK = 64  # frames between two packings of one track


class Journal:
    def __init__(self, history: int | None) -> None:
        self.history = history
        self.fresh: list[Diagnostic] = []  # of this frame
        self.fresh_events: list[Event] = []
        self.diagnostics: deque[Diagnostic] = deque(maxlen=history and MOST_NOTES)
        self.events: deque[Event] = deque(maxlen=history and MOST_NOTES)
        self._open: dict[tuple[Cause, str], Diagnostic] = {}
        self._retired: deque[tuple[Track, History]] = deque()
        self._frame = 0
        self._outward: Array | None = None
        self._axes: tuple[Vector, Vector, Vector] | None = None
        self._turn: Quaternion = (0.0, 0.0, 0.0, 1.0)
        self._drawn: dict[object, tuple[Box, Vector, Quaternion]] = {}
        self._doing: dict[Thing, tuple[bool, bool, frozenset[int]]] = {}

    def begin(self, frame: int, outward: Array | None) -> None:
        self._frame, self.fresh, self.fresh_events = frame, [], []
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
        later = list(new.states.since(0))
        old.states.split(later[0].frame if later else new.track.born_frame)
        old.states.recent += later
        new.states = old.states

    def retire(self, gone: Thing | Surface) -> None:
        if gone.states.last_frame >= self._oldest:
            gone.states.pack(LOOSE if self._frame < LOOSE else 0, self._oldest)
            self._retired.append((_track(gone, []), gone.states))

    def record(
        self, things: Sequence[Thing], surfaces: Sequence[Surface], frame: int, time: float
    ) -> None:
        drawn, self._drawn = self._drawn, {}
        doing, self._doing = self._doing, {}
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
            thing.states.recent.append(
                State(
                    frame, time, thing.visibility, pixel, rect, center, extent,
                    orientation, velocity if velocity is ZERO else self.outward(velocity),
                    track.sigma + whereabouts.spread if whereabouts else track.sigma,
                    (thing.held_by.id if thing.held_by else 0) if thing.held else None,
                    thing.supported_by.id if thing.supported_by else 0 if thing.grounded else None,
                    thing.inside.id if thing.inside else None,
                )
            )  # fmt: skip
            if thing.settled and sighting:
                self._note_doings(thing, doing.get(thing), frame, time)
        for surface in surfaces:
            box, center, orientation = self._draw(surface, surface.box, drawn)
            seen = surface.sighting
            surface.states.recent.append(
                State(
                    frame, time, "seen", seen.pixel, seen.rect, center, box.extent, orientation,
                    ZERO, seen.silhouette.grain, None, None, None,
                )
            )  # fmt: skip
        if frame >= min(LOOSE, self.history or LOOSE):
            self._age([*things, *surfaces])

    def tracks(self, live: Sequence[Thing | Surface], since: int) -> list[Track]:
        oldest = max(self._oldest, since)
        retired = (
            track.model_copy(update={"states": list(states.since(oldest))})
            for track, states in self._retired
            if states.last_frame >= oldest
        )
        tracks = [*retired, *(_track(each, list(each.states.since(oldest))) for each in live)]
        return sorted((track for track in tracks if track.states), key=lambda track: track.id)

    @staticmethod
    def beliefs(live: Sequence[Thing | Surface]) -> list[Track]:
        tracks = (_track(each, each.states.recent[-1:]) for each in live if each.states.recent)
        return sorted(tracks, key=lambda track: track.id)

    @property
    def _oldest(self) -> int:
        """The first frame that a report has states for."""
        return max(self._frame + 1 - self.history, 0) if self.history else 0

    def _age(self, live: Sequence[Thing | Surface]) -> None:
        for each in live:
            if (self._frame + each.id) % BLOCK == 0:  # in turn, so that no frame pays for all
                each.states.pack(LOOSE, self._oldest)
        while self._retired and self._retired[0][1].last_frame < self._oldest:
            self._retired.popleft()[1].pack(0, self._oldest)  # its thing may outlive it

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


def _track(source: Thing | Surface, states: list[State]) -> Track:
    if isinstance(source, Surface):
        label, colour = source.sighting.label, source.sighting.colour
        known: dict[str, Any] = {"role": "environment"}
    else:
        label, colour = source.label, source.colour
        known = {"role": source.role, "merges": list(source.track.merges)}
    rounded = colour and (round(colour[0]), round(colour[1]), round(colour[2]))
    return Track.model_construct(
        id=source.id, kind=source.kind, label=label, colour=rounded, states=states, **known
    )
