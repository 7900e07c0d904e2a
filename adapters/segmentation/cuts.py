"""Partitions a graph of patches, by SciPy's components and minimum cuts."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order, connected_components, maximum_flow

from plausibility.compiled import Array

MOST_CUTS = 8  # in one frame


def components(count: int, one: Array, two: Array) -> Array:
    """A number for each node, given the ends of the edges."""
    if not len(one):
        return np.arange(count)
    links = _links(count, one, two, np.ones(len(one)))
    return np.asarray(connected_components(links, connection="strong")[1])


def cut_apart(one: Array, two: Array, strength: Array, identities: Array, area: Array) -> Array:
    """Components, after the least cuts that keep different identities apart. Node 0's is 0."""
    count, known = len(area), np.flatnonzero(identities)
    known, kept = known[np.argsort(-area[known])], strength > 0
    for _ in range(MOST_CUTS):
        one, two, strength = one[kept], two[kept], strength[kept]
        things = components(count, one, two)
        leaders = np.zeros(count, int)
        leaders[things[known[::-1]]] = known[::-1]  # the largest known patch of each
        rivals = known[identities[known] != identities[leaders[things[known]]]]
        if not len(rivals):
            break
        source, sink = int(rivals[0]), int(leaders[things[rivals[0]]])
        links = _links(count, one, two, strength.astype(np.int32))
        links.sum_duplicates()
        spare = links - maximum_flow(links, source, sink).flow
        spare.eliminate_zeros()
        reached = np.zeros(count, bool)
        reached[breadth_first_order(spare, source, return_predecessors=False)] = True
        kept = reached[one] == reached[two]
    return np.where(things == things[0], 0, things + (things < things[0]))


def _links(count: int, one: Array, two: Array, weights: Array) -> csr_matrix:
    ends = np.concatenate([one, two]), np.concatenate([two, one])
    return csr_matrix((np.concatenate([weights, weights]), ends), (count, count))
