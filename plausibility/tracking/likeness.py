"""How alike two views are, and the vote over many pairs of them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import log
from typing import NamedTuple, Protocol

import numpy as np

from ..compiled import Array
from ..report import Vector
from ..snapshot import View
from .rigid import misfit

DARK = 25.0  # grey levels added to each sum of channels, since hue is noise in the dark
HUE = 0.2  # the change of chromaticity that light and shade do not explain
SHADE = 1.6  # likewise for the logarithm of brightness
SHAPE = 0.012  # of a thing's size: how far two views of one shape may stick out of each other


class Difference(NamedTuple):
    amount: float  # up to 1, the views may be of one thing
    what: str = "look"  # names it in explanations


class Likeness(Protocol):
    """Any such function can be given as `Reasoner(likeness=...)`."""

    def __call__(self, a: View, b: View, /) -> Difference: ...


class Vote(NamedTuple):
    difference: Difference  # the median one
    alike: int
    pairs: int


def colour_and_shape(a: View, b: View) -> Difference:
    """The default: colours apart from shading, and shape and size apart from any turn."""
    colour = Difference(_colour_difference(a, b), "colour")
    if colour.amount > 1.5:
        return colour
    shape = _shape_difference(a, b)
    return shape if shape.amount > colour.amount else colour


def vote(likeness: Likeness, old: Sequence[View], new: Sequence[View]) -> Vote | None:
    """Up to five pairs, the latest views first; it ends early once the outcome is plain."""
    indices = sorted(product(range(len(old)), range(len(new))), key=lambda p: (p[0] != p[1], p))
    differences: list[Difference] = []
    alike = 0
    for i, j in indices[:5]:
        differences.append(likeness(old[-1 - i], new[-1 - j]))
        alike += differences[-1].amount <= 1
        if max(alike, len(differences) - alike) == 3 or differences[0].amount < 0.6:
            break
    if not differences:
        return None
    return Vote(sorted(differences)[(len(differences) - 1) // 2], alike, len(differences))


def tint_difference(a: Vector | None, b: Vector | None) -> float:
    """Between mean colours, on the scale of `Difference`. Cheap enough for every frame."""
    if a is None or b is None:
        return 0.0
    p, q = a[0] + a[1] + a[2] + DARK, b[0] + b[1] + b[2] + DARK
    k = (1 / p - 1 / q) * DARK / 3
    hue = abs(a[0] / p - b[0] / q + k) + abs(a[1] / p - b[1] / q + k) + abs(a[2] / p - b[2] / q + k)
    return max(hue / HUE, abs(log(p / q)) / SHADE)


def _colour_difference(a: View, b: View) -> float:
    """A thing of several colours may show other shares of them when it turns, so it is enough
    that a fair part of either view has its match in the other."""
    if a.colours is None or b.colours is None:
        return 0.0
    p, q = _tints(a.colours), _tints(b.colours)
    apart = np.abs(p[:, None] - q)
    distances = np.maximum(apart[..., :3].sum(2), apart[..., 3])
    nearest = np.sort(np.concatenate([distances.min(0), distances.min(1)]))
    return float(1.3 * nearest[len(nearest) // 4])


def _tints(colours: Array) -> Array:
    sums = colours.sum(1, keepdims=True) + DARK
    return np.hstack([(colours + DARK / 3) / sums / HUE, np.log(sums) / SHADE])


def _shape_difference(a: View, b: View) -> Difference:
    grown = abs(log(a.size / b.size))
    if a.given and b.given:
        if a.given.shape and b.given.shape and a.given.shape != b.given.shape:
            return Difference(3.0, "shape")
        lengths = np.sort(np.array([a.given.extent, b.given.extent], float), axis=1)
        stretched = np.abs(np.log(lengths[0] + 0.1 * a.size) - np.log(lengths[1] + 0.1 * b.size))
        return Difference(float(stretched.max()) / 0.2, "size" if grown > 0.2 else "shape")
    if a.relief is None or b.relief is None:
        return Difference(0.0)
    size = (a.size + b.size) / 2
    limit = SHAPE + 0.08 * max(a.relief.grain, b.relief.grain) / size
    amount = misfit(a.relief, b.relief, size, 0.55 * limit) / limit
    return Difference(amount, "size" if grown > 0.4 else "shape")
