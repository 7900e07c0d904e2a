"""What learning keeps of a report: each free object's look, path and events."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter
from typing import get_args

import numpy as np

from plausibility.errors import InputError
from plausibility.report import Event, Happening, Report, State, Track
from plausibility.world.words import colour_name

from .context import Context
from .data import Array, Data, spaced

LEAST_SIGHTINGS = 3  # of an object that is worth judging
MOST_POINTS = 2000  # of one path
_ORDER = {kind: index for index, kind in enumerate(get_args(Happening))}


class Act(Data):
    """An event, with its parties named as they would be in any recording."""

    kind: Happening
    frame: int
    time: float
    track: int
    subject: str = ""  # its class name
    other: str = ""  # of what it touched: the class name, or else the kind of track

    @property
    def word(self) -> str:
        return f"{self.kind}({self.other})" if self.other else self.kind

    @property
    def full_word(self) -> str:
        return f"{self.subject}.{self.word}" if self.subject else self.word


class Story(Data):
    """One free object."""

    track: int
    label: str | None
    colour: tuple[int, int, int] | None
    extent: tuple[float, float, float]  # longest first
    path: Array  # rows of frame, time, x, y and z, with z up; a rest keeps only its two ends

    def __str__(self) -> str:
        words = ("the", colour_name(self.colour), self.label or "object", f"(track {self.track})")
        return " ".join(filter(None, words))

    @property
    def times(self) -> Array:
        return self.path[:, 1]

    @property
    def places(self) -> Array:
        return self.path[:, 2:]

    def moment(self, time: float) -> tuple[int, float]:
        """The frame at about `time`, and that time."""
        time = float(np.clip(time, self.times[0], self.times[-1]))
        return round(float(np.interp(time, self.times, self.path[:, 0]))), time


class Episode(Data):
    """One recording, or one stretch of a stream."""

    stories: list[Story]
    acts: list[Act]
    contexts: list[Context] = []
    posed: bool = True  # otherwise places are right of, ahead of and above the camera
    start: tuple[int, float] = (0, 0.0)  # frame and time
    end: tuple[int, float]
    lesson: int = 0  # 0 for a model's first recordings, and one more for each update

    @classmethod
    def of(
        cls, report: Report, contexts: Sequence[Context] = (), start: tuple[int, float] = (0, 0.0)
    ) -> Episode:
        axes = _upright(report)
        free = (track for track in report.tracks if track.role == "focus")
        stories = [story for track in free if (story := _story(track, axes))]
        return cls(
            stories=stories,
            acts=_acts(report, {story.track for story in stories}),
            contexts=list(contexts),
            posed=report.posed,
            start=start,
            end=(report.frames - 1, report.duration),
        )

    def by_object(self) -> list[tuple[Story, list[Act]]]:
        acts: dict[int, list[Act]] = {story.track: [] for story in self.stories}
        for act in self.acts:
            acts[act.track].append(act)
        return [(story, acts[story.track]) for story in self.stories]


def excerpt(report: Report, firsts: dict[int, int], stop: int | None = None) -> Report:
    """The states and events of some tracks, each from its first frame until before `stop`."""
    end = report.frames if stop is None else stop
    tracks = []
    for track in report.tracks:  # the others stay, without states, to name what was touched
        bounds = firsts.get(track.id, end), end
        first, last = (bisect_left(track.states, at, key=attrgetter("frame")) for at in bounds)
        tracks.append(track.model_copy(update={"states": track.states[first:last]}))
    events = [event for event in report.events if firsts.get(event.track, end) <= event.frame < end]
    return report.model_copy(update={"tracks": tracks, "events": events, "frames": end})


def happened(event: Event) -> bool:
    """What is there from the start has not entered: the recording merely began."""
    return (event.kind, event.frame) != ("enter", 0)


def moving(state: State) -> bool:
    return state.visibility == "seen" and any(state.velocity)


def as_episode(source: Episode | Report) -> Episode:
    if isinstance(source, Episode):
        return source
    if not isinstance(source, Report):
        raise InputError(
            f"a recording is a {type(source).__name__}; give a Report, or `observe(frames)`."
        )
    firsts = [track.states[0].frame for track in source.tracks if track.states]
    if any(event.frame < min(firsts, default=0) for event in source.events):
        raise InputError(
            f"this report has lost the states of its first {min(firsts):,} frames. "
            "Use `observe(frames)`, or a Reasoner with Config(history=None)."
        )
    return Episode.of(source)


def _upright(report: Report) -> Array:
    """The rotation from the report's frame to one with z up, as its columns."""
    if report.posed:
        return np.eye(3)
    up = np.array(report.up)
    right = np.eye(3)[0 if abs(up[0]) < 0.9 else 1]
    right = right - up * (right @ up)
    right /= np.linalg.norm(right)
    return np.column_stack([right, np.cross(up, right), up])


def _story(track: Track, axes: Array) -> Story | None:
    seen = [(s.frame, s.time, *s.center, *s.extent) for s in track.states if s.visibility == "seen"]
    if len(seen) < LEAST_SIGHTINGS:
        return None
    rows = np.array(seen)
    path = np.column_stack([rows[:, :2], rows[:, 2:5] @ axes]).round(4)
    moved = np.count_nonzero(np.diff(path[:, 2:], axis=0), axis=1) > 0
    path = path[np.concatenate([[True], moved[1:] | moved[:-1], [True]])]
    short, middle, long = np.sort(np.sort(rows[:, 5:]), axis=0)[len(rows) // 2].round(4).tolist()
    return Story(
        track=track.id,
        label=track.label,
        colour=track.colour,
        extent=(max(long, 1e-3), max(middle, 1e-3), max(short, 1e-3)),
        path=path[spaced(len(path), MOST_POINTS)],
    )


def _acts(report: Report, free: set[int]) -> list[Act]:
    labels = {track.id: track.label or "" for track in report.tracks}
    names = {track.id: track.label or track.kind for track in report.tracks}

    def act(event: Event) -> Act:
        other = "" if event.other is None else names.get(event.other, "background")
        known = event.model_dump(exclude={"other"})
        return Act(**known, subject=labels[event.track], other=other)

    events = [e for e in report.events if e.track in free and happened(e)]
    return [act(event) for event in sorted(events, key=lambda e: (e.frame, _ORDER[e.kind]))]
