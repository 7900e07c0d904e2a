"""Floors, walls and unlabelled background: tracked for the report, at next to no cost."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..history import History
from ..report import Kind
from ..snapshot import Sighting, Space
from ..vectors import ZERO, dot

ANY_DEPTH = 1e30


class Surface:
    def __init__(self, id: int, sighting: Sighting, space: Space) -> None:
        self.id, self.states = id, History()
        self.sighting = sighting
        self.measure(space)

    def measure(self, space: Space) -> None:
        self.box, self.pinned = space.box(self.sighting), self.sighting.silhouette
        self.points = self.sighting.points[::8].copy()

    @property
    def kind(self) -> Kind:
        if self.box.thinness > 0.1:
            return "background"
        return "floor" if abs(self.box.normal[2]) > 0.7 else "wall"


def follow_scenery(
    known: Sequence[Surface], sightings: Sequence[Sighting], space: Space, ids: Iterator[int]
) -> list[Surface]:
    """The surfaces of this frame. Those of the last that are not among them have ended."""
    free = {sighting.index: sighting for sighting in sightings if sighting.scenery}
    surfaces = []
    for surface in known:
        survey = space.survey(surface.points, ZERO, ANY_DEPTH)
        alone = next(iter(free)) if len(known) == len(free) == 1 else -1
        if sighting := free.pop(survey.owner, None) or free.pop(alone, None):
            surface.sighting = sighting
            turned = dot(sighting.silhouette.ahead, surface.pinned.ahead) < 0.99
            if turned or survey.owned < survey.total / 2:
                surface.measure(space)
            surfaces.append(surface)
    return surfaces + [Surface(next(ids), sighting, space) for sighting in free.values()]
