"""Time `plausibility intphys` on a data set, with one worker and with two.

    python benchmarks/intphys_batch.py [DATASET]

Without a DATASET, it first draws 216 dev clips from the arena (1.1 GB, removed afterwards).
The wall times mean something only while nothing else is running.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

TEST_SET = 12_960  # clips


@dataclass
class Run:
    wall: float
    megabytes: float  # the peak of the largest process
    printed: str


def judge(dataset: Path, clips: list[str], jobs: int) -> Run:
    with tempfile.TemporaryDirectory() as out:  # a new folder, so that no result is reused
        task = Path(out, "task.txt")
        task.write_text("\n".join(clips))
        command = [sys.executable, "-m", "plausibility.adapters.cli", "intphys", str(dataset)]
        command += ["--task", str(task), "--out", f"{out}/a.zip", "--jobs", str(jobs)]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            printed = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit("the command failed")
        return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, printed)


def measure(dataset: Path) -> None:
    clips = sorted(path.relative_to(dataset).as_posix() for path in dataset.glob("O*/*/[1-4]"))
    judge(dataset, clips[:4], 1)  # compiles, if need be
    for file in dataset.rglob("*.png"):
        file.read_bytes()  # so that no run waits for the disk
    few = clips[: max(4, len(clips) // 24 * 4)]
    small, one, two = judge(dataset, few, 1), judge(dataset, clips, 1), judge(dataset, clips, 2)
    print(one.printed.rpartition("Wrote")[0])
    print(f"{len(clips)} clips")
    print(f"wall: {one.wall:.1f} s with one worker, {two.wall:.1f} s with two", end=", ")
    print(f"{one.wall / two.wall:.2f} times as fast")
    print(f"memory: {small.megabytes:.0f} MB for {len(few)} clips, {one.megabytes:.0f} MB for all")
    minutes = [run.wall / len(clips) * TEST_SET / 60 for run in (one, two)]
    print(f"test set, projected: {minutes[0]:.0f} min with one worker, {minutes[1]:.0f} with two")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if len(sys.argv) == 1:
            draw = [sys.executable, "-m", "arena.suites.intphys", scratch, "--sets", "18"]
            subprocess.run(draw, cwd=Path(__file__).parent, stdout=subprocess.DEVNULL, check=True)
        measure(Path(sys.argv[1] if len(sys.argv) > 1 else scratch))
