"""The centre of mass against the support polygon."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, inf, sin

import numpy as np
import shapely

from ..report import Vector
from ..snapshot import Space
from ..vectors import ZERO, add
from .roles import THIN
from .thing import Thing

GRID = 13  # probes along each side of a footprint


def overhang(
    thing: Thing, bearers: Sequence[Thing] | None, space: Space, shift: Vector = ZERO
) -> float:
    """How far the centre of mass lies outside all that may bear it; negative when inside.

    With no `bearers`, whatever has not been seen empty just under the thing may bear it. A load
    moves the centre of mass by `shift`.
    """
    box = thing.track.box
    if any(b.driven and b.track.box.top > box.center[2] for b in bearers or ()):
        return -inf  # a rod that is level with a thin thing holds it
    key = (box, shift, [bearer.track.box for bearer in bearers or ()])
    if bearers and thing.balanced_on[0] == key:
        return thing.balanced_on[1]
    # Where a box's depth is a guess, only the balance across the line of sight can be judged.
    base = shapely.Polygon(box.corners(3 if box.guessed else 1))
    if bearers:
        tops = [b.track.box.corners(6 if b.track.box.guessed else 1) for b in bearers]
        support = shapely.union_all(shapely.polygons(tops))
        slack = 0.0
    else:
        a, b, _, d = np.array(box.corners())
        steps = np.linspace(0, 1, GRID)
        places = (a + steps[:, None, None] * (b - a) + steps[:, None] * (d - a)).reshape(-1, 2)
        heights = np.full(len(places), box.bottom - 3 * thing.tolerance)
        support = shapely.multipoints(places[~space.vacant(np.column_stack([places, heights]))])
        slack = max(box.extent[:2]) / (GRID - 1)
    polygon = support.intersection(base.buffer(thing.tolerance)).convex_hull
    center = shapely.Point(add(add(box.center, box.lean), shift)[:2])
    if polygon.is_empty:
        beyond = -inf if support.is_empty else center.distance(support)
    elif polygon.geom_type == "Polygon" and polygon.contains(center):
        beyond = -center.distance(polygon.boundary)
    else:
        beyond = center.distance(polygon) - slack
    thing.balanced_on = key, float(beyond)
    return float(beyond)


def has_level_top(thing: Thing) -> bool:
    """Whether its highest points span it, as a box's do and a ramp's do not."""
    track, box = thing.track, thing.track.box
    if box.thinness < THIN and 0.2 < abs(box.normal[2]) < 0.99:
        return False
    heights = track.points[:, 2]
    top = track.points[heights > heights.max() - 2 * track.last.grain - 4 * track.last.noise]
    return bool(np.ptp(top[:, :2] @ (cos(box.yaw), sin(box.yaw))) > 0.6 * box.extent[0])
