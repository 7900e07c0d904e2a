"""The node on real middleware. .ci/steps/ros.sh runs this in a network namespace of its own."""

import os
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from robot_files import EPOCH, MASK, NAMES, RGB, ball_frames, findings, without

from plausibility.adapters import ros
from plausibility.adapters.recordings.layouts import open_recording

if not os.environ.get("PLAUSIBILITY_PRIVATE_NETWORK"):
    pytest.skip("needs ROS 2 and a private network: .ci/steps/ros.sh", allow_module_level=True)

from ros_camera import POSE, bench, node_command, running  # noqa: E402

CLIP = os.environ.get("PLAUSIBILITY_ROBOT_CLIP")
ERROR, STALE = b"\x02", b"\x03"


def heard(camera):
    return [(found["rule"], found["frame"]) for found in camera.violations]


@pytest.mark.skipif(not CLIP, reason="needs a robot scene")
def test_a_robot_scene_with_late_masks():
    frames = [
        replace(frame, depth=np.rint(frame.depth * 1000).astype(np.uint16), depth_scale=0.001)
        for frame in open_recording(CLIP)
    ]
    expected = sorted(findings(frames))
    # Nothing may be dropped here, however busy the machine; benchmarks/ros_node.py times it.
    command = node_command(mask_topic=MASK, pose_topic=POSE, backlog=1000, patience=3)
    with bench(RGB, MASK, POSE) as camera, running(command):
        camera.connect()
        for start in range(0, len(frames), 24):  # no more at once than the middleware queues
            burst = frames[start : start + 24]
            camera.play(burst, 30)
            assert camera.settled(start + len(burst))["judged"] == start + len(burst)
    assert sorted(heard(camera)) == expected != []


def test_outputs_reset_and_recording(tmp_path):
    frames = ball_frames()
    command = node_command(mask_topic=MASK, pose_topic=POSE, record_folder=tmp_path)
    with bench(RGB, MASK, POSE) as camera, running(command):
        camera.connect()
        assert camera.statuses[-1].level == STALE
        camera.play(frames[:10], 30)
        camera.settled(10)
        assert camera.reset()
        camera.play(frames[14:], 30)  # the ball has gone, but so has the memory of it
        assert camera.settled(20)["violations"] == 0
        camera.play(frames, 20)  # time goes back, as when a bag loops
        camera.settled(44)
        assert heard(camera) == findings(frames)
        (found,) = camera.violations
        assert found["frame_id"] == "odom"
        assert found["stamp"]["sec"] == EPOCH // 10**9 + 1
        assert (camera.statuses[-1].level, camera.statuses[-1].message) == (
            ERROR,
            found["explanation"],
        )
        markers = [marker for message in camera.markers for marker in message.markers]
        box = next(marker for marker in markers if marker.ns == "objects")
        assert (box.header.frame_id, box.pose.position.x) == ("odom", pytest.approx(6, abs=0.3))
        assert found["explanation"] in [marker.text for marker in markers]
    (clip,) = tmp_path.iterdir()
    assert findings(open_recording(clip)) == findings(frames)


def test_a_flood_is_dropped_and_counted_and_bad_frames_are_reported():
    lens = {"width": 320, "height": 240, "fx": 260.0, "fy": 260.0, "cx": 159.5, "cy": 119.5}
    frames = ball_frames(False, lens)
    with bench(MASK) as camera, running(node_command(mask_topic=MASK, backlog=1, patience=2)):
        camera.connect()
        # Colour never comes, so frames are held back, and then all come due at once.
        camera.play(frames, 100)
        counts = camera.settled(24)
        assert counts["dropped"] > 0
        assert counts["judged"] + counts["dropped"] + counts["unpaired"] == counts["received"] == 24
        camera.play([replace(frames[0], time=9.0, mask=frames[0].mask.T.copy())], 30)
        assert camera.settled(25)["refused"] == 1
        assert "mask is 240x320" in camera.statuses[-1].message


def test_a_best_effort_camera_without_masks():
    frames = ball_frames()
    with bench(RGB, lossy=True) as camera, running(node_command()):
        camera.connect()
        camera.play(frames, 20)
        camera.settled(20)
    assert [rule for rule, _ in heard(camera)] == [
        rule for rule, _ in findings(without(frames, "mask", "pose"))
    ]


def test_the_launch_file_s_command_with_the_example_segmenter(tmp_path):
    """These wheels have no `ros2 launch`, so the file's substitutions are made here."""
    folder = Path(ros.__file__).parent
    text = (folder / "parameters.yaml").read_text()
    text = text.replace('mask_topic: ""', f"mask_topic: {MASK}")
    (tmp_path / "mine.yaml").write_text(text.replace('names_topic: ""', f"names_topic: {NAMES}"))
    launch = ElementTree.parse(folder / "plausibility.launch.xml")
    values = {arg.get("name"): arg.get("default") for arg in launch.iter("arg")}
    values |= {"python": sys.executable, "params": str(tmp_path / "mine.yaml")}
    command = launch.find("executable").get("cmd")
    while "$(" in command:
        command = re.sub(r"\$\(var (\w+)\)", lambda name: values[name[1]], command)
    example = Path(__file__).parents[2] / "examples/ros_segmenter.py"
    segmenter = [sys.executable, example, "--ros-args", "-r", f"image:={RGB}"]
    with bench(RGB) as camera, running(shlex.split(command)), running(segmenter):
        camera.wait(lambda: camera.out[RGB].get_subscription_count() == 2)
        camera.wait(lambda: camera.node.count_subscribers(NAMES))
        camera.connect()
        camera.play(ball_frames(), 10)
        camera.wait(lambda: camera.violations, 10)
    assert "ball" in camera.violations[0]["explanation"]


def test_a_bad_parameter_is_named():
    done = subprocess.run(node_command(backlog=0), capture_output=True, text=True, timeout=60)
    assert (done.returncode, "backlog" in done.stderr, "Traceback" in done.stderr) == (
        2,
        True,
        False,
    )
