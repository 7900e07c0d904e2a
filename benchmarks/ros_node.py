"""Whether the node keeps up with a `robot` clip at 640x480, with masks 200 ms late.

In the environment of .ci/steps/ros.sh, with tests/ on PYTHONPATH and a clip from `arena write`:
python benchmarks/ros_node.py CLIP [--rate 30] [--no-masks]
"""

import argparse
import os
from dataclasses import replace
from pathlib import Path

import numpy as np
from robot_files import MASK, RGB
from ros_camera import POSE, bench, node_command, running

from plausibility.adapters.recordings.layouts import open_recording


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clip")
    parser.add_argument("--rate", type=float, default=30)
    parser.add_argument("--frames", type=int, default=600)
    parser.add_argument("--no-masks", action="store_true")
    args = parser.parse_args()
    clip = [
        replace(frame, depth=np.rint(frame.depth * 1000).astype(np.uint16))
        for frame in open_recording(args.clip)
    ]
    clip += clip[::-1]
    frames = [replace(clip[i % len(clip)], time=i / args.rate) for i in range(args.frames)]
    masks = {} if args.no_masks else {"mask_topic": MASK}
    command = node_command(pose_topic=POSE, **masks)
    with bench(RGB, POSE, *masks.values()) as camera, running(command) as node:
        camera.connect()
        start = cpu_seconds(node)
        rate = camera.play(frames, args.rate)
        spent = cpu_seconds(node) - start
        print(f"sent {len(frames)} at {rate:.1f} Hz", camera.settled(len(frames)))
        print(f"{1e3 * spent / len(frames):.1f} ms of CPU a frame, middleware included")


if __name__ == "__main__":
    main()
