"""The job of running scenes: the controller plays one, the reasoner watches, a history is left."""

from __future__ import annotations

import os
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from plausibility.config import Config
from plausibility.errors import InputError

from ...batch.job import Job, Result, Tick, describe_fault
from ...batch.judging import Verdict
from ...files import write_atomically
from ...recordings.recording import fingerprint
from .controller import CONFIG_VARIABLE, Controller, ControllerError, Setup
from .frames import to_frames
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
                with tempfile.TemporaryDirectory() as drafts:
                    verdict = self._play(controller, opened, last_step, Path(drafts), tick)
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
        self, controller: Controller, scene: SceneFile, last_step: int, drafts: Path, tick: Tick
    ) -> Verdict:
        from plausibility.reasoner import Reasoner  # only workers need the compiled code

        reasoner = Reasoner(self.config)
        steps = controller.steps(scene.content, last_step, drafts)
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
            controller.end_scene(*_GUESS, report={})
            cause = str(error) if isinstance(error, InputError) else describe_fault(error)
            history = self._publish(drafts, *_GUESS)
            raise InputError(f"{cause} A neutral answer was left in {history}.") from None
        rating, score = int(report.plausible), float(report.score)
        controller.end_scene(rating, score, step_reports(report, scores))
        extras = {"history": str(self._publish(drafts, rating, score)), "level": controller.level}
        return Verdict.of(report, extras=extras)

    def _publish(self, drafts: Path, rating: int, score: float) -> Path:
        """Move the history into place, once it is known to hold our answer."""
        draft = next(drafts.rglob("*.json"), None)
        if draft is None:
            raise InputError(
                f"MCS wrote no history. Set history_enabled in the file at {CONFIG_VARIABLE}, "
                "and take screenshot out of the scene."
            )
        history = History.load(draft)
        if (history.rating, history.score) != (rating, score):
            raise InputError(
                f"MCS wrote the rating {history.rating}, though it was given {rating}."
            )
        target = self.setup.out / "SCENE_HISTORY" / draft.relative_to(drafts)
        write_atomically(target, draft.read_bytes())
        return target
