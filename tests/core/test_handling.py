"""Things that are handled before a noisy sensor: it stays quiet, and still sees what is wrong."""

import pytest
from films import SCREEN, film, findings, judge, rules

NOISY = {"noise": 0.002, "flying": 0.3, "bleed": 1, "holes": 0.01}
CAMERA = {"size": [480, 360]}
BOX = {"size": 0.2, "at": [0, 0]}


def sweep(*places, masked=True):
    """A finger that goes from place to place at one pace, just above the floor."""
    moves = [
        {"during": [0.5 + 0.5 * i, 1 + 0.5 * i], "to": place, "ease": False}
        for i, place in enumerate(places[1:])
    ]
    return {"shape": "pole", "size": 0.05, "at": places[0], "moves": moves, "masked": masked}


def judged(bodies, seconds=2.2, sensor=NOISY, **keys):
    return judge(film(seconds=seconds, fps=30, camera=CAMERA, sensor=sensor, bodies=bodies, **keys))


@pytest.mark.parametrize("masked", [True, False])
def test_a_finger_cannot_go_through_a_box(masked):
    finger = sweep([-0.4, 0, 0.03], [0, 0, 0.03], [0.4, 0, 0.03], masked=masked)
    trick = {"do": "pass_through", "body": "box", "through": "finger", "time": 0}
    report = judged({"box": BOX, "finger": finger}, trick=trick, expect="collision")
    assert rules(report) == ["collision"]


@pytest.mark.parametrize(
    "way",
    [
        [[-0.4, 0.17, 0.03], [0, 0.17, 0.03], [0.4, 0.17, 0.03]],
        [[-0.4, -0.17, 0.03], [0, -0.17, 0.03], [0.4, -0.17, 0.03]],
        [[-0.4, 0, 0.03], [-0.16, 0, 0.03], [-0.16, 0, 0.3], [0.16, 0, 0.3], [0.16, 0, 0.03]],
    ],
    ids=["behind", "in front", "over"],
)
def test_a_finger_may_go_past_a_box(way):
    assert not findings(judged({"box": BOX, "finger": sweep(*way)}, seconds=2.8))


def test_a_slow_fall_is_found_though_its_mask_is_split_meanwhile():
    hand = {"shape": "pole", "holds": "box"}
    hand["moves"] = {"during": [0.6, 0.9], "release": True, "by": [0, 0, 0.5]}
    sensor = NOISY | {"faults": {"do": "split", "body": "box", "during": [0.75, 1.25]}}
    trick = {"do": "gravity", "body": "box", "time": 0.6, "factor": 0.1}
    bodies = {"box": BOX | {"at": [0, 0, 0.4]}, "hand": hand}
    assert "gravity" in rules(judged(bodies, sensor=sensor, trick=trick, expect="gravity"))
    assert not findings(judged(bodies, sensor=sensor))


def test_noise_does_not_hide_that_a_ball_has_become_a_cone():
    ball = {"shape": "sphere", "size": 0.2, "at": [-0.9, 0], "velocity": [0.8, 0, 0], "friction": 0}
    bodies = {"ball": ball, "screen": SCREEN}
    trick = {"do": "swap", "body": "ball", "time": 1.1, "into": {"shape": "cone"}}
    assert rules(judged(bodies, trick=trick, expect="constancy")) == ["constancy"]
    assert not findings(judged(bodies))


def test_a_screen_may_be_hauled_up_by_a_rod_that_looks_still():
    screen = SCREEN | {"moves": {"during": [0.8, 1.5], "by": [0, 0, 0.7]}}
    assert not findings(judged({"box": BOX | {"at": [0.6, 0]}, "screen": screen}))
