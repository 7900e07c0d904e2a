"""The centre of mass against the support polygon."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, inf, sin

import numpy as np
import shapely

from ..snapshot import EXPOSED, POINT, Space
from ..vectors import add
from .roles import THIN
from .thing import Thing

GRID = 13  # probes along each side of a footprint


def overhang(thing: Thing, bearers: Sequence[Thing] | None, space: Space) -> float:
    """How far the centre of mass lies outside all that may bear it; negative when inside.

    With no `bearers`, whatever has not been seen empty just under the thing may bear it.
    """
    box = thing.track.box
    if any(b.driven and b.track.box.top > box.center[2] for b in bearers or ()):
        return -inf  # a rod that is level with a thin thing holds it
    key = (box, [bearer.track.box for bearer in bearers or ()])
    if bearers and thing.balanced_on[0] == key:
        return thing.balanced_on[1]
    if bearers:
        # Where a box's depth is a guess, only the balance across the line of sight can be judged.
        base = shapely.Polygon(box.corners(3 if box.guessed else 1))
        tops = [b.track.box.corners(6 if b.track.box.guessed else 1) for b in bearers]
        support = shapely.union_all(shapely.polygons(tops))
        polygon, slack = support.intersection(base.buffer(thing.tolerance)).convex_hull, 0.0
    else:
        a, b, _, d = np.array(box.corners())
        steps = np.linspace(0, 1, GRID)
        places = (a + steps[:, None, None] * (b - a) + steps[:, None] * (d - a)).reshape(-1, 2)
        heights = np.full(len(places), box.bottom - 3 * thing.tolerance)
        places = places[~space.vacant(np.column_stack([places, heights]))]
        # A line through the places has their hull, and is far quicker to make than so many points.
        support = (shapely.LineString if len(places) > 1 else shapely.MultiPoint)(places)
        polygon, slack = support.convex_hull, max(box.extent[:2]) / (GRID - 1)
    center = shapely.Point(add(box.center, box.lean)[:2])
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


def is_ceiling(other: Thing, thing: Thing, near: float) -> bool:
    """Whether it only lies flat over a thing that has been put there, and so holds nothing up."""
    box, theirs = thing.track.box, other.track.box
    if thing.track.last.noisy or other.driven or other.held or not thing.habits.travelled:
        return False
    spans = all(theirs.outside((x, y, theirs.center[2])) == 0 for x, y in box.corners())
    if not (spans and other.resting and not other.habits.travelled and theirs.top > box.top):
        return False
    offsets = other.track.points - box.center
    about = np.hypot(offsets[:, 0], offsets[:, 1]) < 1.5 * thing.size
    return not (offsets[about, 2] < box.extent[2] / 2 - near).any()


def is_open(container: Thing, space: Space) -> bool:
    """Whether the camera sees down into it."""
    box = container.track.box
    c, s = 0.2 * box.extent[0] * cos(box.yaw), 0.2 * box.extent[0] * sin(box.yaw)
    x, y, z = *box.center[:2], box.top - 0.12 * box.extent[2] - container.track.last.grain
    places = np.array([(x + k * c, y + k * s, z) for k in (-1, 0, 1)])
    return container.seen and bool((space.exposure(places, POINT) == EXPOSED).any())
