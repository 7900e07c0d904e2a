"""A job for testing batches. Each input is a text file that says what to do.

As a script, it runs a batch: python toy_jobs.py STORE RAY_ADDRESS INPUT...
"""

import json
import os
import signal
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from plausibility import InputError
from plausibility.adapters.batch.job import Job
from plausibility.adapters.batch.runner import run_batch
from plausibility.adapters.batch.store import Store


@dataclass
class Order:
    path: Path
    plausible = None

    def fingerprint(self):
        return self.path.read_text()


@dataclass
class Toy(Job):
    setting: int = 0

    def settings(self):
        return repr(self)

    def open(self, source):
        return Order(source)

    def run(self, opened, tick):
        word = opened.path.read_text()
        with opened.path.with_suffix(".runs").open("a") as log:
            print(os.getpid(), file=log)
        if word == "die" or (word == "die once" and len(runs(opened.path)) == 1):
            os.kill(os.getpid(), signal.SIGKILL)
        if word == "refuse":
            raise InputError("it is bad")
        if word == "fault":
            raise KeyError("oops")
        if word == "meet":  # ends only if another worker is running at the same time
            wait_for(lambda: len(list(opened.path.parent.glob("*.runs"))) > 1)
        if word == "wait":
            wait_for((opened.path.parent / "go").exists)
        ray = sys.modules.get("ray")
        return {"word": word, "node": ray and ray.get_runtime_context().get_node_id()}


def orders(folder, *words):
    paths = [folder / f"{index}.txt" for index in range(len(words))]
    for path, word in zip(paths, words, strict=True):
        path.write_text(word)
    return paths


def runs(path):
    """The process id of each attempt."""
    log = path.with_suffix(".runs")
    return [int(line) for line in log.read_text().split()] if log.exists() else []


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


if __name__ == "__main__":
    store, ray, *inputs = sys.argv[1:]
    sources = [Path(name) for name in inputs]
    for outcome in run_batch(Toy(), sources, jobs=2, ray=ray or None, store=Store(Path(store))):
        print(json.dumps(outcome.result or outcome.error), flush=True)
