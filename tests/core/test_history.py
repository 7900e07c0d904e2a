"""A track's packed states, against a plain list."""

import random
from dataclasses import replace

import numpy as np
import pytest
from films import film, judge

from plausibility import State
from plausibility.history import History

STILL = State(
    0, 0.0, "seen", (3, 4), (1, 2, 5, 6), (0.1, 0.2, 0.3), (0.1,) * 3, (0.0, 0.0, 0.0, 1.0),
    (0.0,) * 3, 0.01, None, 0, None,
)  # fmt: skip


def varied(frame, dice):
    state = replace(STILL, frame=frame, time=frame / 30)
    if frame // 50 % 3:
        place = dice.random(), np.float64(dice.random()), 0
        state = replace(state, center=place, pixel=(frame, 7), supported_by=frame % 4)
    if frame // 50 % 3 == 2 and dice.random() < 0.5:
        state = replace(state, visibility="hidden", pixel=None, box=None, inside=9)
    return state


@pytest.mark.parametrize("seed", range(5))
def test_packing_and_splitting_lose_nothing(seed):
    dice, history, plain = random.Random(seed), History(), []
    for frame in range(600):
        plain.append(varied(frame, dice))
        history.recent.append(plain[-1])
        at = frame - dice.randrange(80)
        if dice.random() < 0.1:
            history.pack(dice.randrange(20), 0)
        elif dice.random() < 0.01:
            assert history.split(at).recent == [s for s in plain if s.frame >= at]
            plain = [s for s in plain if s.frame < at]
        assert list(history.since(at)) == [s for s in plain if s.frame >= at]
        assert history.last_frame == (plain[-1].frame if plain else -1)


@pytest.mark.parametrize("name", ["passes_behind", "vanishes"])
def test_a_report_is_the_same_to_the_letter_when_its_states_were_packed(name, monkeypatch):
    loose = judge(film(name)).model_dump_json()
    monkeypatch.setattr("plausibility.journal.LOOSE", 2)
    monkeypatch.setattr("plausibility.journal.BLOCK", 5)
    assert judge(film(name)).model_dump_json() == loose
