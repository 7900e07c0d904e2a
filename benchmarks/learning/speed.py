"""The time to fit, and what a model adds to the time a frame."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from arena.catalog import matched_set

from plausibility import Frame, Reasoner
from plausibility.adapters.learn import Model, Watcher, fit

from . import cell, mcs
from .detectors import episodes


def overhead(model: Model, clips: list[list[Frame]]) -> str:
    """Both are timed in one run, so that they meet the same caches and the same load."""
    reasoning = watching = 0.0
    for frames in clips:
        reasoner = Reasoner()
        watcher = Watcher(model, reasoner)
        for frame in [*frames, None]:
            began = time.process_time()
            reasoner.step(frame) if frame else reasoner.finish()
            between = time.process_time()
            watcher.step(frame) if frame else watcher.finish()
            reasoning, watching = (
                reasoning + between - began,
                watching + time.process_time() - between,
            )
    each = 1000 / sum(map(len, clips))
    added = f"{watching * each:.3f} ms more ({watching / reasoning:.0%})"
    return f"{reasoning * each:.2f} ms a frame, and {added}"


def run(first: int, cache: Path | None) -> None:
    normal = episodes("normal", range(first, first + 1000), "tracks", cache)
    for count in (50, 1000):
        began = time.process_time()
        model = fit(normal[:count], grammar=cell.GRAMMAR)
        spent = time.process_time() - began
        with tempfile.TemporaryDirectory() as folder:
            model.save(file := Path(folder, "model"))
            began = time.process_time()
            Model.load(file)
            loading = (
                f"{file.stat().st_size / 1e6:.2f} MB, load {time.process_time() - began:.2f} s"
            )
        print(f"fit {count} recordings: {spent:.1f} s; {loading}")

    Reasoner().warm_up()
    model = fit(
        episodes("normal", range(first, first + 150), "pixels", cache), grammar=cell.GRAMMAR
    )
    clips = [list(cell.frames("normal", first + 2000 + draw, "pixels")) for draw in range(10)]
    print("cell, 320x240:", overhead(model, clips))
    model = fit(case.episode for case in mcs.cases("collision", range(20), "pixels", cache, True))
    scenes = matched_set(f"mcs/collision/{first}").items()
    print("mcs/collision, 600x400:", overhead(model, [list(mcs.filmed(*pair)) for pair in scenes]))
