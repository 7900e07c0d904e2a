"""The job of running scenes: the controller plays one, the reasoner watches, a history is left."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from plausibility.config import Config
from plausibility.errors import InputError

from ...batch.job import Job, Result, Tick, describe_fault
from ...batch.judging import Verdict
from ...files import write_atomically
from ...recordings.mcs_steps import to_frames
from ...recordings.recording import fingerprint
from .controller import CONFIG_VARIABLE, Controller, ControllerError, Setup
from .history import History, step_reports
from .scenes import SceneFile

_GUESS = (1, 0.5)  # a rating and a score; a guess is right half the time, and no answer never


@dataclass
class Running(Job[SceneFile]):
    """Each worker keeps one controller, as Unity is slow to start. No reasoner sees two scenes."""

    setup: Setup
    config: Config = field(default_factory=Config)
    _controller: Controller | None = None

    def settings(self) -> str:
        file = os.environ.get(CONFIG_VARIABLE)
        files = fingerprint([self.setup.unity, *([file] if file else [])])
        return repr((self.setup, self.setup.out.absolute(), self.config, files))

    def open(self, source: Path) -> SceneFile:
        return SceneFile.load(source)

    def run(self, opened: SceneFile, tick: Tick) -> Result:
        last_step = opened.last_step()
        for retry in (False, True):  # Unity crashes now and then
            controller = self._controller = self._controller or Controller(self.setup)
            try:
                verdict = self._play(controller, opened, last_step, tick)
                break
            except ControllerError:
                self.close()
                if retry:
                    raise
            except BaseException:
                self.close()  # it may be in the middle of the scene
                raise
        return verdict.model_dump(mode="json")

    def outputs(self, opened: SceneFile, result: Result) -> list[Path]:
        return [Path(result["extras"]["history"])]

    def close(self) -> None:
        if self._controller:
            self._controller.close()
            self._controller = None

    def _play(
        self, controller: Controller, scene: SceneFile, last_step: int, tick: Tick
    ) -> Verdict:
        from plausibility.reasoner import Reasoner  # only workers need the compiled code

        reasoner = Reasoner(self.config)
        steps = controller.steps(scene.content, last_step)
        scores = []
        try:
            for frame in (frame for step in steps for frame in to_frames(step)):
                reasoner.step(frame)
                scores.append(reasoner.score)
                tick(len(scores), last_step + 1)
            report = reasoner.finish()
        except ControllerError:
            raise
        except Exception as error:
            for _ in steps:
                pass
            cause = str(error) if isinstance(error, InputError) else describe_fault(error)
            history = self._end(controller, *_GUESS, {})
            raise InputError(f"{cause} A neutral answer was left in {history}.") from None
        entries = step_reports(report, scores)
        history = self._end(controller, int(report.plausible), float(report.score), entries)
        return Verdict.of(report, extras={"history": str(history), "level": controller.level})

    def _end(
        self, controller: Controller, rating: int, score: float, steps: dict[int, Any]
    ) -> Path:
        """End the scene, and put its history in place once it is known to hold our answer."""
        draft, name = controller.end_scene(rating, score, steps)
        history = History.load(draft)
        if (history.rating, history.score) != (rating, score):
            raise InputError(f"MCS wrote the rating {history.rating} for our {rating}.")
        target = self.setup.out / "SCENE_HISTORY" / name
        write_atomically(target, draft.read_bytes())
        draft.write_bytes(b"")  # it must stay, or MCS fails to begin the next scene's
        return target
