"""An honest stream of any size and length that costs little to draw: balls in lanes on a floor.

In one lane of three they roll across the picture, and leave as others enter; the rest lie still.
A screen hides a stretch of the nearest lanes.
"""

from itertools import count
from math import ceil, sqrt

import numpy as np

from plausibility import Camera, Frame

FPS = 30
RADIUS, SPEED = 0.035, 0.25
PAINTS = 997
NEAR, FAR = 1.0, 2.3  # the first and the last lane
TILT = sqrt(0.5)  # the camera looks down by 45 degrees
POSE = np.array([[1, 0, 0, 0], [0, -TILT, TILT, 0], [0, -TILT, -TILT, 1.5], [0, 0, 0, 1]])
EYE, AXES = POSE[:3, 3], POSE[:3, :3]


def stream(objects=15, width=640, height=480):
    """Frames without end. Every resolution shows the same width of floor."""
    camera = Camera(width, height, width, width, (width - 1) / 2, (height - 1) / 2)
    # The camera has no roll, so a ray's x goes by its column, and its y and z by its row.
    down = (np.arange(height)[:, None] - camera.cy) / width
    rays = (np.arange(width) - camera.cx) / width, TILT * (1 - down), -TILT * (1 + down)
    room, labels = _room(*rays)
    random = np.random.default_rng(0)
    colours = np.vstack([(150, 150, 140), (90, 60, 40), random.integers(0, 256, (PAINTS, 3))])
    colours = colours.astype(np.uint8)
    picture = colours[labels]
    for index in count():
        depth, mask, rgb = room.copy(), labels.copy(), picture.copy()
        for label, (center, lap) in enumerate(_balls(objects, index / FPS), 2):
            colour = colours[2 + (label + lap * objects) % PAINTS]
            window, near = _cast(center, camera, rays)
            hit = near < depth[window]
            depth[window][hit], mask[window][hit], rgb[window][hit] = (
                near[hit],
                label,
                colour,
            )
        yield Frame(depth=depth, mask=mask, rgb=rgb, camera=camera, time=index / FPS, pose=POSE)


def _room(dx, dy, dz):
    floor, screen = -EYE[2] / dz, (NEAR - 3 * RADIUS) / dy
    x, z = screen * dx, EYE[2] + screen * dz
    shown = (abs(x) < 0.15) & (z > 0) & (z < 0.3)
    return np.where(shown, screen, floor).astype(np.float32), shown.astype(np.uint16)


def _balls(objects, time):
    lanes = ceil(sqrt(objects / 2) / 3) * 3
    each = ceil(objects / lanes)
    for index in range(objects):
        place, lane = divmod(index, lanes)
        y = NEAR + (FAR - NEAR) * lane / (lanes - 1)
        span = TILT * (y + EYE[2]) + 6 * RADIUS  # a little more than the picture shows
        x = span * (place + 0.5) / each + (0 if lane % 3 else SPEED * time)
        yield np.array([x % span - span / 2, y, RADIUS]), int(x // span)


def _cast(center, camera, rays):
    """The part of the image that a ball may cover, and its depth there."""
    x, y, z = (center - EYE) @ AXES
    reach = 1.3 * RADIUS * camera.fx / z + 1
    middle = (camera.cy + camera.fy * y / z, camera.cx + camera.fx * x / z)
    window = tuple(slice(max(int(at - reach), 0), max(int(at + reach) + 1, 0)) for at in middle)
    dx, dy, dz = rays[0][window[1]], rays[1][window[0]], rays[2][window[0]]
    a, b = dx**2 + dy**2 + dz**2, dx * center[0] + dy * center[1] + dz * (center[2] - EYE[2])
    root = b * b - a * (x * x + y * y + z * z - RADIUS**2)
    return window, np.where(root > 0, (b - np.sqrt(root.clip(0))) / a, np.inf)
