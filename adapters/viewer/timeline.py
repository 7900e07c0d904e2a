"""What a page's timeline shows. Places along it are percentages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil, floor, log10

from plausibility.report import Diagnostic, Report, Track

from .findings import Finding
from .marks import colour_of
from .story import Story

COLUMNS = 600  # a longer recording is sampled
MOST_LANES = 30
FULL_SURPRISE = 2.0  # at the top of a rule's lane


@dataclass
class Run:
    state: str
    first: int
    last: int


@dataclass
class Lane:
    track: Track
    colour: str
    runs: list[Run] = field(default_factory=list)


class Timeline:
    def __init__(self, report: Report, story: Story, findings: Sequence[Finding]) -> None:
        self.frames, self._story = story.frames, story
        self._stride = ceil(story.frames / COLUMNS)
        lanes = self._lanes()
        blamed = {id for found in findings for id in found.tracks[:1]}
        lanes.sort(key=lambda n: (n.track.id not in blamed, n.track.role != "focus", n.track.id))
        self.objects = sum(lane.track.role == "focus" for lane in lanes)
        self.lanes, self.more_lanes = lanes[:MOST_LANES], max(len(lanes) - MOST_LANES, 0)
        self.surprise = {rule: self._bars(line) for rule, line in story.surprise(report).items()}
        self.doubts: dict[str, list[Diagnostic]] = {}
        for doubt in report.diagnostics:
            row = self.doubts.setdefault(doubt.cause.replace("_", " "), [])
            if not row or doubt.last_frame >= row[-1].last_frame + 2 * self._stride - 1:
                row.append(doubt)
        self.ticks = self._ticks(report.duration)

    def place(self, frame: float) -> float:
        """Of the frame's start."""
        return round(100 * frame / self.frames, 3)

    def longest_hiding(self) -> int:
        """A frame in which a ghost shows, or else the first."""
        runs = [
            run
            for lane in self.lanes
            for run in lane.runs
            if run.state == "hidden" and lane.track.role == "focus"
        ]
        longest = max(runs, key=lambda run: run.last - run.first, default=Run("", 0, 0))
        return (longest.first + longest.last) // 2

    def _lanes(self) -> list[Lane]:
        lanes: dict[int, Lane] = {}
        for frame in range(0, self.frames, self._stride):
            last = min(frame + self._stride, self.frames) - 1
            for track, state in self._story.things(frame):
                if track.id not in lanes:
                    lanes[track.id] = Lane(track, colour_of(track))
                runs = lanes[track.id].runs
                if runs and runs[-1].state == state.visibility and runs[-1].last == frame - 1:
                    runs[-1].last = last
                else:
                    runs.append(Run(state.visibility, frame, last))
        return list(lanes.values())

    def _bars(self, line: Mapping[int, float]) -> str:
        """An SVG path in a box that is `frames` wide and 1 high."""
        peaks: dict[int, float] = {}
        for frame, surprise in line.items():
            column = frame - frame % self._stride
            peaks[column] = max(peaks.get(column, 0.0), min(surprise / FULL_SURPRISE, 1.0))
        return "".join(f"M{x} 1v-{peak:.2f}h{self._stride}V1z" for x, peak in peaks.items())

    def _ticks(self, duration: float) -> list[tuple[float, str]]:
        if duration <= 0:
            return [(0.0, "0 s")]
        unit, name = (60, "min") if duration > 600 else (1, "s")
        step = round_below(duration / unit / 3) * unit
        ticks, frame = [], 0
        for count in range(floor(0.95 * duration / step) + 1):
            while (
                frame + self._stride < self.frames and self._story.time(frame) < count * step - 1e-6
            ):
                frame += self._stride
            ticks.append((self.place(frame + 0.5), f"{count * step / unit:g} {name}"))
        return ticks


def round_below(value: float) -> float:
    """The largest of ..., 1, 2, 5, 10, ... that is no more than `value`."""
    power = 10.0 ** floor(log10(value))
    return next((n * power for n in (5, 2) if n * power <= value), power)
