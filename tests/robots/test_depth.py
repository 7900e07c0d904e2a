import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from plausibility import Camera, InputError
from plausibility.adapters.depth import Lens, Rig

CAMERA = Camera(160, 120, 130.0, 130.0, 79.5, 59.5)
COLOUR = Camera(320, 240, 330.0, 330.0, 161.0, 118.0)
MOVE = np.eye(4)
MOVE[:3, :3], MOVE[:3, 3] = Rotation.from_rotvec([0.01, -0.02, 0.005]).as_matrix(), (0.05, 0, 0.01)


def matrix(k):
    return np.array([[k.fx, 0, k.cx], [0, k.fy, k.cy], [0, 0, 1]])


def pixels(k):
    return np.dstack(np.meshgrid(np.arange(k.width), np.arange(k.height))).astype(float)


def rays(k):
    return (pixels(k) - (k.cx, k.cy)) / (k.fx, k.fy)


def scene(directions, pose=None):
    """A card at 1 m before a slanted wall: depth, and the card's mask. `pose` is to the world."""
    pose = np.eye(4) if pose is None else pose
    along, eye = (
        np.dstack([directions, np.ones(directions.shape[:2])]) @ pose[:3, :3].T,
        pose[:3, 3],
    )
    wall = (2 - eye @ (0.3, 0, 1)) / (along @ (0.3, 0, 1))
    card = (1 - eye[2]) / along[..., 2]
    inside = (np.abs((eye + card[..., None] * along)[..., :2] - (0.15, 0.1)) < 0.2).all(2)
    return np.where(inside, card, wall).astype(np.float32), inside.astype(np.int64) * 70000


def agreement(frame, depth, mask):
    read = frame.depth > 0
    assert read.mean() > 0.8
    return np.mean(((np.abs(frame.depth - depth) < 0.015) & (frame.mask == mask))[read])


@pytest.mark.parametrize(
    ("terms", "fisheye"), [((-0.25, 0.08, 0.002, -0.001, 0), False), ((0.05, 0.01, 0, 0), True)]
)
def test_distorted_range_is_straightened(terms, fisheye):
    undo = cv2.fisheye.undistortPoints if fisheye else cv2.undistortPoints
    bent = undo(pixels(CAMERA).reshape(-1, 1, 2), matrix(CAMERA), np.array(terms))
    bent = bent.reshape(120, 160, 2)
    depth, mask = scene(bent)
    ranges = depth * np.sqrt(1 + (bent**2).sum(2))
    truth = scene(rays(CAMERA))
    frame = Rig(Lens(CAMERA, terms, fisheye), radial=True).frame(depth=ranges, mask=mask, time=0)
    assert agreement(frame, *truth) > 0.993
    assert agreement(Rig(CAMERA, radial=True).frame(depth=ranges, mask=mask, time=0), *truth) < 0.98


def test_depth_is_registered_to_the_colour_camera():
    depth, mask = scene(rays(COLOUR), np.linalg.inv(MOVE))
    raw = np.rint(scene(rays(CAMERA))[0] * 1e4).astype(np.uint16)
    rig = Rig(CAMERA, depth_scale=1e-4, colour=COLOUR, depth_to_colour=MOVE)
    frame = rig.frame(depth=raw, mask=mask, time=0)
    assert frame.camera == COLOUR
    assert agreement(frame, depth, mask) > 0.99
    assert 0.005 < np.mean(frame.depth == 0) < 0.03  # the card's shadow, and no seams


@pytest.mark.skipif(not hasattr(cv2, "registerDepth"), reason="needs OpenCV 5")
def test_registration_agrees_with_opencv():
    raw = scene(rays(CAMERA))[0]
    theirs = cv2.registerDepth(matrix(CAMERA), matrix(COLOUR), None, MOVE, raw, (320, 240))
    ours = Rig(CAMERA, colour=COLOUR, depth_to_colour=MOVE).frame(depth=raw, time=0).depth
    assert np.quantile(np.abs(ours - theirs)[theirs > 0], 0.98) < 0.006


def test_sky_stays_sky_and_holes_stay_holes():
    raw = np.full((120, 160), np.inf, np.float32)
    raw[60:] = np.nan
    depth = Rig(CAMERA, colour=CAMERA, depth_to_colour=MOVE).frame(depth=raw, time=0).depth
    assert (depth[20, 80], depth[100, 80]) == (np.inf, 0)


def test_an_overflowed_reading_is_no_reading():
    raw = np.full((120, 160), 65535, np.uint16)
    assert not Rig(CAMERA, depth_scale=1e-4).frame(depth=raw, time=0).depth.any()
    assert raw.min() == 65535


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Lens(CAMERA, (0.1, 0.2)), "has 2 numbers"),
        (lambda: Lens(CAMERA, (np.nan, 0, 0, 0)), "finite"),
        (lambda: Rig(CAMERA, colour=COLOUR), "both colour and depth_to_colour"),
        (lambda: Rig(CAMERA, colour=COLOUR, depth_to_colour=MOVE.T), "depth_to_colour.*transposed"),
        (lambda: Rig(CAMERA, colour=COLOUR, depth_to_colour=MOVE * [1, 1, 1, 1000]), "depth_to"),
        (lambda: Rig(COLOUR, radial=True).frame(depth=np.ones((120, 160)), time=0), "160x120"),
        (
            lambda: Rig(CAMERA).frame(
                depth=np.ones((120, 160)), mask=np.ones((60, 80), int), time=0
            ),
            "mask_shape=",
        ),
    ],
)
def test_refusals(call, message):
    with pytest.raises(InputError, match=message):
        call()
