"""CPU time and size of each of the viewer's outputs: python benchmarks/viewer_speed.py

Frames are in memory, so reading them is not counted. Judging them is the baseline.
"""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from itertools import chain, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from arena_frames import frames_of, report_on

from plausibility import Frame
from plausibility.adapters import viewer

SCENES = ("mcs/gravity/1000/even_none_stays", "robot/clutter/1000/vanishes")
FRAMES = 200


def lengthened(name: str) -> list[Frame]:
    """Played forwards and then backwards, for as long as it takes."""
    frames = list(frames_of(name))
    step = (frames[-1].time - frames[0].time) / (len(frames) - 1)
    played = islice(cycle(chain(frames, frames[-2:0:-1])), FRAMES)
    return [replace(frame, time=index * step) for index, frame in enumerate(played)]


def seconds(work) -> float:
    """The better of two runs, summed over all threads."""
    times = []
    for _ in range(2):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def measure(name: str, folder: Path) -> None:
    frames = lengthened(name)
    report, camera = report_on(frames), frames[0].camera
    print(f"{name}: {len(frames)} frames of {camera.width}x{camera.height}")
    print(f"  judging {seconds(lambda: report_on(frames)):.2f} s")
    drawing = seconds(lambda: [viewer.draw(f, report, index) for index, f in enumerate(frames)])
    print(f"  draw    {drawing:.2f} s")
    print(f"  notebook {seconds(report._repr_html_):.2f} s")
    writers = {".html": viewer.write_html, ".mp4": viewer.write_video, ".gif": viewer.write_video}
    if find_spec("rerun"):
        writers[".rrd"] = viewer.write_rerun
    jobs = {suffix: partial(write, frames=frames) for suffix, write in writers.items()}
    for suffix, write in (jobs | {".csv": viewer.write_csv, ".txt": viewer.write_mot}).items():
        file = folder / f"out{suffix}"
        took = seconds(partial(write, file, report))
        print(f"  {suffix:7} {took:.2f} s, {file.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for scene in SCENES:
            measure(scene, Path(scratch))
