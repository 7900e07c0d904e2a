"""How pairs of patches meet, judged by one frame alone."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from plausibility.compiled import Array

from . import graph as g
from .cuts import components
from .graph import SAME_HUE, Graph, hue_distance

MOST_GLIMPSES = 60
FURNITURE = 0.35  # radians: a surface this wide has things on it, not parts


@dataclass(frozen=True)
class Joints:
    """An entry for each pair."""

    small: Array
    large: Array
    weight: Array  # how much the two share
    touches: Array
    fits: Array  # alike, and near enough to be parts of one thing
    trim: Array  # the smaller may be print, a highlight, a cap or a wheel
    seamless: Array  # one surface


def find_joints(graph: Graph, least: int) -> Joints:
    area, outline, depths = graph.patches[:, g.AREA], graph.patches[:, g.OUTLINE], graph.depths
    pairs, borders = _with_glimpses(graph)
    small, large = np.take_along_axis(pairs, area[pairs].argsort(1, kind="stable"), 1).T
    length, jump, touching, smooth, bend, across, gap = borders.T
    unlike, side = hue_distance(graph.hues[small], graph.hues[large]), np.sqrt(area)

    # Where two things meet, they leave a step or a concave crease unless they are flush.
    unbroken = (smooth > 0.5 * length) & (smooth > 0.6 * side[small]) & (bend < 0.1 * smooth)
    convex = bend < -(0.03 if graph.sharp else 0.5) * smooth
    seamless = unbroken & (unlike < SAME_HUE * (1 + convex * (1 + graph.sharp)))

    # The far end of a thing shows just beside its near end, and in the very same colour.
    twin = (unlike < 0.5 * SAME_HUE) & (length > 0.25 * outline[small])
    size, deepest = side * depths / graph.focal, np.where(twin, 0.14, 0.07) * depths[large]
    reach = np.minimum(np.minimum(12 * size[small], 2 * size[large]), deepest)
    touches = touching > 0.15 * length
    close = touches | (jump <= length * reach) & ((length > 0) | (across == 0))
    bridged = (across >= 4) & (gap < across * 1.5 * side[large])

    surfaces = components(len(area), small[seamless], large[seamless])
    lesser, greater = np.sort(np.bincount(surfaces, area)[surfaces[pairs]]).T
    stands = (greater > (FURNITURE * graph.focal) ** 2) & (lesser < 0.1 * greater)
    stands &= (lesser > 10 * least) & (bend >= 0.2 * smooth)
    trim = (area[small] < 0.25 * area[large]) & (touching > 0.2 * outline[small])
    trim |= (area[small] < 0.6 * area[large]) & (smooth > 0.4 * outline[small])
    fits = (unlike < SAME_HUE) & (close & ~stands | bridged)
    weight = 1 + length + 3 * touching + across
    return Joints(small, large, weight, touches, fits, trim & ~stands, seamless)


def _with_glimpses(graph: Graph) -> tuple[Array, Array]:
    """Borders between things, and like patches that peep out side by side, as a toy's wheels do."""
    table, hues, inner = graph.patches, graph.hues, graph.pairs[:, 0] > 0
    area = table[:, g.AREA]
    cut = table[:, g.COVERED] + table[:, g.AT_EDGE] > 0.5 * np.sqrt(area)
    few = np.flatnonzero(cut & (area > 0) & (area < (0.05 * graph.focal) ** 2))[:MOST_GLIMPSES]
    if len(few) < 2:
        return graph.pairs[inner], graph.borders[inner]
    places = graph.places[few]
    near = np.linalg.norm(places[:, None] - places, axis=2) < 0.09
    near &= hue_distance(hues[few, None], hues[few]) < 0.5 * SAME_HUE
    pairs = few[np.argwhere(np.triu(near, 1))]
    none = np.zeros((len(pairs), graph.borders.shape[1]))
    return np.concatenate([graph.pairs[inner], pairs]), np.concatenate([graph.borders[inner], none])
