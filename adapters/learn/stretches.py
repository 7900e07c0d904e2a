"""Cutting a stream into stretches that can be compared with the normal recordings."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from plausibility.report import Event, Report

from .episode import Episode
from .model import Pace

PATIENCE = 1.5  # times the longest normal pause, after which something is over
GRACE = 0.5  # seconds on top of that, as the tracker confirms events late
OVERLONG = 2.0  # times the longest normal recording, after which nothing more is waited for


@dataclass
class _Span:
    """From a first event to the latest."""

    began: float
    latest: float

    def over(self, time: float, pause: float) -> bool:
        return time - self.latest > PATIENCE * pause + GRACE


class Stretches:
    """Follows the events, and knows which objects, or whether all, have finished what they did."""

    def __init__(self, paces: Iterable[Pace]) -> None:
        each = [dict(pace) for pace in paces]
        self.pace = Pace(**{name: max(pace[name] for pace in each) for name in Pace.model_fields})
        self.start = (0, 0.0)  # the frame and time from which nothing has been taken as a whole
        self.first = True
        self._whole: _Span | None = None
        self._objects: dict[int, _Span] = {}
        self._taken: dict[int, int] = {}  # by track: the first frame that has not been judged
        self._broken = False  # the present stretch lost its beginning, so it is not whole

    def hear(self, events: Iterable[Event], time: float) -> None:
        for event in events:
            if event.kind != "enter" or event.frame:
                self._whole = self._whole or _Span(time, time)
                self._whole.latest = time
                self._objects.setdefault(event.track, _Span(time, time)).latest = time

    def quiet(self, time: float) -> bool:
        return bool(self._whole and self._whole.over(time, self.pace.pause))

    def overlong(self, time: float) -> bool:
        return time - (self._whole.began if self._whole else self.start[1]) > self._longest

    def silent_objects(self, time: float) -> set[int]:
        pause = self.pace.object_pause
        return {track for track, span in self._objects.items() if span.over(time, pause)}

    def overlong_objects(self, time: float) -> set[int]:
        return {track for track, span in self._objects.items() if time - span.began > self._longest}

    def since(self, tracks: Iterable[int] | None = None) -> int:
        """The first frame that is needed to judge these objects, or else everything."""
        starts = [self._taken.get(track, 0) for track in tracks or self._objects]
        return min(starts if tracks else [*starts, self.start[0]])

    def take_objects(self, report: Report, chosen: set[int] | None = None) -> Episode:
        """What these have done since they were last taken; by default, all that have news."""
        if chosen is None:
            chosen = {*self._objects, *(t.id for t in report.tracks if t.id not in self._taken)}
            chosen |= {e.track for e in report.events if e.frame >= self._taken.get(e.track, 0)}
        starts = {track: self._taken.get(track, 0) for track in chosen}
        tracks = []
        for track in report.tracks:
            first = bisect_left(
                track.states, starts.get(track.id, report.frames), key=lambda s: s.frame
            )
            tracks.append(track.model_copy(update={"states": track.states[first:]}))
        events = [e for e in report.events if e.frame >= starts.get(e.track, report.frames)]
        for each in chosen:
            self._objects.pop(each, None)
            self._taken[each] = report.frames
        return Episode.of(report.model_copy(update={"tracks": tracks, "events": events}))

    def take_idle(self, report: Report) -> Episode:
        """The objects that have never done anything. What is under way is left to finish."""
        idle = {track.id for track in report.tracks} - self._taken.keys() - self._objects.keys()
        episode = self.take_objects(report, idle)
        self._restart(report, broken=self._whole is not None)
        return episode

    def take_whole(self, report: Report, forced: bool) -> Episode | None:
        """None if the stretch is not whole, or is an idle one that nobody asked about."""
        events = [event for event in report.events if event.frame >= self.start[0]]
        episode = None
        if not self._broken and (self._whole or forced):
            episode = Episode.of(report.model_copy(update={"events": events}), start=self.start)
        self._restart(report, broken=False)
        return episode

    def _restart(self, report: Report, broken: bool) -> None:
        self.start, self.first = (report.frames, report.duration), False
        self._broken = broken
        self._whole = _Span(report.duration, self._whole.latest) if broken and self._whole else None
        present = {track.id for track in report.tracks}
        self._taken = {track: frame for track, frame in self._taken.items() if track in present}

    @property
    def _longest(self) -> float:
        return OVERLONG * self.pace.seconds + GRACE
