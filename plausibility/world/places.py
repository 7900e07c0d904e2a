"""The places that a hidden thing can reach by itself, or by being struck."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

import numpy as np

from ..boxes import Box, gap
from ..compiled import Array
from ..report import Vector
from ..snapshot import EXPOSED
from ..tracking.tracklet import Tracklet
from ..vectors import ZERO, add, cosine, dot, length, level, scaled, sub
from . import hypotheses as guess
from .departure import set_out
from .moment import Moment
from .roles import THIN
from .thing import Thing
from .touches import contact_tolerance, may_topple_on, present_box

PROBES = 16  # points of a thing that are tried against the depth image
FEW = 12  # hypotheses
NO_ACTORS = np.empty((0, 9))


def probe_offsets(track: Tracklet, shrink: float) -> Array:
    """Points inside the thing, about its middle."""
    points = track.outline if track.outline is not None else track.points - track.pinned_at
    return np.ascontiguousarray(
        points[np.linspace(0, len(points) - 1, PROBES).astype(int)] * shrink
    )


class Places:
    """It may go on, slow to a stop, bounce or fall."""

    def __init__(self, thing: Thing, now: Moment) -> None:
        track = self._track = thing.track
        self.lost_frame, self.lost_at = now.frame, now.time - now.dt
        self.estimate, self.velocity, self.spread = track.expected(now.time - now.dt), ZERO, 0.0
        self.free = thing.driven or not now.space.watchful  # it may be anywhere
        self.free |= track.seen_at < now.began  # its place is in a frame that no longer holds
        self.free |= thing.held and track.last.ragged  # an arm's mask may take in what it holds
        self._adrift = self.free  # and not only because a hand came near
        # It may have left by the image's edge.
        self.escaped = not track.resting and 2 * track.survey.outside > track.survey.total
        self.outside = False
        self.knocked = False  # something may have toppled on it
        self.confused = False  # a lookalike that has come out may have been this thing
        self.unwatched = False  # it has been out of the picture
        self.obstructed = False  # it may have met something unseen
        self.exhausted_at: tuple[int, float] | None = None
        self.cover: Thing | None = None
        self.in_the_open = track.last.whole and track.survey.hidden < 0.5 * track.survey.total
        self._half = track.position[2] - track.box.bottom
        if track.outline is not None:
            self._half = max(self._half, -0.8 * float(track.outline[:, 2].min()))
        self._base = track.box.bottom if thing.based and not thing.grounded else None
        self._offsets = probe_offsets(track, 0.75 if thing.supported else 0.55)
        self._awake = not track.resting or not thing.supported
        self._rows = set_out(thing, self._half, now) if self._awake else self._at(self.estimate)

    @property
    def unbounded(self) -> bool:
        return self.free or self.escaped

    @property
    def placeless(self) -> bool:
        """Whether no particular place is left for it."""
        return not len(self._rows)

    def _at(self, place: Vector) -> Array:
        return guess.launch(place, ZERO, ZERO, 0.5, self._track.size)[:1].copy()

    def _actors(self, thing: Thing, things: Sequence[Thing], now: Moment) -> Array:
        """The boxes that it may meet in this step. One that moves wakes it."""
        actors, mine = [], None
        reach = thing.size + 3 * self.spread + length(self.velocity) * now.dt
        for other in things:
            if other.habits.screen and other.track.moved and self._track.resting:
                self._shove(thing, other, now)
            if other is thing or other.visibility == "missing" or (other.driven and other.speed):
                continue
            if not self._track.displaced and may_topple_on(other, thing):
                self.knocked = self._track.displaced = True
            if not (self._awake or other.speed) or other.habits.screen:
                continue
            if not other.settled and other.track.born > self._track.seen_at:
                continue  # it may be this very thing
            step = other.speed * now.dt
            if length(sub(other.center, self.estimate)) > reach + other.size + step:
                continue
            box, mine = present_box(other), mine or present_box(thing)
            halves = (box.reach(axis) for axis in ((1.0, 0, 0), (0, 1.0, 0), (0, 0, 1.0)))
            actors.append((*box.center, *halves, *other.velocity))
            doubt = self.spread + (other.whereabouts.spread if other.whereabouts else 0.0)
            slack = min(doubt, 0.3 * thing.size) + contact_tolerance(thing)
            if _sweeps(mine, box, scaled(sub(other.velocity, self.velocity), now.dt), slack):
                thing.touch(other, other.speed > 0, other.speed > 0 and other.held, now.dt)
                other.touch(thing, self._awake, False, now.dt)
                if other.speed and not self._track.displaced:
                    self._wake()
        return np.array(actors) if actors else NO_ACTORS

    def _shove(self, thing: Thing, screen: Thing, now: Moment) -> None:
        """An upright screen that comes up against it may push it along, as a door does."""
        plate, seen = screen.track.box, screen.track.last
        if abs(plate.normal[2]) > 0.3 or plate.thinness > THIN or not len(self._rows):
            return
        x, y, z = self._rows[-1, :3].tolist()
        away = level(
            plate.normal if dot(plate.normal, seen.ahead) > 0 else scaled(plate.normal, -1)
        )
        behind = dot(sub((x, y, z), seen.middle), away)
        half = max(self._track.box.reach(away), 0.2 * thing.size)
        if max(behind, plate.outside((x, y, z))) < half and cosine(screen.velocity, away) > 0.3:
            pushed = self._at(add((x, y, z), away, 1.2 * half - behind))
            self._rows, self._track.displaced = np.vstack([self._rows[-FEW:], pushed]), True
            thing.touch(screen, True, True, now.dt)

    def _wake(self) -> None:
        if not self._awake:
            places = self._rows[:, :3] if len(self._rows) else np.array([self.estimate])
            self._rows = guess.launch(ZERO, ZERO, ZERO, 0.15, self._track.size)
            self._rows[:, :3] = places[np.linspace(0, len(places) - 1, guess.COUNT).astype(int)]
            self._rows[:, guess.FRICTION] *= 0.6
        self._awake = self._track.displaced = True

    def _advance(self, actors: Array, now: Moment) -> None:
        rows, space, half = self._rows, now.space, self._half
        starts = rows[:, :3].copy()
        rows[:, guess.FLOOR] = -inf
        heights = sorted([*space.levels, *([] if self._base is None else [self._base])])
        for height in heights:
            below = starts.copy()
            below[:, 2] = height - 0.3 * half
            rows[(starts[:, 2] > height - half) & ~space.vacant(below), guess.FLOOR] = height
        guess.advance(rows, now.dt, now.gravity, half, actors)
        codes = space.passable(starts, np.ascontiguousarray(rows[:, :3]), self._track.size / 2)
        self.obstructed |= guess.deflect(rows, starts, codes, self.obstructed)

    def _prune(self, codes: Array) -> None:
        if not self._awake and len(codes) and not (codes == EXPOSED).any():
            return
        summary = np.empty(9)
        self._rows = self._rows[: guess.prune(self._rows, codes, summary)]
        if len(self._rows):
            x, y, z, vx, vy, vz, self.spread, gone, fastest = summary.tolist()
            self.estimate, self.velocity = (x, y, z), (vx, vy, vz)
            self.escaped |= gone > 0
            self._awake = fastest > 0
            if not self._awake:
                self.velocity = ZERO


def _sweeps(mine: Box, other: Box, step: Vector, slack: float) -> bool:
    """Whether `other`, on its last step or its next, comes within `slack`."""
    return any(gap(mine, other.moved(scaled(step, k))) < slack for k in (-0.5, 0.0, 0.5, 1.0))
