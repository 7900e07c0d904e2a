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
