"""A rod whose end is out of sight may reach whatever lies along it."""

from __future__ import annotations

from math import hypot

import numpy as np

from ..report import Vector
from ..snapshot import EXPOSED, POINT, Space
from .thing import Thing
from .tools import is_tool


def unseen_reach(tool: Thing, thing: Thing, space: Space) -> Vector | None:
    """The direction in which the tool points, if its hidden end may be touching the thing."""
    sighting = tool.track.sighting
    if not sighting or not sighting.silhouette.covered or tool.habits.screen or not is_tool(tool):
        return None
    seen = sighting.silhouette
    thin = tool.habits.rod and seen.area < 0.3 * thing.size * hypot(seen.width, seen.height)
    if seen.noisy and not thin:  # a piece of an arm may look like one
        return None
    if sighting.given or tool is thing:
        return None
    middle = sighting.points.mean(0)
    offsets = sighting.points - middle
    spreads, axes = np.linalg.eigh(offsets.T @ offsets)
    if spreads[2] < 6 * spreads[1]:
        return None  # it is no rod
    target = thing.center - middle
    axis = axes[:, 2] * np.sign(axes[:, 2] @ target)
    end, far = (offsets @ axis).max(), axis @ target
    if far < end or np.linalg.norm(target - far * axis) > 0.6 * thing.size:
        return None
    way = middle + np.outer(np.linspace(end, max(far - 0.6 * thing.size, end), 12)[1:], axis)
    if (space.exposure(way, POINT) == EXPOSED).any():
        return None
    x, y, z = axis.tolist()
    return x, y, z


def may_hang_from(rod: Thing, thing: Thing, space: Space) -> bool:
    axis = unseen_reach(rod, thing, space) if rod.habits.rod and thing.track.last.whole else None
    return axis is not None and axis[2] < -0.7
