"""Whatever is given, the outcome is a sound report or an `InputError`.

Compiled code does not check its indices. To have it do so, at the cost of compiling afresh:
NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR=$(mktemp -d) pytest tests/core/test_any_input.py
"""

import json
import os
from contextlib import suppress
from dataclasses import replace

import numpy as np
from films import film
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from scipy.spatial.transform import Rotation

from plausibility import Camera, Detection, Frame, InputError, Observation, Reasoner, Report

seeded = settings(
    max_examples=int(os.environ.get("PLAUSIBILITY_EXAMPLES", 60)),
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # shrinking a stream takes minutes
    suppress_health_check=list(HealthCheck),
)
ODD_DEPTHS = [0, np.nan, np.inf, -np.inf, -1, 1e-38, 1e-6, 0.01, 1, 2, 100, 1e9, 3e38]
any_array = arrays.arrays(
    arrays.scalar_dtypes() | arrays.unicode_string_dtypes(max_len=2),
    arrays.array_shapes(min_dims=0, max_dims=4, min_side=0, max_side=5)
    | st.sampled_from([(4, 4), (4, 4, 1), (4, 4, 3), (4, 4, 4), (4, 4, 0)]),
)
steps = st.sampled_from([1e-5, 0.05, 0.05, 0.05, 0.3, 5, 1e5])
places = st.tuples(*[st.sampled_from([0, 0.1, -1, 1e-9, 1e6]) | st.floats(-2, 2)] * 3)
turns = st.tuples(*[st.floats(-4, 4)] * 3).map(lambda v: Rotation.from_rotvec(v).as_matrix())


@st.composite
def poses(draw):
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = draw(turns), draw(places)
    return pose


def survives(frames):
    reasoner, accepted = Reasoner(), 0
    for frame in frames:
        with suppress(InputError):
            reasoner.step(frame)
            accepted += 1
    if accepted:
        report = reasoner.finish()
        json.dumps(report.model_dump(), allow_nan=False)
        assert Report.model_validate_json(report.model_dump_json()).frames == accepted
        assert 0 <= report.score <= 1 and (report.score >= 0.5) == report.plausible
        assert [d.message for d in report.diagnostics if d.cause == "rule_error"] == []
        for track in report.tracks:
            numbers = [state.frame for state in track.states]
            assert numbers == sorted(set(numbers))
        assert len({track.id for track in report.tracks}) == len(report.tracks)


@settings(seeded, max_examples=4 * seeded.max_examples)
@given(st.sampled_from(["depth", "mask", "rgb", "pose", "time", "depth_scale"]), any_array)
def test_any_array_in_any_field(field, array):
    camera, mask = Camera(4, 4, 4, 4, 1.5, 1.5), np.eye(4, dtype=int)
    good = Frame(depth=2.0 - mask, mask=mask, camera=camera, time=0)
    survives([replace(good, **{field: array}), replace(good, **{"time": 1, field: array})])


@st.composite
def nonsense(draw):
    """Well-formed frames of rectangles that have nothing to do with each other."""
    posed, masked, time, frames = draw(st.booleans()), draw(st.integers(0, 4)), 0.0, []
    sides = st.sampled_from([1, 2, 3, 7, 40, 64])
    for index in range(draw(st.integers(1, 8))):
        if not index or not draw(st.integers(0, 7)):
            height, width, focal = draw(sides), draw(sides), draw(st.sampled_from([1, 50, 1e5]))
            center = draw(st.sampled_from([(width / 2, height / 2), (0, 0), (-1e4, 1e4)]))
            camera, pose = Camera(width, height, focal, focal, *center), draw(poses())
        depth, mask = np.full((height, width), 3, np.float32), np.zeros((height, width), np.uint8)
        for label in range(draw(st.integers(0, 5))):
            top, left = draw(st.integers(0, height - 1)), draw(st.integers(0, width - 1))
            window = np.s_[top : top + draw(sides), left : left + draw(sides)]
            depth[window], mask[window] = draw(st.sampled_from(ODD_DEPTHS) | st.floats(1, 3)), label
        for _ in range(draw(st.integers(1, 4))):
            time += draw(steps)
            frames.append(
                Frame(
                    depth=depth,
                    mask=mask if masked else None,
                    rgb=np.dstack([mask * 60] * 3) if draw(st.booleans()) else None,
                    camera=camera,
                    time=time,
                    pose=pose if posed else None,
                )
            )
    return frames


@seeded
@given(nonsense())
def test_frames_of_nonsense(frames):
    survives(frames)


@st.composite
def damaged(draw):
    """A real scene, out of order and with parts of its images overwritten."""
    source, frames, time = film("passes_behind", camera={"size": [128, 96]}), [], 0.0
    for _ in range(draw(st.integers(1, 4))):
        start, step, damage = draw(st.integers(0, 39)), draw(steps), draw(st.integers(0, 4))
        top, left = draw(st.integers(0, 95)), draw(st.integers(0, 127))
        window = np.s_[top :: draw(st.integers(1, 3)), left : left + draw(st.integers(1, 128))]
        value, pose = draw(st.sampled_from(ODD_DEPTHS)), draw(poses())
        for frame in source[start : start + draw(st.integers(1, 12))]:
            time += step
            frame = replace(frame, depth=frame.depth.copy(), mask=frame.mask.copy(), time=time)
            if damage == 1:
                frame.depth[window] = value
            elif damage == 2:
                frame.mask[window] = 99
            elif damage == 3:
                frame.pose = pose
            frames.append(frame)
    return frames


@seeded
@given(damaged())
def test_a_damaged_scene(frames):
    survives(frames)


detections = st.builds(
    Detection,
    center=places,
    extent=st.tuples(*[st.sampled_from([0, 1e-6, 0.2, 0.2, 1, 1e6])] * 3),
    rotation=st.none() | turns,
    id=st.none() | st.integers(0, 3),
    shape=st.sampled_from([None, "sphere", "box"]),
    center_of_mass=st.none() | places,
    hollow=st.booleans(),
    driven=st.booleans(),
)


@seeded
@given(
    st.lists(st.tuples(steps, st.lists(detections, max_size=3), st.integers(1, 5)), max_size=6),
    st.booleans(),
    st.sampled_from([0.0, None]),
)
def test_boxes_of_nonsense(moments, complete, ground):
    shown = [(step, boxes) for step, boxes, repeats in moments for _ in range(repeats)]
    times = np.cumsum([step for step, _ in shown])
    survives(
        Observation(time=time, detections=boxes, complete=complete, ground=ground)
        for time, (_, boxes) in zip(times, shown, strict=True)
    )
