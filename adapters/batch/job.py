"""What a batch runs, and what a worker does with one input."""

from __future__ import annotations

import hashlib
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from plausibility.errors import InputError

from .version import code_version

Tick = Callable[[int, int | None], None]  # frames done, and their number if it is known
Result = dict[str, Any]  # plain JSON data


class Input(Protocol):
    @property
    def plausible(self) -> bool | None: ...

    def fingerprint(self) -> str: ...


Opened = TypeVar("Opened", bound=Input)


class Job(ABC, Generic[Opened]):
    """It is sent to each worker, so it must pickle."""

    @abstractmethod
    def settings(self) -> str:
        """All that a result depends on, besides the code and the input."""

    @abstractmethod
    def open(self, source: Path) -> Opened:
        """Look at an input, cheaply."""

    @abstractmethod
    def run(self, opened: Opened, tick: Tick) -> Result: ...

    def outputs(self, opened: Opened, result: Result) -> list[Path]:
        """The files that `run` wrote. A saved result is reused only while they are there."""
        return []

    def close(self) -> None:
        """Release whatever a worker kept from one input to the next."""


@dataclass(frozen=True)
class Outcome:
    """A result, or the reason that there is none."""

    source: Path
    result: Result | None = None
    error: str | None = None
    label: bool | None = None  # whether the input is truly plausible, if it says
    stamp: str = ""  # of the code, the settings and the input that gave the result
    reused: bool = False


@dataclass(frozen=True)
class Task:
    source: Path
    saved: Outcome | None = None  # from an earlier run, and perhaps out of date


def attempt(job: Job[Any], task: Task, tick: Tick = lambda done, total: None) -> Outcome:
    """Never raises, so that one input cannot lose the others."""
    source, saved = task.source, task.saved
    try:
        opened = job.open(source)
        made_from = ascii((code_version(), job.settings(), opened.fingerprint()))
        stamp = hashlib.sha256(made_from.encode()).hexdigest()
        result = saved.result if saved and saved.stamp == stamp else None
        if result is not None and all(file.exists() for file in job.outputs(opened, result)):
            return Outcome(source, result, label=opened.plausible, stamp=stamp, reused=True)
        return Outcome(source, job.run(opened, tick), label=opened.plausible, stamp=stamp)
    except (InputError, OSError) as error:
        cause = str(error)
    except Exception as error:
        cause = describe_fault(error)
    return Outcome(source, error=cause if str(source) in cause else f"{source}: {cause}")


def describe_fault(error: Exception) -> str:
    """One line for an error that is not the input's fault, with enough to report it."""
    if isinstance(error, MemoryError):
        return "it ran out of memory. Try fewer --jobs."
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}, line {place.lineno}"
    return f"internal error in {where}: {type(error).__name__}: {error}"
