"""Identity, amodal shape and roles, as the report shows them."""

from dataclasses import replace

import numpy as np
import pytest
from films import BLIND, PAIR, SCREEN, altered, film, findings, focus, judge, nearest, rules, take

from plausibility import Config
from plausibility.tracking.likeness import Difference

REPAINTED = {"do": "swap", "body": "ball", "time": 1, "into": {"colour": "yellow"}}


def test_tracks_follow_objects_and_not_labels():
    def labelled(frame, box, ball):
        parcel = frame.mask == next(iter(frame.names))
        return replace(frame, mask=np.where(parcel, box, ball * (frame.mask > 0)), names=None)

    frames = film("rolls")
    steady = judge(labelled(frame, 1, 2) for frame in frames)
    swapped = judge(labelled(frame, *((1, 2), (2, 1))[i >= 20]) for i, frame in enumerate(frames))
    assert len(focus(steady)) == 2
    assert steady == swapped == judge(altered(frames, names=None))


def test_a_rolling_ball_keeps_its_older_id_and_is_followed_while_hidden():
    report, path = judge(film("passes_behind")), take("passes_behind").path("ball")
    assert not findings(report)
    ball = nearest(report.tracks, path[0])
    assert [state.frame for state in ball.states] == list(range(40))
    hidden = [state for state in ball.states if state.pixel is None]
    assert len(hidden) >= 9 and {state.visibility for state in hidden} == {"hidden"}
    assert all(s.center == pytest.approx(path[s.frame], abs=0.1) for s in hidden)
    assert hidden[-1].uncertainty > ball.states[5].uncertainty
    assert ball.states[-1].center == pytest.approx(path[-1], abs=0.04)
    assert len(report.tracks) == len(judge(film("passes_behind")[:5]).tracks)


def test_a_ball_that_comes_out_late_is_merged_by_a_vote():
    ball = {"shape": "sphere", "at": [-1, 0], "velocity": [1, 0, 0], "drag": 0.02}
    wide = SCREEN | {"size": [0.9, 0.5]}
    report = judge(film(seconds=2.6, bodies={"ball": ball, "screen": wide}))
    track = nearest(report.tracks, (-1, 0, 0.08))
    assert not findings(report) and track.states[-1].pixel
    (merge,) = track.merges
    assert merge.absorbed > track.id and 1 <= merge.votes <= merge.pairs
    assert merge.absorbed not in [other.id for other in report.tracks]


def test_a_track_splits_where_its_look_changes_in_plain_view():
    report = judge(film("vanishes", trick=REPAINTED, expect="constancy"))
    (violation,) = report.violations
    assert (violation.rule, violation.frame) == ("constancy", 20)
    before, after = (track for track in report.tracks if track.id in violation.tracks)
    assert before.colour[2] > before.colour[0] and after.colour[0] > after.colour[2]
    last = max(state.frame for state in before.states if state.pixel)
    assert (last, after.states[0].frame) == (19, 20)


def test_the_likeness_can_be_swapped():
    frames = film("vanishes", trick=REPAINTED, expect="constancy")
    lenient = judge(frames, likeness=lambda a, b: Difference(0.0))
    assert not findings(lenient) and len(focus(lenient)) == 2

    def by_redness(a, b):
        return Difference(abs(a.colours[:, 0].mean() - b.colours[:, 0].mean()) / 40, "redness")

    (violation,) = judge(frames, likeness=by_redness).violations
    assert violation.rule == "constancy" and "redness" in violation.explanation


@pytest.mark.parametrize(
    ("before", "after"), [("cylinder", "box"), ("sphere", "cylinder"), ("cone", "sphere")]
)
def test_similar_shapes_of_one_colour_are_told_apart(before, after):
    bodies = {"screen": BLIND, "thing": {"shape": before, "size": 0.2, "at": [0, 0]}}
    trick = {"do": "swap", "body": "thing", "time": 1.3, "into": {"shape": after}}
    assert rules(judge(film(bodies=bodies, trick=trick, expect="constancy"))) == ["constancy"]


@pytest.mark.parametrize("shape", ["box", "sphere"])
@pytest.mark.parametrize(
    "cover", [{"screen": SCREEN | {"at": [0.5, -0.3]}}, {}], ids=["screen", "edge"]
)
def test_a_box_does_not_shrink_as_its_thing_goes_out_of_sight(shape, cover):
    start = -0.4 if cover else 0.5
    thing = {"shape": shape, "size": 0.2, "at": [start, 0], "velocity": [0.6, 0, 0], "friction": 0}
    keys = {"seconds": 1.5, "bodies": {"thing": thing} | cover}
    path = take(**keys).path("thing")
    states = nearest(judge(film(**keys)).tracks, path[0]).states
    widths = [state.box[2] - state.box[0] for state in states if state.box]
    assert widths[-1] < 0.4 * widths[0]
    for state in states[5:]:
        assert state.extent == pytest.approx(states[5].extent, rel=0.15)
        if state.box and state.box[2] - state.box[0] > widths[0] / 3:
            assert state.center == pytest.approx(path[state.frame], abs=0.05)


def test_a_shape_is_completed_as_its_thing_comes_into_sight():
    box = {"size": [0.4, 0.2, 0.2], "at": [0.35, 0], "velocity": [0.4, 0, 0], "friction": 0}
    report = judge(film(seconds=1.2, bodies={"box": box, "screen": SCREEN}))
    assert not findings(report)
    state = nearest(report.tracks, (0.8, 0, 0.1), -1).states[-1]
    assert sorted(state.extent) == pytest.approx([0.2, 0.2, 0.4], rel=0.2)


def test_roles_come_from_geometry_and_behaviour():
    flap = {"during": [0.2, 1.4], "turn": -60, "hinge": "bottom"}
    bodies = {
        "can": {"shape": "cylinder", "at": [-0.6, 0, 0.5], "colour": "blue"},
        "hand": {
            "shape": "pole",
            "holds": "can",
            "moves": {"during": [0.2, 1.2], "by": [0, 0, -0.3]},
        },
        "screen": SCREEN | {"at": [0.5, 0], "moves": flap},
        "box": {"at": [-0.1, -0.4]},
    }
    report = judge(film(seconds=1.5, backdrop=2, bodies=bodies, sensor={"floor_mask": True}))
    kinds = sorted(track.kind for track in report.tracks if track.role == "environment")
    assert kinds == ["floor", "occluder", "pole", "wall"]
    assert [track.kind for track in focus(report)] == ["object", "object"]
    (pole,) = (track for track in report.tracks if track.kind == "pole")
    assert nearest(focus(report), (-0.6, 0, 0.5)).states[15].held_by == pole.id


def test_a_stack_says_what_supports_what():
    bodies = {"base": {"size": 0.3}, "top": {"on": "base"}}
    report = judge(film(seconds=0.6, bodies=bodies))
    base, top = nearest(report.tracks, (0, 0, 0.15)), nearest(report.tracks, (0, 0, 0.38))
    assert (base.states[-1].supported_by, top.states[-1].supported_by) == (0, base.id)


def test_class_names_can_set_roles():
    report = judge(film("still"), Config(environment=["parcel"]))
    assert nearest(report.tracks, (*PAIR["box"]["at"], 0.12)).role == "environment"
    bodies = {
        "screen": SCREEN
        | {"label": "book", "moves": {"during": [0, 1], "turn": -60, "hinge": "bottom"}}
    }
    frames = film(seconds=1, bodies=bodies)
    assert focus(judge(frames)) == []
    assert [track.label for track in focus(judge(frames, Config(focus=["book"])))] == ["book"]
