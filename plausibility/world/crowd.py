"""Finding the things near a place, without trying them all when there are many."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..compiled import Array
from ..report import Vector
from .thing import Thing

FEW = 8


class Crowd:
    def __init__(self, things: Sequence[Thing], dt: float) -> None:
        self.things, self._dt = list(things), dt
        self._spheres: Array | None = None

    def near(self, place: Vector, reach: float) -> Sequence[Thing]:
        """At least all those that come within `reach` in this step."""
        things = self.things
        if len(things) <= FEW:
            return things
        if self._spheres is None:
            self._spheres = np.array([(*t.center, t.size + t.speed * self._dt) for t in things])
        offsets = self._spheres[:, :3] - place
        close = np.einsum("ij,ij->i", offsets, offsets) < (self._spheres[:, 3] + reach) ** 2
        return [things[i] for i in np.flatnonzero(close).tolist()]
