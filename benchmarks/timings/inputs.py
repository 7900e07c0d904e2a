"""What the groups share: a noisy robot scene in two sizes, and ways to run the command line."""

import subprocess
import sys
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

import cv2
import numpy as np
from arena_frames import frames_of, report_on
from ball_clips import environment
from startup import COMMAND

from plausibility import Camera
from plausibility.adapters.recorder import record

from .table import Baseline

_DECODE = """import pathlib, sys, cv2
for file in pathlib.Path(sys.argv[1]).rglob('*.png'): cv2.imread(str(file), cv2.IMREAD_UNCHANGED)"""


class Inputs:
    """Large is the whole scene at 640x480. Small is its first 30 frames at half that side."""

    def __init__(self, large, draw, folder):
        self.large, self.draw, self.folder = large, draw, folder
        folder.mkdir()

    @cached_property
    def frames(self):
        """As a sensor gives them: depth in whole millimetres."""
        frames, step = [], 1 if self.large else 2
        for frame in frames_of(f"robot/clutter/{self.draw}/vanishes"):
            k = frame.camera
            lens = (number / step for number in (k.fx, k.fy, k.cx, k.cy))
            depth = np.rint(np.nan_to_num(frame.depth, posinf=0) * 1000).astype(np.uint16)
            images = {"depth": depth, "mask": frame.mask, "rgb": frame.rgb}
            images = {kind: image[::step, ::step].copy() for kind, image in images.items()}
            camera = Camera(k.width // step, k.height // step, *lens)
            time = len(frames) / 30
            frames.append(replace(frame, **images, camera=camera, depth_scale=0.001, time=time))
            if len(frames) == 30 and not self.large:
                break
        return frames

    @cached_property
    def report(self):
        return report_on(self.frames)

    @cached_property
    def judging(self):
        return Baseline("Judging the frames", lambda: report_on(self.frames))

    @cached_property
    def plain_folder(self):
        return record(self.frames, self.fresh())

    def fresh(self):
        """An empty folder."""
        return Path(mkdtemp(dir=self.folder))

    def run(self, command, *, cwd=None, good=(0,), **variables):
        """In `cwd`, which also holds the saved results. By default there are none to reuse."""
        cwd = cwd or self.fresh()
        done = subprocess.run(
            list(map(str, command)),
            cwd=cwd,
            env=environment(cwd, **variables),
            capture_output=True,
            text=True,
        )
        if done.returncode not in good:
            sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")

    def plausibility(self, *arguments, **options):
        self.run([COMMAND, *arguments, "--jobs", 1], good=(0, 1), **options)

    def decoding_process(self, folder):
        command = [sys.executable, "-c", _DECODE, folder]
        return Baseline("A script that only decodes the PNGs", lambda: self.run(command))


def decoding(folder):
    def work():
        for file in Path(folder).rglob("*.png"):
            cv2.imread(str(file), cv2.IMREAD_UNCHANGED)

    return Baseline("`cv2.imread` of its files", work)


def each(work, items):
    """Work that keeps no result, as in a stream."""

    def run():
        for item in items:
            work(item)

    return run
