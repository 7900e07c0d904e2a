"""A row of the table, and how its cells are measured."""

import os
import resource
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec

REPEATS = 5
ENOUGH = 1.0  # seconds of measuring, after which no further run is started


@dataclass
class Baseline:
    what: str
    work: Callable[[], object]

    @cached_property
    def seconds(self):
        return best(self.work)


@dataclass
class Row:
    what: str
    work: Callable[..., object]
    baseline: Baseline
    frames: int | None = None  # to divide by; None gives the time of the whole
    needs: Sequence[str] = ()  # modules, or $VARIABLES
    prepare: Callable[[], object] | None = None  # not timed; `work` is given its result


def absent(needs):
    def found(need):
        return os.environ.get(need[1:]) if need.startswith("$") else find_spec(need)

    return ", ".join(need for need in needs if not found(need))


def cpu():
    """Seconds of all threads, and of child processes that have ended."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best(work, *given):
    times = []
    while len(times) < REPEATS and sum(times) < ENOUGH:
        start = cpu()
        work(*given)
        times.append(cpu() - start)
    return min(times)


def cell(row):
    seconds = best(row.work, row.prepare()) if row.prepare else best(row.work)
    amount = (
        f"{_rounded(1e3 * seconds / row.frames)} ms" if row.frames else f"{_rounded(seconds)} s"
    )
    return f"{amount} ({_rounded(seconds / row.baseline.seconds)}x)"


def _rounded(number):
    return f"{float(f'{number:.2g}'):g}"
