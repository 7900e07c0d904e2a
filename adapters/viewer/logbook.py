"""The states of a stream that is longer than a report's history, kept in a temporary file."""

from __future__ import annotations

import os
import weakref
from array import array
from collections import defaultdict
from struct import Struct
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any, get_args

from plausibility.report import State, Track, Visibility

if TYPE_CHECKING:
    from plausibility.reasoner import Reasoner

_VISIBILITIES = get_args(Visibility)
_ROW = Struct("<qb9i15d")
_NONE = -1  # no pixel, box or track is negative


class Logbook:
    """Call `note(reasoner)` after every step, from the first, and give it to a writer."""

    def __init__(self) -> None:
        self.tracks: dict[int, Track] = {}  # as last known, without states
        self.surprise: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._file = TemporaryFile()  # noqa: SIM115 - it lives as long as the logbook
        weakref.finalize(self, self._file.close)
        self._ends = array("q", [0])
        self._heirs: dict[int, int] = {}  # of the tracklets that were merged
        self._false: set[int] = set()
        self._just_lost: set[int] = set()

    def __len__(self) -> int:
        return len(self._ends) - 1

    def note(self, reasoner: Reasoner) -> None:
        frame, tracks = len(self), reasoner.tracks
        self._file.seek(0, os.SEEK_END)
        written = self._file.write(b"".join(_pack(track.id, track.states[-1]) for track in tracks))
        self._ends.append(self._ends[-1] + written)
        if any(doubt.cause == "false_mask" for doubt in reasoner.diagnostics):
            self._false |= self._just_lost - {track.id for track in tracks}
        self._just_lost = {track.id for track in tracks}
        for track in tracks:
            known = self.tracks.get(track.id)
            if known is None or len(known.merges) != len(track.merges):
                self.learn_merges(track)
            track.states = []
            self.tracks[track.id] = track
        for rule, surprise in reasoner.surprise.items():
            if surprise > 0.01:
                self.surprise[rule].append((frame, surprise))

    def learn_merges(self, track: Track) -> None:
        for merge in track.merges:
            if merge.absorbed != track.id:
                self._heirs[merge.absorbed] = track.id
                self.tracks.pop(merge.absorbed, None)

    def at(self, frame: int) -> dict[int, State]:
        """By the id that each track came to have."""
        self._file.seek(self._ends[frame])
        content = self._file.read(self._ends[frame + 1] - self._ends[frame])
        states = {}
        for id, *row in _ROW.iter_unpack(content):  # by id: a sighting replaces the older guess
            if id in self._heirs or id not in self._false:
                while id in self._heirs:
                    id = self._heirs[id]
                states[id] = _unpack(frame, row)
        return states


def _pack(id: int, state: State) -> bytes:
    links = (state.held_by, state.supported_by, state.inside)
    return _ROW.pack(
        id,
        _VISIBILITIES.index(state.visibility),
        *state.pixel or (_NONE,) * 2,
        *state.box or (_NONE,) * 4,
        *(_NONE if link is None else link for link in links),
        state.time,
        *state.center,
        *state.extent,
        *state.orientation,
        *state.velocity,
        state.uncertainty,
    )


def _unpack(frame: int, row: list[Any]) -> State:
    def part(start: int, end: int) -> Any:
        return tuple(row[start:end])

    held_by, supported_by, inside = (None if link == _NONE else link for link in row[7:10])
    return State(
        frame=frame,
        time=row[10],
        visibility=_VISIBILITIES[row[0]],
        pixel=None if row[1] == _NONE else part(1, 3),
        box=None if row[3] == _NONE else part(3, 7),
        center=part(11, 14),
        extent=part(14, 17),
        orientation=part(17, 21),
        velocity=part(21, 24),
        uncertainty=row[24],
        held_by=held_by,
        supported_by=supported_by,
        inside=inside,
    )
