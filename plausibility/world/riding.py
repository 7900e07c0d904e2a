"""Where a hidden thing goes with what contains, covers or bears it."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, sin

import numpy as np

from ..boxes import Box
from ..compiled import Array
from ..report import Vector
from ..tracking.masks import COAST
from ..vectors import ZERO, add, length, level, sub
from . import hypotheses as guess
from .balance import is_open
from .containers import could_hold, floor_places, is_seen_empty, with_hidden_back
from .handling import Handled
from .moment import Moment
from .thing import Thing
from .tools import is_limb
from .touches import present_box


class Riding(Handled):
    def __init__(self, thing: Thing, now: Moment) -> None:
        super().__init__(thing, now)
        track = thing.track
        self._bearer = thing.supported_by
        sinking = not (thing.grounded or track.resting) and track.velocity[2] < 0
        self._borne = thing.held or sinking or not thing.supported  # it goes into, not under
        self._rode = False
        self._penned = False  # it was seen to fall into an open container
        self._ridden: Vector | None = None  # where its container was
        self._left: Array | None = None  # where it stays if its cover did not enclose it after all

    @property
    def slid(self) -> bool:
        """Whether a cover has pushed it along the ground from where it stood."""
        return self._rode and not self._borne and self._track.resting

    def _ride(self, thing: Thing, things: Sequence[Thing], now: Moment) -> bool:
        """Go along with what contains, covers or bears it. Returns whether it did."""
        if thing.inside is None and self.spread < thing.size:
            thing.inside = next((t for t in things if self._enclosed_by(thing, t)), None)
            if thing.inside and not self._track.last.noisy:
                opened = is_open(thing.inside, now.space)
                over = self._track.box.top > thing.inside.track.box.top  # when it was last seen
                if (opened or over) and self._borne and self._awake:
                    self._scatter(thing, present_box(thing.inside))
                    self._penned = True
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
            if thing.inside and self._penned and self._awake:
                self._pen(box)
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

    def _pen(self, box: Box) -> None:
        """Drop the hypotheses that have gone through its walls."""
        c, s = cos(box.yaw), sin(box.yaw)
        places = np.abs((self._rows[:, :2] - box.center[:2]) @ ((c, -s), (s, c)))
        within = (places < np.divide(box.extent[:2], 2)).all(1) | (self._rows[:, 2] > box.top)
        if within.any():
            self._rows = self._rows[within]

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
        in_place &= not self.placeless
        return in_place and other.grounded and 2 * track.survey.occupied < track.survey.total

    def _enclosed_by(self, thing: Thing, other: Thing) -> bool:
        if other is thing or other.driven or other.visibility == "missing" or other is self._shed:
            return False
        if length(sub(other.center, self.estimate)) > other.size:
            return False
        seen = other.track.last
        hand = other.habits.grasps or (seen.noisy and seen.height > 1.6 * seen.width)
        if (hand and other.habits.linked) or (is_limb(other) and not self._is_covered_by(other)):
            return False  # more likely a gripper than a cup that was brought in
        box = with_hidden_back(other, self._borne and not thing.held)
        reborn = not other.settled and other.track.born > self._track.seen_at
        stood = other.resting or (other.track.resting and self._borne and not other.seen)
        if reborn or not (other.held or stood or thing.resting or self._is_covered_by(other)):
            return False
        if other.track.born > self._track.seen_at and self._track.last.noisy:
            stood_there = not other.habits.travelled and box.outside(self.estimate) == 0
            self.free |= stood_there  # so the old track was of a piece of it
            if stood_there:
                return False
        return could_hold(other, box, thing, self.estimate)
