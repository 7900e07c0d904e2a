"""The names and meanings that other programs rely on."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from films import altered, film, findings, focus, judge, nearest, rules, take
from scipy.spatial.transform import Rotation

import plausibility
from plausibility import InputError, Reasoner, Report
from plausibility.engine import score_of

BOX = (0.5, -0.6, 0.12)


def test_every_public_name_loads_and_no_other():
    assert all(getattr(plausibility, name).__name__ == name for name in plausibility.__all__)
    assert issubclass(InputError, ValueError)
    assert not hasattr(plausibility, "Reasonr")


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, plausibility; print(*{'numpy', 'numba', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_an_honest_scene():
    report = judge(film("rolls"))
    assert not findings(report)
    assert report.plausible and report.conclusive and 0.5 <= report.score <= 1
    assert (report.frames, report.duration) == (40, pytest.approx(1.95))
    assert report.diagnostics == []


def test_a_violation_has_its_rule_frame_tracks_place_and_evidence():
    frames = film("vanishes")
    report = judge(frames)
    (violation,) = report.violations
    box = nearest(focus(report), BOX)
    assert not report.plausible and report.conclusive and 0 <= report.score < 0.5
    assert (violation.rule, violation.frame, violation.since) == ("permanence", 20, 19)
    assert violation.tracks == [box.id]
    assert violation.position == pytest.approx(BOX, abs=0.04)
    x, y = violation.pixel
    assert frames[19].names[frames[19].mask[y, x]] == "parcel"
    assert violation.evidence[0].observed > violation.evidence[0].expected
    assert f"red parcel (track {box.id})" in violation.explanation
    assert "1.0 s" in violation.explanation


def test_step_raises_a_violation_once_and_soon_and_never_withdraws_it():
    reasoner = Reasoner()
    raised = [(i, found) for i, f in enumerate(film("vanishes")) for found in reasoner.step(f)]
    ((index, violation),) = raised
    assert 20 <= index <= 30
    assert reasoner.finish().violations == [violation]


def test_finish_decides_what_happened_just_before_the_end():
    assert rules(judge(film("vanishes")[:26])) == ["permanence"]


def test_violations_come_strongest_first():
    tricks = [
        {"do": "vanish", "body": "box", "time": 0.5},
        {"do": "teleport", "body": "ball", "time": 1.4, "by": [0.8, 0.5, 0]},
    ]
    report = judge(take("vanishes", trick=tricks, seconds=2.5).observations())
    assert rules(report) == ["continuity", "permanence"]
    assert report.violations[0].surprise >= report.violations[1].surprise


@pytest.mark.parametrize("surprise", [0, 0.5, 1, np.nextafter(1, 2), 1.5, 1e6])
def test_the_score_is_below_a_half_exactly_when_implausible(surprise):
    assert 0 <= score_of(surprise) <= 1
    assert (score_of(surprise) < 0.5) == (surprise > 1)


@pytest.mark.parametrize("name", ["passes_behind", "vanishes"])
def test_a_report_round_trips_through_json(name):
    report = judge(film(name))
    text = report.model_dump_json()
    assert Report.model_validate_json(text) == report
    assert json.loads(text)["format"] == 1


def test_a_saved_report_of_format_1_still_opens():
    """Never write this file again: it stands for the reports that users have stored."""
    text = (Path(__file__).parent / "report_format_1.json").read_text()
    report = Report.model_validate_json(text)
    assert not report.plausible and rules(report) == ["permanence"]
    assert {s.visibility for t in focus(report) for s in t.states} >= {"seen", "missing"}
    assert kept(json.loads(text), report.model_dump(mode="json"))


def kept(old, new):
    """Later releases may add fields, and may lose none."""
    if isinstance(old, dict):
        return all(key in new and kept(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(kept, old, new))
    return old == new


def test_a_state_s_pixel_lies_on_its_mask():
    frames = film("rolls")
    box = nearest(focus(judge(frames)), BOX)
    assert box.label == "parcel"
    assert [state.frame for state in box.states] == list(range(len(frames)))
    for state, frame in zip(box.states, frames, strict=True):
        assert frame.names[frame.mask[state.pixel[::-1]]] == "parcel"


def test_states_are_metric_and_in_the_world_frame():
    report, path = judge(film("rolls")), take("rolls").path("ball")
    ball = nearest(focus(report), path[0])
    assert report.posed and report.up == (0, 0, 1) and ball.label is None
    for state in ball.states[10:]:
        assert state.center == pytest.approx(path[state.frame], abs=0.03)
        assert state.velocity == pytest.approx((0.5, 0, 0), abs=0.1)
        assert state.extent == pytest.approx((0.2, 0.2, 0.2), rel=0.2)
        assert (state.supported_by, state.held_by) == (0, None)


@pytest.mark.parametrize("roll", [0, 25, -40])
def test_without_a_pose_up_is_found_and_states_are_in_the_camera_frame(roll):
    frames = film("still", seconds=0.6, camera={"roll": roll})
    pose, report = frames[0].pose, judge(altered(frames, pose=None))
    place = (BOX - pose[:3, 3]) @ pose[:3, :3]
    assert not findings(report) and not report.posed
    assert report.up == pytest.approx(pose[2, :3], abs=0.02)
    state = nearest(report.tracks, place).states[-1]
    assert state.center == pytest.approx(place, abs=0.04)
    assert Rotation.from_quat(state.orientation).apply((0, 0, 1)) == pytest.approx(report.up)


@pytest.mark.parametrize("roll", [90, 180])
def test_a_camera_on_its_side_or_head_with_no_pose_accuses_nobody(roll):
    assert not findings(judge(film("rolls", camera={"roll": roll, "posed": False})))


@pytest.mark.parametrize("absent", [["rgb"], ["pose"], ["mask", "names"], ["rgb", "pose", "mask"]])
def test_what_is_optional_may_be_left_out(absent):
    changes = dict.fromkeys(absent)
    assert not findings(judge(altered(film("rolls"), **changes)))
    assert rules(judge(altered(film("vanishes"), **changes))) == ["permanence"]


def test_floor_and_walls_may_have_labels_and_zero_may_be_an_object():
    def with_box_as_zero(frame):
        box = next(iter(frame.names or {-1: ""}))
        return replace(frame, mask=np.where(frame.mask == box, 0, frame.mask + 1), names=None)

    report = judge(map(with_box_as_zero, film("vanishes", sensor={"floor_mask": True})))
    assert rules(report) == ["permanence"] and len(focus(report)) == 2


def test_no_frames_is_an_error():
    with pytest.raises(InputError, match="No frame"):
        Reasoner().finish()


def test_a_finished_stream_keeps_its_report_and_takes_no_more():
    reasoner, (*frames, last) = Reasoner(), film("vanishes")
    for frame in frames:
        reasoner.step(frame)
    saved = reasoner.finish().model_dump_json()
    with pytest.raises(InputError, match="reset"):
        reasoner.step(last)
    assert reasoner.finish().model_dump_json() == saved
