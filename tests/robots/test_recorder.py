import errno
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from robot_files import ball_frames, findings

from plausibility import Gripper, InputError, Reasoner
from plausibility.adapters.recorder import BlackBox, Recorder, record
from plausibility.adapters.recordings.layouts import open_recording


def test_nothing_is_lost(tmp_path):
    random = np.random.default_rng(0)
    frames = []
    for frame, labels in zip(ball_frames(), ((0, 9), (-1, 70000), (0, 60000)), strict=False):
        depth = random.uniform(1, 2, frame.depth.shape).astype(np.float32)
        depth[0, :3] = np.nan, np.inf, -np.inf
        more = {"names": {np.int64(1): "tasse à café"}, "gripper": Gripper((0.1, 0.2, 0.3), False)}
        mask = random.integers(*labels, depth.shape)
        frames.append(replace(frame, depth=depth, depth_scale=None, mask=mask, **more))
    for read, given in zip(open_recording(record(frames, tmp_path / "a/b")), frames, strict=True):
        for name in ("depth", "mask", "rgb", "pose", "time", "names"):
            np.testing.assert_equal(getattr(read, name), getattr(given, name))
        assert (tuple(read.gripper.position), read.gripper.closed) == ((0.1, 0.2, 0.3), False)


def test_a_refilled_buffer_and_a_crash(tmp_path):
    frames = ball_frames()
    buffer = frames[0].mask.copy()
    with pytest.raises(ZeroDivisionError), Recorder(tmp_path / "run") as recorder:
        for frame in frames:
            buffer[:] = frame.mask
            recorder.add(replace(frame, mask=buffer))
            assert not (tmp_path / "run").exists()
        _ = 1 / 0
    assert findings(open_recording(tmp_path / "run")) == findings(frames) != []
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


def test_a_full_disk_keeps_the_whole_frames(tmp_path, monkeypatch):
    write = Path.write_bytes

    def fill(path, data):
        if path.parts[-2:] == ("rgb", "000005.png"):
            write(path, data[:9])
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill)
    with pytest.raises(InputError, match="No space left"):
        record(ball_frames(), tmp_path / "run")
    assert len(list(open_recording(tmp_path / "run"))) == 5


def test_refusals_lose_nothing(tmp_path):
    first, second, *_ = ball_frames()
    with Recorder(tmp_path / "run") as recorder:
        recorder.add(first)
        for bad in (first, replace(second, mask=None), replace(second, depth=second.depth.T)):
            with pytest.raises(InputError):
                recorder.add(bad)
        recorder.add(replace(second, rgb=None))
    with pytest.raises(InputError, match="is there already"):
        Recorder(tmp_path / "run")
    assert [frame.time for frame in open_recording(tmp_path / "run")] == [0, 0.1]


def test_the_last_seconds_show_the_violation_again(tmp_path):
    reasoner, box = Reasoner(), BlackBox(seconds=1.05)
    for frame in ball_frames():
        box.add(frame)
        if reasoner.step(frame):
            box.save(tmp_path / "failure")
    replay = open_recording(tmp_path / "failure")
    assert replay.length == 11
    assert [rule for rule, _ in findings(replay)] == ["permanence"]


def test_memory_is_bounded():
    box = BlackBox(megabytes=0.1)
    for frame in ball_frames():
        box.add(frame)
    assert [frame.time for frame in box.frames] == [2.2, 2.3]
