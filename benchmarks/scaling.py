"""How the cost grows with objects, frames and pixels, on the stream of lanes.py.

python benchmarks/scaling.py
"""

import argparse
import time
from itertools import islice

from lanes import stream

from plausibility import Reasoner

FRAMES = 200
# Its title, how many times the base's input it is, its frames, and its stream.
CASES = [
    ("base: 15 objects, 640x480", 1, FRAMES, {}),
    ("150 objects", 10, FRAMES, {"objects": 150}),
    ("10 times the frames", 10, 10 * FRAMES, {}),
    ("1920x1080", 1920 * 1080 / (640 * 480), FRAMES, {"width": 1920, "height": 1080}),
]


def cost(frames):
    """The CPU seconds of every `step` and of `finish`, and the report."""
    reasoner, seconds = Reasoner(), 0.0
    for frame in frames:
        start = time.thread_time()
        reasoner.step(frame)
        seconds += time.thread_time() - start
    start = time.thread_time()
    report = reasoner.finish()
    return seconds + time.thread_time() - start, report


def _tracks(report):
    """Balls that have left are remembered for a while, so a long stream has more than a short."""
    return sum(len(track.states) for track in report.tracks) / report.frames


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="the best one counts")
    repeats, base = parser.parse_args().repeats, None
    Reasoner().warm_up()
    print(f"{'':28}ms a frame  input  cost  tracks a frame  false alarms")
    for title, size, frames, keys in CASES:
        runs = (cost(islice(stream(**keys), frames)) for _ in range(repeats))
        seconds, report = min(runs, key=lambda run: run[0])
        base = base or seconds
        print(
            f"{title:28}{1e3 * seconds / frames:10.2f}{size:6.1f}x{seconds / base:5.1f}x"
            f"{_tracks(report):16.1f}{len(report.violations):14}",
            flush=True,
        )


if __name__ == "__main__":
    main()
