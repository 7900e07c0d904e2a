"""A verdict does not depend on what physics does not depend on.

The scenes are the fixtures and their twins. Set EXAMPLES for a longer search.
"""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from plausibility import Reasoner
from plausibility.adapters.testing import load_scene, simulate

FIXTURES = Path(__file__).parents[2] / "fixtures"
NAMES = sorted(path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob("*/*.yaml"))
cases = st.tuples(st.sampled_from(NAMES), st.sampled_from(["scene", "twin"]))
seeded = settings(
    derandomize=True,
    max_examples=int(os.environ.get("EXAMPLES", 6)),
    deadline=None,
    database=None,
    phases=[Phase.generate],  # each example is a whole video: too slow to shrink
)


def scene_of(case):
    scene = load_scene(FIXTURES / case[0])
    return scene.honest() if case[1] == "twin" else scene


def frames_of(case, **changes):
    return simulate(scene_of(case).changed(**changes)).frames()


def judge(frames):
    reasoner = Reasoner()
    for frame in frames:
        reasoner.step(frame)
    return reasoner.finish()


@cache
def verdict_of(case):
    return judge(frames_of(case)).plausible


def assert_same_verdict(case, frames):
    report = judge(frames)
    assert report.plausible == verdict_of(case), [v.explanation for v in report.violations]


@seeded
@given(cases)
def test_mirroring(case):
    flip = np.diag([-1.0, 1, 1, 1])

    def mirrored(frame):
        images = {name: getattr(frame, name)[:, ::-1] for name in ("depth", "mask", "rgb")}
        return replace(frame, pose=flip @ frame.pose @ flip, **images)

    assert_same_verdict(case, map(mirrored, frames_of(case)))


@seeded
@given(cases, st.integers(0, 2**32 - 1), st.booleans())
def test_relabelling(case, seed, as_colours):
    random = np.random.default_rng(seed)

    def relabelled(frame):
        codes = np.append(0, 1 + random.choice(2**24 - 1, frame.mask.max(), replace=False))
        if as_colours:
            codes = (codes[:, None] >> (16, 8, 0) & 255).astype(np.uint8)
        return replace(frame, mask=codes[frame.mask], names=None)

    assert_same_verdict(case, map(relabelled, frames_of(case)))


@seeded
@given(cases, st.integers(12, 60))
def test_another_frame_rate(case, fps):
    assert_same_verdict(case, frames_of(case, fps=fps))


@seeded
@given(cases, st.integers(50, 130))
def test_another_resolution(case, unit):
    camera = scene_of(case).camera.model_copy(update={"size": (4 * unit, 3 * unit)})
    assert_same_verdict(case, frames_of(case, camera=camera))


@seeded
@given(cases, st.floats(-1e4, 2e9))
def test_a_shift_of_the_clock(case, shift):
    assert_same_verdict(case, (replace(f, time=f.time + shift) for f in frames_of(case)))


@seeded
@given(cases, st.tuples(*[st.floats(-1000, 1000)] * 3), st.floats(0, 360))
def test_a_shift_of_the_world_frame(case, shift, heading):
    change = np.eye(4)
    change[:3, :3] = Rotation.from_euler("z", heading, degrees=True).as_matrix()
    change[:3, 3] = shift
    assert_same_verdict(case, (replace(f, pose=change @ f.pose) for f in frames_of(case)))


@seeded
@given(cases, st.floats(-1, 1))
def test_scaling_lengths_by_k_and_times_by_its_root(case, exponent):
    k = 10**exponent
    assert_same_verdict(case, frames_of(case, scale=k, fps=scene_of(case).fps / k**0.5))
