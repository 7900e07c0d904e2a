"""A part that slides across a table and stops, as true boxes, with ways to make it unusual."""

from functools import cache

import numpy as np

from plausibility import Detection, Observation
from plausibility.adapters.learn import fit, observe

RED, BLUE = (200, 45, 40), (40, 70, 200)
FPS, SECONDS = 10, 3


def sliding(draw, size=None, colour=None, bend=0.0, pause=False, start=0.0, fps=FPS):
    """Small red parts and large blue ones alternate."""
    random = np.random.default_rng(draw)
    size = (size or (0.1, 0.2)[draw % 2]) * random.uniform(0.93, 1.07)
    colour = np.add(colour or (RED, BLUE)[draw % 2], random.normal(0, 5, 3))
    origin, way = random.uniform(-0.05, 0.05, 2), np.array([random.uniform(0.9, 1.1), 0])
    sets_off, lasts = random.uniform(0.4, 0.6), random.uniform(1.1, 1.3)
    for frame in range(SECONDS * fps):
        time = frame / fps
        moving = time - sets_off
        if pause and moving > lasts / 2:
            moving = max(moving - 0.6, lasts / 2)
        done = np.clip(moving / lasts, 0, 1)
        x, y = origin + done * way + (0, bend * (0.5 - abs(done - 0.5)))
        part = Detection(id=draw, center=(x, y, size / 2), extent=(size,) * 3, colour=colour)
        yield Observation(time=start + time, detections=[part])


@cache
def episode(draw, **changes):
    return observe(sliding(draw, **changes))


def normal(count, first=0):
    return [episode(draw) for draw in range(first, first + count)]


@cache
def model():
    return fit(normal(50))
