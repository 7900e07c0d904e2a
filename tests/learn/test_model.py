"""Fitting, reviewing and updating, on tracks."""

import numpy as np
import pytest
from learning_scenes import BLUE, RED, episode, model, normal, sliding

from plausibility import Config, InputError, Reasoner
from plausibility.adapters.learn import Grammar, choose, fit, observe, update

GREEN = (40, 190, 60)


def said(recording, by=None):
    return {each.detector: each for each in (by or model()).review(recording)}


def report_of(frames, **config):
    reasoner = Reasoner(Config(**config))
    for frame in frames:
        reasoner.step(frame)
    return reasoner.finish()


def test_the_share_sets_how_many_normal_recordings_are_flagged():
    fresh = normal(100, first=100)
    few, many = (fit(normal(100), share=share) for share in (0.05, 0.3))
    assert np.mean([bool(few.review(each)) for each in fresh]) < 0.12
    assert 0.15 < np.mean([bool(many.review(each)) for each in fresh]) < 0.45


def test_recordings_of_one_sitting_do_not_vouch_for_each_other():
    def sitting(draw):  # near copies of one recording
        story, random = episode(draw).stories[0], np.random.default_rng(draw)
        paths = (story.path + (0, 0, *random.normal(0, 1e-3, 2), 0) for _ in range(4))
        stories = ([story.model_copy(update={"path": path})] for path in paths)
        return [episode(draw).model_copy(update={"stories": each}) for each in stories]

    fitted = fit(each for draw in range(15) for each in sitting(draw))
    assert np.mean([bool(fitted.review(each)) for each in normal(100, first=100)]) < 0.15


@pytest.mark.parametrize("options", [{}, {"kernel": True}, {"nu": 0}])
def test_a_novel_object_is_told_by_the_features_at_fault(options):
    found = said(episode(100, size=0.5), fit(normal(50), **options))["novelty"]
    assert "the red object (track 1) is unusual in its" in found.explanation.lower()
    assert "length (5" in found.explanation and "speed" not in found.explanation
    assert found.strength > 1 and found.tracks == [1]


def test_another_route_is_a_surprising_trajectory():
    found = said(episode(100, bend=0.9))["trajectory"]
    assert "+x +y" in found.explanation
    assert 0.4 < found.time < 1.3 and found.frame == round(10 * found.time)


def test_usual_motion_depends_on_place():
    story = episode(100).stories[0]
    elsewhere = story.model_copy(update={"path": story.path + (0, 0, 0, 0.8, 0)})
    found = said(episode(100).model_copy(update={"stories": [elsewhere]}))
    assert list(found) == ["trajectory"]
    assert "never do there" in found["trajectory"].explanation


def test_an_unusual_activity_is_told_by_its_n_grams():
    found = [
        each for each in model().review(episode(100, pause=True)) if each.detector == "activity"
    ]
    assert len(found) == 1
    assert (
        "nearest, 'start, stop' (seen 50 times), it has in excess 'start'" in found[0].explanation
    )


def test_a_recording_without_its_object_is_an_unusual_activity():
    found = said(episode(100).model_copy(update={"stories": [], "acts": []}))
    assert "lacks 'start' and 'stop'" in found["activity"].explanation


def test_an_object_between_the_kinds_is_incongruent_but_not_novel():
    assert sorted(name.split(" cm ")[1] for name in model().kinds) == ["blue object", "red object"]
    found = said(episode(100, size=0.14, colour=tuple(np.add(RED, BLUE) / 2)))
    assert "belongs in the family of" in found["incongruence"].explanation
    assert "novelty" not in found


def test_an_update_adds_a_kind_and_keeps_the_old_ones():
    green = [episode(draw, size=0.3, colour=GREEN) for draw in range(200, 220)]
    assert all("incongruence" in said(each) for each in green)
    wiser = update(model(), green[:8])
    assert wiser.kinds[:2] == model().kinds and "green" in wiser.kinds[2]
    assert (wiser.recordings, model().recordings) == (58, 50)
    assert not any("incongruence" in said(each, wiser) for each in green[8:])
    assert np.mean([bool(wiser.review(each)) for each in green[8:]]) <= 0.25
    assert "incongruence" in said(episode(100, size=0.1, colour=GREEN), wiser)
    assert update(wiser, green[:8]).recordings == 58


def test_a_grammar_is_a_detector_too():
    strict = fit(normal(50), grammar=Grammar(activities={"slide": "start, stop"}, per="recording"))
    assert "grammar" not in said(episode(100), strict)
    assert "grammar" in said(episode(100).model_copy(update={"acts": []}), strict)


def test_of_several_models_the_one_that_fits_is_chosen():
    other = fit(episode(draw, bend=0.9) for draw in range(30))
    assert choose([model(), other], episode(100, bend=0.9)) is other
    assert choose([other, model()], episode(100)) is model()


def test_the_frame_rate_and_the_clock_do_not_matter():
    faster = [observe(sliding(draw, fps=30, start=1.8e9)) for draw in range(100, 110)]
    assert sum(bool(model().review(each)) for each in faster) <= 2


def test_a_report_serves_as_a_recording():
    report = report_of(sliding(100, size=0.5))
    assert model().review(report) == model().review(episode(100, size=0.5)) != []


def test_a_report_that_has_lost_its_beginning_is_refused():
    with pytest.raises(InputError, match="history=None"):
        model().review(report_of(sliding(100), history=5))


def test_objects_without_colour_are_judged_by_the_rest():
    def grey(recording):
        stories = [story.model_copy(update={"colour": None}) for story in recording.stories]
        return recording.model_copy(update={"stories": stories})

    for fitted in (model(), fit(map(grey, normal(50)))):
        assert {"novelty", "incongruence"} <= said(grey(episode(100, size=0.5)), fitted).keys()
        assert sum(bool(fitted.review(grey(each))) for each in normal(20, first=100)) <= 3


def test_copies_of_one_recording_make_a_model_that_accepts_it():
    same = fit([episode(0)] * 30)
    assert same.review(episode(0)) == []
    assert "novelty" in said(episode(0, size=0.5), same)


def test_fitting_gives_the_same_model_each_time():
    assert fit(normal(50)).model_dump_json() == model().model_dump_json()


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: fit(normal(12)), "there are 12, and 30 are needed"),
        (lambda: fit(normal(50), share=0.01), "100 are needed.*Give 50 more"),
        (lambda: fit(normal(50), share=5), "share"),
        (lambda: fit(normal(50), shares=0.1), "Did you mean 'share'"),
        (lambda: fit(["a/folder"] * 50), "is a str"),
        (lambda: update(model(), normal(1)), "an update needs 3"),
        (lambda: fit([*normal(50), episode(0).model_copy(update={"posed": False})]), "poses"),
        (lambda: choose([], episode(0)), "give a Model"),
    ],
)
def test_bad_input_is_named(call, says):
    with pytest.raises(InputError, match=says):
        call()
