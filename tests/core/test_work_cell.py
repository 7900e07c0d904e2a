"""A robot's work: what needs no description, and what a described cell excuses."""

from dataclasses import replace

import numpy as np
import pytest
from films import SCREEN, altered, film, findings, focus, judge, nearest, rules, take

from plausibility import Cell, Config, Gripper, Region

NOISY = {"noise": 0.002, "holes": 0.03, "flying": 0.2, "bleed": 1}
SENSORS = pytest.mark.parametrize("sensor", [{}, NOISY], ids=["perfect", "noisy"])
AT_THE_BOX = Region(low=(0.2, -0.9, 0), high=(0.8, -0.3, 0.5))
ELSEWHERE = Region(low=(-2, 0.5, 0), high=(-1, 1, 0.5))
APPEARS = {"do": "appear", "body": "box", "time": 1}
REPAINTED = {"do": "swap", "body": "box", "time": 1, "into": {"colour": "green"}}


def in_cell(frames, **cell):
    return judge(frames, Config(cell=Cell(**cell)))


@pytest.mark.parametrize(
    ("excusing", "not_excusing", "reason"),
    [
        ({"workspace": ELSEWHERE}, {"workspace": AT_THE_BOX}, "outside the workspace"),
        ({"ignore": [ELSEWHERE, AT_THE_BOX]}, {"ignore": [ELSEWHERE]}, "ignored"),
        ({"portals": [AT_THE_BOX]}, {"portals": [ELSEWHERE]}, "enter and leave"),
    ],
    ids=["workspace", "ignore", "portals"],
)
@pytest.mark.parametrize("trick", [{}, {"trick": APPEARS}], ids=["vanishes", "appears"])
def test_a_region_excuses_only_what_happens_in_its_place(excusing, not_excusing, reason, trick):
    frames = film("vanishes", **trick)
    report = in_cell(frames, **excusing)
    assert not findings(report) and report.score >= 0.5
    assert any(reason in each.reason and each.rule == "permanence" for each in report.excuses)
    assert rules(in_cell(frames, **not_excusing)) == ["permanence"]


def test_a_portal_excuses_no_other_rule():
    frames = film("vanishes", trick=REPAINTED, expect="constancy")
    assert rules(in_cell(frames, portals=[AT_THE_BOX])) == ["constancy"]


def test_without_poses_regions_are_in_the_camera_frame():
    frames = film("vanishes")
    pose = frames[0].pose
    place = ((0.5, -0.6, 0.12) - pose[:3, 3]) @ pose[:3, :3]
    region = Region(low=tuple(place - 0.2), high=tuple(place + 0.2))
    assert not findings(in_cell(altered(frames, pose=None), ignore=[region]))
    assert rules(in_cell(altered(frames, pose=None), ignore=[AT_THE_BOX])) == ["permanence"]


@pytest.mark.parametrize("kind", ["posed", "unposed", "boxes"])
def test_a_closed_gripper_holds_what_is_within_its_reach(kind):
    hover = {"do": "hover", "body": "box", "time": 0}
    keys = {"seconds": 1.5, "bodies": {"box": {"at": [0, 0, 0.5]}}, "trick": hover}
    keys["expect"] = "gravity"
    frames = list(take(**keys).observations()) if kind == "boxes" else film(**keys)
    tip = np.array([0, 0, 0.6])
    if kind == "unposed":
        pose = frames[0].pose
        tip, frames = (tip - pose[:3, 3]) @ pose[:3, :3], altered(frames, pose=None)
    held = judge(altered(frames, gripper=Gripper(tip)))
    assert not findings(held) and focus(held)[0].states[-1].held_by == 0
    for gripper in (None, Gripper(tip, closed=False), Gripper(tip + (0.5, 0, 0))):
        assert rules(judge(replace(frame, gripper=gripper) for frame in frames)) == ["gravity"]


@SENSORS
@pytest.mark.parametrize("masked", [True, False], ids=["masked", "unmasked"])
def test_a_conveyor_that_starts_and_stops(masked, sensor):
    runs = [{"during": [t, t + 0.6], "belt": [0.4, 0, 0]} for t in (0.4, 1.5)]
    bodies = {
        "belt": {"size": [4, 0.5, 0.1], "moves": runs, "masked": masked},
        "box": {"on": "belt", "at": [-0.7, 0]},
        "can": {"shape": "cylinder", "on": "belt", "at": [-0.2, 0]},
    }
    report = judge(film(seconds=2.5, bodies=bodies, sensor=sensor))
    assert not findings(report) and report.conclusive


@SENSORS
@pytest.mark.parametrize("masked", [True, False], ids=["masked", "unmasked"])
def test_suction_from_above(masked, sensor):
    moves = [
        {"during": [0.1, 0.7], "grip": "parcel"},
        {"during": [0.8, 1.3], "by": [0, 0, 0.3]},
        {"during": [1.7, 2.2], "by": [0.5, 0, 0]},
        {"during": [2.2, 2.6], "by": [0, 0, -0.3]},
        {"during": [2.7, 3], "release": True, "by": [0, 0, 0.3]},
    ]
    bodies = {
        "parcel": {"size": [0.3, 0.2, 0.12], "at": [-0.3, 0]},
        "hand": {"shape": "pole", "size": 0.025, "moves": moves, "masked": masked},
    }
    report = judge(film(bodies=bodies, sensor=sensor))
    assert not findings(report)
    (parcel,) = focus(report)
    assert parcel.states[30].held_by is not None
    assert parcel.states[-1].center == pytest.approx((0.2, 0, 0.06), abs=0.06)


@SENSORS
def test_picking_from_a_bin_of_identical_parts(sensor):
    part = {"shape": "cylinder", "size": 0.12, "colour": "silver", "inside": "bin"}
    places = [(x, y) for x in (-0.14, 0, 0.14) for y in (-0.07, 0.07)]
    moves = [
        {"during": [0.1, 0.7], "grip": "part3"},
        {"during": [0.8, 1.4], "by": [0, 0, 0.3]},
        {"during": [1.4, 2.3], "by": [0.5, 0, 0]},
    ]
    bodies = {"bin": {"shape": "bin", "size": [0.55, 0.4, 0.16]}}
    bodies |= {f"part{index}": part | {"at": place} for index, place in enumerate(places)}
    bodies["hand"] = {"shape": "pole", "moves": moves}
    camera = {"at": [0, -1, 1.2], "look": [0, 0, 0.15]}
    report = judge(film(seconds=2.5, bodies=bodies, camera=camera, sensor=sensor))
    assert not findings(report) and report.conclusive


@pytest.mark.parametrize("at", [(0, -2, 0.8), (0, -1.6, 1.5)], ids=["from the side", "from above"])
def test_a_queue_of_parts_passes_behind_a_screen(at):
    """Some are behind it at the start, and there are always several behind it at once."""
    colours = ["red", "green", "blue", "yellow", "magenta", "cyan", "orange", "white"]
    ball = {"shape": "sphere", "size": 0.14, "velocity": [0.35, 0, 0]}
    bodies = {
        colour: ball | {"colour": colour, "at": [0.45 - 0.22 * index, 0]}
        for index, colour in enumerate(colours)
    }
    bodies["screen"] = SCREEN | {"at": [0, -0.15]}
    assert not findings(judge(film(bodies=bodies, camera={"at": at, "look": [0, 0, 0]})))


@SENSORS
def test_a_thing_is_known_to_ride_under_its_cover(sensor):
    moves = [
        {"during": [0.2, 0.8], "by": [0, 0, -0.455]},
        {"during": [1, 2], "by": [0.7, 0, 0]},
        {"during": [2.2, 2.8], "by": [0, 0, 0.45]},
    ]
    bodies = {
        "cube": {"size": 0.12, "at": [-0.4, 0]},
        "cup": {"shape": "cup", "size": 0.28, "turn": [180, 0, 0], "at": [-0.4, 0, 0.6]},
        "hand": {"shape": "pole", "holds": "cup", "moves": moves},
    }
    keys = {"seconds": 3.2, "bodies": bodies, "sensor": sensor}
    report, path = judge(film(**keys)), take(**keys).path("cube")
    cube, cup = nearest(report.tracks, path[0]), nearest(report.tracks, (-0.4, 0, 0.6))
    assert not findings(report) and cube.states[-1].visibility == "seen"
    assert (cube.states[42].visibility, cube.states[42].inside) == ("hidden", cup.id)
    assert cube.states[42].center == pytest.approx(path[42], abs=0.12)
