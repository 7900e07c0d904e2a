"""Whether a thing can stay as it rests: tilted on the ground, on a slope, or under a load."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, hypot, inf, pi, prod, sin

import numpy as np

from ..boxes import side_gap
from ..compiled import Array
from ..snapshot import EXPOSED, POINT, Space
from ..vectors import ZERO, add, dot
from .balance import GRID
from .cords import aslant
from .crowd import Crowd
from .thing import Thing
from .touches import contact_tolerance

DENSER = 2.0  # times by which one thing of a stack may be denser than another
ROLLS = 0.2  # the slope that no ball rests on
SLIDES = 1.4  # and that nothing does
_SPOKES = np.array([-0.9, -0.65, 0.65, 0.9])  # sizes from a thing at which a slope is sounded


def weigh(thing: Thing, crowd: Crowd, space: Space) -> None:
    """Correct `overhang` and `steady` of a thing whose contacts have just been felt."""
    track = thing.track
    if not (track.resting and space.watchful) or track.last.noisy:
        return
    contacts = _contacts(thing)
    if not thing.based:
        if len(contacts) == 1 and not thing.supported:
            thing.overhang = aslant(thing, *contacts)
        return
    if not (thing.grounded or thing.held):
        laden = _laden(thing, contacts, crowd)
        thing.overhang = max(thing.overhang, laden, _against_a_side(thing, contacts))
    if not (track.last.whole and track.last.area and track.pinned.whole) or track.box.exact:
        return
    if not thing.grounded:
        if not (thing.held or thing.steady) and len(contacts) <= 1:
            thing.overhang = max(thing.overhang, _on_a_slope(thing, space))
    elif not is_ball(thing):
        beyond, poised = _tilted(thing, space)
        thing.steady &= not poised
        if beyond > 0 and (contacts or thing.held):
            thing.felt_at = -inf  # its prop may be taken away
        elif beyond > 0:
            thing.overhang = beyond


def is_ball(thing: Thing) -> bool:
    box = thing.track.box
    return len(set(box.extent)) == 1 and box.normal == ZERO and not box.exact


def _contacts(thing: Thing) -> set[Thing | None]:
    return {*thing.touching, *(t.other for t in thing.touches if t.until == thing.now)}


def _tilted(thing: Thing, space: Space) -> tuple[float, bool]:
    """How far the centre of mass is to one side of all that may touch the ground; and whether it
    is so near the end of what is seen to, that the thing may be starting to topple."""
    box, points, tolerance = thing.track.box, thing.track.points, thing.tolerance
    axes = np.array([(cos(box.yaw), sin(box.yaw)), (-sin(box.yaw), cos(box.yaw))])
    across, along = axes @ points[:, :2].T
    middle = float(axes[0] @ add(box.center, box.lean)[:2])
    leggy = thing.track.last.leggy  # so its feet may lie between two samples
    low = across[points[:, 2] < box.bottom + max(3.5 * tolerance, 0.2 * box.extent[2] * leggy)]
    if not len(low):
        return -inf, False
    left, right = float(low.min()), float(low.max())
    if min(middle - left, right - middle) > 0.15 * (right - left):
        return -inf, False
    ground = min(space.levels, key=lambda height: abs(height - box.bottom))
    columns = np.tile(np.linspace(across.min(), across.max(), GRID), 2)
    rows = along.min() + np.ptp(along) * np.repeat((0.25, 0.5), GRID)
    probes = np.full((2 * GRID, 3), ground + 1.5 * tolerance)
    probes[:, :2] = np.column_stack([columns, rows]) @ axes
    feet = np.append(low, columns[space.exposure(probes, POINT) != EXPOSED])
    beyond = max(feet.min() - middle, middle - feet.max()) - 0.05 * box.extent[0]
    return float(beyond), True


def _against_a_side(thing: Thing, contacts: set[Thing | None]) -> float:
    """The overhang of a thing that has been put against another's side, which bears nothing."""
    other = thing.supported_by
    if other is None or contacts != {other} or not thing.habits.travelled or thing.track.last.cut:
        return -inf
    box, theirs, beyond = thing.track.box, other.track.box, thing.balanced_on[1]
    beside = theirs.top > box.center[2] and side_gap(box, theirs) > -contact_tolerance(thing)
    return beyond if beside and beyond > 0.3 * min(box.extent[:2]) else -inf


def _on_a_slope(thing: Thing, space: Space) -> float:
    """How far the centre lies downhill of the point of contact, if the slope is too steep."""
    size, (x, y, z) = thing.size, thing.track.box.center
    ball, steepest = is_ball(thing), 0.0
    for turn in range(4):
        c, s = cos(turn * pi / 4) * size, sin(turn * pi / 4) * size
        heights = []
        for spoke in _SPOKES.tolist():
            height = _surface(x + spoke * c, y + spoke * s, z, size, space)
            if height is None:
                break
            heights.append((height - z) / size)
        else:
            slope, below = float(_SPOKES @ heights / (_SPOKES @ _SPOKES)), float(np.mean(heights))
            straight = np.abs(below + slope * _SPOKES - heights).max() < 0.07
            gap = -below / hypot(1, slope)
            if straight and (abs(gap - 0.5) < 0.1 if ball else 0 < gap < 0.6):
                steepest = max(steepest, abs(slope))
    if steepest < (ROLLS if ball else SLIDES):
        return -inf
    return size / 2 * steepest / hypot(1, steepest)


def _surface(x: float, y: float, z: float, size: float, space: Space) -> float | None:
    """The height of the surface that is seen at a place, within a few sizes of `z`."""
    column: Array = np.tile((x, y, z), (121, 1))
    column[:, 2] += np.linspace(-3 * size, 2 * size, len(column))
    covered = np.flatnonzero(space.exposure(column, POINT) != EXPOSED)
    if not len(covered) or covered[-1] == len(column) - 1:
        return None
    top = column[covered[-1] : covered[-1] + 1]
    return float(top[0, 2]) if space.survey(top, ZERO, 0.3 * size).occupied else None


def _laden(thing: Thing, contacts: set[Thing | None], crowd: Crowd) -> float:
    """The overhang of a thing together with all that it alone bears."""
    if not any(other and other.supported_by is thing for other in _near(thing, crowd)):
        return -inf
    bearers, stack = _bearers(thing, crowd), [thing]
    for lower in stack:
        stack += (t for t in _near(lower, crowd) if t not in stack and lower in _bearers(t, crowd))
    box, near = thing.track.box, contact_tolerance(thing)
    under = (box.outside((*b.track.box.center[:2], box.center[2])) < near for b in bearers)
    if not all(
        u or side_gap(box, b.track.box) < -near for u, b in zip(under, bearers, strict=True)
    ):
        return -inf  # it may be hinged or fixed to that one's side
    if thing.supported_by not in bearers or not contacts <= {*stack, *bearers}:
        return -inf
    for load in stack:
        free = load.seen and load.resting and load.track.form and not (load.held or load.driven)
        alone = load is thing or {*_bearers(load, crowd), *load.touching} <= {*stack}
        if not (free and alone) or load.track.last.cut:
            return -inf
    # How far back a bearer goes is hidden, so only the balance from side to side is judged.
    across = (cos(box.yaw), sin(box.yaw), 0.0)
    boxes = [load.track.box for load in stack]
    arms = [dot(add(each.center, each.lean), across) for each in boxes]
    ends = [dot((*corner, 0.0), across) for b in bearers for corner in b.track.box.corners()]
    least = inf
    for density in (1 / DENSER, DENSER):
        masses = [prod(each.extent) * (density if i else 1.0) for i, each in enumerate(boxes)]
        middle = float(np.average(arms, weights=masses))
        least = min(least, max(min(ends) - middle, middle - max(ends)))
    return least


def _near(thing: Thing, crowd: Crowd) -> Sequence[Thing]:
    return [other for other in crowd.near(thing.center, thing.size) if other is not thing]


def _bearers(thing: Thing, crowd: Crowd) -> list[Thing]:
    box, near = thing.track.box, contact_tolerance(thing)
    return [
        other
        for other in _near(thing, crowd)
        if abs(other.track.box.top - box.bottom) < 2 * near
        and other.track.box.center[2] < box.center[2]
        and side_gap(box, other.track.box) < near
    ]
