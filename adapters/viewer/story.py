"""A report, read frame by frame."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from plausibility.errors import InputError
from plausibility.inputs import Frame
from plausibility.report import Report, State, Track

from .logbook import Logbook

SCENERY = ("floor", "wall", "background")  # they fill the picture, and are not drawn
_REMEMBERED = 400  # frames whose states are at hand, for trails
_FRAME = attrgetter("frame")


class Story:
    """The state of every track at any frame. A logbook supplies the older ones."""

    def __init__(
        self, tracks: Sequence[Track], frames: int, rate: float, logbook: Logbook | None = None
    ) -> None:
        self.frames, self.rate = frames, rate
        self._recent = [track for track in tracks if track.states]
        self._logbook = logbook or Logbook()
        self._known: dict[int, dict[int, State]] = {}
        self.tracks = self._logbook.tracks | {track.id: track for track in tracks}

    @classmethod
    def of(cls, report: Report, logbook: Logbook | None = None) -> Story:
        if not isinstance(report, Report):
            raise InputError(f"report is a {type(report).__name__}; give what finish() returned.")
        if logbook is not None and logbook.frames != report.frames:
            raise InputError(
                f"The logbook has {logbook.frames} frames and the report {report.frames}. "
                "Call logbook.note(reasoner) once after every step."
            )
        rate = (report.frames - 1) / report.duration if report.duration else 1.0
        return cls(report.tracks, report.frames, rate, logbook)

    def span(self, seconds: float) -> int:
        """In frames, within what is worth looking through however fast the camera is."""
        return min(max(round(seconds * self.rate), 1), max(round(seconds * 120), 1))

    def at(self, frame: int) -> dict[int, State]:
        """By track id."""
        if frame not in self._known:
            if len(self._known) >= _REMEMBERED:
                del self._known[next(iter(self._known))]
            self._known[frame] = self._look_up(frame)
        return self._known[frame]

    def things(self, frame: int) -> Iterator[tuple[Track, State]]:
        """All but the scenery."""
        for id, state in self.at(frame).items():
            if (track := self.tracks[id]).kind not in SCENERY:
                yield track, state

    def states(self, id: int, first: int, last: int) -> list[State]:
        """Of one track, both ends included."""
        frames = range(max(first, 0), min(last + 1, self.frames))
        return [state for frame in frames if (state := self.at(frame).get(id))]

    def surprise(self, report: Report) -> dict[str, dict[int, float]]:
        """By rule and frame, where there is any."""
        older = self._logbook.surprise
        return {
            rule: older.get(rule, {}) | dict(report.surprise.get(rule, ()))
            for rule in report.rule_scores
        }

    def time(self, frame: int) -> float:
        return next((state.time for state in self.at(frame).values()), frame / self.rate)

    def numbered(self, frames: Iterable[Frame]) -> Iterator[tuple[int, Frame]]:
        """Refuses frames that cannot be the ones that were judged."""
        count = 0
        for count, frame in enumerate(frames, start=1):
            if not isinstance(frame, Frame):
                raise InputError(f"Pictures are made of Frames, not of {type(frame).__name__}s.")
            if count > self.frames:
                break
            yield count - 1, frame
        if count != self.frames:
            given = "more" if count > self.frames else count
            raise InputError(
                f"The report is of {self.frames} frames, but {given} were given. "
                "Give the frames that were judged, again from the first."
            )

    def _look_up(self, frame: int) -> dict[int, State]:
        if 0 <= frame < self._logbook.copied:
            return self._logbook.at(frame)
        found = {}
        for track in self._recent:
            states = track.states
            if states[0].frame <= frame <= states[-1].frame:
                state = states[bisect_left(states, frame, key=_FRAME)]
                if state.frame == frame:
                    found[track.id] = state
        return found
