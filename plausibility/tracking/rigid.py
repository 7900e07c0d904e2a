"""Could two views be of one rigid thing? Seek the turn under which neither sticks out into
space that the other shows to be empty."""

from __future__ import annotations

from functools import cache
from math import atan2, cos, inf, sin, sqrt

import numpy as np
from scipy.spatial.transform import Rotation

from ..compiled import Array, helper, kernel
from ..snapshot import Relief
from ..vectors import spread_evenly

TURNS = 400  # tried coarsely, when the thing may have turned any way
REFINED = 16  # of those, the best
PLAIN = 18  # turns that are always refined, since wrong ones can look better at first
SLIDE = 0.2  # of its size, the error in a view's centre that costs nothing


def misfit_unturned(a: Relief, b: Relief, size: float, good: float) -> float:
    """The root mean square of what sticks out, in sizes, if the thing has hardly turned. The
    search stops once it is `good`."""
    return refine(a, b, size, b.axes @ a.axes.T, good)


def misfit_turned(a: Relief, b: Relief, size: float, good: float) -> float:
    """The same if it may have turned any way."""
    x, y, _ = a.axes[2] + b.axes[2]
    yaw = atan2(y, x)
    facing = np.array([[cos(yaw), sin(yaw), 0], [-sin(yaw), cos(yaw), 0], [0, 0, 1]])
    turns = b.axes @ facing.T @ _turns() @ (facing @ a.axes.T)
    coarse = np.empty(len(turns))
    _screen(_arguments(a, size), _arguments(b, size), turns, coarse)
    best = inf
    ranked = np.argsort(coarse)
    first = ranked[:REFINED].tolist()
    for index in first + [i for i in ranked.tolist() if i < PLAIN and i not in first]:
        best = min(best, refine(a, b, size, turns[index], good, max(1.15 * best, 3 * good)))
        if best <= good:
            break
    return best


def misfit_upright(a: Relief, b: Relief, size: float, good: float) -> float:
    """The same if it has turned about the vertical alone."""
    yaws = Rotation.from_rotvec(np.outer(np.arange(0, 360, 30), (0, 0, 1)), degrees=True)
    return min(refine(a, b, size, b.axes @ yaw @ a.axes.T, good) for yaw in yaws.as_matrix())


def refine(a: Relief, b: Relief, size: float, turn: Array, good: float, poor: float = inf) -> float:
    """Improve `turn`, from a's axes to b's, in place. Returns its misfit. One that coarse steps
    leave `poor` gets no fine ones."""
    return _descend(_arguments(a, size), _arguments(b, size), turn, good, poor)


Arguments = tuple[Array, Array, Array, float, float, float, float, float]


def _arguments(view: Relief, size: float) -> Arguments:
    across, along = 0.5 * view.grain, 0.5 * view.grain + 2 * view.noise
    return view.points, view.front, view.beyond, view.cell, view.distance, across, along, size


@cache
def _turns() -> Array:
    """Turns about the level line of sight (x) and about the vertical; then turns of every kind."""
    rolls, yaws = (
        np.outer(np.arange(30, 360, 30), (1, 0, 0)),
        np.outer(np.arange(45, 360, 45), (0, 0, 1)),
    )
    simple = Rotation.from_rotvec(np.vstack([rolls, yaws]), degrees=True)
    u, v, w = np.array(spread_evenly(TURNS, 3)).T * [[1], [2 * np.pi], [2 * np.pi]]
    low, high = np.sqrt(1 - u), np.sqrt(u)
    even = np.column_stack([low * np.sin(v), low * np.cos(v), high * np.sin(w), high * np.cos(w)])
    return np.concatenate([simple.as_matrix(), Rotation.from_quat(even).as_matrix()])


@kernel
def _screen(a: Arguments, b: Arguments, turns: Array, out: Array) -> None:
    shift = np.zeros(3)
    for i in range(len(turns)):
        out[i] = _cost(a, b, turns[i], shift, len(a[0]) // 5)


@kernel
def _descend(a: Arguments, b: Arguments, turn: Array, good: float, poor: float) -> float:
    """A pattern search over three angles and three shifts."""
    size = a[7]
    shift = np.zeros(3)
    step, count = 0.16, len(a[0]) // 2
    best = _cost(a, b, turn, shift, count)
    for _ in range(40):
        if best < 0.5 * good * good or step < (0.05 if best > poor * poor else 0.015):
            break
        before = best
        for move in range(6):
            for sign in range(-1, 2, 2):
                _move(turn, shift, move, sign * step, size)
                cost = _cost(a, b, turn, shift, count)
                if cost < best:
                    best = cost
                    break
                _move(turn, shift, move, -sign * step, size)
        if best > 0.93 * before:
            step /= 2
    return sqrt(_cost(a, b, turn, shift, len(a[0])))


@helper
def _move(turn: Array, shift: Array, move: int, amount: float, size: float) -> None:
    if move < 3:
        shift[move] += 0.4 * amount * size
        return
    i, j, c, s = move % 3, (move + 1) % 3, cos(amount), sin(amount)
    for k in range(3):
        turn[i, k], turn[j, k] = c * turn[i, k] - s * turn[j, k], s * turn[i, k] + c * turn[j, k]


@helper
def _cost(a: Arguments, b: Arguments, r: Array, t: Array, count: int) -> float:
    total, size = 0.0, a[7]
    p, q = a[0], b[0]
    for i in range(count):
        x, y, z = p[i, 0], p[i, 1], p[i, 2]
        total += _stray(
            b[1], b[2], b[3], b[4], b[5], b[6],
            r[0, 0] * x + r[0, 1] * y + r[0, 2] * z + t[0],
            r[1, 0] * x + r[1, 1] * y + r[1, 2] * z + t[1],
            r[2, 0] * x + r[2, 1] * y + r[2, 2] * z + t[2],
        )  # fmt: skip
        x, y, z = q[i, 0] - t[0], q[i, 1] - t[1], q[i, 2] - t[2]
        total += _stray(
            a[1], a[2], a[3], a[4], a[5], a[6],
            r[0, 0] * x + r[1, 0] * y + r[2, 0] * z,
            r[0, 1] * x + r[1, 1] * y + r[2, 1] * z,
            r[0, 2] * x + r[1, 2] * y + r[2, 2] * z,
        )  # fmt: skip
    slid = max(sqrt(t[0] * t[0] + t[1] * t[1] + t[2] * t[2]) / size - SLIDE, 0.0)
    return float(total / (2 * count * size * size) + 0.1 * slid * slid)


@helper
def _stray(
    front: Array,
    beyond: Array,
    cell: float,
    distance: float,
    across: float,
    along: float,
    x: float,
    y: float,
    z: float,
) -> float:
    """The square of how far a point lies inside a view's empty space."""
    side = len(front)
    scale = distance / (max(distance + z, 0.1 * distance) * cell)
    u, v = x * scale + side / 2 - 0.5, y * scale + side / 2 - 0.5
    cu, cv = min(max(u, 0.0), side - 1.001), min(max(v, 0.0), side - 1.001)
    i, j = int(cu), int(cv)
    du, dv = cu - i, cv - j
    out = (beyond[j, i] * (1 - du) + beyond[j, i + 1] * du) * (1 - dv)
    out += (beyond[j + 1, i] * (1 - du) + beyond[j + 1, i + 1] * du) * dv
    if out > 0:
        out += (abs(u - cu) + abs(v - cv)) * cell
    stray = max(out - across, front[int(cv + 0.5), int(cu + 0.5)] - z - along, 0.0)
    return float(stray * stray)
