"""Faults of perception change no verdict, and each has its diagnostic."""

import json
from dataclasses import replace

import numpy as np
import pytest
from films import PAIR, altered, causes, film, findings, focus, judge, nearest, rules
from scipy.ndimage import grey_dilation

from plausibility import Reasoner

BOX = (0.5, -0.6, 0.12)
BOTH = pytest.mark.parametrize(("name", "found"), [("rolls", []), ("vanishes", ["permanence"])])


def with_fault(name, do, body=None, during=(0.4, 0.8), **keys):
    fault = {"do": do, "during": during} | ({"body": body} if body else {})
    return film(name, sensor={"faults": fault}, **keys)


def assert_strict_json(report):
    json.dumps(report.model_dump(), allow_nan=False)


@BOTH
@pytest.mark.parametrize("hole", [0, np.nan, -np.inf])
def test_a_fifth_of_the_depth_missing(name, found, hole):
    random = np.random.default_rng(0)
    report = judge(
        altered(film(name), depth=lambda d: np.where(random.random(d.shape) < 0.2, hole, d))
    )
    assert rules(report) == found and report.conclusive and len(focus(report)) == 2
    assert_strict_json(report)


@pytest.mark.parametrize("body", ["box", "ball"])
def test_an_object_with_no_depth_for_three_frames(body):
    report = judge(with_fault("rolls", "no_depth", body, (0.5, 0.64)))
    assert not findings(report) and len(focus(report)) == 2
    assert_strict_json(report)


def test_masks_that_spread_on_to_a_far_wall():
    frames = film("still", camera={"at": [0, -2.4, 0.1], "look": [0, 0, 0.1]})
    report = judge(altered(frames, range(10, 15), mask=lambda mask: grey_dilation(mask, 5)))
    assert not findings(report) and len(focus(report)) == 2
    for track in focus(report):
        for state in track.states[10:]:
            assert state.extent == pytest.approx(track.states[9].extent, rel=0.15)


@pytest.mark.parametrize("lag", [1, 3])
def test_depth_and_masks_from_different_moments(lag):
    ball = PAIR["ball"] | {"velocity": [0.8, 0, 0]}
    frames = film("rolls", bodies=PAIR | {"ball": ball})
    pairs = zip(frames[lag:], frames, strict=False)
    report = judge(replace(frame, mask=late.mask, names=None) for frame, late in pairs)
    assert not findings(report)
    assert "bad_data" in causes(report)


def z_buffer(frame, near=0.3, far=20):
    return replace(frame, depth=(1 / near - 1 / frame.depth.clip(near, far)) / (1 / near - 1 / far))


def ray_range(frame):
    k, (v, u) = frame.camera, np.indices(frame.depth.shape)
    stretch = np.sqrt(1 + ((u - k.cx) / k.fx) ** 2 + ((v - k.cy) / k.fy) ** 2)
    return replace(frame, depth=frame.depth * stretch)


@pytest.mark.parametrize("posed", [True, False])
@pytest.mark.parametrize("mistake", [z_buffer, ray_range])
def test_depth_of_another_kind_is_noticed(mistake, posed):
    report = judge(mistake(f if posed else replace(f, pose=None)) for f in film("rolls"))
    said = " ".join(d.message for d in report.diagnostics if d.cause == "bad_data")
    assert "not flat" in said and "z-buffer" in said and "along the ray" in said
    assert not findings(report) and not report.conclusive


@BOTH
def test_a_noisy_sensor_changes_no_verdict(name, found):
    sensor = {"noise": 0.004, "holes": 0.05, "flying": 0.3, "bleed": 1, "jitter": 0.2}
    report = judge(film(name, sensor=sensor))
    assert rules(report) == found and report.conclusive and len(focus(report)) == 2


@pytest.mark.parametrize(
    ("do", "body", "during", "cause"),
    [
        ("miss", "box", (0.4, 1.4), "segmenter_miss"),
        ("miss", "ball", (0.4, 0.8), "segmenter_miss"),
        ("phantom", None, (0.5, 0.6), "false_mask"),
        ("phantom", None, (0.5, 1.3), "false_mask"),
        ("split", "box", (0.4, 0.8), "ambiguous_match"),
        ("merge", ["box", "ball"], (0.4, 0.8), "ambiguous_match"),
        ("blackout", None, (0.5, 0.8), "bad_data"),
    ],
    ids=str,
)
def test_each_doubt_has_its_cause(do, body, during, cause):
    reasoner, live = Reasoner(), set()
    for frame in with_fault("rolls", do, body, during):
        reasoner.step(frame)
        live |= {diagnostic.cause for diagnostic in reasoner.diagnostics}
    assert reasoner.diagnostics == []
    report = reasoner.finish()
    assert not findings(report) and report.conclusive
    assert cause in live and live == causes(report)
    assert len(focus(report)) == 2


def test_one_diagnostic_stands_for_a_run_of_frames_and_names_its_track():
    report = judge(with_fault("rolls", "miss", "box", (0.4, 1.4)))
    (doubt,) = report.diagnostics
    assert doubt.tracks == [nearest(focus(report), BOX).id]
    assert (doubt.frame, doubt.last_frame) == pytest.approx((8, 27), abs=1)


def test_a_thing_that_comes_out_from_cover_is_an_unknown_object():
    report = judge(film("passes_behind")[20:])
    assert not findings(report) and "unknown_object" in causes(report)


@pytest.mark.parametrize("during", [range(5), range(35, 40)], ids=["first", "last"])
def test_frames_with_no_instance(during):
    report = judge(altered(film("rolls"), during, mask=np.zeros_like))
    assert not findings(report) and report.conclusive and len(focus(report)) == 2


def test_a_stream_in_which_nothing_is_ever_seen_is_not_conclusive():
    report = judge(altered(film("rolls"), mask=np.zeros_like))
    assert report.plausible and not report.conclusive and focus(report) == []


def noise(depth):
    return depth * np.random.default_rng(int(depth.sum())).normal(1, 0.15, depth.shape)


@pytest.mark.parametrize(
    "spoil", [np.zeros_like, lambda depth: depth * np.nan, noise], ids=["zero", "NaN", "noise"]
)
def test_a_recording_too_poor_to_judge_says_so(spoil):
    report = judge(altered(film("vanishes"), depth=lambda depth: spoil(depth.clip(0, 50))))
    assert not findings(report) and not report.conclusive and "bad_data" in causes(report)
    assert_strict_json(report)


def test_one_frame_is_not_conclusive():
    report = judge(film("rolls")[:1])
    assert report.plausible and not report.conclusive and len(focus(report)) == 2


def test_a_violation_after_a_blackout_is_still_found():
    assert rules(judge(with_fault("vanishes", "blackout", during=(0.3, 0.5)))) == ["permanence"]
