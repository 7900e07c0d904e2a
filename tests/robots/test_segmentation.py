"""The built-in segmentation, on ray-cast boxes in a room."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.ndimage import label
from scipy.spatial.transform import Rotation

from plausibility import Camera
from plausibility.adapters.segmentation import Segmenter
from plausibility.adapters.segmentation.runs import Runs

CAMERA = Camera(320, 240, 300.0, 300.0, 159.5, 119.5)
RED, BLUE, GREY = (200, 40, 40), (40, 70, 200), (130, 130, 130)
# Corners and a colour; x is right, y down and z ahead, and the floor is 1.5 m below the camera.
ROOM = [((-30, 1.5, 0.1), (30, 2, 30), (150, 140, 120)), ((-30, -30, 10), (30, 2, 11), GREY)]
STAND = ((-0.5, 0.6, 5.5), (0.5, 1.5, 6.5), BLUE)


def block(lift=0.0, colour=RED):
    return (-0.3, 0.1 - lift, 5.7), (0.3, 0.6 - lift, 6.3), colour


def pole(tip, colour):
    return (-0.06, -9, 5.94), (0.06, tip, 6.06), colour


def draw(boxes, scenery=ROOM, turn=(0, 0, 0)):
    """Depth, shaded colour, and each pixel's box, counting from 1 after the scenery."""
    v, u = np.mgrid[:240, :320]
    rays = np.dstack([(u - 159.5) / 300, (v - 119.5) / 300, np.ones(u.shape)])
    rays = rays @ Rotation.from_rotvec(turn).as_matrix().T
    depth, rgb, truth = np.full(u.shape, np.inf), np.zeros((240, 320, 3)), np.zeros(u.shape, int)
    for number, (low, high, colour) in enumerate([*scenery, *boxes], start=1 - len(scenery)):
        enters, leaves = np.minimum(low / rays, high / rays), np.maximum(low / rays, high / rays)
        hit = enters.max(2)
        shows = (hit > 0) & (hit < leaves.min(2)) & (hit < depth)
        shade = np.array([0.6, 1.0, 0.8])[enters.argmax(2)[shows], None]
        depth[shows], rgb[shows], truth[shows] = hit[shows], shade * colour, max(number, 0)
    return depth.astype(np.float32), rgb.astype(np.uint8), truth


def assert_found(labels, truth, overlap=0.9):
    assert labels.dtype == np.int32
    assert len(np.unique(labels)) == len(np.unique(truth))
    for thing in np.unique(truth):
        ours = labels == (thing and np.bincount(labels[truth == thing]).argmax())
        assert (ours & (truth == thing)).sum() > overlap * (ours | (truth == thing)).sum(), thing


def test_a_block_its_stand_and_its_pole():
    depth, rgb, truth = draw([STAND, block(), pole(0.1, (200, 30, 200))])
    assert_found(Segmenter()(depth, rgb, CAMERA), truth)


@pytest.mark.parametrize("coloured", [True, False])
def test_things_of_one_colour_that_were_seen_apart(coloured):
    segmenter = Segmenter()
    for lift in (0.75, 0.5, 0.25, 0, 0, 0):
        depth, rgb, truth = draw([STAND, block(lift, BLUE), pole(0.1 - lift, BLUE)])
        assert_found(segmenter(depth, rgb if coloured else None, CAMERA), truth)


def test_a_thing_of_several_parts_is_one():
    wheels = [((x, 1.25, 5.62), (x + 0.25, 1.5, 5.7), (25, 25, 25)) for x in (-0.5, 0.25)]
    body, cab = ((-0.6, 1, 5.7), (0.6, 1.45, 6.3), RED), ((-0.3, 0.7, 5.8), (0.2, 1, 6.2), RED)
    depth, rgb, truth = draw([body, cab, *wheels])
    assert_found(Segmenter()(depth, rgb, CAMERA), truth.clip(0, 1))


def test_a_screen_is_no_wall_and_a_post_splits_nothing():
    screen, post = ((-2, -1, 5.4), (2, 1.5, 5.5), GREY), ((0.1, -2, 4), (0.2, 1.5, 4.1), RED)
    depth, rgb, truth = draw([screen, post])
    assert_found(Segmenter()(depth, rgb, CAMERA), truth)


def test_a_noisy_moving_camera_over_a_table():
    scenery = [*ROOM[:1], ((-9, -9, 2.5), (9, 2, 3), GREY), ((-1, 0.4, 0.1), (1, 0.43, 1.1), GREY)]
    things = [((x, 0.3, 0.7), (x + 0.08, 0.4, 0.78), c) for x, c in ((-0.15, RED), (0.05, BLUE))]
    segmenter, random = Segmenter(), np.random.default_rng(0)
    for step in range(6):
        depth, rgb, truth = draw(things, scenery, (-0.45, 0.02 * step, 0.01 * step))
        depth += depth**2 * random.normal(0, 0.003, depth.shape).astype(np.float32)
        lost = random.random(depth.shape) < 0.1
        depth[lost] = random.choice([0, np.nan, -np.inf], lost.sum())
        assert_found(segmenter(depth, rgb, CAMERA), truth, 0.8)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(arrays(np.float32, st.tuples(st.just(2), st.integers(1, 30), st.integers(1, 30))))
def test_any_depth_gives_labels(depths):
    segmenter = Segmenter()
    for depth in depths:
        labels = segmenter(depth, None, Camera(*depth.shape[::-1], 30.0, 30.0, 9.0, 9.0))
        assert labels.shape == depth.shape
        assert labels.min() >= 0


@pytest.mark.parametrize("shape", [(1, 1), (1, 40), (40, 1), (90, 70)])
@pytest.mark.parametrize("share", [0, 0.3, 0.6, 1])
def test_the_regions_of_runs_are_those_of_scipy(shape, share):
    image = np.random.default_rng(0).random(shape) < share
    runs = Runs.of(image)
    assert np.array_equal(runs.painted(runs.regions() + 1), label(image)[0])


def test_confetti_stays_within_the_limit_of_instances():
    random = np.random.default_rng(0)
    depth = random.uniform(1, 9, (60, 80)).astype(np.float32).repeat(12, 0).repeat(12, 1)
    labels = Segmenter()(depth, None, Camera(960, 720, 900.0, 900.0, 480.0, 360.0))
    assert len(np.unique(labels)) < 2000
