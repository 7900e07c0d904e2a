import csv

import numpy as np
import pytest
from ball_clips import GONE
from viewer_clips import ball, judge, vanishing

from plausibility.adapters.viewer import rows, write_csv, write_mot


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_table_has_one_row_for_each_state(tmp_path):
    report, _ = vanishing()
    write_csv(tmp_path / "tracks.csv", report)
    table = {(int(row["track"]), int(row["frame"])): row for row in read(tmp_path / "tracks.csv")}
    assert len(table) == len(list(rows(report))) == sum(len(t.states) for t in report.tracks)
    for track in report.tracks:
        for state in track.states:
            row = table[track.id, state.frame]
            assert [float(row[axis]) for axis in "xyz"] == pytest.approx(state.center, abs=1e-6)
            assert (row["role"], row["visibility"]) == (track.role, state.visibility)
            assert row["bottom"] == (str(state.box[3]) if state.box else "")


@pytest.mark.parametrize(
    ("label", "cell"), [("=1+1", "'=1+1"), ('tasse, "bleue"\né', 'tasse, "bleue"\né')]
)
def test_a_label_stays_text(tmp_path, label, cell):
    write_csv(tmp_path / "tracks.csv", judge(ball(names={3: label}))[0])
    assert {row["label"] for row in read(tmp_path / "tracks.csv")} == {"", cell}


def score(path, truth):
    """MOTA and switches. `truth` has the boxes of each frame by identity, with pixels from 0."""
    motmetrics = pytest.importorskip("motmetrics")
    given, events = motmetrics.io.loadtxt(path).reset_index(), motmetrics.MOTAccumulator()
    for frame, boxes in enumerate(truth, start=1):
        found = given[given.FrameId == frame]
        true = np.reshape(list(boxes.values()), (-1, 1, 4)).astype(float)
        iou = motmetrics.distances.boxiou(
            true, found[["X", "Y", "Width", "Height"]].to_numpy(float)
        )
        events.update(list(boxes), found.Id.tolist(), np.where(iou > 0.99, 1 - iou, np.nan), frame)
    figures = motmetrics.metrics.create().compute(events, metrics=["mota", "num_switches"])
    return figures.mota.item(), figures.num_switches.item()


def test_motmetrics_reads_the_export_to_the_pixel_and_sees_a_switch(tmp_path):
    report, frames = vanishing()
    y, x = np.nonzero(frames[0].mask == 3)
    box = x.min(), y.min(), np.ptp(x) + 1, np.ptp(y) + 1
    truth = [{1: box}] * GONE + [{}] * (24 - GONE)
    write_mot(tmp_path / "mot.txt", report)
    assert score(tmp_path / "mot.txt", truth) == (1.0, 0)

    (track,) = (track for track in report.tracks if track.role == "focus")
    halves = [
        track.model_copy(update={"id": id, "states": states})
        for id, states in ((8, track.states[:5]), (9, track.states[5:]))
    ]
    write_mot(tmp_path / "mot.txt", report.model_copy(update={"tracks": halves}))
    assert score(tmp_path / "mot.txt", truth) == (pytest.approx(1 - 1 / GONE), 1)
