"""Make the clips of `plausibility demo` from arena scenes: python benchmarks/demo_clips.py

Each is a plain folder of .npy frames in a .tar.xz. Unlike PNG, xz stores a still background once.
"""

from __future__ import annotations

import io
import json
import tarfile
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from arena.catalog import scene_named
from arena.render import render
from arena.scene import Intrinsics

FOLDER = Path(__file__).parent.parent / "adapters" / "cli" / "clips"
LENS = Intrinsics.from_vertical_fov(300, 200, 42.5)  # MCS's, at half the size
CLIPS = {
    "1-hidden": (
        "mcs/permanence/9/roll_stops",
        "a block slides behind a screen, and is there when the screen lifts.",
    ),
    "2-vanishes": (
        "mcs/permanence/9/roll_stops_vanishes",
        "a block slides behind a screen, and is gone when the screen lifts.",
    ),
    "3-overhangs": (
        "mcs/gravity/0/out_49_stays",
        "a wedge is let go with most of its weight over the edge, and stays there.",
    ),
    "4-changes": (
        "mcs/constancy/15/fall_a_to_b",
        "a toy bus falls behind a screen, and is a tube when the screen lifts.",
    ),
    "5-passes-through": (
        "mcs/collision/7/open_passes_through",
        "one ball rolls straight through another.",
    ),
}


def pack(name: str, story: str, target: Path) -> None:
    scene = replace(scene_named(name), intrinsics=LENS)
    views = [view.copy() for view in render(scene)]
    camera = asdict(LENS) | {"depth_scale": 0.001, "fps": 1 / scene.period}
    camera |= {"plausible": scene.violation is None, "story": story, "arena": name}
    files = {"camera.json": json.dumps({"format": 1} | camera, indent=2).encode()}
    for kind in ("depth", "mask", "rgb"):
        for index, view in enumerate(views):
            image = getattr(view, kind)
            array = io.BytesIO()
            np.save(array, np.rint(image * 1000).astype(np.uint16) if kind == "depth" else image)
            files[f"{kind}/{index:03}.npy"] = array.getvalue()
    with tarfile.open(target, "w:xz") as archive:
        for path, content in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    print(f"{target.name}: {len(views)} frames, {target.stat().st_size // 1000} kB")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for title, (name, story) in CLIPS.items():
        pack(name, story, FOLDER / f"{title}.tar.xz")
