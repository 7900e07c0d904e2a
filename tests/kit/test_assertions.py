"""The helpers pass and fail when they should. Toy rules keep this apart from the real five."""

import pytest

from plausibility import Evidence, Rule
from plausibility.adapters.testing import (
    Scene,
    assert_plausible,
    assert_scene,
    assert_violation,
    simulate,
)


class KeepStill(Rule):
    """Balls keep still."""

    name = "keep_still"

    def watch(self, thing):
        if thing.label == "ball" and thing.speed > 0.3:
            yield Evidence(thing, f"{thing} is on the move.", thing.speed, 0.3)


class Broken(Rule):
    """Raises."""

    name = "broken"

    def watch(self, thing):
        raise RuntimeError("out of order")


SCENE = Scene(
    seconds=1.5,
    camera={"size": (160, 120), "posed": False},
    bodies={
        "marble": {"shape": "sphere", "size": 0.25, "label": "ball", "at": (-0.6, 0)},
        "crate": {"size": 0.25, "at": (0.6, 0.3)},
    },
    trick={"do": "push", "body": "marble", "time": 0.6, "velocity": (0.8, 0, 0)},
    expect={"rule": "keep_still", "body": "marble", "during": (0.5, 1.5), "says": "on the move"},
)
RULES = {"rules": [KeepStill]}


def test_a_scene_and_its_twin_pass_at_both_speeds():
    assert_scene(SCENE, **RULES)
    assert assert_violation(simulate(SCENE), "keep_still", **RULES).rule == "keep_still"


@pytest.mark.parametrize("wrong", [{"body": "crate"}, {"during": (0, 0.4)}, {"says": "asleep"}])
def test_each_part_of_an_expectation_counts(wrong):
    with pytest.raises(AssertionError, match="missed a violation of keep_still"):
        assert_violation(SCENE, "keep_still", speed="tracks", **wrong, **RULES)


@pytest.mark.parametrize("speed", ["tracks", "pixels"])
def test_a_failure_tells_the_story(speed):
    with pytest.raises(AssertionError) as failure:
        assert_plausible(SCENE, speed=speed, **RULES)
    for words in (
        f"At the speed '{speed}': keep_still fired, and should not",
        "Expected:\n  no violation",
        "is on the move.",
        "truth: push on marble at 0.60 s",
        "is marble (focus",
        "is crate (focus",
    ):
        assert words in str(failure.value)


def test_a_twin_that_is_not_honest_fails():
    scene = SCENE.changed(twin={"marble": {"velocity": (0.6, 0, 0)}})
    with pytest.raises(AssertionError, match="The honest twin failed"):
        assert_scene(scene, speed="tracks", **RULES)


def test_a_misspelt_rule_is_named():
    with pytest.raises(AssertionError, match="no rule 'keep_stil' is in use. Did you mean"):
        assert_violation(SCENE, "keep_stil", speed="tracks", **RULES)


def test_silence_that_proves_nothing_fails():
    with pytest.raises(AssertionError, match="out of order"):
        assert_plausible(SCENE.honest(), speed="tracks", rules=[Broken])
    blind = SCENE.honest().changed(sensor={"faults": {"do": "blackout"}})
    with pytest.raises(AssertionError, match="too poor to judge"):
        assert_plausible(blind, speed="pixels", **RULES)
