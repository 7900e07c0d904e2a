"""A ball at rest in a room, ray-cast and saved in our layouts; and running the command line."""

import json
import os
import subprocess
import sys
from functools import cache

import numpy as np
from PIL import Image

COMMAND = [sys.executable, "-m", "plausibility.adapters.cli"]
FRAMES = 24
GONE = 12  # the first frame without the ball, where it vanishes
LENS = {"width": 96, "height": 72, "fx": 80.0, "fy": 80.0, "cx": 47.5, "cy": 35.5}
INTPHYS_LENS = {"width": 96, "height": 96, "fx": 48.0, "fy": 48.0, "cx": 48.0, "cy": 48.0}


@cache
def render(ball, width, height, fx, fy, cx, cy):
    """Depth in millimetres, labels and colour, from a level camera 1.5 m above the floor."""
    x, y = np.meshgrid((np.arange(width) - cx) / fx, (np.arange(height) - cy) / fy)
    rays = np.dstack([x, y, np.ones_like(x)])
    centre, radius = np.array([0.3, 0.9, 6.0]), 0.6
    a, b = (rays**2).sum(-1), rays @ centre
    root = b**2 - a * (centre @ centre - radius**2)
    sphere = np.where((root > 0) & ball, (b - np.sqrt(root.clip(0))) / a, np.inf)
    surfaces = np.stack([np.full_like(x, 10.0), 1.5 / y.clip(1e-9), sphere])
    labels = surfaces.argmin(0).astype(np.uint8)
    colours = np.array([(90, 110, 160), (170, 170, 160), (210, 40, 40)], np.uint8)
    return np.rint(surfaces.min(0) * 1000).astype(np.uint16), labels + 1, colours[labels]


def views(vanishes=False, lens=LENS):
    return [render(not (vanishes and index >= GONE), **lens) for index in range(FRAMES)]


def save(path, array):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(array).save(path, compress_level=1)


def write_plain(folder, vanishes=False, lens=LENS, name="{:06}.png", first=0, **camera):
    for index, images in enumerate(views(vanishes, lens), start=first):
        for kind, image in zip(("depth", "mask", "rgb"), images, strict=True):
            save(folder / kind / name.format(index), image)
    values = lens | {"depth_scale": 0.001, "fps": 10} | camera
    given = {key: value for key, value in values.items() if value is not None}
    (folder / "camera.json").write_text(json.dumps(given, indent=1))
    return folder


def write_intphys(folder, vanishes=False, labelled=True):
    for index, (depth, mask, rgb) in enumerate(views(vanishes, INTPHYS_LENS), start=1):
        for kind, image in (("depth", 65535 - depth), ("masks", mask), ("scene", rgb)):
            save(folder / kind / f"{kind}_{index:03}.png", image)
    if labelled:
        (folder / "status.json").write_text(json.dumps({"header": {"is_possible": not vanishes}}))
    return folder


def environment(folder, **more):
    return os.environ | {"XDG_CACHE_HOME": str(folder / "cache")} | more


def plausibility(*arguments, cwd, **variables):
    """Run the command line as a user would. Whatever happens, it must print no traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=environment(cwd, **variables),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(text):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    return [json.loads(line, parse_constant=refuse) for line in text.splitlines()]
