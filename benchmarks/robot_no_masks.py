"""The arena's `robot` families without their masks, so that the built-in segmentation is used.

python -m arena score benchmarks.robot_no_masks --draws 1000:1002
"""

from dataclasses import replace
from functools import partial

from arena.suites import robot


def _sensor(sensor, views, rng):
    return (replace(view, mask=None) for view in sensor(views, rng))


def _family(family, rng):
    return [replace(scene, sensor=partial(_sensor, scene.sensor)) for scene in family(rng)]


FAMILIES = {name: partial(_family, family) for name, family in robot.FAMILIES.items()}
