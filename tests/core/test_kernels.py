"""The compiled loops against slow, plain NumPy."""

import numpy as np
import pytest
from scipy.ndimage import zoom
from scipy.spatial.transform import Rotation

from plausibility import Camera
from plausibility.adapters.lift import memory, probes
from plausibility.adapters.lift.instances import Instances, label_of
from plausibility.adapters.lift.lens import make_lens
from plausibility.compiled import read_only
from plausibility.snapshot import COVERED, EXPOSED, OUTSIDE, Survey
from plausibility.world import hypotheses

CAMERA = Camera(61, 47, 50.0, 55.0, 29.0, 24.5)


@pytest.fixture(params=range(3))
def random(request):
    return np.random.default_rng(request.param)


def blotches(random, count, shape=(47, 61)):
    coarse = random.integers(0, count, (7, 6))
    labels = zoom(coarse, np.divide(shape, coarse.shape), order=0)
    return np.where(random.random(shape) < 0.03, random.integers(0, count, shape), labels)


def depth_image(random):
    values = np.array([0, np.nan, -np.inf, np.inf, *random.uniform(1, 4, 12)], np.float32)
    return read_only(values[blotches(random, len(values))])


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (16, 64), (47, 61)], ids=str)
@pytest.mark.parametrize("kind", ["u1", "i2", "u4", "i8", "colour"])
def test_instances(shape, kind):
    random = np.random.default_rng(0)
    if kind == "colour":
        palette = random.integers(0, 3, (20, 3), np.uint8) * 127
        mask = palette[blotches(random, 20, shape)]
        values = mask.astype(int) @ (65536, 256, 1)
    else:
        limits = np.iinfo(kind)
        palette = random.integers(limits.min, limits.max, 20, kind, endpoint=True)
        values = mask = palette[blotches(random, 20, shape)]
    instances = Instances()
    table = instances(mask).tolist()
    assert sorted(label_of(row[0], mask) for row in table) == np.unique(values).tolist()
    for index, (key, *row) in enumerate(table):
        v, u = np.nonzero(values == label_of(key, mask))
        assert row == [len(u), u.min(), v.min(), u.max(), v.max(), u.sum(), v.sum()]
        assert (instances.labels[v, u] == index).all()


class View:
    """A random depth image from a random pose, with points in and around its field of view."""

    def __init__(self, random):
        self.depth, self.pose = depth_image(random), np.eye(4)
        self.pose[:3, :3] = Rotation.from_rotvec(random.normal(size=3)).as_matrix()
        self.pose[:3, 3] = random.normal(size=3)
        self.lens = make_lens(CAMERA, self.pose, 0.0, 0, 0.0)
        ahead = random.uniform((-1.5, -1.2, -0.5), (1.5, 1.2, 4.5), (3000, 3))
        self.points = ahead @ self.pose[:3, :3].T + self.pose[:3, 3]

    def look(self, points, margin):
        """Each point's code, row and column."""
        x, y, z = ((points - self.pose[:3, 3]) @ self.pose[:3, :3]).T
        u = np.floor(x / z * CAMERA.fx + CAMERA.cx + 0.5).astype(int)
        v = np.floor(y / z * CAMERA.fy + CAMERA.cy + 0.5).astype(int)
        within = (z > 0) & (u >= 0) & (u < CAMERA.width) & (v >= 0) & (v < CAMERA.height)
        u, v = u * within, v * within
        seen, slack = self.depth[v, u], margin + 0.5 * z / CAMERA.fx
        cases = {
            probes.BEYOND: ~within,
            probes.UNKNOWN: ~(seen > 0),
            probes.EMPTY: seen > z + slack,
            probes.HIDDEN: seen < z - slack,
        }
        return np.select(list(cases.values()), list(cases), probes.OCCUPIED), v, u


def test_classify(random):
    view = View(random)
    expected = view.look(view.points, 0.1)[0]
    assert len(set(expected)) == 5
    assert (probes.classify(view.depth, view.lens, view.points, 0.1) == expected).all()


def test_survey(random):
    view, shift = View(random), (0.1, -0.2, 0.05)
    labels, votes = blotches(random, 6).astype(np.int16), np.empty((6, 3), np.int64)
    found = Survey(*probes.survey(view.depth, labels, view.lens, view.points, shift, 0.2, votes))
    codes, v, u = view.look(view.points + shift, 0.2)
    kinds = (probes.EMPTY, probes.OCCUPIED, probes.HIDDEN, probes.BEYOND)
    assert found[:5] == (*(np.sum(codes == kind) for kind in kinds), len(codes))
    owned = np.bincount(labels[v, u][codes == probes.OCCUPIED], minlength=6)
    first, second = np.argsort(-owned, kind="stable")[:2]
    assert found[5:9] == (first, owned[first], second, owned[second])
    assert labels[found.y, found.x] == first


def test_exposure(random):
    view, offsets = View(random), random.uniform(-0.1, 0.1, (16, 3))
    codes = np.array([view.look(view.points + offset, 0)[0] for offset in offsets])
    shows = (codes == probes.EMPTY).mean(0) > probes.SHOWING
    expected = np.select(
        [shows, (codes == probes.BEYOND).mean(0) > 0.5], [EXPOSED, OUTSIDE], COVERED
    )
    assert len(set(expected)) == 3
    assert (probes.exposure(view.depth, view.lens, view.points, offsets) == expected).all()


def test_keyframes_keep_each_block_s_nearest_reading(random):
    depth = depth_image(random)
    blocks = depth[:44, :60].reshape(11, 4, 15, 4)
    nearest = np.where(blocks > 0, blocks.clip(max=1e9), np.inf).min((1, 3))
    expected = np.where(np.isinf(nearest), 0, nearest)
    previous = random.uniform(1, 4, (11, 15)).astype(np.float32)
    small, farthest = np.empty_like(previous), previous.copy()
    changed = memory._pool(depth, np.empty(60, np.float32), small, previous, farthest, 0.2, 0.0)
    assert (small == expected).all() and (farthest == np.maximum(previous, expected)).all()
    assert changed == np.sum((np.abs(expected - previous) > 0.2 * expected) & (expected > 0))


def guesses(random, height):
    rows = hypotheses.launch((0, 0, height), (1, 0.5, 0), (0.0, 0.1, 0.1), 0.2, 0.2)
    rows[:, hypotheses.FRICTION] = random.uniform(0.01, 0.5, len(rows))
    return rows


def test_guesses_in_flight_follow_a_parabola(random):
    rows = guesses(random, 50)
    expected = rows[:, :3] + rows[:, 3:6] - (0, 0, 9.81 / 2)
    for dt in np.diff([0, *np.sort(random.random(20)), 1]):
        hypotheses.advance(rows, dt, 9.81, 0.1, np.empty((0, 10)))
    assert rows[:, :3] == pytest.approx(expected)


def test_guesses_on_the_ground_slow_by_their_friction_and_stop_for_good(random):
    rows = guesses(random, 0.1)
    rows[:, 5] = 0
    speeds = np.linalg.norm(rows[:, 3:5], axis=1)
    expected = np.maximum(speeds - 9.81 * rows[:, hypotheses.FRICTION] * 0.5, 0)
    for _ in range(10):
        hypotheses.advance(rows, 0.05, 9.81, 0.1, np.empty((0, 10)))
    assert 0 < np.count_nonzero(expected) < len(rows)
    assert np.linalg.norm(rows[:, 3:5], axis=1) == pytest.approx(expected, abs=1e-9)
    assert rows[:, 2] == pytest.approx(0.1)
