"""The frame that is being worked on."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import dataclass

from ..boxes import Box
from ..report import Vector
from ..snapshot import Space


@dataclass(slots=True)
class Moment:
    frame: int
    time: float  # since the first frame
    dt: float  # since the frame before
    space: Space
    gravity: float
    began: float  # when the world frame was last found: nothing earlier can be relied on
    busy: bool = False  # an arm or the like has been about, and may act out of view
    stirring: bool = False  # something that has no mask is moving
    stowaways: Set[int] = frozenset()  # things that came out though they were never seen to hide
    vacancies: Sequence[tuple[float, Vector, float]] = ()  # see `Roster.vacancies`
    grip: tuple[Vector, float] | None = None  # a closed gripper's place and reach

    def grips(self, box: Box) -> bool:
        return self.grip is not None and box.outside(self.grip[0]) <= self.grip[1]
