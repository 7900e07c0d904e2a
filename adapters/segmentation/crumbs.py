"""Gives a scrap back to its thing: a wheel or a tail whose link is hidden or too thin to see."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array

from . import graph as g
from .graph import SAME_HUE, Graph, hue_distance

CRUMB = 0.025  # radians a side
LARGEST_HOST = 0.25


def gather_crumbs(graph: Graph, things: Array, identities: Array) -> Array:
    """`things`, with each small, unknown one joined to a larger of its colour that is at hand."""
    weights = graph.patches[:, g.AREA]
    area = np.bincount(things, weights)
    side = np.sqrt(area) / graph.focal
    crumbs = np.flatnonzero((area > 0) & (side < CRUMB) & (np.bincount(things, identities) == 0))
    if not (crumbs := crumbs[crumbs > 0]).size:
        return things
    features = np.column_stack([graph.places, graph.hues]) * weights[:, None]
    means = np.column_stack([np.bincount(things, f) for f in features.T]) / (area[:, None] + 1e-9)
    apart = np.linalg.norm(means[crumbs, None, :3] - means[:, :3], axis=2) / (side + CRUMB)
    alike = hue_distance(means[crumbs, None, 3:], means[:, 3:]) < 1.5 * SAME_HUE
    apart[~(alike & (area > area[crumbs, None]) & (side < LARGEST_HOST))] = np.inf
    apart[:, 0] = np.inf
    hosts = np.arange(len(area))
    hosts[crumbs] = np.where(apart.min(1) < 1.3, apart.argmin(1), crumbs)
    return np.asarray(hosts[hosts[things]])
