"""Decides which patches are one thing: by how they meet, and by what they were before."""

from __future__ import annotations

import numpy as np

from plausibility.compiled import Array

from . import graph as g
from .crumbs import CRUMB, gather_crumbs
from .cuts import cut_apart
from .ghosts import ghosts
from .graph import SAME_HUE, Graph, hue_distance
from .joints import Joints, find_joints
from .memory import SETTLED, Memory


class Grouping:
    def __init__(self) -> None:
        self._known = Memory.empty()

    def __call__(self, graph: Graph, planes: Array, least: int) -> Array:
        """For each patch, its thing, from 1. Scenery and things below `least` pixels get 0."""
        known, area = self._known, graph.patches[:, g.AREA]
        ancestors = known.ancestors(graph)
        identities = ancestors * (known.whole | (known.rest >= SETTLED))[ancestors]
        joints = find_joints(graph, least)
        small, large = joints.small, joints.large
        first, second = identities[small], identities[large]
        joined = self._joined(graph, joints, ancestors, identities, least) | joints.seamless
        strength = joined * joints.weight * (1 + 9 * (joints.seamless | (first == second)))
        # Two things that turn out to share one surface were one all along.
        for i in np.flatnonzero(joints.seamless & (first != second) & (first * second > 0)):
            identities[identities == first[i]] = second[i]

        # A patch may lie between two things, and must not tie them unless they too are alike.
        order, host = np.argsort(strength, kind="stable"), np.zeros(len(area), int)
        host[small[order]] = large[order]
        alike = hue_distance(graph.hues[large], graph.hues[host[small]]) < SAME_HUE
        strength *= (host[small] == large) | (alike & (area[small] > least))
        arm = known.arm[ancestors] & (identities == 0)
        if arm.any():  # whatever is linked to an arm, and was never seen apart from it, is arm
            part = graph.linked(arm, among=identities == 0)
            strength += part[small] & part[large] & (joints.touches | arm[small] & arm[large])

        things = cut_apart(small, large, strength, identities, area)
        things[ghosts(graph, planes, things, ancestors)] = 0
        if graph.sharp:  # in noisy depth, a small thing beside its like is more often another
            things = gather_crumbs(graph, things, identities)
        sizes = np.bincount(things, area)[things]
        # A scrap beside an arm is a piece of it that noise has cut off.
        beside = np.bincount(small, arm[large], len(area)) + np.bincount(
            large, arm[small], len(area)
        )
        scraps = (np.bincount(things, beside + arm)[things] > 0) & (identities == 0)
        things[sizes < least * (1 + 5 * scraps)] = 0
        self._known = known.next(
            graph, things, ancestors, max(5 * least, (CRUMB * graph.focal) ** 2)
        )
        return things

    def _joined(
        self, graph: Graph, joints: Joints, ancestors: Array, identities: Array, least: int
    ) -> Array:
        known, table, small, large = self._known, graph.patches, joints.small, joints.large
        area, arrived = table[:, g.AREA], table[:, g.ARRIVED]
        first, second = identities[small], identities[large]
        reaching = (known.reaching[ancestors] | (table[:, g.AT_EDGE] > 0)) & ~known.whole[ancestors]
        # What a pole holds is small and well attached too.
        trim = joints.trim & ~reaching[small] & ~reaching[large]
        fits = joints.fits | (trim & ((first == 0) | (first == second)))

        # Where only one of the two is known, the other may be a new side of it, or a stranger.
        identity = np.maximum(first, second)
        own, other = np.where(first > 0, (small, large), (large, small))
        moving = np.bincount(identities, arrived) > 0.03 * np.bincount(identities, area)
        turning = moving[identity] & (joints.touches | (other == small))
        turning &= ~reaching[other] | (ancestors[other] == 0) | reaching[own]
        uncovered = (ancestors[other] == 0) & (arrived[other] < 0.1 * area[other])
        admitted = turning | (uncovered & ~known.whole[identity]) | (area[other] < 3 * least)
        admitted &= np.minimum(first, second) == 0
        return np.asarray(np.where(first == second, fits | known.whole[first], fits & admitted))
