"""Finds what stands out from the scenery's planes, and is scenery all the same."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array

from . import graph as g
from .graph import Graph


def ghosts(graph: Graph, planes: Array, things: Array, ancestors: Array) -> Array:
    """A flag for each patch."""
    table, borders = graph.patches, graph.borders
    area, outline = table[:, g.AREA], table[:, g.OUTLINE]
    on_scenery = graph.pairs[:, 0] == 0

    def along_scenery(column: int) -> Array:
        return np.bincount(graph.pairs[on_scenery, 1], borders[on_scenery, column], len(area))

    def whole(values: Array) -> Array:
        return np.asarray(np.bincount(things, values)[things])

    touching = along_scenery(g.TOUCHING)
    # A table's edge is long and curves away from it. A thing on it meets it in a crease.
    rim = (along_scenery(g.BEND) < 0) & (touching > 0.15 * outline) & (outline**2 > 80 * area)
    rim &= outline > 0.2 * graph.focal
    # A wave of noise has no step at its outline, and is not far from a plane.
    places = np.column_stack([table[:, g.COLUMN], table[:, g.ROW], area]) / (area[:, None] + 1e-9)
    heights = (1 / graph.depths[:, None] - places @ planes[:, :3].T) / (planes[:, 3] + 1e-6)
    low = np.abs(heights).min(1, initial=np.inf) < 7
    wave = whole(touching) > 0.9 * whole(along_scenery(g.LENGTH))
    wave &= (whole(low * area) > 0.9 * whole(area)) & (not graph.sharp)
    # Under a table are its legs, unless something has come there.
    under = whole((heights < -3).any(1) * area) > 0.9 * whole(area)
    came = graph.steady & (whole(table[:, g.ARRIVED]) > 0.3 * whole(area))
    return np.asarray(rim | wave | (under & ~came & (whole(ancestors) == 0) & (not graph.sharp)))
