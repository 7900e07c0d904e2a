"""What a take gives out at each speed."""

import mujoco
import numpy as np
import pytest

from plausibility.adapters.testing import Scene, Take, contact_sheet, simulate
from plausibility.adapters.testing.engine import SEEN_GROUPS

BUSY = Scene(
    seconds=1,
    backdrop=1.5,
    camera={"size": (96, 72)},
    bodies={
        "ramp": {"shape": "ramp", "size": (0.8, 0.4, 0.2), "at": (-0.5, 0.3)},
        "ball": {"shape": "sphere", "on": "ramp", "label": "ball"},
        "cone": {"shape": "cone", "at": (0.5, 0, 0.5), "hangs": (0.2, 0, 1.5)},
        "cup": {"shape": "cup", "size": 0.25, "at": (0.5, -0.4), "masked": False},
        "screen": {
            "shape": "screen",
            "at": (0, -0.6),
            "moves": {"during": (0, 1), "by": (0, 0, 0.4)},
        },
    },
)
PAIR = {"left": {"size": 0.3, "at": (-0.3, 0)}, "right": {"size": 0.3, "at": (0.3, 0)}}


def frames(**sensor):
    scene = Scene(bodies=PAIR, seconds=0.5, backdrop=1, camera={"size": (120, 90)}, sensor=sensor)
    return list(simulate(scene).frames())


def instances(frame):
    return len(np.unique(frame.mask)) - 1


@pytest.mark.parametrize("scale", [0.1, 5])
def test_depth_and_pose_put_a_balls_pixels_on_its_surface(scale):
    ball = {"shape": "sphere", "size": 0.4, "at": (0.3, 0.1), "label": "ball"}
    camera = {
        "at": (1, -2, 1.2),
        "roll": 20,
        "shake": 2,
        "moves": {"during": (0, 1), "at": (0, -2, 1)},
    }
    *_, frame = simulate(
        Scene(bodies={"b": ball}, seconds=0.5, scale=scale, camera=camera)
    ).frames()
    [(label, name)] = frame.names.items()
    v, u = np.nonzero(frame.mask == label)
    lens, z = frame.camera, frame.depth[v, u]
    points = frame.pose @ [(u - lens.cx) / lens.fx * z, (v - lens.cy) / lens.fy * z, z, z * 0 + 1]
    assert name == "ball"
    assert len(z) > 1000
    assert np.linalg.norm(points[:3].T / scale - (0.3, 0.1, 0.2), axis=1) == pytest.approx(
        0.2, 1e-4
    )


def test_redrawing_only_what_moved_gives_the_same_picture():
    take = simulate(BUSY)
    for moment, picture in zip(take.moments, take.pictures(), strict=True):
        [afresh] = Take(BUSY, [moment], []).pictures()
        assert np.array_equal(picture, afresh)


def test_depth_agrees_with_rays_cast_one_by_one():
    take = simulate(BUSY)
    *_, frame = take.frames()
    engine, lens, hit = take.moments[-1].engine, frame.camera, np.zeros(1, np.int32)
    origin = frame.pose[:3, 3].copy()
    for v, u in np.ndindex(frame.depth.shape):
        ray = frame.pose[:3, :3] @ ((u - lens.cx) / lens.fx, (v - lens.cy) / lens.fy, 1)
        depth = mujoco.mj_ray(engine.model, engine.data, origin, ray, SEEN_GROUPS, True, -1, hit)
        assert abs(frame.depth[v, u] - depth) < 1e-4


def test_observations_tell_the_truth():
    first = next(simulate(BUSY.changed(scale=2)).observations())
    boxes = {box.id: box for box in first.detections}
    assert first.complete
    assert {name for name, box in boxes.items() if not box.driven} == {"ball", "cone", "cup"}
    assert {"screen rod", "cone cord", "backdrop"} < boxes.keys()
    assert (boxes["ball"].label, boxes["ball"].shape) == ("ball", "sphere")
    assert boxes["cup"].hollow
    assert boxes["cup"].extent == pytest.approx((0.5, 0.5, 0.5))
    assert boxes["cone"].center_of_mass == pytest.approx((1, 0, 1 - 0.32 / 4), abs=1e-3)


def test_labels_change_but_takes_repeat():
    first, again = frames(noise=0.01), frames(noise=0.01)
    assert len({frame.mask[50, 40] for frame in first}) > 1
    assert all(np.array_equal(a.depth, b.depth) for a, b in zip(first, again, strict=True))
    assert not np.array_equal(first[0].depth, frames(noise=0.01, seed=1)[0].depth)


def test_steady_faults():
    clean = frames()[0]
    near = np.abs(clean.depth - 2.07) < 0.1
    assert np.std((frames(noise=0.01)[0].depth / clean.depth)[near]) == pytest.approx(0.01, 0.15)
    assert np.mean(frames(holes=0.2)[0].depth == 0) == pytest.approx(0.2, abs=0.04)
    assert 20 < np.sum(frames(flying=1)[0].depth > clean.depth) < 300
    areas = [np.count_nonzero(frames(bleed=bleed)[0].mask) for bleed in (-1, 0, 1)]
    assert areas[0] < areas[1] < areas[2]
    assert 0 < np.abs(frames(pose_noise=0.5)[0].pose - clean.pose).max() < 0.05
    assert np.ptp(np.diff([frame.time for frame in frames(jitter=0.4)])) > 0.01
    bare = frames(rgb=False, masks=False)[0]
    assert (bare.rgb, bare.mask) == (None, None)
    assert instances(frames(floor_mask=True)[0]) == 3


@pytest.mark.parametrize(
    ("do", "body", "count"),
    [
        ("miss", "left", 1),
        ("split", "left", 3),
        ("merge", list(PAIR), 1),
        ("phantom", (), 3),
        ("blackout", (), 0),
    ],
)
def test_passing_faults_of_masks(do, body, count):
    clip = frames(faults={"do": do, "body": body, "during": (0.1, 0.2)})
    assert [instances(frame) for frame in clip[:5]] == [2, 2, count, count, 2]


def test_lost_frames_and_lost_depth():
    assert len(frames(faults={"do": "drop", "during": (0.1, 0.2)})) == 8
    frame = frames(faults={"do": "no_depth", "body": list(PAIR)})[0]
    assert np.array_equal(frame.depth == 0, frame.mask > 0)


def test_a_contact_sheet_has_a_row_for_each_take():
    take = simulate(BUSY)
    assert contact_sheet({"a": take, "b": take}, 3, 96).size == (288, 2 * (72 + 14))
