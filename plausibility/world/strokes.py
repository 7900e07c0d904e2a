"""Finding a tool that goes through a thing which stands still.

Inside the thing the tool cannot be seen. But it comes up to one side, below the top, and leaves
the other on the same line and at the same pace, which leaves no time to go over or round.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import cos, hypot, sin

import numpy as np

from ..boxes import Box
from ..compiled import Array
from ..vectors import length, sub
from .incidents import Overlap
from .moment import Moment
from .roles import THIN
from .thing import Thing
from .tools import is_tool

STROKE = 2.0  # seconds that a way through may take
LATELY = 0.2  # seconds within which what moves has come to where it is
LOW = 0.25, 0.8  # the shares of a thing's height between which a tool is sought
CORE = 0.75  # the share of its footprint that is surely solid
LEAST_POINTS = 4
REACH = 1.0  # in its own lengths, beyond its footprint


@dataclass(slots=True)
class _Tip:
    """Where a tool was seen beside the thing, in the axes of its box."""

    time: float
    frame: int
    x: float
    y: float
    foot: float  # how low it reached, as a share of the thing's height
    tall: bool  # it went on above the thing, so it would not fit a tunnel


@dataclass(slots=True)
class _Watch:
    box: Box
    tips: list[_Tip] = field(default_factory=list)
    entry: _Tip | None = None  # of a tool that has come out on the far side


class Strokes:
    def __init__(self) -> None:
        self._watches: dict[int, _Watch] = {}  # by id, which outlasts a merge

    def update(self, things: Sequence[Thing], now: Moment) -> Iterator[Overlap]:
        tools = [t for t in things if is_tool(t) and t.habits.travelled and not t.habits.screen]
        if not (tools or now.stirring or any(watch.tips for watch in self._watches.values())):
            return
        self._watches = {t.id: watch for t in things if (watch := self._watch(t, now))}
        if self._watches and now.space.settled:
            self._look([t for t in things if not is_tool(t) and t.habits.proven], now)
        for thing in things:
            watch = self._watches.get(thing.id)
            if watch and (entry := watch.entry) and thing.resting and thing.seen:
                tool = min(tools, key=lambda t: t.track.box.outside(thing.center), default=None)
                depth, since = min(thing.extent), (entry.frame, entry.time)
                shows = next(tip for tip in watch.tips if tip.time > entry.time)
                watch.tips, watch.entry = [], None
                yield Overlap(thing, shows.frame, shows.time, *since, tool, depth, depth / 7, False)

    def _watch(self, thing: Thing, now: Moment) -> _Watch | None:
        track, watch = thing.track, self._watches.get(thing.id)
        if watch and watch.tips and now.time - watch.tips[-1].time < STROKE:
            # A tool that hides part of a thing shifts the middle of what is left.
            return watch if length(sub(thing.center, watch.box.center)) < 0.4 * thing.size else None
        still = thing.resting and thing.based and not thing.driven
        if watch and (watch.box is track.box or not track.last.whole):
            return watch if still else None
        return _Watch(track.box) if still else None

    def _look(self, free: Sequence[Thing], now: Moment) -> None:
        boxes = [watch.box for watch in self._watches.values()]
        low = min(box.bottom + LOW[0] * box.extent[2] for box in boxes)
        high = max(box.top + box.extent[2] / 2 for box in boxes)
        others = [thing.track.sighting.index for thing in free if thing.track.sighting]
        points = now.space.movers(now.time - LATELY, low, high, others)
        if len(points) < LEAST_POINTS:
            return
        lows, highs = points.min(0).tolist(), points.max(0).tolist()
        for watch in self._watches.values():
            box = watch.box
            reach = (1 + REACH) * max(box.extent[:2])
            near = all(lows[i] - reach < box.center[i] < highs[i] + reach for i in (0, 1))
            if near and lows[2] < box.top and not watch.entry and (tip := _tip(box, points, now)):
                watch.tips = [*(t for t in watch.tips if now.time - t.time < STROKE), tip]
                entry = _entry(box, watch.tips)
                if entry and not now.space.vacant(np.array([box.center]))[0]:
                    watch.entry = entry


def _tip(box: Box, points: Array, now: Moment) -> _Tip | None:
    c, s = cos(box.yaw), sin(box.yaw)
    x, y, z = ((points - box.center) @ ((c, -s, 0), (s, c, 0), (0, 0, 1))).T
    size, share = max(box.extent[:2]), z / box.extent[2] + 0.5
    outside = np.maximum(np.abs(x) - box.extent[0] / 2, np.abs(y) - box.extent[1] / 2)
    low = (share > LOW[0]) & (share < LOW[1]) & (outside < REACH * size) & (outside > -0.1 * size)
    if low.sum() < LEAST_POINTS:
        return None
    xs, ys = np.sort(x[low]), np.sort(y[low])
    middle = float(xs[len(xs) // 2]), float(ys[len(ys) // 2])
    about = np.hypot(x - middle[0], y - middle[1]) < 0.6 * size
    if (about & low).sum() < 0.5 * low.sum():
        return None  # two fingers, with nothing between them
    tall = bool((about & (share > 0.9)).sum() > 1)
    return _Tip(now.time, now.frame, *middle, float(share[about & low].min()), tall)


def _entry(box: Box, tips: Sequence[_Tip]) -> _Tip | None:
    """The last sight of the tool before it went in, if it has now come out on the far side."""
    last, size = tips[-1], max(box.extent[:2])
    half_x, half_y = box.extent[0] / 2, box.extent[1] / 2
    if abs(last.x) < 0.8 * half_x and abs(last.y) < 0.8 * half_y:
        return None
    sides = [tip.x * last.x + tip.y * last.y > 0 for tip in tips]
    if all(sides):
        return None
    split = len(sides) - sides[::-1].index(False)
    coming, going = tips[:split], tips[split:]
    entry = coming[-1]
    # The run-up reaches back by a third of the thing's length, so that its pace can be told.
    runs = [i for i, t in enumerate(coming) if hypot(t.x - entry.x, t.y - entry.y) > size / 3]
    if not runs or len(going) < 2 or len(coming) < 2:
        return None
    coming = coming[min(runs[-1], len(coming) - 3) :] if len(coming) > 2 else coming
    way = np.array([(tip.x, tip.y) for tip in (*coming, *going)])
    middle = way.mean(0)
    axes = np.linalg.svd(way - middle)[2]
    along, aside = axes @ (way - middle).T
    along *= np.sign(along[-1])
    pace = (along[len(coming) - 1] - along[0]) / (entry.time - coming[0].time)
    inside = (along[len(coming)] - along[len(coming) - 1]) / (going[0].time - entry.time)
    straight = aside.std() < 0.2 * size and np.diff(along).min() > -0.15 * size
    # How far the line passes from the thing's middle, against how wide the thing is across it.
    miss, wide = abs(axes[1] @ middle), min(np.abs(axes[1]) @ (half_x, half_y), size / 2)
    solid = miss < CORE * wide and not (box.guessed and (box.thinness < THIN or middle[1] > 0))
    solid &= any(tip.tall for tip in coming) and any(tip.tall for tip in going)
    beyond = along[-1] - along[len(coming)]
    leaves = beyond > max(0.1 * size, 0.15 * pace * (last.time - going[0].time))
    feet = min(tip.foot for tip in coming[-3:]), min(tip.foot for tip in going)
    low = min(feet) < 0.5 and max(feet) < 0.62  # the thing hides its foot on the far side
    steady = leaves and low and 0.5 * pace < inside < 4 * pace
    return entry if straight and solid and steady else None
