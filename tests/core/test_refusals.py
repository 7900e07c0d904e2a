"""Bad input gets an error that names the cause, and leaves the reasoner as it was."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from films import altered, film, judge

from plausibility import Camera, Detection, Frame, Gripper, InputError, Observation, Reasoner
from plausibility.inputs import MAX_INSTANCES, MAX_SIDE

LENS = {"width": 640, "height": 480, "fx": 600, "fy": 600, "cx": 319.5, "cy": 239.5}
NAN = float("nan")


def millimetres(kind):
    return lambda depth: (depth.clip(0, 60) * 1000).astype(kind)


# The changes to a good frame, and what the error must say.
FAULTS = {
    "integer millimetres": ({"depth": millimetres("u2")}, r"median of \d{4}.*depth_scale"),
    "float millimetres": ({"depth": millimetres("f4")}, r"median of \d{4}.*depth_scale"),
    "the scale applied twice": ({"depth_scale": 0.001}, r"median of 0\.00.*depth_scale"),
    "a scale of zero": ({"depth_scale": 0}, "depth_scale is 0"),
    "a scale as text": ({"depth_scale": "mm"}, "depth_scale is 'mm'"),
    "no depth": ({"depth": None}, "depth"),
    "flat depth": ({"depth": np.ravel}, "depth.*76800"),
    "a picture of depth": ({"depth": lambda d: np.dstack([d] * 3)}, "picture of depth"),
    "a smaller mask": ({"mask": lambda mask: mask[::2, ::2]}, "160x120.*320x240"),
    "a transposed mask": ({"mask": np.transpose}, "240x320.*320x240.*transposed"),
    "a mask of floats": ({"mask": lambda mask: mask / 2}, "mask.*float64"),
    "a stack of masks": ({"mask": lambda mask: np.dstack([mask] * 5)}, "mask.*5"),
    "a mask of noise": (
        {"mask": np.arange(76800).reshape(240, 320)},
        f"more than {MAX_INSTANCES} instances",
    ),
    "a smaller picture": ({"rgb": lambda rgb: rgb[::2, ::2]}, "160x120.*320x240"),
    "colours in 0..1": ({"rgb": lambda rgb: rgb / 255}, "rgb.*uint8"),
    "channels first": ({"rgb": lambda rgb: rgb.transpose(2, 0, 1)}, r"rgb.*\(3, 240, 320\)"),
    "another resolution's camera": ({"camera": Camera(**LENS)}, "320x240.*640x480"),
    "a matrix as camera": ({"camera": np.eye(3)}, "camera.*Camera"),
    "a NaN time": ({"time": NAN}, "time is nan"),
    "an infinite time": ({"time": np.inf}, "time is inf"),
    "no time": ({"time": None}, "time is None"),
    "a scaled pose": ({"pose": np.diag([2.0, 2, 2, 1])}, r"not rigid.*2\.0"),
    "a mirrored pose": ({"pose": np.diag([1.0, 1, -1, 1])}, r"not rigid.*-1\.0"),
    "a transposed pose": ({"pose": np.transpose}, "transposed"),
    "a NaN pose": ({"pose": np.full((4, 4), NAN)}, "pose.*nan"),
    "a 3x4 pose": ({"pose": lambda pose: pose[:3]}, "pose.*4x4"),
    "names as a list": ({"names": ["floor", "ball"]}, "names"),
    "a gripper as a point": ({"gripper": (0, 0, 1)}, "gripper"),
    "a gripper in 2D": ({"gripper": lambda _: Gripper((0, 0))}, "gripper position"),
    "a gripper with no reach": ({"gripper": lambda _: Gripper((0, 0, 0), True, None)}, "reach"),
}
FAULTS_AFTER_THE_FIRST = {
    "a time that repeats": ({"time": 0.75}, r"0\.75 after 0\.75"),
    "a time that runs backwards": ({"time": 0.1}, r"0\.1 after 0\.75"),
    "a pose that stops": ({"pose": None}, "pose"),
}


def clip():
    return film("vanishes")[14:26]


@cache
def undisturbed():
    return judge(clip())


@pytest.mark.parametrize(
    ("fault", "index"),
    [*((name, 0) for name in FAULTS), *((name, 2) for name in FAULTS | FAULTS_AFTER_THE_FIRST)],
)
def test_a_bad_frame_is_refused_and_the_stream_goes_on(fault, index):
    changes, says = (FAULTS | FAULTS_AFTER_THE_FIRST)[fault]
    reasoner, frames = Reasoner(), clip()
    for frame in frames[:index]:
        reasoner.step(frame)
    with pytest.raises(InputError, match=re.compile(f"Frame {index}: .*{says}", re.S)):
        reasoner.step(*altered([frames[index]], **changes))
    for frame in frames[index:]:
        reasoner.step(frame)
    assert reasoner.finish() == undisturbed()


def test_millimetres_are_refused_after_blank_frames_too():
    reasoner, (first, second, *_) = Reasoner(), clip()
    reasoner.step(replace(first, depth=first.depth * 0))
    with pytest.raises(InputError, match="depth_scale"):
        reasoner.step(replace(second, depth=second.depth * 1000))


def test_what_is_no_frame_is_refused():
    with pytest.raises(InputError, match="ndarray; give a Frame"):
        Reasoner().step(clip()[0].depth)


def test_frames_and_observations_do_not_mix():
    reasoner = Reasoner()
    reasoner.step(clip()[0])
    with pytest.raises(InputError, match="reset"):
        reasoner.step(Observation(time=9, detections=[]))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("width", 0),
        ("width", 640.5),
        ("height", MAX_SIDE + 1),
        ("fx", 0),
        ("fy", -600),
        ("fx", 0.9),  # as a share of the width
        ("cx", NAN),
        ("cy", "240"),
    ],
)
def test_a_bad_camera_is_refused(key, value):
    with pytest.raises(InputError, match=f"camera.*{key}"):
        Camera(**LENS | {key: value})


def test_a_huge_image_is_refused_before_it_is_read():
    """It has a million million pixels and no memory, so any pass over it would never end."""
    for field, kind in (("depth", np.float32), ("mask", np.uint8), ("rgb", np.uint8)):
        huge = np.broadcast_to(kind(1), (10**6, 10**6))
        with pytest.raises(InputError, match=f"{field} is 1000000x1000000"):
            Reasoner().step(replace(clip()[0], **{field: huge}))


def test_the_most_instances_are_accepted_and_one_more_is_not():
    def tiled(count):
        mask = np.minimum(np.arange(45 * 45), count - 1).reshape(45, 45)
        depth = np.where(mask < 20, 2.0, np.inf)
        return Frame(depth=depth, mask=mask, camera=Camera(45, 45, 45, 45, 22, 22), time=0)

    assert Reasoner().step(tiled(MAX_INSTANCES)) == []
    with pytest.raises(InputError, match=str(MAX_INSTANCES)):
        Reasoner().step(tiled(MAX_INSTANCES + 1))


def test_too_many_detections_are_refused_before_they_are_read():
    detections = [Detection(center="unread", extent="unread")] * (MAX_INSTANCES + 1)
    with pytest.raises(InputError, match=f"{MAX_INSTANCES} at most"):
        Reasoner().step(Observation(time=0, detections=detections))
