"""One scene gives the same findings by every route as through `Frame`.

PLAUSIBILITY_ROBOT_CLIP names a plain folder of the arena's `robot` suite, to use as well.
"""

import os
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import robot_files as files
from robot_files import judge, layers, without

from plausibility.adapters import masks
from plausibility.adapters.depth import Rig
from plausibility.adapters.recorder import record
from plausibility.adapters.recordings.layouts import open_recording
from plausibility.adapters.recordings.recording import ReadOptions

CLIP = os.environ.get("PLAUSIBILITY_ROBOT_CLIP")
PERIOD = 0.033371  # no round number of seconds falls on a frame, where rounding would decide


@pytest.fixture(scope="module", params=["ball", "robot"] if CLIP else ["ball"])
def frames(request):
    """In millimetres and on an even clock, which every layout can hold."""
    return [
        replace(
            frame,
            depth=np.rint(frame.depth * (frame.depth_scale or 1) * 1000).astype(np.uint16),
            depth_scale=0.001,
            time=round(frame.time * 30) * PERIOD,
            pose=np.array(frame.pose),
        )
        for frame in (files.ball_frames() if request.param == "ball" else open_recording(CLIP))
    ]


@pytest.fixture(scope="module")
def expected(frames):
    report = judge(frames)
    assert not report.plausible
    return report


def assert_same(frames, expected):
    report = judge(frames)
    assert len(report.tracks) == len(expected.tracks) > 0
    assert report.frames == expected.frames
    assert report.posed == expected.posed
    assert [(v.rule, v.frame) for v in report.violations] == [
        (v.rule, v.frame) for v in expected.violations
    ]
    for found, wanted in zip(report.violations, expected.violations, strict=True):
        assert found.position == pytest.approx(wanted.position, abs=0.01)


def stack(frame):
    return np.array(layers(frame), bool).reshape(-1, *frame.mask.shape)


def by_ultralytics(frame):
    boxed = np.pad(stack(frame), ((0, 0), (16, 16), (0, 0))).astype(np.float32)
    found = SimpleNamespace(data=boxed, orig_shape=frame.mask.shape) if len(boxed) else None
    result = SimpleNamespace(masks=found, boxes=None, names={})
    return masks.from_ultralytics(result, frame.mask.shape)


def by_coco(frame):
    coco = pytest.importorskip("pycocotools.mask")
    runs = [coco.encode(np.asfortranarray(layer, np.uint8)) for layer in layers(frame)]
    return masks.from_coco(runs, frame.mask.shape)


def by_supervision(frame):
    sv = pytest.importorskip("supervision")
    detections = sv.Detections(sv.mask_to_xyxy(stack(frame)), mask=stack(frame))
    return masks.from_supervision(detections, frame.mask.shape)


def by_sam(frame):
    return masks.from_sam([{"segmentation": layer} for layer in layers(frame)], frame.mask.shape)


def by_sam2(frame):
    logits = np.where(stack(frame), np.float32(4), np.float32(-9))[:, None]
    return masks.from_sam2_video((0, range(len(logits)), logits), frame.mask.shape)


def by_detectron2(frame):
    instances = SimpleNamespace(pred_masks=stack(frame), pred_classes=[0] * len(layers(frame)))
    return masks.from_detectron2({"instances": instances}, frame.mask.shape)


@pytest.mark.parametrize(
    "route", [by_ultralytics, by_coco, by_supervision, by_sam, by_sam2, by_detectron2]
)
def test_segmenters(frames, expected, route):
    assert_same((replace(frame, mask=route(frame).mask) for frame in frames), expected)


def test_radial_depth_and_larger_masks(frames, expected):
    k = frames[0].camera
    v, u = np.mgrid[: k.height, : k.width]
    stretch = np.sqrt(1 + ((u - k.cx) / k.fx) ** 2 + ((v - k.cy) / k.fy) ** 2)
    rig = Rig(k, depth_scale=0.001, radial=True, mask_shape=(2 * k.height, 2 * k.width))
    routed = (
        rig.frame(
            depth=f.depth * stretch,
            mask=f.mask.repeat(2, 0).repeat(2, 1),
            rgb=f.rgb,
            time=f.time,
            pose=f.pose,
        )
        for f in frames
    )
    assert_same(routed, expected)


@pytest.mark.parametrize("name", ["run.bag", "run.mcap", "run.db3"])
def test_bags(frames, expected, tmp_path, name):
    pytest.importorskip("rosbags")
    bag = files.write_bag(tmp_path / name, lambda m: m.stream(frames, compress=name == "run.mcap"))
    assert_same(open_recording(bag), expected)


def test_recorder(frames, expected, tmp_path):
    assert judge(open_recording(record(frames, tmp_path / "run"))) == expected


def test_bop(frames, expected, tmp_path):
    options = ReadOptions(fps=1 / PERIOD)
    assert_same(open_recording(files.write_bop(tmp_path, frames), options), expected)


def test_tum_which_has_no_masks(frames, tmp_path):
    k = frames[0].camera
    options = ReadOptions(intrinsics=(k.fx, k.fy, k.cx, k.cy))
    recording = open_recording(files.write_tum(tmp_path, frames), options)
    assert_same(recording, judge(without(frames, "mask")))


def test_foundation_pose_which_has_no_poses(frames, tmp_path):
    bare = without(frames, "mask", "pose")
    assert_same(open_recording(files.write_foundation_pose(tmp_path, bare)), judge(bare))


def test_no_optional_package_is_loaded():
    code = (
        "import sys, plausibility, plausibility.adapters.masks, plausibility.adapters.embeddings\n"
        "import plausibility.adapters.recordings.bag, plausibility.adapters.ros.watch\n"
        "plausibility.Reasoner()\n"
        "print(*{'torch', 'rosbags', 'rclpy', 'supervision', 'pycocotools'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == []
