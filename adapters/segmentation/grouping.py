"""Decides which patches are one thing, and cuts their graph accordingly."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order, connected_components, maximum_flow

from plausibility.compiled import Array

from . import graph as g
from .graph import Graph

SAME_HUE = 0.07
SETTLED = 8  # frames at rest, after which nothing that comes up to a thing is part of it
MOST_CUTS = 8  # in one frame
MOST_GLIMPSES = 60


@dataclass
class Things:
    """What is remembered of the last frame's things, by label."""

    hues: Array = field(default_factory=lambda: np.zeros((1, 3)))
    rest: Array = field(default_factory=lambda: np.zeros(1))  # frames, until it is SETTLED
    # A thing that was once seen alone and uncovered is complete: no other is part of it.
    whole: Array = field(default_factory=lambda: np.zeros(1, bool))
    reaching: Array = field(
        default_factory=lambda: np.zeros(1, bool)
    )  # in from the edge, as arms do


def hue_distance(one: Array, two: Array) -> Array:
    """A highlight washes a colour out, so a change of saturation alone counts for less."""
    change, vivid = one - two, one + two - 2 / 3
    along = (change * vivid).sum(-1) ** 2 / ((vivid * vivid).sum(-1) + 0.02)
    return np.asarray(np.sqrt((change * change).sum(-1) - 0.8 * along))


class Grouping:
    """Keeps what it has learnt of each thing from one frame to the next."""

    def __init__(self) -> None:
        self._known = Things()

    def __call__(self, graph: Graph, focal: float, least: int) -> Array:
        """For each patch, its thing, from 1. Scenery and things below `least` pixels get 0."""
        table, hues, known = graph.patches, graph.hues, self._known
        area = table[:, g.AREA]
        ancestors = table[:, g.ANCESTOR].astype(int) * (table[:, g.VOTES] > 0.1 * area)
        alike = hue_distance(hues, known.hues[ancestors]) < 2 * SAME_HUE
        ancestors *= alike | (table[:, g.STAYED] > 0.8 * area)
        identities = ancestors * (known.whole | (known.rest >= SETTLED))[ancestors]

        pairs, borders = _with_glimpses(graph, hues, focal)
        small, large = np.take_along_axis(pairs, area[pairs].argsort(1, kind="stable"), 1).T
        fits, trim, seamless = _fit(graph, hues, small, large, borders, focal)
        first, second = identities[small], identities[large]
        reaching = (known.reaching[ancestors] | (table[:, g.AT_EDGE] > 0)) & ~known.whole[ancestors]
        # What an arm holds is small and well attached too.
        fits |= trim & ~reaching[small] & ~reaching[large] & ((first == 0) | (first == second))
        identity, other = np.maximum(first, second), np.where(first > 0, large, small)
        arrived = table[:, g.ARRIVED]
        moving = np.bincount(identities, arrived) > 0.03 * np.bincount(identities, area)
        # A moving thing shows new sides of itself. To one at rest, others come.
        glimpsed = (ancestors[other] == 0) & (arrived[other] < 0.1 * area[other])
        touches = borders[:, g.TOUCHING] > 0.15 * borders[:, g.LENGTH]
        turning = moving[identity] & (touches | (area[other] < area[large]))
        turning &= ~reaching[other] | (ancestors[other] == 0) | reaching[small + large - other]
        admitted = turning | (glimpsed & ~known.whole[identity]) | (area[other] < 3 * least)
        one_known = np.minimum(first, second) == 0
        joined = np.where(first == second, fits | known.whole[first], fits & admitted & one_known)
        joined = (joined | seamless) & (small > 0)
        mistaken = seamless & (first != second) & ~one_known
        for pair in np.column_stack([first, second])[mistaken]:
            identities[identities == pair[0]] = pair[1]
        weights = 1 + borders[:, g.LENGTH] + 3 * borders[:, g.TOUCHING] + borders[:, g.ACROSS]
        strength = (joined * weights * (1 + 9 * (seamless | (first == second)))).astype(np.int32)
        # A patch may lie between two things, and must not tie them unless they too are alike.
        order = np.argsort(strength, kind="stable")
        host = np.zeros(len(area), int)
        host[small[order]] = large[order]
        strength *= hue_distance(hues[large], hues[host[small]]) < SAME_HUE

        things = _cut_apart(small, large, strength, identities, area)
        things[_rims(graph)] = 0
        things[np.bincount(things, area)[things] < least] = 0
        self._remember(graph, hues, things, ancestors, 10 * least)
        return things

    def _remember(
        self, graph: Graph, hues: Array, things: Array, ancestors: Array, least: int
    ) -> None:
        table, known = graph.patches, self._known
        area = np.bincount(things, table[:, g.AREA]) + 1e-9

        def mean(values: Array) -> Array:
            return np.bincount(things, values * table[:, g.AREA]) / area

        one, two = things[graph.pairs].T
        own = (graph.borders[:, g.LENGTH] - graph.borders[:, g.TOUCHING]) * (one == two)
        cut = np.bincount(things, table[:, g.COVERED] + table[:, g.AT_EDGE])
        clear = cut - np.bincount(one, own, len(area)) < 0.2 * np.sqrt(area)
        still = np.bincount(things, table[:, g.STAYED]) > 0.85 * area
        settled = mean(known.rest[ancestors] >= SETTLED) > 0.5
        self._known = Things(
            np.column_stack([mean(hue) for hue in hues.T]),
            np.where(
                settled, SETTLED, (mean(known.rest[ancestors]) + 1) * (still & (area > least))
            ),
            (clear & (area > least)) | (mean(known.whole[ancestors]) > 0.5),
            np.bincount(things, table[:, g.AT_EDGE]) > 0,
        )


def _fit(
    graph: Graph, hues: Array, small: Array, large: Array, borders: Array, focal: float
) -> tuple[Array, Array, Array]:
    """By this frame alone: whether two patches look like one thing, its trim, and one surface."""
    length, jump, touching, smooth, bend, across, gap = borders.T
    area, outline, depths = graph.patches[:, g.AREA], graph.patches[:, g.OUTLINE], graph.depths
    side = np.sqrt(area)
    size = side * depths / focal
    unlike = hue_distance(hues[small], hues[large])
    # The far end of a thing shows just beside its near end, and in the very same colour.
    twin = (unlike < 0.5 * SAME_HUE) & (length > 0.25 * outline[small])
    deepest = np.where(twin, 0.14, 0.07) * depths[large]
    reach = np.minimum(np.minimum(12 * size[small], 2 * size[large]), deepest)
    close = (touching > 0.15 * length) | (jump <= length * reach) & ((length > 0) | (across == 0))
    bridged = (across >= 4) & (gap < across * 1.5 * side[large])
    # Print, a highlight, a cap or a wheel: small, and well attached.
    trim = (area[small] < 0.25 * area[large]) & (touching > 0.2 * outline[small])
    trim |= (area[small] < 0.6 * area[large]) & (smooth > 0.4 * outline[small])
    # Where two things meet, they leave a step or a concave crease unless they are flush.
    unbroken = (smooth > 0.5 * length) & (smooth > 0.6 * side[small])
    convex = bend < -(0.03 if graph.sharp else 0.5) * smooth
    seamless = (
        unbroken & (bend < 0.1 * smooth) & (unlike < SAME_HUE * (1 + convex * (1 + graph.sharp)))
    )
    return (unlike < SAME_HUE) & (close | bridged), trim, seamless


def _with_glimpses(graph: Graph, hues: Array, focal: float) -> tuple[Array, Array]:
    """Adds pairs of like patches that peep out side by side, as a toy's wheels under a screen."""
    table = graph.patches
    area = table[:, g.AREA]
    cut = table[:, g.COVERED] + table[:, g.AT_EDGE] > 0.5 * np.sqrt(area)
    few = np.flatnonzero(cut & (area < (0.05 * focal) ** 2))[:MOST_GLIMPSES]
    if len(few) < 2:
        return graph.pairs, graph.borders
    directions = table[few, g.COLUMN : g.ROW + 1] / area[few, None] / focal
    places = np.column_stack([directions, np.log(graph.depths[few])])
    near = np.linalg.norm(places[:, None] - places, axis=2) < 0.09
    near &= hue_distance(hues[few, None], hues[few]) < 0.5 * SAME_HUE
    pairs = few[np.argwhere(np.triu(near, 1))]
    borders = np.zeros((len(pairs), graph.borders.shape[1]))
    return np.concatenate([graph.pairs, pairs]), np.concatenate([graph.borders, borders])


def _rims(graph: Graph) -> Array:
    """Long patches that curve away from scenery, as a table's edge does. Things meet it in a crease."""
    patch, borders = graph.pairs[:, 1], graph.borders
    area, outline = graph.patches[patch, g.AREA], graph.patches[patch, g.OUTLINE]
    convex = (borders[:, g.BEND] < 0) & (borders[:, g.TOUCHING] > 0.15 * outline)
    return np.asarray(patch[(graph.pairs[:, 0] == 0) & convex & (outline**2 > 80 * area)])


def _cut_apart(one: Array, two: Array, strength: Array, identities: Array, area: Array) -> Array:
    """Components of the graph, after the least cuts that keep known things from each other."""
    count, strength = len(area), strength.copy()
    ends = np.concatenate([one, two]), np.concatenate([two, one])
    known = np.flatnonzero(identities)
    known = known[np.argsort(-area[known])]
    for _ in range(MOST_CUTS):
        links = csr_matrix((np.tile(strength, 2), ends), (count, count))
        links.eliminate_zeros()
        things: Array = connected_components(links, connection="strong")[1]
        leaders = np.zeros(count, int)
        leaders[things[known[::-1]]] = known[::-1]  # the largest known patch of each
        rivals = known[identities[known] != identities[leaders[things[known]]]]
        if not len(rivals):
            break
        source, sink = int(rivals[0]), int(leaders[things[rivals[0]]])
        spare = links - maximum_flow(links, source, sink).flow
        spare.eliminate_zeros()
        reached = np.zeros(count, bool)
        reached[breadth_first_order(spare, source, return_predecessors=False)] = True
        strength[reached[one] != reached[two]] = 0
    return np.where(things == things[0], 0, things + (things < things[0]))
