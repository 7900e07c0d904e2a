"""The two harnesses, on the arena's imitations of their data."""

import json
import shutil
from contextlib import redirect_stdout
from functools import partial
from io import StringIO

from arena.catalog import matched_set
from arena.export import write_folder
from arena.suites.intphys.dataset import write_dataset
from mcs_stage import stage

from .table import Baseline, Row

TITLE = "Challenges, from start to exit"


def rows(given):
    dataset = given.fresh()
    yield Row(
        "`intphys`: 4 clips; 24",
        lambda _: given.plausibility("intphys", dataset, "--out", "a.zip"),
        given.decoding_process(dataset),
        prepare=partial(_draw_intphys, dataset, given),
    )
    scenes, count = given.fresh(), 4 if given.large else 1

    def mcs(_):
        folder, frames = given.fresh(), {"FAKE_UNITY_FRAMES": str(scenes)}
        given.plausibility("mcs", *scenes.glob("*.json"), *stage(folder), cwd=folder, **frames)

    yield Row(
        "`mcs`, with a stand-in for Unity that reads PNGs: 1 scene; 4",
        mcs,
        Baseline("`check` of those PNGs", partial(given.plausibility, "check", scenes)),
        needs=["$PLAUSIBILITY_MCS_PYTHON"],
        prepare=partial(_draw_mcs, scenes, given.draw, count),
    )


def _draw_intphys(folder, given):
    with redirect_stdout(StringIO()):
        write_dataset(folder, "dev", 2 if given.large else 1, given.draw)
    if not given.large:
        for block in ("O2", "O3"):
            shutil.rmtree(folder / block)
        (folder / "task.txt").unlink()


def _draw_mcs(folder, draw, count):
    for name, scene in list(matched_set(f"mcs/permanence/{draw}").items())[:count]:
        write_folder(name, scene, folder / scene.condition)
        goal = {"category": "intuitive physics", "lastStep": scene.frames - 1}
        content = {"version": 2, "intuitivePhysics": True, "objects": [], "goal": goal}
        (folder / f"{scene.condition}.json").write_text(json.dumps(content))
