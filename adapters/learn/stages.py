"""Learning's two parts in a batch: gathering for `fit`, and reviewing for `check --model`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from plausibility.inputs import Frame
from plausibility.report import Report

from ..batch.judging import Stage
from ..recordings.recording import Recording
from .context import Context, ContextMeter
from .episode import Episode
from .model import Model
from .model_file import checksum
from .observing import cycles
from .watcher import Watcher

if TYPE_CHECKING:
    from plausibility.reasoner import Reasoner


@dataclass
class Gathering(Stage):
    """Gives each recording's episodes. A worker judges one recording at a time."""

    name: ClassVar[str] = "episode"
    whole_history: ClassVar[bool] = True

    rest: float | None = None  # seconds between cycles; None: a recording is one episode
    _meter: ContextMeter = field(default_factory=ContextMeter, repr=False)
    _contexts: list[Context] = field(default_factory=list, repr=False)

    def watch(self, recording: Recording, reasoner: Reasoner) -> Callable[[Frame], None]:
        self._meter, self._contexts = ContextMeter(), []
        return lambda frame: self._keep(self._meter.see(frame))

    def finish(self, recording: Recording, report: Report) -> Any:
        self._keep(self._meter.finish())
        contexts, rest = self._contexts, self.rest
        episodes = cycles(report, contexts, rest) if rest else [Episode.of(report, contexts)]
        return [episode.model_dump(mode="json") for episode in episodes]

    def _keep(self, context: Context | None) -> None:
        if context:
            self._contexts.append(context)


@dataclass
class Reviewing(Stage):
    """Fills `report.unusual`, and notes the declared activities that were done."""

    name: ClassVar[str] = "learn"
    whole_history: ClassVar[bool] = True

    models: dict[str, Model]  # by file name
    _watcher: Watcher | None = None

    @classmethod
    def of(cls, files: Sequence[Path]) -> Reviewing:
        # Workers have no use for the recordings that a model remembers.
        lighter = {"memory": list[Episode]()}
        return cls({str(file): Model.load(file).model_copy(update=lighter) for file in files})

    def settings(self) -> str:
        return self._digest

    def watch(self, recording: Recording, reasoner: Reasoner) -> Callable[[Frame], None]:
        watcher = self._watcher = Watcher(self.models.values(), reasoner)

        def see(frame: Frame) -> None:
            watcher.step(frame)

        return see

    def finish(self, recording: Recording, report: Report) -> Any:
        watcher, self._watcher = self._watcher, None
        assert watcher
        report.unusual = watcher.finish().unusual
        if len(self.models) > 1:
            used = next(file for file, model in self.models.items() if model is watcher.model)
            recording.notes.append(f"The model that fits best is {used}.")
        recording.notes += [each.explanation for each in watcher.activities if each.done]

    @cached_property
    def _digest(self) -> str:
        return checksum(
            {file: model.model_dump(mode="json") for file, model in self.models.items()}
        )
