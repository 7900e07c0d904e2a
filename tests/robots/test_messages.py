"""Decoding and pairing, which bags and the node share."""

import struct
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from robot_files import EPOCH, Messages, encoded, rvl
from scipy.spatial.transform import Rotation

from plausibility import Camera, InputError
from plausibility.adapters.ros.assembly import Assembler
from plausibility.adapters.ros.fields import lens_of, stamp_of
from plausibility.adapters.ros.images import depth_of, mask_of, rgb_of
from plausibility.adapters.ros.moments import Decoder, Topics

M = Messages()
MS = 10**6
CAMERA = Camera(8, 6, 10.0, 10.0, 3.5, 2.5)
CODES = np.random.default_rng(0).integers(300, 9000, (6, 8)).astype(np.uint16)
CODES[2, 1:6] = CODES[0, 0] = 0
PICTURE = np.random.default_rng(0).integers(0, 256, (6, 8, 3), np.uint8)


@pytest.mark.parametrize(
    "message",
    [
        M.image(0, CODES, "16UC1", padding=3),
        M.image(0, CODES, "mono16", big=True),
        M.image(0, CODES.astype(np.float32), "32FC1", big=True, padding=4),
        M.compressed(0, "16UC1; compressedDepth", b"junk" * 3 + encoded(CODES)),
        M.compressed(0, "16UC1; compressedDepth rvl", bytes(12) + rvl(CODES)),
        M.compressed(0, "16UC1; png compressed", encoded(CODES)),
    ],
)
def test_depth(message):
    assert np.array_equal(depth_of(message), CODES)


def test_inverse_depth():
    a, metres = 100 * 101, CODES / 1000
    b = 1 - a / 10
    codes = np.where(CODES, a / metres.clip(0.1) + b, 0).astype(np.uint16)
    data = struct.pack("<iff", 0, a, b) + encoded(codes)
    depth = depth_of(M.compressed(0, "32FC1; compressedDepth png", data))
    assert depth == pytest.approx(metres, abs=0.01)


@pytest.mark.parametrize(
    "message",
    [
        M.image(0, PICTURE, "rgb8", padding=1),
        M.image(0, PICTURE[..., ::-1], "bgr8"),
        M.image(0, PICTURE[..., [2, 1, 0, 0]], "bgra8"),
        M.image(0, PICTURE[..., [0, 1, 2, 0]], "rgba8"),
        M.image(0, PICTURE * np.uint16(257), "rgb16"),
        M.compressed(0, "bgr8; png compressed bgr8", encoded(PICTURE)),
    ],
)
def test_colour(message):
    assert np.array_equal(rgb_of(message), PICTURE)


def test_a_bayer_mosaic_of_red():
    mosaic = np.tile(np.uint8([[200, 0], [0, 0]]), (3, 4))
    assert rgb_of(M.image(0, mosaic, "bayer_rggb8"))[3, 3].tolist() == [200, 0, 0]


@pytest.mark.parametrize(
    ("decode", "message", "words"),
    [
        (depth_of, M.image(0, PICTURE, "rgb8"), "give 16UC1"),
        (depth_of, M.image(0, CODES, "32FC1"), "step should be at least 32"),
        (
            depth_of,
            M.compressed(0, "16UC1; compressedDepth rvl", bytes(12) + rvl(CODES)[:-9]),
            "RVL",
        ),
        (mask_of, M.compressed(0, "jpeg", encoded(PICTURE, "JPEG")), "JPEG blurs"),
        (rgb_of, M.image(0, CODES, "nv21"), "'nv21' is not supported"),
    ],
)
def test_refusals(decode, message, words):
    with pytest.raises(InputError, match=words):
        decode(message)


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary(max_size=80))
def test_damaged_rvl_never_crashes(data):
    with suppress(InputError):
        message = M.compressed(0, "16UC1; compressedDepth rvl", bytes(12) + rvl(CODES)[:8] + data)
        assert depth_of(message).shape == CODES.shape


def test_camera_info():
    info = M.info(Camera(640, 480, 600, 600, 320, 240), d=(0.1, 0, 0, 0, 0), binning=2)
    info.roi.x_offset, info.roi.width, info.roi.height, info.p[0] = 100, 400, 480, 580
    raw, rectified = lens_of(info, False), lens_of(info, True)
    assert (raw.camera, raw.distortion[0]) == (Camera(200, 240, 300, 300, 110, 120), 0.1)
    assert (rectified.camera.fx, rectified.distortion) == (290, ())


def assemble(events, **topics):
    """Events are (ms of arrival, role, message). Gives the assembler, and when each moment came."""
    assembler, moments = Assembler(Topics(depth="d", info="i", **topics)), []
    assembler.add("info", M.info(CAMERA))
    for arrival, role, message in sorted(events, key=lambda event: event[0]):
        assembler.add(role, message)
        moments += [(arrival, moment) for moment in assembler.moments()]
    return assembler, moments + [(None, moment) for moment in assembler.moments(ending=True)]


def images(role, times, lag=0, frame="optical"):
    array, encoding = (PICTURE, "rgb8") if role == "rgb" else (CODES, "16UC1")
    return [(t + lag, role, M.image(EPOCH + t * MS, array, encoding, frame)) for t in times]


def test_late_and_slow_masks_meet_their_own_depth():
    events = images("depth", range(0, 990, 33)) + images("mask", range(4, 990, 99), lag=200)
    assembler, moments = assemble(events, mask="m")
    assert [m.stamp - EPOCH for _, m in moments] == [t * MS for t in range(0, 990, 99)]
    assert all(stamp_of(m.mask) - m.stamp == 4 * MS for _, m in moments)
    assert [arrival for arrival, _ in moments] == list(range(204, 1190, 99))
    assert assembler.skipped == {"mask": 20}


def test_colour_that_falls_silent_holds_nothing_up():
    events = images("depth", range(0, 3000, 50)) + images("rgb", range(0, 500, 50), lag=5)
    _, moments = assemble(events, rgb="c")
    assert [m.rgb is not None for _, m in moments] == [True] * 10 + [False] * 50
    assert moments[-1][0] == 2950


def test_repeated_and_shuffled_stamps():
    events = images("depth", [0, 100, 100]) + images("depth", [50], lag=60)
    assembler, moments = assemble(events + images("mask", [0, 50, 100], lag=200), mask="m")
    assert [m.stamp - EPOCH for _, m in moments] == [0, 50 * MS, 100 * MS]
    assert assembler.skipped == {"new stamp": 1}


def moved(x, degrees=0.0):
    pose = np.eye(4)
    pose[0, 3], pose[:3, :3] = x, Rotation.from_euler("z", degrees, degrees=True).as_matrix()
    return pose


def test_the_pose_is_that_of_the_stamp_and_is_waited_for():
    links = [(0, moved(0, 170)), (100, moved(1, -150))]
    events = [(t + 300, "tf", M.tf(EPOCH + t * MS, "odom", "optical", pose)) for t, pose in links]
    assembler, ((arrival, moment),) = assemble(events + images("depth", [25, 150]), tf="/tf")
    assert (arrival, moment.frame_id, assembler.skipped) == (400, "odom", {"pose": 1})
    assert moment.pose == pytest.approx(moved(0.25, 180))


@pytest.mark.parametrize(("root", "posed"), [("camera_link", False), ("r1/base_link", True)])
def test_a_camera_driver_s_own_root_is_no_world(root, posed):
    events = [(0, "tf_static", M.tf(0, root, "optical", moved(1)))] + images("depth", [0])
    ((_, moment),) = assemble(events, tf="/tf")[1]
    assert (moment.pose is not None) == posed


def test_unaligned_depth_is_registered_or_refused():
    events = images("depth", [0], frame="ir") + images("mask", [0])
    with pytest.raises(InputError, match="'ir'.*'optical'.*aligned"):
        assemble(events, mask="m")
    colour = Camera(16, 12, 20.0, 20.0, 7.5, 5.5)
    events += [
        (9, "tf_static", M.tf(0, "ir", "optical", moved(0.05))),
        (9, "rgb_info", M.info(colour)),
    ]
    assembler, ((_, moment),) = assemble(events, mask="m")
    assert moment.extrinsics == pytest.approx(moved(-0.05))
    frame = Decoder(assembler.topics)(moment)
    assert (frame.camera, frame.depth.shape, frame.mask.shape) == (colour, (12, 16), (12, 16))
