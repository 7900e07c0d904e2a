"""Hands inputs to workers, saves what comes back, and gives it out in the order of the inputs."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

from .cluster import RayWorkers
from .job import Job, Outcome, Task, attempt
from .pool import LocalWorkers, core_count
from .store import Store


class Workers(Protocol):
    def has_room(self) -> bool: ...

    def submit(self, ticket: int, task: Task) -> None: ...

    def collect(self) -> Iterator[tuple[int, Outcome | str]]:
        """Wait for news. Text in place of an outcome says how a worker died."""

    def close(self) -> None: ...


class Listener:
    """Hears how a batch is going. All of it is called in the main process."""

    def compiling(self) -> None:
        """A worker is compiling the kernels, as happens once after installing."""

    def frame(self, done: int, total: int | None) -> None:
        """Called only when there is a single input."""

    def finished(self, outcome: Outcome) -> None:
        """Called in the order of finishing."""


def run_batch(
    job: Job[Any],
    sources: Sequence[Path],
    *,
    jobs: int | None = None,
    ray: str | None = None,
    store: Store | None = None,
    listener: Listener | None = None,
) -> Generator[Outcome, None, None]:
    """One outcome for each source, in their order, on `jobs` cores or the Ray cluster at `ray`.

    Workers are fresh processes, so a script that calls this needs the usual `__main__` guard.
    """
    listener = listener or Listener()

    def task(ticket: int) -> Task:
        return Task(sources[ticket], store.load(sources[ticket]) if store else None)

    finished: Generator[tuple[int, Outcome], None, None]
    if ray:
        finished = _spread(RayWorkers(job, jobs, ray), task, len(sources))
    elif len(sources) == 1:
        finished = _here(job, task(0), listener)
    else:
        workers = LocalWorkers(job, jobs or core_count(), listener.compiling)
        finished = _spread(workers, task, len(sources))

    early: dict[int, Outcome] = {}
    given = 0
    with closing(finished):
        for ticket, outcome in finished:
            if store and outcome.result is not None and not outcome.reused:
                store.save(outcome)
            listener.finished(outcome)
            early[ticket] = outcome
            while given in early:
                yield early.pop(given)
                given += 1


def _here(
    job: Job[Any], task: Task, listener: Listener
) -> Generator[tuple[int, Outcome], None, None]:
    """A lone input is not worth starting a process for."""
    from plausibility.compiled import announce

    announce(listener.compiling)
    with closing(job):
        yield 0, attempt(job, task, listener.frame)


def _spread(
    workers: Workers, task: Callable[[int], Task], count: int
) -> Generator[tuple[int, Outcome], None, None]:
    waiting = deque(range(count))
    running: dict[int, Task] = {}
    retried: set[int] = set()
    done: list[tuple[int, Outcome]] = []
    with closing(workers):
        while waiting or running:
            while waiting and workers.has_room():
                ticket = waiting.popleft()
                running[ticket] = task(ticket)
                workers.submit(ticket, running[ticket])
            yield from done  # only now, so that no worker waits while results are saved
            done = []
            for ticket, answer in workers.collect():
                source = running.pop(ticket).source
                if isinstance(answer, Outcome):
                    done.append((ticket, answer))
                elif ticket in retried:
                    error = f"{source}: its worker died twice ({answer}). It may lack memory."
                    done.append((ticket, Outcome(source, error=error)))
                else:
                    retried.add(ticket)
                    waiting.appendleft(ticket)
        yield from done
