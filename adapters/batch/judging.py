"""The job of judging recordings, which `check`, `intphys`, `demo` and `fit` share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import BaseModel

from plausibility.config import Config
from plausibility.report import Diagnostic, Report, Unusual, Violation

from ..recordings.layouts import open_recording
from ..recordings.recording import ReadOptions, Recording
from .job import Job, Result, Tick

if TYPE_CHECKING:
    from plausibility.inputs import Frame
    from plausibility.reasoner import Reasoner


class Verdict(BaseModel):
    """What a batch keeps of a report: all but the tracks, which are large."""

    plausible: bool
    conclusive: bool
    score: float
    violations: list[Violation]
    diagnostics: list[Diagnostic] = []
    unusual: list[Unusual] = []
    rule_scores: dict[str, float] = {}
    frames: int = 0
    duration: float = 0.0
    objects: int = 0  # tracks of free objects
    notes: list[str] = []
    extras: dict[str, Any] = {}  # by stage

    @classmethod
    def of(cls, report: Report, **more: Any) -> Verdict:
        shared = {name: value for name, value in report if name in cls.model_fields}
        return cls(**shared, objects=sum(track.role == "focus" for track in report.tracks), **more)


class Stage:
    """More work on each recording, done in the worker. Subclass it as a frozen dataclass."""

    name: ClassVar[str]  # its key in `Verdict.extras`
    whole_history: ClassVar[bool] = False  # whether it needs the states of every frame
    least_history: ClassVar[int] = 1  # else, those of how many frames

    def settings(self) -> str:
        """All that its result depends on, such as the content of a model file."""
        return repr(self)

    def watch(self, recording: Recording, reasoner: Reasoner) -> Callable[[Frame], None] | None:
        """Something to call with each frame, once the reasoner has taken it."""
        return None

    def finish(self, recording: Recording, report: Report) -> Any:
        """JSON data for the main process. It may write files, and add to `report.unusual`."""

    def outputs(self, recording: Recording) -> list[Path]:
        """The files that `finish` writes."""
        return []


@dataclass(frozen=True)
class Judging(Job[Recording]):
    """Each recording is judged alone, by a reasoner that has seen no other."""

    config: Config = field(default_factory=Config)
    options: ReadOptions = ReadOptions()
    stages: tuple[Stage, ...] = ()

    def settings(self) -> str:
        return repr((self.config, self.options, [stage.settings() for stage in self.stages]))

    def open(self, source: Path) -> Recording:
        return open_recording(source, self.options)

    def run(self, opened: Recording, tick: Tick) -> Result:
        report = self._judge(opened, tick)
        extras = {stage.name: stage.finish(opened, report) for stage in self.stages}
        notes = list(dict.fromkeys(opened.notes))  # a second pass over the frames repeats them
        return Verdict.of(report, notes=notes, extras=extras).model_dump(mode="json")

    def outputs(self, opened: Recording, result: Result) -> list[Path]:
        return [file for stage in self.stages for file in stage.outputs(opened)]

    def _judge(self, recording: Recording, tick: Tick) -> Report:
        from plausibility.reasoner import Reasoner  # only workers need the compiled code

        history = self.config.history
        for stage in self.stages:
            history = None if stage.whole_history else history and max(history, stage.least_history)
        reasoner = Reasoner(self.config.model_copy(update={"history": history}))
        watchers = [seen for stage in self.stages if (seen := stage.watch(recording, reasoner))]
        for index, frame in enumerate(recording):
            reasoner.step(frame)
            for watcher in watchers:
                watcher(frame)
            tick(index + 1, recording.length)
        return reasoner.finish()
