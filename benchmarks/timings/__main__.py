"""Prints the table of features for docs/figures.md. From benchmarks/: python -m timings"""

import argparse
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from .table import absent, cell

GROUPS = {  # each module, and the optional packages that all of it needs
    **dict.fromkeys(("python", "readers", "outputs", "commands", "challenges"), ()),
    "fixtures": ("mujoco", "yaml", "pytest"),
    "learn": ("mujoco", "yaml", "sklearn"),
}


def print_group(module, sizes, skipped):
    print(f"| **{module.TITLE}** | | | |")
    for rows in zip(*map(module.rows, sizes), strict=True):
        first = rows[0]
        if lacks := absent(first.needs):
            skipped.append(f"{first.what} (needs {lacks})")
        else:
            cells = " | ".join(map(cell, rows))
            print(f"| {first.what} | {cells} | {first.baseline.what} |", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m timings", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--draw", type=int, default=5000, help="of the scenes; tune below 1000")
    args = parser.parse_args()
    if unknown := set(args.groups) - set(GROUPS):
        parser.error(f"there is no group {unknown.pop()!r}")
    if lacks := absent(["pybullet"]):
        sys.exit(f"The inputs need {lacks}. Run: pip install -e '.[dev,bench]'")
    # Before NumPy and OpenCV load: threads that wait would count as CPU time.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ[variable] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    from plausibility import Reasoner

    from .inputs import Inputs

    began, skipped = time.perf_counter(), []
    Reasoner().warm_up(masks=False)
    with TemporaryDirectory() as scratch:
        sizes = [Inputs(large, args.draw, Path(scratch, str(large))) for large in (False, True)]
        print("| What | Small | Large | Baseline |\n| --- | --- | --- | --- |")
        for group in args.groups or GROUPS:
            if lacks := absent(GROUPS[group]):
                skipped.append(f"all of `{group}` (needs {lacks})")
            else:
                print_group(import_module(f".{group}", __package__), sizes, skipped)
    print(f"\nSkipped: {'; '.join(skipped) or 'nothing'}.")
    print(f"It took {time.perf_counter() - began:.0f} s.", file=sys.stderr)


if __name__ == "__main__":
    main()
