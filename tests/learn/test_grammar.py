"""Declared activities: the parser against enumeration, the sentences, and the file."""

from functools import cache
from itertools import product
from math import log

import numpy as np
import pytest

from plausibility import InputError
from plausibility.adapters.learn import Episode, Grammar, recognise
from plausibility.adapters.learn.episode import Act, Story
from plausibility.adapters.learn.parser import FAULT, SPURIOUS, parse

EVENTS = {"a": "start", "b": "stop", "c": "fall", "d": "lost"}
HALF = log(2)
# Each grammar, and its sentences written out by hand with their costs.
LANGUAGES = [
    ({"x": "start, stop"}, {"ab": 0}),
    ({"x": "0.9: start, fall? | 0.1: stop"}, {"a": -log(0.45), "ac": -log(0.45), "b": -log(0.1)}),
    ({"x": "(start, stop) & fall, lost"}, {"abcd": 0, "acbd": 0, "cabd": 0}),
    ({"x": "start, fall*, stop"}, {f"a{'c' * n}b": (n + 1) * HALF for n in range(6)}),
    ({"x": "start, x?, stop"}, {"a" * n + "b" * n: n * HALF for n in range(1, 5)}),
    ({"x": "x, stop | start"}, {"a" + "b" * n: (n + 1) * HALF for n in range(6)}),
    ({"x": "start, stop", "y": "fall & lost"}, {"ab": HALF, "cd": HALF, "dc": HALF}),
]


def acts(*words, times=None, track=1):
    found = []
    for word, time in zip(words, times or range(len(words)), strict=True):
        subject, _, rest = word.rpartition(".")
        kind, _, other = rest.rstrip(")").partition("(")
        moment = {"frame": round(10 * time), "time": time}
        found.append(Act(kind=kind, track=track, subject=subject, other=other, **moment))
    return found


def told(grammar, *words, times=None):
    story = Story(track=1, label="can", colour=None, extent=(1, 1, 1), path=np.zeros((2, 5)))
    episode = Episode(stories=[story], acts=acts(*words, times=times), end=(99, 9.9))
    return recognise(grammar, episode)


@cache
def edits(meant, seen):
    if not meant or not seen:
        return len(meant) * FAULT + len(seen) * SPURIOUS
    options = [FAULT + edits(meant[1:], seen), SPURIOUS + edits(meant, seen[1:])]
    return min(options + [edits(meant[1:], seen[1:])] * (meant[0] == seen[0]))


@pytest.mark.parametrize(("activities", "sentences"), LANGUAGES)
def test_the_parser_finds_the_cheapest_of_all_readings(activities, sentences):
    grammar, language = Grammar(activities=activities), {}
    for count in range(1, 5):  # activities in a row
        for row in product(sentences, repeat=count):
            if len(text := "".join(row)) <= 8:
                cost = sum(sentences[each] + HALF for each in row)
                language[text] = min(cost, language.get(text, cost))
    for seen in ("".join(each) for length in range(5) for each in product(EVENTS, repeat=length)):
        cheapest = min(cost + edits(text, seen) for text, cost in language.items())
        assert parse(grammar, tuple(acts(*map(EVENTS.get, seen)))).cost == pytest.approx(
            cheapest
        ), seen


PICKING = Grammar(
    activities={"pick and place": "grasp, carry, set down", "drop": "grasp, start, fall, stop"},
    steps={
        "grasp": "contact(arm)",
        "carry": {"steps": "start, contact(tray)", "seconds": [0.5, 2]},
        "set down": "stop, exit",
    },
)
WHOLE = ("contact(arm)", "start", "contact(tray)", "stop", "exit")


def test_it_names_what_was_done():
    found = told(PICKING, *WHOLE, "contact(arm)", "start", "lost", "found", "fall", "stop")
    assert [(each.name, each.start, each.end, each.done) for each in found] == [
        ("pick and place", 0, 4, True),
        ("drop", 5, 10, True),
    ]


@pytest.mark.parametrize("words", [WHOLE[1:], (*WHOLE[:4], "fall", "exit")])
def test_one_missed_or_spurious_event_is_forgiven(words):
    assert [(each.name, each.done) for each in told(PICKING, *words)] == [("pick and place", True)]
    assert not told(PICKING.model_copy(update={"tolerance": 0}), *words)[0].done


def test_it_says_where_the_sequence_broke_off():
    (found,) = told(PICKING, *WHOLE[:3])
    assert not found.done
    assert found.moment == (20, 2)
    assert found.explanation == (
        "'pick and place' with the can (track 1) broke off after 'contact(tray)' at 2.0 s, "
        "when the 'stop' of the step 'set down' should have come."
    )


def test_a_step_may_take_too_long_or_too_short_a_time():
    (slow,) = told(PICKING, *WHOLE, times=[0, 1, 6, 7, 8])
    assert "took 5.0 s over the step 'carry' (usually 0.5 to 2 s)" in slow.explanation
    assert not told(PICKING, *WHOLE, times=[0, 1, 1.1, 7, 8])[0].done
    assert told(PICKING, *WHOLE, times=[0, 1, 3.1, 7, 8])[0].done


def test_overlapping_steps_are_timed_apart():
    grammar = Grammar(
        per="recording",
        activities={"assemble": "base & lid"},
        steps={
            "base": {"steps": "box.start, box.stop", "seconds": [3, 5]},
            "lid": {"steps": "lid.start, lid.stop", "seconds": [0.5, 1.5]},
        },
    )
    words = "box.start", "lid.start", "lid.stop", "box.stop"
    assert told(grammar, *words, times=[0, 1, 2, 4])[0].done
    assert "over the step 'lid'" in told(grammar, *words, times=[0, 1, 3.9, 4])[0].explanation
    assert "none of the declared activities" in told(grammar)[0].explanation


def test_a_long_run_is_read_to_its_end():
    found = told(PICKING, *WHOLE * 40, *WHOLE[:3])
    assert [each.done for each in found] == [True] * 40 + [False]


def test_a_file_from_windows_reads_like_any_other(tmp_path):
    text = '[activities]\r\n"déplacer" = " start ,stop "\r\n'
    (tmp_path / "g.toml").write_bytes(text.encode("utf-8-sig"))
    assert told(Grammar.load(tmp_path / "g.toml"), "start", "stop")[0].name == "déplacer"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('x = "strat, stop"', "Did you mean 'start'"),
        ('x = "start stop"', "unknown step or event"),
        ('x = "start,"', "missing at the end"),
        ('x = "(start, stop"', "closing bracket"),
        ('x = "start)"', "out of place"),
        ('x = "start, x"', "can never end"),
        ('x = "0.5: start | stop"', "every alternative"),
        ('start = "stop"', "is an event"),
        ('x = {steps = "start", seconds = [2, 1]}', "least, most"),
        ('x = {steps = "start", second = [1, 2]}', "Did you mean 'seconds'"),
        (f'x = "{"(" * 99}start{")" * 99}"', "nested too deeply"),
        ("x = 3", "activities.x"),
        ("x = start", "line 2"),
        ("", "at least 1"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, says):
    (tmp_path / "g.toml").write_text(f"[activities]\n{text}\n")
    with pytest.raises(InputError, match=f"g.toml.*{says}"):
        Grammar.load(tmp_path / "g.toml")
