"""Workers on this machine. Each has its own pipe, so a death is known to belong to one input."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from ..collector import calm
from .job import Job, Outcome, Task, attempt

_COMPILING = "compiling"


def core_count() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalWorkers:
    def __init__(self, job: Job[Any], size: int, on_compile: Callable[[], None]) -> None:
        self._job, self._size, self._on_compile = job, size, on_compile
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, int] = {}

    def has_room(self) -> bool:
        return len(self._busy) < self._size

    def submit(self, ticket: int, task: Task) -> None:
        idle = self._processes.keys() - self._busy.keys()
        pipe = idle.pop() if idle else self._start()
        self._busy[pipe] = ticket
        with suppress(OSError):  # it has died, which `collect` will find
            pipe.send(task)

    def collect(self) -> Iterator[tuple[int, Outcome | str]]:
        ready = wait(list(self._busy))
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            try:
                message = pipe.recv()
            except (EOFError, OSError):
                yield self._busy.pop(pipe), f"exit status {self._stop(pipe, patience=5)}"
                continue
            if message == _COMPILING:
                self._on_compile()
            else:
                yield self._busy.pop(pipe), message

    def close(self) -> None:
        for pipe, process in self._processes.items():
            if pipe in self._busy:
                process.terminate()
            pipe.close()
        for pipe in list(self._processes):
            self._stop(pipe, patience=10)

    def _start(self) -> Connection:
        # Not forked: this process may have threads, whose locks a fork would copy.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._job, theirs), daemon=True)
        with _deaf_to_ctrl_c():
            process.start()
        theirs.close()
        self._processes[ours] = process
        return ours

    def _stop(self, pipe: Connection, patience: float) -> int | None:
        process = self._processes.pop(pipe)
        pipe.close()
        process.join(patience)
        process.kill()
        process.join()
        return process.exitcode


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A child inherits this, and so leaves Ctrl-C to us from its first instruction."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(job: Job[Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _leave)
    threading.Thread(target=_follow_parent, daemon=True).start()
    os.dup2(2, 1)  # what a plugin prints must not land among the results
    calm()
    from plausibility.compiled import announce

    announce(lambda: pipe.send(_COMPILING))
    try:
        with suppress(EOFError, OSError):
            for done in count():
                pipe.send(attempt(job, pipe.recv()))
                gc.collect()  # a finished reasoner's cycles hold arrays, and would pile up
                if not done:
                    gc.freeze()  # all that is loaded now stays, and need not be searched again
    finally:
        job.close()


def _leave(number: int, frame: object) -> None:
    raise SystemExit(128 + number)  # unwinds, so that half-written files are removed


def _follow_parent() -> None:
    """After `kill -9` of the main process, do not work on as an orphan."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
