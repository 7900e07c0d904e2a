"""A camera that moves, with or without saying so, accuses nobody."""

import numpy as np
import pytest
from films import altered, causes, film, findings, focus, judge, nearest, rules
from scipy.spatial.transform import Rotation

MOVES = {
    "pans": {"during": [0.4, 1.2], "look": [0.6, 0, 0.25]},
    "steps aside": {"during": [0.4, 1.2], "at": [0.5, -2, 0.8], "look": [0.5, 0, 0.25]},
    "comes closer": {"during": [0.4, 1.2], "at": [0, -1.7, 0.72]},
    "is knocked": {"during": [0.7, 0.75], "look": [0.15, 0, 0.35]},
}


def moving(name):
    return film("still", camera={"moves": MOVES[name]})


@pytest.mark.parametrize("name", MOVES)
def test_motion_with_no_pose_is_noticed_and_with_one_is_ordinary(name):
    unposed = judge(altered(moving(name), pose=None))
    assert not findings(unposed) and "camera_motion" in causes(unposed)
    posed = judge(moving(name))
    assert not findings(posed) and "camera_motion" not in causes(posed) and len(focus(posed)) == 2


def shift(by=(0, 0, 0), degrees=0):
    jump = np.eye(4)
    jump[:3, :3], jump[:3, 3] = Rotation.from_euler("z", degrees, True).as_matrix(), by
    return lambda pose: jump @ pose


JUMPS = {
    "sideways": shift((0.3, 0, 0)),
    "forwards": shift((0, 0.3, 0)),
    "up": shift((0, 0, 0.1)),
    "down": shift((0, 0, -0.1)),
    "round": shift(degrees=15),
}


@pytest.mark.parametrize("during", [range(15, 99), range(15, 16)], ids=["for good", "once"])
@pytest.mark.parametrize("jump", JUMPS)
def test_a_pose_that_jumps_is_noticed(jump, during):
    report = judge(altered(film("rolls"), during, pose=JUMPS[jump]))
    assert not findings(report) and "camera_motion" in causes(report)


def test_judging_goes_on_after_a_jump():
    report = judge(altered(film("vanishes"), range(5, 99), pose=JUMPS["up"]))
    assert [(v.rule, v.frame) for v in report.violations] == [("permanence", 20)]


def test_things_that_leave_the_view_are_found_again_with_noisy_poses():
    away = [
        {"during": [0.3, 1], "look": [3, 0, 0.25]},
        {"during": [1.2, 1.9], "look": [0, 0, 0.25]},
    ]
    sensor = {"noise": 0.001, "pose_noise": 0.1}
    report = judge(film("still", seconds=2.4, camera={"moves": away}, sensor=sensor))
    assert rules(report) == [] and len(focus(report)) == 2
    ball = nearest(focus(report), (-0.8, 0, 0.1))
    assert [ball.states[i].visibility for i in (0, 22, -1)] == ["seen", "out_of_view", "seen"]
    assert ball.states[22].center == pytest.approx((-0.8, 0, 0.1), abs=0.05)
