from contextlib import suppress

import numpy as np
import pytest
from ball_clips import json_lines, plausibility
from robot_files import DEPTH, EPOCH, INFO, LEVEL, MASK, ball_frames, judge, without, write_bag

from plausibility import InputError
from plausibility.adapters import extras
from plausibility.adapters.recordings.layouts import open_recording
from plausibility.adapters.recordings.recording import ReadOptions

pytest.importorskip("rosbags")
FRAMES = ball_frames(names={1: "mug"})


def bag(folder, change=lambda m, messages: messages, frames=FRAMES[:4], name="run.mcap"):
    return write_bag(folder / name, lambda m: change(m, list(m.stream(frames))))


def renamed(messages, old, new):
    return [(at, new, message) for at, topic, message in messages if topic == old]


def read(path, **options):
    recording = open_recording(path, ReadOptions(**options))
    return list(recording), " ".join(recording.notes)


def test_check_finds_topics_poses_and_names(tmp_path):
    folder = bag(tmp_path, frames=FRAMES)
    done = plausibility("check", folder, *folder.glob("*.mcap"), "--json", "-j", 1, cwd=tmp_path)
    assert done.returncode == 1
    for line in json_lines(done.stdout):
        assert "mug" in line["violations"][0]["explanation"]
        assert "in the frame odom" in " ".join(line["notes"])


def test_without_masks_it_segments_and_says_so(tmp_path):
    frames, notes = read(bag(tmp_path, frames=without(FRAMES, "mask", "names", "pose")))
    assert "built-in segmentation" in notes
    assert [found.rule for found in judge(frames).violations] == ["permanence"]


def test_a_driver_s_other_images_are_passed_over(tmp_path):
    def clutter(m, messages):
        others = ("/camera/depth/image_rect_raw", "/camera/infra1/image_raw", "/seg/overlay")
        return messages + [(EPOCH, t, m.image(EPOCH, FRAMES[0].depth, "mono16")) for t in others]

    assert f"depth {DEPTH}, mask {MASK}" in read(bag(tmp_path, clutter))[1]


def test_ambiguous_topics_are_listed(tmp_path):
    path = bag(tmp_path, lambda m, messages: messages + renamed(messages, DEPTH, "/wrist/depth"))
    with pytest.raises(InputError, match=f"{DEPTH}, /wrist/depth. Name one with --depth-topic"):
        read(path)
    with pytest.raises(InputError, match="Choose from: .*/wrist/depth"):
        read(path, depth_topic="/wrist")
    frames, _ = read(path, depth_topic="wrist/depth", mask_topic="none", world_frame="map")
    assert [(frame.mask, frame.pose[0, 3]) for frame in frames] == [(None, x) for x in (0, 1, 0, 1)]


def test_an_unknown_world_frame_lists_the_known(tmp_path):
    path = bag(tmp_path)
    with pytest.raises(InputError, match="camera_link, map, odom, optical"):
        read(path, world_frame="earth")
    assert read(path, world_frame="none")[0][0].pose is None
    assert read(path)[0][0].pose == pytest.approx(LEVEL)


def test_no_camera_info(tmp_path):
    path = bag(tmp_path, lambda m, messages: [entry for entry in messages if entry[1] != INFO])
    with pytest.raises(InputError, match="no camera info.*--intrinsics"):
        read(path)
    assert read(path, intrinsics=(70, 70, 40, 30))[0][0].camera.fx == 70


def test_masks_on_another_clock(tmp_path):
    def restamp(m, messages):
        for arrival, topic, message in messages:
            if topic == MASK:
                message.header = m.header(arrival + 10**10)
        return messages

    with pytest.raises(InputError, match="4 had no mask. A mask must carry the stamp"):
        read(bag(tmp_path, restamp))


def test_an_invalid_transform_spoils_nothing_else(tmp_path):
    def spoil(m, messages):
        bad = m.tf(EPOCH, "odom", "marker", np.eye(4))
        bad.transforms[0].transform.rotation.w = np.nan
        return [*messages, (EPOCH, "/tf", bad)]

    frames, notes = read(bag(tmp_path, spoil))
    assert (len(frames), "transforms of marker were ignored" in notes) == (4, True)


def test_a_clock_that_starts_again(tmp_path):
    def twice(m, messages):
        return messages + [(at + 10**10, topic, message) for at, topic, message in messages]

    with pytest.raises(InputError, match="more than one run"):
        read(bag(tmp_path, twice, FRAMES))


def test_the_realsense_sdk_s_layout(tmp_path):
    def build(m):
        frame = FRAMES[0]
        yield (
            1,
            "/device_0/sensor_0/option/Depth Units/value",
            m.make("std_msgs/Float32", data=1e-4),
        )
        streams = (
            ("sensor_0/Depth_0", frame.depth, "mono16"),
            ("sensor_1/Color_0", frame.rgb, "rgb8"),
        )
        for x, (stream, image, encoding) in zip((0, 0.05), streams, strict=True):
            move = m.tf(0, "", "", np.eye(4)).transforms[0].transform
            move.translation.x = x
            yield 1, f"/device_0/{stream}/tf/0", move
            yield 1, f"/device_0/{stream}/info/camera_info", m.info(frame.camera, "")
            yield 2, f"/device_0/{stream}/image/data", m.image(EPOCH, image, encoding, "0")

    (frame,), _ = read(write_bag(tmp_path / "sdk.bag", build))
    # The ball is at column 51.5 and 0.54 m, so 5 cm moves it about 7.3 pixels.
    ball = np.flatnonzero((frame.depth[47] > 0) & (frame.depth[47] < 0.6))
    assert ball.mean() == pytest.approx(58.5, abs=1.5)
    assert frame.rgb is not None


@pytest.mark.parametrize("name", ["run.bag", "run.mcap", "run.db3"])
def test_damage_gives_frames_or_an_input_error(tmp_path, name):
    path = bag(tmp_path, frames=FRAMES[:2], name=name)
    file = path if path.is_file() else next(path.glob(f"*{name[3:]}"))
    whole, random = file.read_bytes(), np.random.default_rng(0)
    file.write_bytes(whole[:2000])
    with pytest.raises(InputError, match="run.*cut short"):
        read(path)
    for _ in range(12):
        damaged = np.frombuffer(whole, np.uint8).copy()
        damaged[random.integers(-6000, 6000, 3)] = random.integers(0, 256, 3)
        file.write_bytes(damaged.tobytes())
        with suppress(InputError):
            assert len(read(path)[0]) <= 2


def test_a_missing_extra_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    (tmp_path / "run.bag").touch()
    with pytest.raises(InputError, match=r'pip install ".\[ros\]"'):
        open_recording(tmp_path / "run.bag")
