"""The states of a stream that is longer than a report's history, kept in a temporary file."""

from __future__ import annotations

import weakref
from array import array
from collections import defaultdict
from functools import cached_property
from struct import Struct
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Any, get_args

from plausibility.report import Report, State, Track, Visibility

if TYPE_CHECKING:
    from plausibility.reasoner import Reasoner

_VISIBILITIES = get_args(Visibility)
_ROW = Struct("<qb9i15d")
_NONE = -1  # no pixel, box or track is negative


class Logbook:
    """Call `note(reasoner)` after every step, from the first, and give it to a writer.

    Whenever the reasoner's history is about to overflow, the older half is copied. By then its
    merges have been decided and its false masks dropped, so it reads like the report.
    """

    def __init__(self) -> None:
        self.frames = 0  # that have been noted
        self.tracks: dict[int, Track] = {}  # without their states
        self.surprise: dict[str, dict[int, float]] = defaultdict(dict)  # by rule and frame
        self._ends = array("q", [0])  # of each frame in the file

    @property
    def copied(self) -> int:
        """The number of frames that are in the file. The report holds the rest."""
        return len(self._ends) - 1

    def note(self, reasoner: Reasoner) -> None:
        self.frames += 1
        history = reasoner.config.history
        if history is not None and self.frames - self.copied >= history:
            self._copy(reasoner.so_far(self.copied), range(self.copied, self.frames - history // 2))

    def at(self, frame: int) -> dict[int, State]:
        """By track id."""
        self._file.seek(self._ends[frame])
        content = self._file.read(self._ends[frame + 1] - self._ends[frame])
        return {id: _unpack(frame, row) for id, *row in _ROW.iter_unpack(content)}

    @cached_property
    def _file(self) -> IO[bytes]:
        file = TemporaryFile()  # noqa: SIM115 - it lives as long as the logbook
        weakref.finalize(self, file.close)
        return file

    def _copy(self, report: Report, frames: range) -> None:
        rows: dict[int, list[bytes]] = {frame: [] for frame in frames}
        for track in report.tracks:
            self.tracks[track.id] = track.model_copy(update={"states": []})
            for state in track.states:
                if state.frame in rows:
                    rows[state.frame].append(_pack(track.id, state))
        self._file.seek(self._ends[-1])
        for packed in rows.values():
            self._ends.append(self._ends[-1] + self._file.write(b"".join(packed)))
        for rule, line in report.surprise.items():
            self.surprise[rule].update(line)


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
