"""Whether memory and time a frame stay flat, and false alarms stay away, in long streams.

python benchmarks/long_run.py endless --frames 20000
python benchmarks/long_run.py shifts --draws 1000:1020
"""

import argparse
import gc
import resource
import subprocess
import sys
import time
from dataclasses import asdict
from itertools import islice
from types import FunctionType, ModuleType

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


def footprint(root):
    """The megabytes of all that it keeps alive. The process's own size would be mostly the
    arena's, which buffers dozens of frames."""
    found, pending = {}, [root]
    while pending:
        each = pending.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = sys.getsizeof(each)
            pending += gc.get_referents(each)
            if isinstance(each, np.ndarray) and isinstance(each.base, np.ndarray):
                pending.append(each.base)
            elif isinstance(each, np.ndarray) and each.base is not None:  # made by a kernel
                found[id(each)] += each.nbytes
    return sum(found.values()) / MB


def shifts(args):
    """The arena's robot_long: the most memory that the reasoner holds, by minute."""
    from arena.catalog import film, matched_set

    print("draw  second minute, MB  last minute, MB  ratio  false alarms")
    for draw in range(*map(int, args.draws.split(":"))):
        ((name, scene),) = matched_set(f"robot_long/shift/{draw}").items()
        reasoner, camera, held = Reasoner(), Camera(**asdict(scene.intrinsics)), {}
        for index, (_, view) in enumerate(film(name, scene)):
            reasoner.step(Frame(camera=camera, **vars(view)))
            if index % 300 == 0:
                held[view.time] = footprint(reasoner)
        start, end, violations = min(held), view.time, reasoner.finish().violations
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
