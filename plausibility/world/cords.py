"""A cord pulls along itself and no other way."""

from __future__ import annotations

from math import inf, sqrt

import numpy as np

from ..report import Vector
from ..vectors import add, dot, length, level, scaled, sub
from .incidents import Passage
from .thing import Thing
from .tools import is_tool

SLENDER = 20  # times as long as it is thick
ARC = 1.0  # seconds of path that must lie on a circle about the cord's far end


def cord_of(thing: Thing, other: Thing | None) -> Vector | None:
    """The direction in which `other` leads up from the thing, if it is as slender as a cord."""
    if other is None or not other.track.sighting or other.track.last.noisy:
        return None
    seen, points = other.track.last, other.track.sighting.points
    span = sqrt(seen.width**2 + seen.height**2)
    if not 0 < seen.area * SLENDER < span * span or seen.area > 0.25 * thing.size * span:
        return None
    middle = points.mean(0)
    spreads, axes = np.linalg.eigh(np.cov(points.T))
    way = axes[:, 2] * np.sign(axes[2, 2])
    aim = thing.center - middle
    if spreads[2] < 100 * spreads[1] or way[2] < 0.35 or aim @ way > 0:
        return None
    if np.linalg.norm(aim - (aim @ way) * way) > 0.25 * thing.size:
        return None
    x, y, z = way.tolist()
    return x, y, z


def aslant(thing: Thing, other: Thing | None) -> float:
    """How far a thing that has been let go rests to one side of where its cord comes from."""
    let_go = any(t.other and t.other is not other and is_tool(t.other) for t in thing.touches)
    if other is None or not let_go or not (way := cord_of(thing, other)):
        return -inf
    slant = length(level(way))
    return slant * other.size if slant > 0.15 else -inf


def unswung(passage: Passage) -> float:
    """The change of velocity along its arc that gravity does not explain."""
    thing, before, after = passage.thing, passage.before, passage.after
    cord = passage.touches[0].other if passage.touches else None
    if passage.hidden or not cord or any(t.other is not cord for t in passage.touches):
        return 0.0
    way, path = cord_of(thing, cord), thing.track.path
    if not way or not thing.track.sighting:
        return 0.0
    end = path[-1]
    arc = [s for s in path if end.time - s.time < ARC and s.silhouette.whole]
    chords = [sub(sample.position, end.position) for sample in arc]
    longest = max(chords, key=length, default=(0.0, 0.0, 0.0))
    if len(arc) < 6 or length(longest) < thing.size or dot(longest, way) <= 0:
        return 0.0
    radius = dot(longest, longest) / (2 * dot(longest, way))
    pivot = add(end.position, way, radius)
    off = max(abs(length(sub(s.position, pivot)) - radius) - 3 * s.sigma for s in arc)
    if off > 0 or not 0.6 * cord.size < radius < 6 * cord.size:
        return 0.0
    if length(level(way)) < 0.07 and dot(longest, longest) / (8 * radius) < 6 * end.sigma:
        return 0.0  # an upright pole may be carrying it along a line
    dt = after.time - before.time
    pull = add(sub(after.velocity, before.velocity), (0.0, 0.0, thing.gravity), dt)
    inward = sub(pivot, scaled(add(before.position, after.position), 0.5))
    aside = add(pull, inward, -dot(pull, inward) / dot(inward, inward))
    return max(length(aside) - 0.05 * length(pull), 0.0)
