"""How alike two views are, and the vote over many pairs of them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import hypot, log, sqrt
from typing import NamedTuple, Protocol

import numpy as np

from ..report import Vector
from ..snapshot import Relief, View
from .rigid import misfit_turned, misfit_unturned, misfit_upright

DARK = 25.0  # grey levels added to each sum of channels, since hue is noise in the dark
WASHED = 0.55  # the share of its saturation that a colour keeps in any light
HUE = 0.13  # the change of chromaticity that light and shade do not explain
SHADE = 1.6  # likewise for the logarithm of brightness
SHAPE = 0.012  # of a thing's size: how far two views of one shape may stick out of each other
SHAPE_TURNED = 0.0045
TOPPLED = 0.65  # the misfit up to which two views show that a thing has toppled after all
OUT_OF_ROUND = 0.07  # more than a cube loses of a disc's roundness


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
    """Between two colours, on the scale of `Difference`. Cheap enough for every frame."""
    if a is None or b is None:
        return 0.0
    p, q = a[0] + a[1] + a[2] + DARK, b[0] + b[1] + b[2] + DARK
    x0, y0 = (a[0] - (a[1] + a[2]) / 2) / p, 0.866 * (a[1] - a[2]) / p
    x1, y1 = (b[0] - (b[1] + b[2]) / 2) / q, 0.866 * (b[1] - b[2]) / q
    strong, weak = x0 * x0 + y0 * y0, x1 * x1 + y1 * y1
    if strong < weak:
        x0, y0, x1, y1, strong = x1, y1, x0, y0, weak
    # Shade and highlights wash a colour out, but leave its hue.
    share = max((x0 * x1 + y0 * y1) / (strong + 1e-12), WASHED)
    hue = hypot(x1 - share * x0, y1 - share * y0) + 0.1 * (1 - share) * sqrt(strong)
    return max(hue / HUE, abs(log(p / q)) / SHADE)


def _colour_difference(a: View, b: View) -> float:
    """A thing of several colours may show other shares of them when it turns, so it is enough
    that a fair part of either view has its match in the other."""
    if a.colours is None or b.colours is None:
        return 0.0
    ours, theirs = a.colours.tolist(), b.colours.tolist()
    if (first := max(map(tint_difference, ours[:3], theirs[:3]))) < 0.3:
        return first
    apart = [[tint_difference(p, q) for q in theirs] for p in ours]
    nearest = sorted([*map(min, apart), *map(min, zip(*apart, strict=True))])
    return 1.2 * nearest[len(nearest) // 4]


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
    noise = max(a.relief.noise, b.relief.noise)
    noise = noise if noise > 0.1 * a.relief.grain else 0.0
    amount = misfit_unturned(a.relief, b.relief, size, 0.55 * limit) / limit
    likely = b.may_have_turned or (amount < 1.4 and not noise)
    if amount > 0.8 and (likely or (b.unwatched and not any(map(_is_ball, (a.relief, b.relief))))):
        # Among all turns some will nearly hide one shape behind another, so ask for a closer fit.
        limit = SHAPE_TURNED + (0.075 * max(a.relief.grain, b.relief.grain) + 0.06 * noise) / size
        turned = misfit_turned(a.relief, b.relief, size, 0.55 * limit) / limit
        amount = min(amount, turned) if likely or turned < TOPPLED else amount
        if b.upright and noise and amount > TOPPLED:
            amount = max(amount, misfit_upright(a.relief, b.relief, size, limit) / (2 * limit))
    # Noise lets a ball hide behind a cone, but no turn makes it other than round.
    unround = abs(a.relief.roundness - b.relief.roundness) / OUT_OF_ROUND
    if noise and unround > max(amount, 0.8) and (_is_ball(a.relief) or _is_ball(b.relief)):
        amount = unround
    return Difference(amount, "size" if grown > 0.4 else "shape")


def _is_ball(relief: Relief) -> bool:
    """Round and domed, and not from above, where a cone is both."""
    if relief.roundness < 0.975 or abs(relief.axes[2, 2]) > 0.75:
        return False
    radii = np.hypot(relief.points[:, 0], relief.points[:, 1])
    depths = relief.points[np.argsort(radii), 2]
    return bool(np.median(depths[-64:]) - np.median(depths[:16]) > 0.1 * np.median(radii))
