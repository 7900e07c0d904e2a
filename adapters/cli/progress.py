"""Runs a batch for a command: with saved progress, a bar and the time left."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from plausibility.errors import InputError

from ..batch.job import Job, Outcome
from ..batch.runner import Listener, run_batch
from ..batch.store import Store, cache_file
from ..wording import count
from . import console

_LOG_SECONDS = 30  # between lines of progress, where there is no terminal to draw a bar on


def run(
    job: Job[Any],
    sources: Sequence[Path],
    take: Callable[[Outcome], None],
    *,
    jobs: int | None,
    ray: str | None = None,
    keep_in: Path | None = None,
) -> None:
    """Give each outcome to `take`, in order. Errors are printed here.

    Results stay in the file `keep_in`. Without one they are in the user's cache until all are done.
    """
    with ExitStack() as stack:
        store = Store(keep_in) if keep_in else _temporary_store(job, sources)
        if store:
            stack.enter_context(closing(store))
        display = stack.enter_context(closing(_Display(len(sources))))
        batch = run_batch(job, sources, jobs=jobs, ray=ray, store=store, listener=display)
        try:
            for outcome in stack.enter_context(closing(batch)):
                with display.aside():
                    if outcome.error:
                        console.error(outcome.error)
                    take(outcome)
        except KeyboardInterrupt:
            if store:
                console.note(f"{display.done:,} done. The same command will go on from there.")
            raise
        if store and not keep_in:
            store.forget(sources)
    if display.reused:
        console.note(f"Reused {count(display.reused, 'result')} of an earlier run.")


def _temporary_store(job: Job[Any], sources: Sequence[Path]) -> Store | None:
    if len(sources) == 1:
        return None
    try:
        return Store(cache_file(), hashlib.sha256(ascii(job.settings()).encode()).hexdigest())
    except (InputError, RuntimeError) as error:  # no home, or a read-only one, as in a container
        console.note(f"This run cannot be resumed if it is stopped. {error}")
        return None


class _Display(Listener):
    def __init__(self, total: int) -> None:
        self.done = self.reused = 0
        self._total = total
        self._began = self._logged = time.monotonic()
        self._announced = False
        self._bar = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TextColumn("{task.description}"),
            console=console.err,
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )
        self._row = self._bar.add_task("", total=total)
        if console.err.is_interactive:
            self._bar.start()

    def compiling(self) -> None:
        if not self._announced:
            console.note("Compiling for this machine. It is done once, and takes some seconds.")
        self._announced = True

    def frame(self, done: int, total: int | None) -> None:
        if done == 1:
            self._began = time.monotonic()  # the first frame also pays for loading
            self._bar.tasks[0].total = total
        self._show(done, total, "frames", timed=done - 1)

    def finished(self, outcome: Outcome) -> None:
        self.done += 1
        self.reused += outcome.reused
        if self.reused == self.done:
            self._began = time.monotonic()  # saved results say nothing of the pace
        if self._total > 1:
            self._show(self.done, self._total, "done", timed=self.done - self.reused)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Take the bar off the screen while results are printed."""
        shown = self._bar.live.is_started
        self.close()
        yield
        if shown and self.done < self._total:
            self._bar.start()

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def _show(self, done: int, total: int | None, words: str, timed: int) -> None:
        now = time.monotonic()
        if total and timed:
            left = (now - self._began) / timed * max(0, total - done)
            words += f", {timedelta(seconds=round(left))} left"
        self._bar.update(self._row, completed=done, description=words)
        if not console.err.is_interactive and now - self._logged > _LOG_SECONDS:
            self._logged = now
            console.note(f"{done:,}/{total or '?'} {words}")
