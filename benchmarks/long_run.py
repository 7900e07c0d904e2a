"""Whether memory and time a frame stay flat, and false alarms stay away, in long streams.

python benchmarks/long_run.py endless --frames 20000
python benchmarks/long_run.py shifts --draws 1000:1020
"""

import argparse
import resource
import subprocess
import sys
import time
import tracemalloc
from dataclasses import asdict
from itertools import islice

import numpy as np
from lanes import stream

from plausibility import Camera, Frame, Reasoner

MB = 1e6


def peak_rss():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / MB


def endless(args):
    """The whole process on 640x480 frames of 15 balls that come and go, in ten stretches."""
    warm_up = "from plausibility import Reasoner; Reasoner().warm_up()"
    subprocess.run([sys.executable, "-c", warm_up], check=True)  # keep the compiler's memory out
    reasoner, frames, alarms, stretch = Reasoner(), stream(), 0, args.frames // 10
    reasoner.warm_up()
    print(f"Peak RSS before the first frame: {peak_rss():.0f} MB")
    print("frames  ms a frame  ms_p99  peak RSS, MB  live tracks  false alarms")
    for done in range(stretch, args.frames + 1, stretch):
        ms = []
        for frame in islice(frames, stretch):
            start = time.thread_time()
            alarms += len(reasoner.step(frame))
            ms.append(1e3 * (time.thread_time() - start))
        print(
            f"{done:6}{np.mean(ms):12.2f}{np.percentile(ms, 99):8.2f}{peak_rss():14.0f}"
            f"{len(reasoner.tracks):13}{alarms:14}",
            flush=True,
        )
    reasoner.finish()
    print(f"Peak RSS with the report: {peak_rss():.0f} MB")


def shifts(args):
    """The arena's robot_long: the most memory held between two frames, by minute.

    It counts what Python and NumPy have allocated since the stream began, which includes the
    renderer's current frame.
    """
    from arena.catalog import film, matched_set

    Reasoner().warm_up()
    print("draw  second minute, MB  last minute, MB  ratio  false alarms")
    for draw in range(*map(int, args.draws.split(":"))):
        ((name, scene),) = matched_set(f"robot_long/shift/{draw}").items()
        camera, views = Camera(**asdict(scene.intrinsics)), film(name, scene)
        next(film(name, scene))  # loads the renderer
        tracemalloc.start()
        reasoner, held = Reasoner(), {}
        for _, view in views:
            reasoner.step(Frame(camera=camera, **vars(view)))
            held[view.time] = tracemalloc.get_traced_memory()[0] / MB
        tracemalloc.stop()
        start, end, violations = min(held), max(held), reasoner.finish().violations
        second = max(size for at, size in held.items() if 60 <= at - start < 120)
        last = max(size for at, size in held.items() if at > end - 60)
        print(f"{draw:4}{second:19.1f}{last:17.1f}{last / second:7.2f}{len(violations):14}")
        for violation in violations:
            print(f"      {violation.rule} at frame {violation.frame}: {violation.explanation}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run in (endless, shifts):
        commands.add_parser(run.__name__, description=run.__doc__).set_defaults(run=run)
    commands.choices["endless"].add_argument("--frames", type=int, default=20_000)
    commands.choices["shifts"].add_argument("--draws", default="1000:1001", help="FIRST:END")
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
