"""Whether a thing that is carried about can have brought a newcomer with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ..report import Vector
from ..snapshot import EXPOSED, POINT, Space
from ..vectors import add, length, level, sub

if TYPE_CHECKING:
    from .thing import Thing

SHOWS = 0.35  # of a container's size: what could not lie unnoticed in one that is looked into


class Cargo:
    def __init__(self) -> None:
        self._empty = False  # it has been looked into, and has been in plain view since
        self._aloft_at: Vector | None = None  # where it last hung free
        self._landed = False  # it came down from there, and has not been slid about since
        self._dragged = False

    def watch(self, thing: Thing, space: Space) -> None:
        """Take in a frame in which the thing is held."""
        box, seen = thing.track.box, thing.track.last
        if seen.cut or any(
            other.size < thing.size and other.settled and not other.driven
            for other in thing.touching
        ):
            self._empty = False
        elif not self._empty and seen.whole and not seen.noisy:
            least = min(box.extent)
            low = add(box.center, (0.0, 0.0, -0.2 * box.extent[2]))
            places = np.array([box.center, low, add(low, seen.ahead, 0.25 * least)])
            self._empty = bool((space.exposure(places, POINT) == EXPOSED).all())
        if not thing.based and not seen.cut:
            self._aloft_at = box.center
        elif thing.grounded:
            self._landed = self._aloft_at is not None and not self._dragged
            self._dragged |= _apart(box.center, self._aloft_at or box.center) > 0.3 * thing.size

    def may_bring(self, carrier: Thing, new: Thing) -> bool:
        if carrier.driven or carrier.track.last.noisy or carrier.habits.jointed:
            return True
        if self._empty and new.size > SHOWS * carrier.size:
            return False
        # A cover has no bottom to bring anything down on, and a cup lets nothing out below.
        return not (self._landed and new.grounded and not new.habits.travelled)


def _apart(a: Vector, b: Vector) -> float:
    return length(level(sub(a, b)))
