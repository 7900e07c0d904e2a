"""The simulated truth against closed forms."""

import numpy as np
import pytest

from plausibility.adapters.testing import Scene, simulate

G = 9.81
BALL = {"shape": "sphere", "at": (0, 0)}


def path(name, bodies, **keys):
    keys = {"fps": 100, "seconds": 2, **keys, **({"expect": "any"} if "trick" in keys else {})}
    return simulate(Scene(bodies=bodies, **keys)).path(name)


@pytest.mark.parametrize("scale", [0.05, 1, 20])
def test_a_fall_is_at_g_at_any_scale(scale):
    take = simulate(Scene(bodies={"b": {"at": (0, 0, 2)}}, seconds=0.5, scale=scale, fps=60))
    assert 2 * np.polyfit(take.times, take.path("b")[:, 2], 2)[0] == pytest.approx(-G, rel=1e-3)


@pytest.mark.parametrize("size", [0.01, 0.16, 3])
def test_bodies_of_any_size_rest_on_one_another(size):
    bodies = {"low": {"size": size}, "high": {"size": size, "on": "low"}}
    assert np.abs(path("high", bodies, seconds=0.5) - (0, 0, 1.5 * size)).max() < size / 500


@pytest.mark.parametrize("bounce", [0.3, 0.6, 0.9])
def test_bounce_is_the_share_of_speed_kept(bounce):
    height = path("b", {"b": {**BALL, "at": (0, 0, 0.88), "bounce": bounce}})[42:, 2].max() - 0.08
    assert (height / 0.8) ** 0.5 == pytest.approx(bounce, abs=0.07)


def test_friction_and_drag_stop_things_where_they_should():
    slide = path("b", {"b": {"velocity": (2, 0, 0), "friction": 0.2}})
    roll = path("b", {"b": {**BALL, "velocity": (1, 0, 0), "drag": 0.06}})
    assert slide[-1, 0] == pytest.approx(4 / (2 * 0.2 * G), rel=0.02)
    assert roll[-1, 0] == pytest.approx(1 / (2 * 0.06 * G), rel=0.02)


def test_a_ball_rolls_down_a_ramp_at_five_sevenths():
    bodies = {"r": {"shape": "ramp", "size": (4, 1, 1)}, "b": {**BALL, "on": "r"}}
    places = path("b", bodies)
    expected = 5 / 7 * G * np.sin(np.arctan(0.25)) / 2
    assert np.linalg.norm(places[100] - places[0]) == pytest.approx(expected, rel=0.01)


def test_a_cord_keeps_its_length():
    places = path("b", {"b": {**BALL, "at": (0.6, 0, 0.7), "hangs": (0, 0, 1.5)}})
    assert np.linalg.norm(places - (0, 0, 1.5), axis=1) == pytest.approx(1, abs=1e-3)
    assert places[:, 0].min() == pytest.approx(-0.6, abs=0.01)


def test_a_belt_carries_its_load_and_stays_put():
    belt = {"size": (4, 1, 0.1), "moves": {"during": (0.5, 1.5), "belt": (0.5, 0, 0)}}
    bodies = {"belt": belt, "box": {"on": "belt"}}
    assert path("box", bodies)[-1] == pytest.approx((0.45, 0, 0.18), abs=0.01)
    assert np.ptp(path("belt", bodies), axis=0).max() < 1e-5


def test_a_pole_grips_carries_with_contents_and_releases():
    moves = [
        {"during": (0, 0.3), "grip": "cup"},
        {"during": (0.3, 1.2), "by": (0.5, 0, 0.3)},
        {"during": (1.3, 1.5), "release": True, "by": (0, 0, 0.3)},
    ]
    bodies = {
        "cup": {"shape": "cup", "size": 0.24},
        "cube": {"size": 0.1, "inside": "cup"},
        "hand": {"shape": "pole", "moves": moves},
    }
    places = path("cube", bodies)
    assert places[125] == pytest.approx((0.5, 0, 0.37), abs=0.01)
    assert places[-1] == pytest.approx((0.5, 0, 0.07), abs=0.01)


def test_a_push_is_made_by_a_rod():
    push = {"body": "b", "time": 0.8, "velocity": (0, 0.5, 0), "seconds": 0.4}
    places = path("b", {"b": {}}, pushes=push)
    assert abs(places[79, 1]) < 1e-3
    assert places[-1, 1] == pytest.approx(0.2 + 0.25 / G, abs=0.02)


def test_a_hinged_screen_ends_flat_on_the_floor():
    screen = {"shape": "screen", "moves": {"during": (0, 1), "turn": 90, "hinge": "bottom"}}
    assert path("s", {"s": screen})[-1] == pytest.approx((0, -0.2, 0.01), abs=1e-4)


@pytest.mark.parametrize(
    ("trick", "end"),
    [
        ({"do": "teleport", "by": (0, 1, 0)}, (1.99, 1, 0.08)),
        ({"do": "teleport", "to": (5, 5)}, (5.99, 5, 0.08)),
        ({"do": "stop"}, (1, 0, 0.08)),
        ({"do": "pause", "seconds": 0.5}, (1.49, 0, 0.08)),
        ({"do": "push", "velocity": (0, 1, 0)}, (1.99, 0.99, 0.08)),
        ({"do": "boost", "factor": -2}, (-0.98, 0, 0.08)),
        ({"do": "gravity", "factor": -0.1}, (1.99, 0, 0.56)),
        ({"do": "vanish", "seconds": 0.5}, (1.99, 0, 0.08)),
        ({"do": "swap", "into": {"size": 0.32}, "time": 1.98}, (1.99, 0, 0.16)),
    ],
)
def test_tricks_on_a_rolling_ball(trick, end):
    bodies = {"b": {**BALL, "velocity": (1, 0, 0)}}
    places = path("b", bodies, trick={"body": "b", "time": 1, **trick})
    assert places[-1] == pytest.approx(end, abs=0.01)


@pytest.mark.parametrize("factor", [0, 0.2, 3])
def test_wrong_gravity(factor):
    trick = {"do": "gravity", "body": "b", "factor": factor}
    fallen = 50 - path("b", {"b": {"at": (0, 0, 50)}}, trick=trick)[100, 2]
    assert fallen == pytest.approx(factor * G / 2, abs=0.02)


def test_a_hovering_body_stays_and_then_falls():
    trick = {"do": "hover", "body": "b", "seconds": 1}
    heights = path("b", {"b": {"at": (0, 0, 1)}}, trick=trick)[:, 2]
    assert (heights[99], heights[-1]) == pytest.approx((1, 0.08), abs=1e-3)


def test_passing_through_spares_only_the_named_bodies():
    walls = {name: {"at": (x, 0), "fixed": True} for name, x in (("near", 0.5), ("far", 1))}
    bodies = {**walls, "b": {**BALL, "velocity": (1, 0, 0)}}
    trick = {"do": "pass_through", "body": "b", "through": "near"}
    assert path("b", bodies)[:, 0].max() == pytest.approx(0.34, abs=0.01)
    assert path("b", bodies, trick=trick)[:, 0].max() == pytest.approx(0.84, abs=0.01)


def test_a_trick_can_wait_for_a_touch():
    trick = {"do": "boost", "body": "b", "touching": "floor", "factor": 3}
    heights = path("b", {"b": {**BALL, "at": (0, 0, 0.58), "bounce": 0.6}}, trick=trick)[:, 2]
    assert heights[:30].max() == pytest.approx(0.58)
    assert heights.max() > 1.4


def test_absent_bodies_have_no_place():
    gone = path("b", {"b": {}}, trick={"do": "vanish", "body": "b", "time": 1})
    new = path("b", {"b": {}}, trick={"do": "appear", "body": "b", "time": 1})
    assert np.isnan(gone[:, 0]).tolist() == [False] * 100 + [True] * 100
    assert np.isnan(new[:, 0]).tolist() == [True] * 100 + [False] * 100
