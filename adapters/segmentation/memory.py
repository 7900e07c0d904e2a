"""What is remembered of the last frame's things, by their labels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from plausibility.compiled import Array

from . import graph as g
from .graph import Graph

SETTLED = 8  # frames at rest, after which nothing that comes up to a thing is part of it
ARM_WIDTH = 0.05  # radians; a pole is thinner


@dataclass(frozen=True)
class Memory:
    hues: Array
    apart: Array  # frames since it was last linked to anything thick that reaches in
    rest: Array  # frames, until it is SETTLED
    whole: Array  # once seen alone and uncovered, so that no other thing is part of it
    reaching: Array  # in from the image's edge
    arm: Array  # thick as well, and in the air or seen to move

    @classmethod
    def empty(cls) -> Memory:
        never = np.zeros(1, bool)
        return cls(np.zeros((1, 3)), np.zeros(1), np.zeros(1), never, never, never)

    def ancestors(self, graph: Graph) -> Array:
        """For each patch, the label that it had; 0 if it is new."""
        table = graph.patches
        area = table[:, g.AREA]
        labels = table[:, g.ANCESTOR].astype(int) * (table[:, g.VOTES] > 0.1 * area)
        alike = g.hue_distance(graph.hues, self.hues[labels]) < 2 * g.SAME_HUE
        return np.asarray(labels * (alike | self.arm[labels] | (table[:, g.STAYED] > 0.8 * area)))

    def next(self, graph: Graph, things: Array, ancestors: Array, least: float) -> Memory:
        """`least` is the area below which a thing is too small to be known as an individual."""
        table = graph.patches
        area = np.bincount(things, table[:, g.AREA]) + 1e-9

        def total(column: int) -> Array:
            return np.bincount(things, table[:, column])

        def mean(values: Array) -> Array:
            return np.bincount(things, values * table[:, g.AREA]) / area

        one, two = things[graph.pairs].T
        own = (graph.borders[:, g.LENGTH] - graph.borders[:, g.TOUCHING]) * (one == two)
        cut = total(g.COVERED) + total(g.AT_EDGE) - np.bincount(one, own, len(area))
        # The links of an arm are no individuals, however still or clear they are.
        thick = total(g.AT_EDGE) > ARM_WIDTH * graph.focal
        linked = mean(graph.linked(thick[things] & (things > 0))) > 0.5
        apart = (mean(self.apart[ancestors]) + 1) * ~linked
        # Holes in noisy depth break a link now and then.
        single = (area > least) & (apart > (0 if graph.sharp else 4))
        rest = (mean(self.rest[ancestors]) + 1) * (single & (total(g.STAYED) > 0.85 * area))
        whole = (single & (cut < 0.2 * np.sqrt(area))) | (mean(self.whole[ancestors]) > 0.5)
        moves = graph.steady & (total(g.ARRIVED) > 0.05 * area) & (mean(ancestors > 0) > 0.5)
        grounded = np.bincount(two, graph.borders[:, g.TOUCHING] * (one == 0), len(area))
        moves |= (grounded < 0.15 * total(g.OUTLINE)) & (not graph.sharp)
        return Memory(
            np.column_stack([mean(hue) for hue in graph.hues.T]),
            apart,
            np.where(mean(self.rest[ancestors] >= SETTLED) > 0.5, SETTLED, rest),
            whole,
            total(g.AT_EDGE) > 0,
            thick & ~whole & (moves | (mean(self.arm[ancestors]) > 0.5)),
        )
