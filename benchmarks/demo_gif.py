"""Make the README's animation from an arena scene: python benchmarks/demo_gif.py"""

from __future__ import annotations

import sys
from pathlib import Path

from arena_frames import frames_of, report_on

from plausibility.adapters.viewer import write_video

SCENE = "mcs/permanence/75/roll_stops_vanishes"
FIRST = 30  # the screen is nearly down, and the car is about to enter
TARGET = Path(__file__).parent.parent / "docs" / "media" / "demo.gif"

if __name__ == "__main__":
    frames = list(frames_of(SCENE))[FIRST:]
    report = report_on(frames)
    if report.plausible:
        sys.exit("The scene was judged plausible, so there is nothing to show.")
    write_video(TARGET, report, frames, width=600)
    print(f"{TARGET}: {TARGET.stat().st_size // 1000} kB. {report.violations[0].explanation}")
