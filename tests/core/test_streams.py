"""Online use: clocks, current beliefs, several streams in a process, and streams without end."""

import gc
import types
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from films import altered, film, findings, focus, judge, nearest, rules

from plausibility import Camera, Config, Frame, Reasoner, Rule

BOTH = pytest.mark.parametrize(
    ("name", "found"), [("passes_behind", []), ("vanishes", ["permanence"])]
)
COVERED = 27  # a frame of "covered" in which the screen is down


@BOTH
def test_the_verdict_does_not_depend_on_the_clock(name, found):
    fast = film(name, fps=60, camera={"size": [240, 180]})
    kept = np.random.default_rng(0).random(len(fast)) > 0.3
    dropped = [frame for frame, keep in zip(fast, kept, strict=True) if keep]
    for frames in (fast, fast[::6], dropped, altered(dropped, time=lambda time: time + 1.7e9)):
        report = judge(frames)
        assert rules(report) == found and report.conclusive
        assert all(v.time == pytest.approx(1, abs=0.11) for v in report.violations)


def test_scenes_in_turn_give_the_reports_of_fresh_runs():
    a, b = film("vanishes"), film("passes_behind")
    first, other = judge(a), judge(b)
    assert judge(a) == first != other
    reasoner, reports = Reasoner(), []
    for frames, finished in ((a, True), (b[:25], False), (b, True), (a, True)):
        for frame in frames:
            reasoner.step(frame)
        reports += [reasoner.finish()] if finished else []
        reasoner.reset()
        assert (reasoner.tracks, reasoner.diagnostics, reasoner.score) == ([], [], 1)
    assert reports == [first, other, first]


def test_two_reasoners_interleaved():
    clips, reasoners = (film("vanishes"), film("passes_behind")), (Reasoner(), Reasoner())
    for frames in zip(*clips, strict=True):
        for reasoner, frame in zip(reasoners, frames, strict=True):
            reasoner.step(frame)
    assert [reasoner.finish() for reasoner in reasoners] == list(map(judge, clips))


def test_reasoners_in_threads():
    clips = [film("vanishes"), film("passes_behind"), film("covered")] * 2
    with ThreadPoolExecutor(len(clips)) as pool:
        assert list(pool.map(judge, clips)) == list(map(judge, clips))


def test_tracks_are_current_beliefs_and_asking_changes_nothing():
    reasoner, frames, beliefs = Reasoner(), film("covered"), []
    for frame in frames:
        reasoner.step(frame)
        beliefs.append(reasoner.tracks)
    seen, hidden = (nearest(beliefs[index], (0, 0, 0.08)) for index in (5, COVERED))
    (state,) = hidden.states
    assert (hidden.id, state.frame, state.visibility) == (seen.id, COVERED, "hidden")
    assert state.pixel is None and 0 < state.uncertainty < 0.2
    assert state.center == pytest.approx((0, 0, 0.08), abs=0.04)
    assert reasoner.finish() == judge(frames)


def test_events_and_the_report_so_far_can_be_had_without_ending_the_stream():
    reasoner, frames, events = Reasoner(), film("passes_behind"), []
    for index, frame in enumerate(frames):
        reasoner.step(frame)
        events += reasoner.events
        recent = reasoner.so_far(since=index)
        assert {state.frame for track in recent.tracks for state in track.states} == {index}
    report = reasoner.finish()
    assert report == judge(frames)
    assert sorted(events, key=lambda event: event.frame) == report.events
    assert {"lost", "found"} <= {event.kind for event in events}


def test_the_running_score_and_surprise_show_a_violation():
    reasoner = Reasoner()
    for frame in film("vanishes"):
        assert reasoner.score >= 0.5
        if reasoner.step(frame):
            break
    assert reasoner.score < 0.5 and reasoner.surprise["permanence"] > 1


def kept_waiting(frames, seconds, steps=200):
    """The screen stays down for so much longer."""
    down = frames[COVERED]
    wait = [replace(down, time=down.time + t) for t in np.linspace(0, seconds, steps + 1)[1:]]
    later = altered(frames[COVERED + 1 :], time=lambda time: time + seconds)
    return frames[: COVERED + 1] + wait + later


@pytest.mark.parametrize("seconds", [10, 3600])
def test_a_thing_that_stays_hidden_is_still_known(seconds):
    config = Config(history=100)  # so that its last sighting has long left the report
    first = nearest(judge(film("covered")[:5]).tracks, (0, 0, 0.08))
    report = judge(kept_waiting(film("covered"), seconds), config)
    assert not findings(report)
    assert [(track.id, track.states[-1].visibility) for track in focus(report)] == [
        (first.id, "seen")
    ]
    gone = film("covered", trick={"do": "vanish", "body": "box", "time": 1.3}, expect="permanence")
    (violation,) = judge(kept_waiting(gone, seconds), config).violations
    assert (violation.rule, violation.tracks[0]) == ("permanence", first.id)


def parade(count):
    """Squares of many colours slide through the view, behind a post, one every 50 frames."""
    camera, (v, u) = Camera(96, 72, 96, 96, 47.5, 35.5), np.mgrid[:72, :96]
    room = np.minimum(96 / np.maximum(v - 35.5, 1e-3), 8).astype(np.float32)
    post = (abs(u - 48) < 9) & (v > 30) & (v < 68)
    for index in range(count):
        turn, step = divmod(index, 50)
        square = (abs(u + 14 - 2.5 * step) < 6) & (v >= 48) & (v < 60)
        mask = np.where(post, 2, square).astype(np.uint8)
        colours = np.array([[128] * 3, np.random.default_rng(turn).integers(0, 256, 3), [40] * 3])
        depth = np.choose(mask, [room, 4, 3])
        rgb = colours.astype(np.uint8)[mask]
        yield Frame(depth=depth, mask=mask, rgb=rgb, camera=camera, time=index / 20)


def footprint(root):
    """How many objects it keeps alive, and the bytes of the arrays among them."""
    found, pending = {}, [root]
    while pending:
        each = pending.pop()
        if id(each) not in found and not isinstance(
            each, type | types.ModuleType | types.FunctionType
        ):
            found[id(each)] = each
            pending += gc.get_referents(each)
    return len(found), sum(each.nbytes for each in found.values() if isinstance(each, np.ndarray))


def test_a_thing_that_is_long_gone_keeps_no_frame_alive():
    class Collector(Rule):  # as the contacts of other things do
        name = "collector"

        def watch(self, thing):
            things.add(thing)
            return ()

    things, images = set(), []
    reasoner = Reasoner(rules=[Collector])
    for frame in parade(500):
        images.append(weakref.ref(frame.rgb))
        reasoner.step(frame)
    assert len(things) > len(reasoner.tracks) + 1
    assert [index for index, image in enumerate(images) if image() is not None] == [499]


def test_a_report_holds_the_last_2000_frames_by_default():
    still = next(parade(1))
    report = judge(replace(still, time=index / 20) for index in range(2002))
    numbers = {state.frame for track in report.tracks for state in track.states}
    assert report.frames == 2002 and numbers == set(range(2, 2002))


@pytest.mark.parametrize(("history", "first"), [(10, 30), (None, 0)])
def test_the_history_can_be_set_and_never_loses_a_violation(history, first):
    report = judge(film("vanishes"), Config(history=history))
    assert min(state.frame for track in report.tracks for state in track.states) == first
    assert rules(report) == ["permanence"]


def test_memory_stays_flat_while_things_come_and_go(monkeypatch):
    for module in ("journal", "engine"):  # reach these caps early
        monkeypatch.setattr(f"plausibility.{module}.MOST_NOTES", 20)
    reasoner, sizes = Reasoner(Config(history=200)), []
    for index, frame in enumerate(parade(2400), 1):
        assert reasoner.step(frame) == []
        if index % 200 == 0:
            sizes.append((*footprint(reasoner), len(reasoner.tracks)))
    # What a frame costs goes by the number of live tracks.
    assert (np.max(sizes[6:], axis=0) <= 1.2 * np.max(sizes[:6], axis=0)).all()
    assert any(event.kind == "enter" and event.frame > 2300 for event in reasoner.finish().events)
