"""Run by .ci/steps/rerun.sh. The file is read back with Rerun's own reader."""

import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from ball_clips import GONE, plausibility, write_plain
from viewer_clips import POSE, ball, judge, with_unusual

from plausibility.adapters import viewer

chunk = pytest.importorskip("rerun.chunk")


def logged(path, entity, component):
    """By frame."""
    found = defaultdict(list)
    for piece in chunk.RrdReader(path).stream():
        columns = piece.to_record_batch().to_pydict() if piece.entity_path == entity else {}
        for frame, values in zip(
            columns.get("frame", ()), columns.get(component, ()), strict=False
        ):
            found[frame] += values or []
    return {frame: values for frame, values in found.items() if values}


def test_points_boxes_ghosts_and_findings_share_one_world_and_timeline(tmp_path):
    frames, file = ball(pose=POSE), tmp_path / "clip.rrd"
    report = with_unusual(judge(frames)[0])
    viewer.write_rerun(file, report, frames)
    boxes, ghosts = (logged(file, f"/world/{e}", "Boxes3D:centers") for e in ("boxes", "ghosts"))
    assert (sorted(boxes), sorted(ghosts)) == (list(range(GONE)), list(range(GONE, 24)))
    centre = (POSE @ [0.3, 0.9, 6.0, 1])[:3]
    assert np.linalg.norm(ghosts[GONE][0] - centre) < 0.3
    clouds = logged(file, "/world/points", "Points3D:positions")
    nearest = [np.linalg.norm(clouds[frame] - centre, axis=1).min() for frame in (0, 23)]
    on_ball = np.abs(np.linalg.norm(clouds[0] - centre, axis=1) - 0.6) < 0.005
    assert min(nearest) > 0.59
    assert on_ball.sum() >= (frames[0].mask == 3).sum()
    notes = logged(file, "/notes/findings", "TextLog:text")
    assert report.violations[0].explanation in notes[GONE][0]
    assert report.unusual[0].explanation in notes[4][0]
    assert max(logged(file, "/surprise/permanence", "Scalars:scalars").values())[0] > 1


def test_the_command_writes_it(tmp_path):
    write_plain(tmp_path / "run", vanishes=True)
    assert plausibility("check", "run", "--rerun", "run.rrd", cwd=tmp_path).returncode == 1
    assert list(logged(tmp_path / "run.rrd", "/notes/findings", "TextLog:text")) == [GONE]


FULL_DISK = """
import resource, sys
from viewer_clips import vanishing
from plausibility.adapters.viewer import write_rerun

report, frames = vanishing()
resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
write_rerun(sys.argv[1], report, frames)
"""


def test_a_full_disk_is_an_error_and_leaves_nothing(tmp_path):
    command = [sys.executable, "-B", "-c", FULL_DISK, tmp_path / "clip.rrd"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert "InputError" in done.stderr
    assert not list(tmp_path.iterdir())
