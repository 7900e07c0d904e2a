"""The set of places where a hidden thing could be. When it runs out, the thing is missing."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf

import numpy as np

from ..compiled import Array
from ..report import Vector
from ..snapshot import COVERED, EXPOSED, OUTSIDE
from ..vectors import cosine, length, level, sub
from . import hypotheses as guess
from .containers import displaces
from .crowd import Crowd
from .moment import Moment
from .places import FEW
from .riding import Riding
from .thing import Thing

STICKS_OUT = 0.12  # the share of a resting surface that cannot be seen empty by mistake


class Whereabouts(Riding):
    """All the ways in which it may move, less those that would have been seen."""

    def update(self, thing: Thing, crowd: Crowd, owners: Mapping[int, Thing], now: Moment) -> None:
        if self.exhausted_at:
            return
        survey = self._track.survey
        if self.lost_frame == now.frame and not self.free:
            self._feel(thing, owners, now)
        if self.cover is None and not self.in_the_open and survey.hidden:
            self.cover = owners.get(now.space.cover(self.estimate))
        things = crowd.near(
            self.estimate, thing.size + 3 * self.spread + length(self.velocity) * now.dt
        )
        if self._left is not None and now.space.exposure(self._left, self._offsets)[0] == EXPOSED:
            self._left = None
        if self._ride(thing, things, now):
            return
        actors = self._actors(thing, things, now)
        if self._awake:
            self._advance(actors, now)
        codes = now.space.exposure(np.ascontiguousarray(self._rows[:, :3]), self._offsets)
        self.outside = bool(len(codes)) and bool((codes == OUTSIDE).sum() * 2 > len(codes))
        self.unwatched |= self.outside
        self._look_closely(thing, codes)
        for other in things:
            if displaces(other, thing):
                apart = np.linalg.norm(self._rows[:, :3] - other.track.position, axis=1)
                codes[apart < 0.75 * min(*other.extent, *thing.extent)] = EXPOSED
        self._prune(codes)
        scarce = 0 < len(self._rows) < FEW and self.cover is not None and self._awake
        if scarce and self.lost_frame == now.frame and not thing.held:
            # Its last glimpses misled, so the few that are left say little of its motion.
            self._rows = guess.resample(self._rows, 0.4 * length(self.velocity))
        if len(self._in_hand):
            self._carry(now)
        elif len(self._rows) and not (self.free or self.outside):
            self._feel(thing, owners, now)
        if self.outside and self._track.resting:
            self.free |= now.busy or any(_heads_for(other, thing) for other in crowd.things)
        if not (len(self._rows) or len(self._in_hand) or self.unbounded or self._left is not None):
            self.exhausted_at = now.frame, now.time

    def _look_closely(self, thing: Thing, codes: Array) -> None:
        """The probes allow for an unsure place and turn. A thing at rest has neither."""
        track = self._track
        still = thing.resting and not (self._awake or self._holder) and len(codes) == 1
        if still and codes[0] != OUTSIDE and not (track.last.ragged or track.box.exact):
            gone = track.survey.empty > max(3, STICKS_OUT * track.survey.total)
            codes[0] = EXPOSED if gone else COVERED

    def distance(self, place: Vector) -> float:
        """From the nearest place where it could be."""
        places = np.vstack([self._rows[self._rows[:, guess.GONE] == 0, :3], self._in_hand])
        return float(np.linalg.norm(places - place, axis=1).min(initial=inf))

    def share(self, other: Whereabouts, place: Vector) -> None:
        """A lookalike has come out at `place`. This one is wherever else either could be."""
        rows = np.vstack([self._rows, other._rows])
        apart = np.linalg.norm(rows[:, :3] - place, axis=1)
        self._rows = rows[apart > 0.75 * min(self._track.box.extent)][: 4 * guess.COUNT]
        self.free |= other.free or bool(len(other._in_hand)) or other._rode or self._rode
        self.escaped |= other.escaped
        self.obstructed |= other.obstructed
        self._awake |= other._awake
        self._track.displaced = self.confused = True
        if len(self._rows) or self.free:
            self.exhausted_at = None

    def forget(self) -> None:
        """Keep only the last estimate."""
        self._rows = self._rows[:0].copy()
        self.cover = self._bearer = self._shed = self._holder = None


def _heads_for(other: Thing, thing: Thing) -> bool:
    """Whether it went out of the picture on its way to the thing, and may strike it there."""
    if not (other.whereabouts and other.whereabouts.unbounded) or other.track.resting:
        return False
    way = level(sub(thing.center, other.track.position))
    return other.habits.travelled and cosine(level(other.track.pace()), way) > 0.8
