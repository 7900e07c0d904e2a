"""An object's look and motion as numbers, in which equal steps matter about equally."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from plausibility.world.words import metres

from .data import Array
from .episode import Story

GRAVITY = 9.81  # only as a unit of time for things of a given size


class Feature(NamedTuple):
    name: str
    grain: float  # a difference that no sensor or tracker should be trusted with
    show: Callable[[float, float], str]  # its value in words, given the typical size of an object


def _length(name: str, grain: float) -> Feature:
    return Feature(name, grain, lambda value, size: metres(float(np.exp(value))))


def _shade(name: str) -> Feature:
    return Feature(name, 0.04, lambda value, size: f"{value:.2f}")


def _stretch(name: str) -> Feature:
    def show(value: float, size: float) -> str:
        return "-" * (value < -0.01) + metres(abs(float(np.sinh(value))) * size)

    return Feature(name, 0.15, show)


def _speed(name: str) -> Feature:
    return Feature(name, 0.1, lambda value, size: f"{np.sinh(value) * _pace(size):.2f} m/s")


LOOK = (
    _length("length", 0.05),
    _length("width", 0.06),
    _length("thickness", 0.08),
    _shade("lightness"),
    _shade("redness"),
    _shade("yellowness"),
)
MOTION = (
    _stretch("distance travelled"),
    _stretch("level displacement"),
    _stretch("rise"),
    _stretch("drop"),
    _stretch("final height"),
    _speed("top speed"),
    _speed("mean speed"),
    _speed("sharpest change of velocity"),
)
FEATURES = LOOK + MOTION


def look(story: Story) -> Array:
    """The colours are NaN where there are none."""
    red, green, blue = np.array(story.colour or (np.nan,) * 3) / 255
    shades = (red + green + blue) / 3, red - green, (red + green) / 2 - blue
    return np.array([*np.log(story.extent), *shades])


def motion(story: Story, size: float) -> Array:
    """In units of `size`: linear near 0 and logarithmic beyond. No rest, however long, counts."""
    step = 0.8 * (size / GRAVITY) ** 0.5
    places = resample(story, step)[1] / size
    moves = np.diff(places, axis=0)
    lengths = np.linalg.norm(moves, axis=1)
    real = lengths[lengths > 0.03]
    heights = places[:, 2]
    stretches = (
        real.sum(),
        np.linalg.norm(places[-1, :2] - places[0, :2]),
        (heights - np.minimum.accumulate(heights)).max(),
        (np.maximum.accumulate(heights) - heights).max(),
        heights[-1],
    )
    speeds = (
        lengths.max(initial=0),
        real.mean() if len(real) else 0,
        np.linalg.norm(np.diff(moves, axis=0), axis=1).max(initial=0),
    )
    return np.asarray(np.arcsinh([*stretches, *np.multiply(speeds, size / step / _pace(size))]))


def resample(story: Story, step: float, phase: float = 0.0) -> tuple[Array, Array]:
    """Times that are `step` apart, and the places at them, whatever the frame rate was."""
    known = story.times
    count = min(int((known[-1] - known[0]) / step - phase) + 1, 1_000_000)
    times = known[0] + step * (np.arange(max(count, 1)) + phase)
    return times, np.column_stack([np.interp(times, known, axis) for axis in story.places.T])


def _pace(size: float) -> float:
    return float(0.2 * (GRAVITY * size) ** 0.5)
