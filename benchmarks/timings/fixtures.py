"""The fixture kit, on a scene file of balls that roll into boxes."""

import sys
from functools import partial
from types import SimpleNamespace

from plausibility.adapters.testing import load_scene, run, simulate

from .table import Row

TITLE = "Fixtures: 2 bodies for 2 s at 320x240; 24 for 6 s at 640x480"


def rows(given):
    file = given.fresh() / "lanes.scene.yaml"
    lanes, seconds, size = (12, 6, [640, 480]) if given.large else (1, 2, [320, 240])
    _write(file, lanes, seconds, size)
    lasts = SimpleNamespace(what="The scene's own duration", seconds=seconds)
    take = simulate(load_scene(file))
    yield Row("Loading and simulating", lambda: simulate(load_scene(file)).moments, lasts)
    yield Row("Judging true boxes, as `Observation`s", partial(run, take, "tracks"), lasts)
    yield Row("Filming, and judging pixels", partial(run, take, "pixels"), lasts)
    yield Row("`check` of the file", partial(given.plausibility, "check", file), lasts)
    pytest = [sys.executable, "-m", "pytest", "-q", file]
    yield Row("`pytest` of the file, at both speeds", partial(given.run, pytest), lasts)


def _write(file, lanes, seconds, size):
    lines = [f"seconds: {seconds}", "allow: any", f"camera: {{size: {size}, at: [0, -2.2, 1.6]}}"]
    lines.append("bodies:")
    for lane in range(lanes):
        y, speed = 0.2 * lane - 0.5, 0.5 + 0.03 * lane
        lines += [
            f"  ball{lane}: {{shape: sphere, size: 0.1, at: [-0.8, {y:.1f}], "
            f"velocity: [{speed:.2f}, 0, 0]}}",
            f"  box{lane}: {{size: 0.1, at: [{lane % 3 / 5}, {y:.1f}]}}",
        ]
    file.write_text("\n".join(lines))
