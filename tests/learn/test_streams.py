"""The watcher on long streams, and drift."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from ball_clips import LENS, render
from learning_scenes import FPS, SECONDS, episode, model, normal, sliding

from plausibility import Camera, Config, Frame, InputError, Observation, Reasoner
from plausibility.adapters.learn import Grammar, Watcher, fit, observe, observe_cycles


def watch(models, frames, **config):
    reasoner = Reasoner(Config(**config))
    watcher, live = Watcher(models, reasoner), []
    for frame in frames:
        reasoner.step(frame)
        live += [(frame.time, found) for found in watcher.step(frame)]
    return watcher, live, watcher.finish()


@cache
def fed():
    """A model of parts that turn up, slide and are taken away."""
    return fit((observe(fed_in(draw)) for draw in range(60)), share=0.02)


def fed_in(draw, start=0.0, **change):
    yield Observation(time=start, detections=[], complete=True)
    for seen in sliding(draw, start=start + 0.1, **change):
        yield replace(seen, complete=True)
    for frame in range(1, 5):
        yield Observation(time=start + SECONDS + frame / FPS, detections=[], complete=True)


def stream(changes, period):
    for index, change in enumerate(changes):
        yield from fed_in(300 + index, index * period, **change)
        for frame in range(round(FPS * SECONDS) + 5, round(FPS * period)):
            yield Observation(time=index * period + frame / FPS, detections=[], complete=True)


@pytest.mark.parametrize("change", [{}, {"size": 0.5}, {"bend": 0.9}, {"pause": True}])
def test_a_recording_gets_the_same_findings_live(change):
    report = watch(model(), sliding(100, **change))[2]
    assert report.unusual == model().review(episode(100, **change))
    assert report.plausible


@pytest.mark.parametrize("period", [8, 3.5], ids=["with rests", "without"])
def test_one_odd_cycle_in_a_stream_is_told_soon_after_it(period):
    changes = [{}] * 6 + [{"bend": 0.9}] + [{}] * 6
    _, live, report = watch(fed(), stream(changes, period), history=120)
    strong = [(time, found) for time, found in live if found.strength > 1.3]
    assert "trajectory" in [found.detector for _, found in strong]
    for time, found in strong:
        assert 0 <= found.time - 6 * period <= SECONDS and time - 6 * period < SECONDS + 4
    assert sorted(map(str, report.unusual)) == sorted(str(found) for _, found in live)


def test_a_long_recording_is_cut_into_its_cycles():
    cycles = observe_cycles(stream([{}] * 30, 6), rest=2.5)
    assert {tuple(act.kind for act in each.acts) for each in cycles} == {
        ("enter", "start", "stop", "lost")
    }
    assert [len(each.stories) for each in cycles] == [1] * 30
    report = watch(fit(cycles), stream([{}, {}, {"bend": 0.9}, {}], 6))[2]
    assert {tuple(found.tracks) for found in report.unusual} == {(3,)}


def test_an_object_that_rests_is_not_told_of_again():
    frames = list(sliding(100, size=0.5))
    frames += [replace(frames[-1], time=SECONDS + step / FPS) for step in range(300)]
    _, live, report = watch(model(), frames)
    assert [found.detector for found in report.unusual].count("novelty") == 1
    assert len(live) == len(report.unusual)


def test_a_flood_is_said_once_as_drift():
    report = watch(fed(), stream([{"size": 0.5}] * 14, 8))[2]
    assert [found.detector for found in report.unusual].count("drift") == 1
    assert report.unusual[-1].detector == "drift" and report.unusual[-1].time < 7 * 8


def test_a_cut_judges_what_has_happened_so_far():
    reasoner = Reasoner()
    declared = fit(normal(50), grammar=Grammar(activities={"slide": "start, stop"}))
    watcher = Watcher(declared, reasoner)
    for frame in sliding(100, size=0.5):
        reasoner.step(frame)
        assert watcher.step(frame) == []
    found = watcher.cut()
    assert "novelty" in [each.detector for each in found]
    assert [(each.name, each.done) for each in watcher.activities] == [("slide", True)]
    assert len(watcher.finish().unusual) == len(found)
    with pytest.raises(InputError, match="finished"):
        watcher.step(frame)


def test_a_history_that_is_too_short_is_refused():
    with pytest.raises(InputError, match=r"Config\(history=90\)"):
        Watcher(model(), Reasoner(Config(history=10)))


def room(seed, frames=14, since=0, light=1.0, noise=0.002, tilt=0):
    """A ball at rest. The changes hold from the frame `since`."""
    random = np.random.default_rng(seed)
    level = random.uniform(0.97, 1)
    for index in range(frames):
        changed = index >= since
        depth, mask, rgb = render(True, **LENS | {"cy": LENS["cy"] - tilt * changed})
        errors = random.normal(1, noise if changed else 0.002, depth.shape)
        yield Frame(
            depth=depth * errors / 1000,
            mask=mask,
            rgb=(rgb * level * (light if changed else 1)).astype(np.uint8),
            camera=Camera(**LENS),
            time=index / 10,
        )


@cache
def lit(light=1.0):
    return fit(observe(room(seed, light=light)) for seed in range(30))


@pytest.mark.parametrize(
    ("change", "says"),
    [({"light": 0.5}, "% dimmer"), ({"noise": 0.012}, "noise has grown"), ({"tilt": 25}, "bumped")],
)
def test_drift_is_said_once_and_soon(change, says):
    _, live, report = watch(lit(), room(50, frames=120, since=36, **change))
    assert [found.detector for found in report.unusual] == ["drift"]
    ((time, found),) = live
    assert says in found.explanation
    assert 3 < found.time <= time < 6


def test_poses_that_the_model_never_had_are_drift():
    level = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 1.5], [0, 0, 0, 1]])
    (found,) = lit().review(observe(replace(frame, pose=level) for frame in room(50)))
    assert "its frames have a camera pose" in found.explanation


@pytest.mark.parametrize(
    ("change", "drifts"),
    [
        (lambda f: {"rgb": np.dstack([f.rgb, f.rgb[..., 0]])}, False),
        (lambda f: {"rgb": None}, False),
        (lambda f: {"depth": np.uint16(f.depth * 1000)[..., None], "depth_scale": 0.001}, False),
        (lambda f: {"rgb": f.rgb[..., 0]}, True),
        (lambda f: {"depth": np.full_like(f.depth, np.nan)}, True),
        (lambda f: {"depth": np.full_like(f.depth, np.inf)}, True),
    ],
)
def test_any_frame_that_the_reasoner_takes_is_measured(change, drifts):
    report = watch(lit(), (replace(frame, **change(frame)) for frame in room(50)))[2]
    assert ("drift" in [found.detector for found in report.unusual]) == drifts


def test_the_model_that_fits_the_light_is_chosen():
    for light in (1.0, 0.5):
        watcher, _, report = watch([lit(), lit(0.5)], room(50, light=light))
        assert watcher.model is (lit() if light == 1 else lit(0.5))
        assert "drift" not in [found.detector for found in report.unusual]
