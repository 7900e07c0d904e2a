"""The set of places where a hidden thing could be. When it runs out, the thing is missing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf

import numpy as np

from ..boxes import Box, gap
from ..compiled import Array
from ..report import Vector
from ..snapshot import EXPOSED, OUTSIDE
from ..tracking.masks import COAST
from ..tracking.tracklet import Tracklet
from ..vectors import ZERO, add, cosine, length, level, scaled, sub
from . import hypotheses as guess
from .balance import is_open
from .containers import could_hold, displaces, floor_places, is_seen_empty, with_hidden_back
from .crowd import Crowd
from .departure import set_out
from .moment import Moment
from .reach import unseen_reach
from .thing import Thing
from .tools import is_limb, is_powered
from .touches import contact_tolerance, may_topple_on, present_box

PROBES = 16  # points of a thing that are tried against the depth image
GRASP = 0.2  # seconds
FEW = 12  # hypotheses
NO_ACTORS = np.empty((0, 9))


def probe_offsets(track: Tracklet, shrink: float) -> Array:
    """Points inside the thing, about its middle."""
    points = track.outline if track.outline is not None else track.points - track.pinned_at
    return np.ascontiguousarray(
        points[np.linspace(0, len(points) - 1, PROBES).astype(int)] * shrink
    )


class Whereabouts:
    """It may go on, slow to a stop, bounce, fall, or be moved by what holds, covers or hits it."""

    def __init__(self, thing: Thing, now: Moment) -> None:
        track = self._track = thing.track
        self.estimate, self.velocity, self.spread = track.expected(now.time - now.dt), ZERO, 0.0
        self.free = thing.driven or not now.space.watchful  # it may be anywhere
        self.free |= track.seen_at < now.began  # its place is in a frame that no longer holds
        self.free |= thing.held and track.last.ragged  # an arm's mask may take in what it holds
        self._adrift = self.free  # and not only because a hand came near
        self._groped_at = -inf  # when rods were last looked for
        self._handled = 0.0  # seconds for which a hand has been at it
        self.lost_frame, self.lost_at = now.frame, now.time - now.dt
        # It may have left by the image's edge.
        self.escaped = not track.resting and 2 * track.survey.outside > track.survey.total
        self.outside = False
        self.knocked = False  # something may have toppled on it
        self.unwatched = False  # it has been out of the picture
        self.obstructed = False  # it may have met something unseen
        self.exhausted_at: tuple[int, float] | None = None
        self.cover: Thing | None = None
        self.in_the_open = track.last.whole and track.survey.hidden < 0.5 * track.survey.total
        self._half = track.position[2] - track.box.bottom
        if track.outline is not None:
            self._half = max(self._half, -0.8 * float(track.outline[:, 2].min()))
        self._base = track.box.bottom if thing.based and not thing.grounded else None
        self._bearer = thing.supported_by
        self._offsets = probe_offsets(track, 0.75 if thing.supported else 0.55)
        sinking = not (thing.grounded or track.resting) and track.velocity[2] < 0
        self._borne = thing.held or sinking or not thing.supported  # it goes into, not under
        self._rode = False
        self._ridden: Vector | None = None  # where its container was
        self._shed: Thing | None = None  # a cover that has been lifted off
        self._left: Array | None = None  # where it stays if its cover did not enclose it after all
        self._holder: Thing | None = None
        self._in_hand = np.empty((0, 3))
        self._awake = not track.resting or not thing.supported
        self._rows = set_out(thing, self._half, now) if self._awake else self._at(self.estimate)
        if thing.held:
            self._take(thing.held_by)
        self._tossed = bool(self._holder) and self._awake
        if self._tossed:  # it is unlikely enough to be let go just as it hides
            self._rows = self._rows[self._rows[:, guess.WEIGHT] >= 1]

    @property
    def unbounded(self) -> bool:
        return self.free or self.escaped

    @property
    def placeless(self) -> bool:
        """Whether no particular place is left for it."""
        return not len(self._rows)

    def forget(self) -> None:
        """Keep only the last estimate."""
        self._rows = self._rows[:0].copy()
        self.cover = self._bearer = self._shed = self._holder = None

    def distance(self, place: Vector) -> float:
        """From the nearest place where it could be."""
        places = np.vstack([self._rows[self._rows[:, guess.GONE] == 0, :3], self._in_hand])
        return float(np.linalg.norm(places - place, axis=1).min(initial=inf))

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
        for other in things:
            if displaces(other, thing):
                apart = np.linalg.norm(self._rows[:, :3] - other.track.position, axis=1)
                codes[apart < 0.75 * min(*other.extent, *thing.extent)] = EXPOSED
        self._prune(codes)
        if self._tossed and len(self._rows) <= FEW:
            self._drop_flukes(thing, owners, now)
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

    def _at(self, place: Vector) -> Array:
        return guess.launch(place, ZERO, ZERO, 0.5, self._track.size)[:1].copy()

    def _actors(self, thing: Thing, things: Sequence[Thing], now: Moment) -> Array:
        """The boxes that it may meet in this step. One that moves wakes it."""
        actors, mine = [], None
        reach = thing.size + 3 * self.spread + length(self.velocity) * now.dt
        for other in things:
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

    def _wake(self) -> None:
        if not self._awake:
            self._rows = guess.launch(self.estimate, ZERO, ZERO, 0.15, self._track.size)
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

    def _drop_flukes(self, thing: Thing, owners: Mapping[int, Thing], now: Moment) -> None:
        """A hand may put it just behind another small thing. It would hardly slide there."""
        covers = (owners.get(now.space.cover(tuple(row[:3]))) for row in self._rows)
        small = [
            c is not None and c is not self.cover and not c.driven and c.size < 2 * thing.size
            for c in covers
        ]
        self._rows = self._rows[~(np.array(small, bool) & (self._rows[:, guess.WEIGHT] >= 1))]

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
            self.obstructed = True
            if min(found.beside, found.above) <= near and self.spread < thing.size:
                thing.touch(other, True, True, now.dt)
                # A neighbour whose mask is missed passes for a hand, but not for long.
                self._handled += now.dt
                sure = other or now.time - self.lost_at < GRASP or self._handled > GRASP
                if sure and thing.inside is None and self._shed is None:
                    self._take(other)

    def _grope(self, thing: Thing, owners: Mapping[int, Thing], now: Moment) -> None:
        """A rod that reaches in behind the cover may take it, or shift it along itself."""
        self._groped_at = now.time
        for tool in owners.values():
            stirs = tool.habits.travelled or tool.track.born_frame
            if stirs and thing.inside is None and (axis := unseen_reach(tool, thing, now.space)):
                thing.touch(tool, True, True, GRASP)
                if abs(axis[2]) > 0.7:
                    self._take(tool)
                elif not self._track.displaced:
                    rows = np.repeat(self._at(self.estimate), 17, 0)
                    rows[:, :3] += np.outer(np.linspace(-4, 4, 17), level(axis)) * thing.size
                    rows[:, guess.WEIGHT] = 1e-4
                    codes = now.space.exposure(rows[:, :3].copy(), self._offsets)
                    stretches = np.cumsum(codes == EXPOSED)  # it cannot cross one unseen
                    rows = rows[stretches == stretches[len(rows) // 2]]
                    self._rows, self._track.displaced = np.vstack([self._rows, rows]), True

    def share(self, other: Whereabouts, place: Vector) -> None:
        """A lookalike has come out at `place`. This one is wherever else either could be."""
        rows = np.vstack([self._rows, other._rows])
        apart = np.linalg.norm(rows[:, :3] - place, axis=1)
        self._rows = rows[apart > 0.75 * min(self._track.box.extent)][: 4 * guess.COUNT]
        self.free |= other.free or bool(len(other._in_hand)) or other._rode or self._rode
        self.escaped |= other.escaped
        self.obstructed |= other.obstructed
        self._awake |= other._awake
        self._track.displaced = True
        if len(self._rows) or self.free:
            self.exhausted_at = None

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

    def _ride(self, thing: Thing, things: Sequence[Thing], now: Moment) -> bool:
        """Go along with what contains, covers or bears it. Returns whether it did."""
        if thing.inside is None and self.spread < thing.size:
            thing.inside = next((t for t in things if self._enclosed_by(thing, t)), None)
            if thing.inside and not self._track.last.noisy:
                opened = is_open(thing.inside, now.space)
                over = self._track.box.top > thing.inside.track.box.top  # when it was last seen
                if (opened or over) and self._borne and self._awake:
                    self._scatter(thing, present_box(thing.inside))
                self._borne |= opened
            if thing.inside and self._is_covered_by(thing.inside):
                self.free = self._adrift  # what seemed to take it only covers it
        carrier = thing.inside or self._bearer
        if carrier is None:
            return False
        box, before = present_box(carrier), self._ridden
        self._ridden = box.center
        x, y, z = self.estimate
        covered = thing.inside is not None and not self._borne
        if covered and box.bottom > z + 0.5 * self._half:  # mere cover carries nothing
            self._shed = carrier if carrier.velocity[2] >= 0 else None  # or it is yet to come down
            if self._rode and self._track.last.noisy:  # a ragged cover's place is unsure
                self._scatter(thing, box.moved((0.0, 0.0, z - self._half - box.bottom)))
            thing.inside = self._ridden = None
            return False
        if thing.inside and self._borne and is_seen_empty(thing, carrier, self._offsets, now):
            self._spill(thing, carrier, now)
            return False
        if carrier.resting or before is None:
            if thing.inside and self._awake and box.outside(self.estimate) > 0.3 * thing.size:
                thing.inside = self._ridden = None
            if covered and thing.inside and carrier.seen and self._track.last.ragged:
                return True  # a ragged cover may be on its way before its mask shows it
            # What has been put into something may lie anywhere in it.
            open_top = self._borne and (self._holder is not None or not carrier.grounded)
            return thing.inside is not None and open_top and self._contained(box)
        if not self._rode:
            self._rode, self._left = True, np.array([self.estimate])
        if covered:  # the walls push it along
            offset = level(sub(self.estimate, box.center))
            slack = max(min(box.extent[:2]) / 2 - thing.size / 2, 0.0)
            x, y, _ = add(box.center, offset, min(slack / (length(offset) or 1.0), 1.0))
        else:
            x, y, z = add(self.estimate, sub(box.center, before))
            self._base = z - self._half
        self.estimate, self.spread = (x, y, z), 0.25 * thing.size
        self.velocity = level(carrier.velocity) if covered else carrier.velocity
        self._rows, self._in_hand, self._awake = self._at(self.estimate), self._in_hand[:0], False
        strayed = carrier.whereabouts and carrier.whereabouts.unbounded
        self.free = self._adrift or bool(strayed and now.time - carrier.track.shown_at > COAST)
        thing.touch(carrier, True, True, now.dt)
        return True

    def _spill(self, thing: Thing, container: Thing, now: Moment) -> None:
        """It may have been poured out, and be anywhere below that hides it."""
        x, y, z = container.center
        ground = max((h for h in now.space.levels if h < z), default=z - 8 * thing.size)
        self._rows = guess.launch((x, y, z), ZERO, (2 * container.size, 0, 0), 0.5, thing.size)
        self._rows[:, 2] = np.linspace(z, ground + self._half, guess.COUNT)
        self._shed, self._awake = container, True
        thing.inside = self._ridden = self._base = self._bearer = None

    def _scatter(self, thing: Thing, box: Box) -> None:
        """It may lie anywhere between the walls of that box."""
        rows = np.repeat(self._at(ZERO), 25, 0)
        rows[:, :3], rows[:, guess.WEIGHT] = floor_places(box, thing, self._half), 1e-3
        self._rows = np.vstack([self._rows[: 4 * guess.COUNT], rows])

    def _contained(self, box: Box) -> bool:
        x, y, _ = self.estimate
        self.estimate, self.velocity = (x, y, box.bottom + self._half), ZERO
        self._rows, self._in_hand, self._awake = self._at(self.estimate), self._in_hand[:0], False
        self.spread = min(box.extent[:2]) / 4
        return True

    def _is_covered_by(self, other: Thing) -> bool:
        """Whether something has come down round it, where it stood."""
        track = self._track
        in_place = track.resting and length(sub(self.estimate, track.position)) < track.size
        return in_place and other.grounded and 2 * track.survey.occupied < track.survey.total

    def _enclosed_by(self, thing: Thing, other: Thing) -> bool:
        if other is thing or other.driven or other.visibility == "missing" or other is self._shed:
            return False
        if length(sub(other.center, self.estimate)) > other.size:
            return False
        if is_limb(other) and not self._is_covered_by(other):
            return False  # more likely a gripper than a cup that was brought in
        box = with_hidden_back(other, self._borne and not thing.held)
        reborn = not other.settled and other.track.born > self._track.seen_at
        if reborn or not (
            other.held or other.resting or thing.resting or self._is_covered_by(other)
        ):
            return False
        if other.track.born > self._track.seen_at and self._track.last.noisy:
            stood_there = not other.habits.travelled and box.outside(self.estimate) == 0
            self.free |= stood_there  # so the old track was of a piece of it
            if stood_there:
                return False
        return could_hold(other, box, thing, self.estimate)


def _heads_for(other: Thing, thing: Thing) -> bool:
    """Whether it went out of the picture on its way to the thing, and may strike it there."""
    if not (other.whereabouts and other.whereabouts.unbounded) or other.track.resting:
        return False
    way = level(sub(thing.center, other.track.position))
    return other.habits.travelled and cosine(level(other.track.pace()), way) > 0.8


def _sweeps(mine: Box, other: Box, step: Vector, slack: float) -> bool:
    """Whether `other`, on its last step or its next, comes within `slack`."""
    return any(gap(mine, other.moved(scaled(step, k))) < slack for k in (-0.5, 0.0, 0.5, 1.0))
