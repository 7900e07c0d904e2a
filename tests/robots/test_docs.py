"""The examples in the pages on robots run as written."""

import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from robot_files import LEVEL, ball_frames, findings

from plausibility import Camera, Reasoner
from plausibility.adapters.recordings.layouts import open_recording
from plausibility.adapters.ros.settings import NodeSettings

DOCS = Path(__file__).parents[2] / "docs"
FRAMES = ball_frames()


def run(word, **names):
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "robots.md").read_text(), re.DOTALL)
    exec(next(block for block in blocks if word in block), names)
    return names


def test_the_first_verdict(capsys):
    def model(bgr):
        masks = SimpleNamespace(data=[bgr[..., 2] > 200], orig_shape=bgr.shape[:2])
        return [SimpleNamespace(masks=masks, boxes=SimpleNamespace(cls=[0]), names=["mug"])]

    stream = [(frame.rgb[..., ::-1], frame.depth, frame.time) for frame in FRAMES]
    run("from_ultralytics", stream=stream, model=model, camera=FRAMES[0].camera)
    assert "mug" in capsys.readouterr().out


def test_the_rig():
    colour = Camera(640, 480, 600, 600, 319.5, 239.5)
    cameras = {"depth_camera": FRAMES[0].camera, "colour_camera": colour, "extrinsics": np.eye(4)}
    images = {"depth": FRAMES[0].depth, "mask": np.zeros((240, 320), int), "rgb": None}
    frame = run("Rig(", **cameras, **images, stamp=0.0, colour_camera_pose=LEVEL)["frame"]
    assert frame.depth.shape == frame.mask.shape == (480, 640)


def test_saving_a_failure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("BlackBox", frames=FRAMES, reasoner=Reasoner())
    for folder in ("runs/today", *Path("failures").iterdir()):
        assert findings(open_recording(folder)) == findings(FRAMES) != []


def test_every_parameter_of_the_node_is_described():
    page = (DOCS / "ros.md").read_text()
    assert [name for name in NodeSettings.model_fields if f"`{name}`" not in page] == []
