"""Workers on a Ray cluster, whose nodes see the same files at the same paths."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from plausibility.errors import InputError

from ..extras import require
from .job import Job, Outcome, Task, attempt
from .version import code_version


class RayWorkers:
    def __init__(self, job: Job[Any], count: int | None, address: str) -> None:
        if address.strip() in ("", "local"):  # Ray would start a cluster of its own
            raise InputError("--ray needs a running cluster. Without it, all local cores are used.")
        require("ray", "ray", "--ray")
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        self._ray: Any = import_module("ray")
        try:
            self._ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, RuntimeError, ValueError) as error:
            raise InputError(f"--ray {address}: cannot join that cluster: {error}") from None
        self._count = count
        self._job = self._ray.put(job)
        # Retries are the batch's business, so that they are counted as on one machine.
        self._remote = self._ray.remote(num_cpus=1, max_retries=0)(_attempt_on_node)
        self._busy: dict[Any, int] = {}

    def has_room(self) -> bool:
        # Twice the cores: none waits for us, and a cluster that can grow sees the demand.
        limit = self._count or 2 * max(1, self._ray.cluster_resources().get("CPU", 0))
        return len(self._busy) < limit

    def submit(self, ticket: int, task: Task) -> None:
        self._busy[self._remote.remote(self._job, task, code_version(), Path.cwd())] = ticket

    def collect(self) -> Iterator[tuple[int, Outcome | str]]:
        (ready,), _ = self._ray.wait(list(self._busy))
        answer: Outcome | str
        try:
            answer = self._ray.get(ready)
        except (self._ray.exceptions.RayTaskError, self._ray.exceptions.RaySystemError) as error:
            raise InputError(
                f"a Ray node cannot run the job: {getattr(error, 'cause', error)}. "
                "Install the same plausibility and rule plugins on every node."
            ) from None
        except self._ray.exceptions.RayError as error:
            answer = type(error).__name__
        yield self._busy.pop(ready), answer

    def close(self) -> None:
        self._ray.shutdown()  # which cancels our tasks


def _attempt_on_node(job: Job[Any], task: Task, version: str, folder: Path) -> Outcome:
    if code_version() != version:
        raise InputError("it has another version of the code")
    if not task.source.is_absolute() and not folder.is_dir():
        return Outcome(task.source, error=f"{task.source}: a Ray node cannot see {folder}.")
    with suppress(OSError):
        os.chdir(folder)  # relative paths mean what they meant to the user
    try:
        return attempt(job, task)
    finally:
        job.close()
