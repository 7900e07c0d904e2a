"""Cutting a stream into stretches that can be compared with the normal recordings."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from plausibility.report import Event, Report

from .episode import Episode, excerpt, happened
from .model import Pace

PATIENCE = 1.5  # times the longest normal pause, after which something is over
GRACE = 0.5  # seconds on top of that, as the tracker confirms events late
OVERLONG = 2.0  # times the longest normal recording, after which nothing more is waited for
YOUNG = 2.0  # seconds within which a newcomer's entry may still be unconfirmed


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
        self.start = (0, 0.0)  # the frame and time at which this stretch began
        self._whole: _Span | None = None
        self._objects: dict[int, _Span] = {}  # those that have news
        self._unjudged: dict[int, int] = {}  # by track: the first such frame, if not `start`
        self._known: set[int] = set()  # tracks that have been judged before
        self._broken = False  # this stretch began in the middle of something
        self._longest = OVERLONG * self.pace.seconds + GRACE

    def hear(self, events: Iterable[Event], time: float) -> None:
        for event in events:
            if happened(event):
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

    @property
    def since(self) -> int:
        """The first frame that has not been judged for every object."""
        return min([self.start[0], *self._unjudged.values()])

    def take_objects(self, report: Report, chosen: set[int] | None = None) -> Episode:
        """What these have done since they were last taken; by default, all that have news."""
        if chosen is None:
            chosen = {track.id for track in report.tracks} - self._known | self._objects.keys()
            chosen |= {e.track for e in report.events if e.frame >= self._first(e.track)}
        firsts = {track: self._first(track) for track in chosen}
        self._known |= chosen
        for track in chosen:
            self._objects.pop(track, None)
            self._unjudged[track] = report.frames
        return Episode.of(excerpt(report, firsts))

    def take_idle(self, report: Report) -> Episode:
        """End an overlong stretch with the objects that did nothing. The others may finish."""
        new = [track for track in report.tracks if track.id not in self._known]
        young = {track.id for track in new if report.duration - track.states[0].time < YOUNG}
        busy = young | self._objects.keys()
        episode = self.take_objects(report, {track.id for track in new} - busy)
        self._restart(report, busy, broken=self._whole is not None)
        return episode

    def take_whole(self, report: Report, even_idle: bool) -> Episode | None:
        """End the stretch. It is returned if it is whole, and something happened in it."""
        episode = None
        if not self._broken and (self._whole or even_idle):
            firsts = {track.id: self.start[0] for track in report.tracks}
            episode = Episode.of(excerpt(report, firsts), start=self.start)
        self._restart(report, set(), broken=False)
        return episode

    def _first(self, track: int) -> int:
        return self._unjudged.get(track, self.start[0])

    def _restart(self, report: Report, busy: set[int], broken: bool) -> None:
        self._unjudged = {track: self._first(track) for track in busy}
        self._known &= {track.id for track in report.tracks}
        self.start, self._broken = (report.frames, report.duration), broken
        self._whole = _Span(report.duration, self._whole.latest) if broken and self._whole else None
