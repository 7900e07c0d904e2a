"""Our end of the bridge: the MCS controller, running in a process and environment of its own."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any, cast

import numpy as np

from plausibility.errors import InputError

from . import bridge

MAKE_ENVIRONMENT = (
    "python3.10 -m venv .venv-mcs && "
    f".venv-mcs/bin/pip install machine_common_sense=={bridge.VERSION} 'numpy<2' portalocker"
)
CONFIG_VARIABLE = "MCS_CONFIG_FILE_PATH"  # MCS prefers this file to the settings that it is given


class ControllerError(InputError):
    """The controller stopped, and must be started anew."""


@dataclass(frozen=True)
class Setup:
    python: Path  # of the environment that has machine_common_sense
    unity: Path
    out: Path = Path()  # where SCENE_HISTORY is made
    level: str = "level2"
    team: str = ""
    evaluation: str = "eval_0"


class Controller:
    def __init__(self, setup: Setup) -> None:
        # Our own packages must not shadow those of that environment.
        env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "PYTHONHOME")}
        if env.get(CONFIG_VARIABLE):
            env[CONFIG_VARIABLE] = str(Path(env[CONFIG_VARIABLE]).absolute())
        setup.out.mkdir(parents=True, exist_ok=True)
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - closed with the controller
        self._drafts = tempfile.TemporaryDirectory()
        self._scenes = 0
        self._process = subprocess.Popen(
            [setup.python.absolute(), bridge.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            cwd=setup.out,
            env=env,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        config = {
            "metadata": setup.level,
            "team": setup.team,
            "evaluation_name": setup.evaluation,
            "history_enabled": True,
            "terminal_output": False,
        }
        try:
            self._send({"config": config, "unity": str(setup.unity.absolute())})
            self.level: str = self._receive()["level"]
        except BaseException:
            self.close()
            raise

    def steps(self, scene: dict[str, Any], last_step: int) -> Iterator[Any]:
        """Start a scene and pass through it. Each step is like a `StepMetadata`."""
        self._scenes += 1
        self._send({"scene": scene, "last_step": last_step, "drafts": str(self._folder())})
        while "step" in (message := self._receive()):
            images: dict[str, list[Any]] = {key: [] for key in bridge.IMAGES}
            for key, kind, shape in message["arrays"]:
                array = np.empty(shape, kind)
                if cast(Any, self._answers).readinto(array.data) != array.nbytes:
                    raise self._stopped("it ended in the middle of a frame")
                images[key].append(array)
            yield SimpleNamespace(**message["step"], **images)

    def end_scene(self, rating: int, score: float, report: dict[int, Any]) -> tuple[Path, Path]:
        """Returns the draft of the history, and its name within SCENE_HISTORY."""
        self._send({"rating": rating, "score": score, "report": report})
        self._receive()
        for draft in self._folder().rglob("*.json"):
            return draft, draft.relative_to(self._folder())
        raise InputError(
            f"MCS wrote no history. Set history_enabled in the file at {CONFIG_VARIABLE}, "
            "and take screenshot out of the scene."
        )

    def close(self) -> None:
        """The bridge stops Unity when its pipes close, as they also do if we are killed."""
        for pipe in (self._requests, self._answers):
            with suppress(OSError):
                pipe.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        self._process.kill()
        self._process.wait()
        self._log.close()
        self._drafts.cleanup()

    def _folder(self) -> Path:
        return Path(self._drafts.name, str(self._scenes))

    def _send(self, message: dict[str, Any]) -> None:
        with suppress(OSError):  # it has stopped, and `_receive` will say why
            bridge.send(cast(Any, self._requests), message)

    def _receive(self) -> Any:
        try:
            message = json.loads(self._answers.readline())
        except ValueError:
            raise self._stopped("it ended without a word") from None
        if "error" in message:
            raise self._stopped(message["error"])
        return message

    def _stopped(self, cause: str) -> ControllerError:
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 2000))
        said = self._log.read().decode(errors="replace").strip().splitlines()
        advice = f" Its last output: {said[-1]}" if said else ""
        if cause.startswith(("ImportError: libG", "ImportError: libg")):
            advice = " Install the system packages libgl1 and libglib2.0-0."
        elif "NotFoundError" in cause and "File" not in cause or bridge.VERSION in cause:
            advice = f" Make its environment with: {MAKE_ENVIRONMENT}"
        return ControllerError(f"the MCS controller stopped: {cause}.{advice}")
