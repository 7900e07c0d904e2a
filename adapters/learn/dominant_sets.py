"""Pavan and Pelillo's dominant sets: the cliques of a weighted graph, peeled off one by one."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .data import Array


def dominant_sets(similarity: Array, copies: Array) -> Iterator[tuple[Array, Array]]:
    """The members of each set, and their weights in it. A vertex stands for `copies` equal ones."""
    # Equal vertices share their weight evenly, which comes to a loop on the one that is kept.
    graph = similarity.copy()
    np.fill_diagonal(graph, 1 - 1 / copies)
    left = np.arange(len(graph))
    while len(left):
        members, weights = left, copies[left] / copies[left].sum()
        edges = graph[np.ix_(left, left)]
        for _ in range(2000):  # replicator dynamics, which climb to a local maximum of w' A w
            payoff = edges @ weights
            cohesion = weights @ payoff
            if cohesion <= 0:
                return
            weights, last = weights * payoff / cohesion, weights
            if np.abs(weights - last).sum() < 1e-6:
                break
            if (alive := weights > 1e-7).mean() < 0.8:
                members, weights, edges = members[alive], weights[alive], edges[alive][:, alive]
        inside = weights > 1e-3 * weights.max()
        yield members[inside], weights[inside] / weights[inside].sum()
        left = np.setdiff1d(left, members[inside])
