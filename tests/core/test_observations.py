"""Boxes from a 3D detector, which may be partial, noisy and without ids."""

from dataclasses import replace

import numpy as np
import pytest
from films import causes, findings, focus, judge, nearest, rules, take
from scipy.spatial.transform import Rotation

from plausibility import Detection, InputError, Observation, Reasoner

CUBE = {"center": (0, 0, 0.1), "extent": (0.2, 0.2, 0.2)}


def detected(observations, misses=0.2, error=0.004):
    """What a detector makes of true boxes: no ids or shapes, any order, and some left out."""
    random = np.random.default_rng(0)
    for observation in observations:
        boxes = [
            Detection(
                center=true.center + random.normal(0, error, 3),
                extent=true.extent + random.normal(0, error, 3),
                colour=true.colour,
                label=true.label,
            )
            for true in observation.detections
            if random.random() > misses
        ]
        random.shuffle(boxes)
        yield Observation(time=observation.time, detections=boxes)


def stream(*cubes, count=30, **keys):
    boxes = [Detection(**CUBE | cube) for cube in cubes]
    return [Observation(time=index / 20, detections=boxes, **keys) for index in range(count)]


def test_a_noisy_partial_detector_raises_no_alarm_and_keeps_its_tracks():
    report = judge(detected(take("rolls").observations()))
    assert not findings(report) and report.conclusive and len(focus(report)) == 2
    ball = nearest(report.tracks, (-0.8, 0, 0.1))
    assert ball.states[-1].center == pytest.approx(take("rolls").path("ball")[-1], abs=0.05)
    assert {state.pixel for state in ball.states} == {None}


def test_a_missing_box_proves_something_only_if_the_list_is_complete():
    assert rules(judge(take("vanishes").observations())) == ["permanence"]
    report = judge(replace(each, complete=False) for each in take("vanishes").observations())
    assert not findings(report) and "not_judged" in causes(report)


def test_an_unlisted_thing_may_hold_a_box_up():
    aloft = {"center": (0, 0, 1)}
    assert not findings(judge(stream(aloft)))
    assert rules(judge(stream(aloft, complete=True))) == ["gravity"]
    assert not findings(judge(stream(aloft, complete=True, ground=0.9)))
    assert not findings(judge(stream(aloft | {"driven": True}, complete=True)))


def test_a_partial_detector_still_shows_two_things_in_one_place():
    def moment(time):
        mover = Detection(**CUBE | {"center": (time - 1, 0, 0.1), "id": "mover"})
        return Observation(time=time, detections=[mover, Detection(**CUBE, id="block")])

    assert set(rules(judge(map(moment, np.arange(40) / 20)))) == {"collision"}


def test_a_thing_may_be_inside_a_hollow_one_only():
    crate = {"center": (0, 0, 0.25), "extent": (0.6, 0.6, 0.5)}
    assert not findings(judge(stream({}, crate | {"hollow": True}, complete=True)))
    assert rules(judge(stream({}, crate, complete=True))) == ["collision"]


def test_a_given_id_is_trusted():
    first, later = stream({"id": 7}), stream({"id": 7, "center": (3, 0, 0.1)})
    report = judge(first[:15] + later[15:])
    assert rules(report) == ["continuity"] and len(report.tracks) == 1


def test_a_state_gives_back_the_box_as_it_came():
    turn = Rotation.from_euler("xz", (90, 30), degrees=True)
    cube = {"extent": (0.1, 0.2, 0.3), "rotation": turn.as_matrix(), "label": "tin"}
    (track,) = judge(stream(cube | {"colour": (1, 2, 3)})).tracks
    state = track.states[-1]
    assert (track.label, track.colour, state.extent) == ("tin", (1, 2, 3), (0.1, 0.2, 0.3))
    assert state.center == pytest.approx(CUBE["center"])
    assert (Rotation.from_quat(state.orientation) * turn.inv()).magnitude() < 1e-9


def test_one_detection_refilled_for_every_moment():
    shared = Detection(center=np.zeros(3), extent=np.full(3, 0.2))

    def moments(copy):
        for time in np.arange(30) / 20:
            shared.center[:] = time + (time > 1), 0, 0.1
            box = replace(shared, center=shared.center.copy()) if copy else shared
            yield Observation(time=time, detections=[box], complete=True)

    assert judge(moments(False)) == judge(moments(True))


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"detections": [Detection(**CUBE | {"center": (0, 0)})]}, "detection 0 center"),
        ({"detections": [Detection(**CUBE | {"center": (0, np.nan, 0)})]}, "center.*nan"),
        ({"detections": [Detection(**CUBE | {"extent": (1, -1, 1)})]}, "extent"),
        ({"detections": [Detection(**CUBE | {"extent": (0, 0, 0)})]}, "extent"),
        ({"detections": [Detection(**CUBE, rotation=(0, 0, 0, 1))]}, "rotation.*3x3"),
        ({"detections": [Detection(**CUBE, rotation=2 * np.eye(3))]}, "not rigid"),
        ({"detections": [Detection(**CUBE, colour="red")]}, "colour"),
        ({"detections": [Detection(**CUBE, id=[1])]}, "id"),
        ({"detections": [Detection(**CUBE, id=1)] * 2}, "share the id 1"),
        ({"detections": [CUBE]}, "dict; give a plausibility.Detection"),
        ({"detections": None}, "detections"),
        ({"ground": np.nan}, "ground"),
        ({"gripper": (0, 0, 1)}, "gripper"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_observation_is_refused_and_the_stream_goes_on(changes, says):
    reasoner, good = Reasoner(), stream({}, count=6)
    for observation in good:
        with pytest.raises(InputError, match=says):
            reasoner.step(replace(observation, **changes))
        reasoner.step(observation)
    assert reasoner.finish() == judge(good)


def test_a_class_number_as_label_is_refused_or_becomes_text():
    try:
        report = judge(stream({"label": 3}))
    except InputError as error:
        assert "label" in str(error)
    else:
        assert report.tracks[0].label == "3"
