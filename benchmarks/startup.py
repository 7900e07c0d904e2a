"""How long the command line keeps a user waiting. The clip is 100 frames of lanes.py at 600x400.

python benchmarks/startup.py
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from lanes import FPS, stream
from PIL import Image

COMMAND = Path(sys.executable).with_name("plausibility")


def write_clip(folder):
    for index, frame in enumerate(islice(stream(6, 600, 400), 100)):
        millimetres = np.rint(frame.depth * 1000).astype(np.uint16)
        for kind, image in (("depth", millimetres), ("mask", frame.mask), ("rgb", frame.rgb)):
            (folder / kind).mkdir(parents=True, exist_ok=True)
            Image.fromarray(image).save(folder / kind / f"{index:03}.png")
    lens = asdict(frame.camera) | {"depth_scale": 0.001, "fps": FPS}
    (folder / "camera.json").write_text(json.dumps(lens))


def timed(command, kernels):
    """Wall and CPU seconds, and what it said on stderr. No saved result is there to be reused."""
    with TemporaryDirectory() as cache:
        variables = os.environ | {"NUMBA_CACHE_DIR": str(kernels), "XDG_CACHE_HOME": cache}
        variables.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        wall, cpu = time.perf_counter(), _children_cpu()
        done = subprocess.run(command, env=variables, capture_output=True, text=True)
        wall, cpu = time.perf_counter() - wall, _children_cpu() - cpu
    if done.returncode:
        raise SystemExit(done.stdout + done.stderr)
    return wall, cpu, done.stderr.partition("\n")[0]


def _children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, help="the best one counts")
    repeats = parser.parse_args().repeats
    with TemporaryDirectory() as scratch:
        clip, kernels = Path(scratch, "clip"), Path(scratch, "kernels")
        write_clip(clip)
        warm_up = [sys.executable, "-c", "import plausibility; plausibility.Reasoner().warm_up()"]
        cases = [
            ("check, the very first run", [COMMAND, "check", clip], 1),
            ("check, later runs", [COMMAND, "check", clip], repeats),
            ("--help", [COMMAND, "--help"], repeats),
            ("import and warm_up(), later runs", warm_up, repeats + 1),
            ("baseline: import numba", [sys.executable, "-c", "import numba"], repeats),
        ]
        print(f"{'':34}wall, s  CPU, s  stderr")
        for title, command, runs in cases:
            wall, cpu, said = min(timed(command, kernels) for _ in range(runs))
            print(f"{title:34}{wall:7.2f}{cpu:8.2f}  {said}", flush=True)


if __name__ == "__main__":
    main()
