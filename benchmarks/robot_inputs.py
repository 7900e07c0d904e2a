"""CPU time a frame of each way in, without the reasoner, on a clip from `arena write`.

PYTHONPATH=tests python benchmarks/robot_inputs.py CLIP
"""

import sys
import tempfile
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import robot_files as files
from pycocotools import mask as coco

from plausibility.adapters import masks
from plausibility.adapters.depth import Lens, Rig
from plausibility.adapters.recorder import record
from plausibility.adapters.recordings.layouts import open_recording
from plausibility.adapters.recordings.recording import ReadOptions

FRAMES = 30


def show(name, work):
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    print(f"{name:44}{1e3 * min(times) / FRAMES:6.2f} ms", flush=True)


def in_memory(frames):
    shape, k = frames[0].depth.shape, frames[0].camera
    stacks = [np.array(files.layers(frame)) for frame in frames]
    runs = [coco.encode(np.asfortranarray(s.transpose(1, 2, 0), np.uint8)) for s in stacks]
    show(f"a stack of {len(stacks[0])} masks", lambda: [masks.from_stack(s, shape) for s in stacks])
    show("  baseline: NumPy's argmax", lambda: [s.argmax(0) for s in stacks])
    show("COCO RLE", lambda: [masks.from_coco(r, shape) for r in runs])
    show("  baseline: pycocotools' decoding alone", lambda: [coco.decode(r) for r in runs])
    move = np.eye(4)
    move[0, 3] = 0.015
    for name, rig in {
        "undistortion": Rig(Lens(k, (-0.1, 0.02, 0, 0)), depth_scale=0.001),
        "registration": Rig(k, depth_scale=0.001, colour=k, depth_to_colour=move),
    }.items():
        images = [{"depth": f.depth, "mask": f.mask, "rgb": f.rgb, "time": 0} for f in frames]
        show(name, lambda rig=rig, images=images: [rig.frame(**each) for each in images])
    if hasattr(cv2, "registerDepth"):
        matrix = np.array([[k.fx, 0, k.cx], [0, k.fy, k.cy], [0, 0, 1]])
        fixed = matrix, matrix, None, move
        show(
            "  baseline: cv2.registerDepth",
            lambda: [cv2.registerDepth(*fixed, f.depth, shape[::-1]) for f in frames],
        )


def on_disk(frames, folder):
    k = frames[0].camera
    options = ReadOptions(intrinsics=(k.fx, k.fy, k.cx, k.cy))
    show("recorder", lambda: record(frames, tempfile.mkdtemp(dir=folder)))
    for name, path in {
        "ROS 1 bag": files.write_bag(folder / "a.bag", lambda m: m.stream(frames)),
        "MCAP": files.write_bag(folder / "b.mcap", lambda m: m.stream(frames)),
        "MCAP of PNGs": files.write_bag(folder / "c.mcap", lambda m: m.stream(frames, True)),
        "BOP": files.write_bop(folder / "bop", frames),
        "FoundationPose": files.write_foundation_pose(folder / "pose", frames),
        "TUM": files.write_tum(folder / "tum", frames),
    }.items():
        show(name, lambda path=path: sum(1 for _ in open_recording(path, options)))
    pictures = [str(file) for file in (folder / "tum").rglob("*.png")]
    show("  baseline: cv2.imread of TUM's files", lambda: [cv2.imread(p, -1) for p in pictures])


if __name__ == "__main__":
    cv2.setNumThreads(1)
    clip = [
        replace(f, depth=np.rint(f.depth * 1000).astype(np.uint16), pose=np.array(f.pose))
        for f in islice(open_recording(sys.argv[1]), FRAMES)
    ]
    clip = [replace(f, depth_scale=0.001, time=i / 30) for i, f in enumerate(clip)]
    in_memory(clip)
    with tempfile.TemporaryDirectory() as scratch:
        on_disk(clip, Path(scratch))
