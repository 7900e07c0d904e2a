"""Stands in for Unity under the real machine_common_sense: python fake_unity.py BRIDGE.py

A scene's frames come from the plain folder of its name under $FAKE_UNITY_FRAMES. If a file named
"crash" is in that folder, Unity dies in the middle of the scene, and removes the file.
"""

import os
import runpy
import sys
from pathlib import Path

import ai2thor.controller
import ai2thor.server
import machine_common_sense  # noqa: F401 - it patches ai2thor, which must come before we do
import numpy as np
from PIL import Image

FAR = 150.0
METADATA = {
    "screenWidth": 600,
    "screenHeight": 400,
    "agent": {
        "cameraHorizon": 0.0,
        "rotation": {"y": 0.0},
        "position": {"x": 0, "y": 1.5, "z": -4.5},
    },
    "objects": [],
    "structuralObjects": [],
    "clippingPlaneFar": FAR,
    "clippingPlaneNear": 0.01,
    "fov": 42.5,
    "cameraPosition": {"y": 1.5},
    "physicsFramesPerSecond": 20,
    "lastActionStatus": "SUCCESSFUL",
}


class Unity:
    def __init__(self, **settings):
        self.root = Path(os.environ["FAKE_UNITY_FRAMES"])
        self.note(f"start {settings['local_executable_path']}")
        print("Unity prints on standard output", flush=True)

    def note(self, line):
        with (self.root / "unity.log").open("a") as log:
            print(line, file=log)

    def reset(self, scene):
        self.folder = self.root / self.initialization_parameters["sceneConfig"]["name"]
        self.index = 0
        return self.event()

    def step(self, action):
        assert action["action"] == "Pass"
        self.index += 1
        if self.index == 5 and (self.folder / "crash").exists():
            (self.folder / "crash").unlink()
            os._exit(1)
        return self.event()

    def stop(self):
        self.note("stop")

    def event(self):
        depth, mask, rgb = (
            np.asarray(Image.open(self.folder / kind / f"{self.index:06}.png"))
            for kind in ("depth", "mask", "rgb")
        )
        if mask.ndim == 2:
            stable = self.initialization_parameters["consistentColors"]
            random = np.random.default_rng(0 if stable else self.index)
            mask = random.integers(0, 256, (256, 3), np.uint8)[mask]
        event = ai2thor.server.Event(dict(METADATA))
        event.frame, event.instance_segmentation_frame = rgb, mask
        event.depth_frame = (depth / 1000 / FAR).astype(np.float32)
        return event


if __name__ == "__main__":
    ai2thor.controller.Controller = Unity
    runpy.run_path(sys.argv[1], run_name="__main__")
