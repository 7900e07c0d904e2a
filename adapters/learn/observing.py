"""From frames to episodes: one for a recording, or one for each of its cycles."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise

from plausibility.config import Config
from plausibility.errors import InputError
from plausibility.inputs import Frame, Observation
from plausibility.report import Report, Track

from .context import Context, ContextMeter
from .episode import Episode, excerpt, happened, moving


def observe(frames: Iterable[Frame | Observation], config: Config | None = None) -> Episode:
    """Track one recording, and keep what learning needs of it."""
    return Episode.of(*_track(frames, config))


def observe_cycles(
    frames: Iterable[Frame | Observation], rest: float, config: Config | None = None
) -> list[Episode]:
    """Track a long recording, and cut it wherever nothing happens for `rest` seconds."""
    check_rest(rest)
    return cycles(*_track(frames, config), rest)


def check_rest(rest: float) -> None:
    if not 0 < rest < float("inf"):
        raise InputError(f"the rest between cycles is {rest}; give a number of seconds above 0.")


def cycles(report: Report, contexts: Sequence[Context], rest: float) -> list[Episode]:
    free = [track for track in report.tracks if track.role == "focus"]
    ids = {track.id for track in free}
    events = [e for e in report.events if e.track in ids and happened(e)]
    cuts = [(0, 0.0)]
    for last, coming in pairwise(events):
        if coming.time - last.time > rest:
            # Halfway through the least rest, so that neither cycle loses its edge.
            share = rest / 2 / (coming.time - last.time)
            frame = last.frame + 1 + int(share * (coming.frame - last.frame))
            if not any(_moving_at(track, frame) for track in free):
                cuts.append((frame, last.time + rest / 2))
    episodes = []
    for start, (stop, time) in pairwise([*cuts, (report.frames, report.duration)]):
        part = excerpt(report, {track.id: start[0] for track in report.tracks}, stop)
        within = [context for context in contexts if start[0] <= context.frame < stop]
        episodes.append(Episode.of(part.model_copy(update={"duration": time}), within, start))
    return episodes


def _moving_at(track: Track, frame: int) -> bool:
    index = bisect_left(track.states, frame, key=lambda state: state.frame)
    return any(state.frame == frame and moving(state) for state in track.states[index : index + 1])


def _track(
    frames: Iterable[Frame | Observation], config: Config | None
) -> tuple[Report, list[Context]]:
    from plausibility.reasoner import Reasoner

    reasoner = Reasoner((config or Config()).model_copy(update={"history": None}))
    meter, contexts = ContextMeter(), []
    for frame in frames:
        reasoner.step(frame)
        contexts.append(meter.see(frame))
    return reasoner.finish(), list(filter(None, [*contexts, meter.finish()]))
