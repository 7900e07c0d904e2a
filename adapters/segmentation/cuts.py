"""Partitions a graph: into its components, and further by SciPy's minimum cuts."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

from plausibility.compiled import Array, kernel

MOST_CUTS = 8  # in one frame


def components(count: int, one: Array, two: Array) -> Array:
    """A number for each node, given the ends of the edges. They rise from 0, which is node 0's."""
    numbers = np.arange(count)
    _unite(one.astype(np.int64), two.astype(np.int64), numbers)
    return numbers


@kernel
def _unite(one: Array, two: Array, parents: Array) -> None:
    """Union and find. On graphs this small, SciPy's checks alone take many times as long."""
    for edge in range(len(one)):
        a, b = one[edge], two[edge]
        while parents[a] != parents[b]:  # Rem's splicing, which leaves each parent below its child
            if parents[a] < parents[b]:
                a, b = b, a
            above, parents[a] = parents[a], parents[b]
            a = above
    count = 0
    for node in range(len(parents)):
        root = parents[node] == node
        parents[node] = count if root else parents[parents[node]]
        count += root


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
        ends = np.concatenate([one, two]), np.concatenate([two, one])
        links = csr_matrix((np.tile(strength, 2).astype(np.int32), ends), (count, count))
        links.sum_duplicates()
        spare = links - maximum_flow(links, source, sink).flow
        spare.eliminate_zeros()
        reached = np.zeros(count, bool)
        reached[breadth_first_order(spare, source, return_predecessors=False)] = True
        kept = reached[one] == reached[two]
    return things
