"""Where a hand or a rod may take a hidden thing."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf

import numpy as np

from ..boxes import Box
from ..compiled import Array
from ..snapshot import EXPOSED, OUTSIDE
from ..vectors import ZERO, length, level, scaled
from . import hypotheses as guess
from .moment import Moment
from .places import Places
from .reach import unseen_reach
from .thing import Thing
from .tools import is_powered
from .touches import contact_tolerance, present_box

GRASP = 0.2  # seconds
REACHING = 2.0  # seconds within which a hand has come up to what it takes


class Handled(Places):
    def __init__(self, thing: Thing, now: Moment) -> None:
        super().__init__(thing, now)
        self._groped_at = -inf  # when rods were last looked for
        self._handled = 0.0  # seconds for which a hand has been at it
        self._shed: Thing | None = None  # a cover that has been lifted off
        lately = thing.touches_between(now.time - 3 * GRASP, now.time)
        self._rolled = thing.grounded and not any(touch.powered for touch in lately)
        self._rolled &= thing.habits.travelled and not (thing.track.resting or thing.track.astir)
        self._holder: Thing | None = None
        self._in_hand = np.empty((0, 3))
        if thing.held:
            self._take(thing.held_by)
        elif _may_still_swing(thing):
            self._take(None)
        if self._holder and self._awake:  # it is unlikely enough to be let go just as it hides
            self._rows = self._rows[self._rows[:, guess.WEIGHT] >= 1]
            if speed := length(level(thing.track.pace())):  # it may be put down anywhere ahead
                step = scaled(level(thing.track.pace()), 0.15 * thing.breadth / speed)
                self._spread(np.outer(np.arange(40), step), 0, 0.01, now)

    def _feel(self, thing: Thing, owners: Mapping[int, Thing], now: Moment) -> None:
        """Look for a hand that could take it, or stand in its way."""
        box, near = present_box(thing), contact_tolerance(thing)
        snatched = self.lost_frame == now.frame and self._track.last.ragged
        snatched &= not self._track.undisturbed
        if snatched:
            near += 0.4 * thing.size  # the hand may have gone some way with it by now
        if now.grips(box):
            self._take(None)
        whole_masks = not any(other.track.tainted for other in owners.values())
        if self._track.resting and now.time > self._groped_at + GRASP / 2:
            self._grope(thing, owners, now)
        for found in now.space.neighbours(box, -1, thing.size if self._awake else near, near):
            other = owners.get(found.index_)
            fresh = found.fresh or (snatched and not now.space.settled and found.above <= near)
            powered = is_powered(other) and other.habits.travelled if other else fresh
            if other and not other.settled and other.track.last.noisy:  # an arm under a new id
                powered |= found.fresh and other.size > 1.3 * thing.size and now.busy
            if not powered or other is self._shed and other or (other and other.habits.screen):
                continue
            if other and other.track.box.bottom > box.top + near and self._awake:
                continue  # it passes underneath
            if self.unwatched and other and not (other.settled or other.track.last.noisy):
                continue  # a turning camera is uncovering it
            if not (other or whole_masks or now.stirring):
                continue  # a piece of a mask, which may be this very thing
            stranger = not (other and other.settled)
            if stranger and snatched and self._track.resting and not _is_stirred(box, near, now):
                continue  # noise has worn a neighbour out of what is remembered as fixed
            self.obstructed = True
            if min(found.beside, found.above) <= near and self.spread < thing.size:
                thing.touch(other, True, True, now.dt)
                # A neighbour whose mask is missed passes for a hand, but not for long.
                self._handled += now.dt
                prompt = now.time - self.lost_at < GRASP and not self._rolled
                sure = other or prompt or self._handled > GRASP
                if sure and thing.inside is None and self._shed is None:
                    self._take(other)

    def _grope(self, thing: Thing, owners: Mapping[int, Thing], now: Moment) -> None:
        """A rod that reaches in behind the cover may take it, or shift it along itself."""
        self._groped_at = now.time
        for tool in owners.values():
            stirs = tool.habits.travelled or tool.track.born_frame
            may_reach = thing.inside is None and (stirs or tool.habits.rod)
            axis = unseen_reach(tool, thing, now.space) if may_reach else None
            if axis and (stirs or abs(axis[2]) < 0.3):  # one that slides along itself looks still
                thing.touch(tool, True, True, GRASP)
                if abs(axis[2]) > 0.7:
                    self._take(tool)
                elif not self._track.displaced:
                    shifts = np.outer(np.linspace(-4, 4, 17), level(axis)) * thing.size
                    self._spread(shifts, 8, 1e-4, now)
                    self._track.displaced = True

    def _spread(self, shifts: Array, start: int, weight: float, now: Moment) -> None:
        """Add places at rest along a line, as far from its `start` as they are all unseen."""
        rows = np.repeat(self._at(self.estimate), len(shifts), 0)
        rows[:, :3] += shifts
        rows[:, guess.WEIGHT] = weight
        stretches = np.cumsum(now.space.exposure(rows[:, :3].copy(), self._offsets) == EXPOSED)
        self._rows = np.vstack([self._rows, rows[stretches == stretches[start]]])

    def _take(self, holder: Thing | None) -> None:
        self._track.displaced |= not self._track.resting
        self.free |= holder is None or self._track.last.ragged
        if holder and not self.free:
            x, y, z = self.estimate
            place = x, y, max(z, min(self._rows[:, 2].tolist(), default=z))  # above the ground
            self._holder, self._in_hand = holder, np.array([place])

    def _carry(self, now: Moment) -> None:
        """It may be anywhere behind or under its holder that hides it, and be let go there."""
        holder, size = self._holder, self._track.size
        if holder is None or not (holder.track.sighting or holder.track.shown):
            self.free |= holder is not None and (
                not holder.driven or 2 * holder.track.survey.hidden > holder.track.survey.total
            )
            self._in_hand = self._in_hand[:0]
            return
        dice = guess.dice(64)
        points = holder.track.points
        places = points[(dice[:, 0] * len(points)).astype(int)]
        places = places + np.multiply(holder.track.last.ahead, size * dice[:, 1:2])
        ground = max((h for h in now.space.levels if h < self.estimate[2]), default=-inf)
        lowest = max(ground + self._half, self.estimate[2] - 8 * size)
        places[::2, 2] += dice[::2, 2] * np.minimum(lowest - places[::2, 2], 0)
        step = size + 2 * holder.speed * now.dt
        near = np.linalg.norm(places[:, None] - self._in_hand, axis=2).min(1) < step
        places = np.vstack([places[near], self._in_hand[:8]])
        codes = now.space.exposure(places, self._offsets)
        self.free |= bool((codes == OUTSIDE).any())
        self._in_hand = places[codes != EXPOSED]
        if self.free:
            self._in_hand = self._in_hand[:0]
        elif len(self._in_hand) and len(self._rows) < 2 * guess.COUNT:
            lowest_first = self._in_hand[[*np.argsort(self._in_hand[:, 2])[:2], 0]]
            dropped = np.repeat(self._at(ZERO), len(lowest_first), 0)
            dropped[:, :3], dropped[:, guess.WEIGHT] = lowest_first, 0.01
            self._rows, self._awake = np.vstack([self._rows, dropped]), True


def _may_still_swing(thing: Thing) -> bool:
    """Whether partial views, which need not show a grip, are all that say it was let go."""
    if thing.based or thing.track.last.noisy:
        return False
    pace = thing.track.pace()
    if length(level(pace)) <= abs(pace[2]):
        return False
    telling = (s for s in reversed(thing.track.path) if s.gripped or s.silhouette.whole or s.footed)
    last = next(telling, None)
    return last is not None and last.gripped


def _is_stirred(box: Box, near: float, now: Moment) -> bool:
    """Whether anything has lately moved in about a box."""
    if not now.space.settled:
        return True
    reach = max(box.extent) / 2 + 2 * near
    points = now.space.movers(now.time - REACHING, box.bottom, box.top + 2 * near, [])
    return int((np.linalg.norm(points - box.center, axis=1) < reach).sum()) >= 8
