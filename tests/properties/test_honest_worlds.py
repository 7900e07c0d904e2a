"""A few of the random worlds that benchmarks/generality runs by the hundred."""

import pytest
from generality import batches
from generality.worlds import world
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from plausibility.adapters.testing import assert_plausible


@settings(derandomize=True, max_examples=6, deadline=None, database=None, phases=[Phase.generate])
@given(st.integers(0, 499))
def test_an_honest_world_is_plausible(seed):
    assert_plausible(world(seed))


@pytest.mark.parametrize("number", batches.NUMBERS)
def test_each_batch_has_its_pairs_and_its_plausible_scenes(number):
    pairs = [scene.has_twin for scene in batches.load(number).values()]
    assert pairs.count(True) >= 30
    assert pairs.count(False) >= 20


HARD = {
    6039: "a cup topples behind a screen",
    6364: "a sliding cup rocks on its rim",
    6567: "a rod pushes from behind a screen, and has drawn back when that is judged",
    6612: "a pendulum's cord is hidden before its bob is",
    6995: "a ball that is struck rebounds from its neighbour",
    7027: "a cup in flight shows its inside",
    7112: "a box slides through the empty half of a ramp's box",
    7598: "a blow on its rim tips a cup towards the blow",
    8160: "a stranger shows just before the thing that was hidden there",
    8843: "the camera sets off while a ball rests on a table",
    9466: "a rod that has looked still all along pushes a hidden ball",
}


@pytest.mark.parametrize("seed", HARD, ids=HARD.values())
def test_a_hard_world_is_plausible(seed):
    assert_plausible(world(seed), speed="pixels")
