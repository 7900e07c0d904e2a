"""Many guesses at how an unseen thing moves, as the rows of one array."""

from __future__ import annotations

from math import cos, inf, pi, sin, sqrt

import numpy as np

from ..compiled import Array, kernel
from ..report import Vector
from ..snapshot import EXPOSED, OUTSIDE, SOLID, UNSEEN
from ..vectors import ZERO, spread_evenly

COUNT = 256
# Columns 0..2 are the place and 3..5 the velocity.
FRICTION, BOUNCE, WEIGHT = 6, 7, 8
ROAM = 9  # the distance through unseen space after which it meets something
WAIT = 10  # backwards: the time until it sets off, takes off or stops
FLOOR = 11
GONE = 12  # it has left the image, for good
DICE = 13  # three numbers in 0..1
COLUMNS = 16
_EVEN = np.array(spread_evenly(COUNT, 10))


def launch(place: Vector, velocity: Vector, doubt: Vector, friction: float, size: float) -> Array:
    """`doubt` holds the uncertainties of place, velocity and friction. Most guesses stay near
    what was measured and weigh most; the others try all that physics allows."""
    rows = np.zeros((COUNT, COLUMNS))
    likely = _EVEN[:, 0] < 0.4
    rows[:, :3] = place + doubt[0] * 2 * (_EVEN[:, 7:] - 0.5)
    rows[:, 3:6] = velocity + (doubt[1] * np.where(likely, 2, 6))[:, None] * (_EVEN[:, 1:4] - 0.5)
    near = np.maximum(friction + doubt[2] * 3 * (_EVEN[:, 4] - 0.5), 0)
    rows[:, FRICTION] = np.where(likely, near, 1.1 * _EVEN[:, 4] ** 2)
    rows[:, BOUNCE] = _EVEN[:, 5] * np.where(likely, 0.5, 0.95)
    rows[:, WEIGHT] = np.where(likely, 1.0, 0.03)
    rows[:, ROAM] = np.where(_EVEN[:, 0] > 0.7, size * 8 * _EVEN[:, 6] ** 2, inf)
    rows[:, WAIT] = _EVEN[:, 6]
    rows[:, DICE:] = _EVEN[:, 7:]
    return rows


def resample(rows: Array, speed: float) -> Array:
    """Many unlikely guesses from the places of a few, with up to `speed` more or less."""
    fresh = launch(ZERO, ZERO, (0.0, speed / 3, 0.1), 0.15, 1.0)
    fresh = fresh[fresh[:, WEIGHT] < 1]
    parents = rows[np.arange(len(fresh)) % len(rows)]
    fresh[:, :6] += parents[:, :6]
    fresh[:, ROAM] = parents[:, ROAM]
    return np.vstack([rows, fresh])


def dice(count: int) -> Array:
    return _EVEN[:count]


@kernel
def advance(rows: Array, dt: float, g: float, half: float, actors: Array) -> None:
    """Move on by `dt`. An actor is a row of place, half lengths, velocity and whether it moves."""
    for row in rows:
        row[5] -= g * dt
        for axis in range(3):
            row[axis] += row[3 + axis] * dt
        row[2] += g * dt * dt / 2
        rest = row[FLOOR] + half
        for actor in actors:
            dx, dy, dz = row[0] - actor[0], row[1] - actor[1], row[2] - actor[2]
            ux, uy = actor[6] - row[3], actor[7] - row[4]
            step = sqrt(ux * ux + uy * uy) * dt
            if abs(dx) > actor[3] + half + step or abs(dy) > actor[4] + half + step:
                continue
            if dz - row[5] * dt > actor[5] + 0.5 * half:
                if abs(dx) < actor[3] and abs(dy) < actor[4] and row[DICE] < 0.7:
                    rest = max(rest, actor[2] + actor[5] + half)  # it may land on top
            elif dz > -actor[5] - half and ux * dx + uy * dy > 0 and row[DICE + 1] > 0.15:
                # Any masses, and any glancing angle.
                share, angle = 2 * row[DICE + 2] ** 1.5, 1.6 * (row[DICE] - 0.5) ** 3 * 4
                row[3] += share * cos(angle) * (cos(angle) * ux - sin(angle) * uy)
                row[4] += share * cos(angle) * (sin(angle) * ux + cos(angle) * uy)
                row[DICE + 1] = 0.0
        if row[2] > rest:
            continue
        impact = max(-row[5] - g * dt, 0.0)
        row[2], row[5] = rest, impact * row[BOUNCE]
        speed = sqrt(row[3] * row[3] + row[4] * row[4])
        if row[WEIGHT] < 1 and row[FRICTION] > 0.15 and impact > sqrt(g * half):
            kick = 0.4 * row[DICE + 2] * impact  # a corner may strike first
            row[3] += kick * cos(2 * pi * row[DICE + 1])
            row[4] += kick * sin(2 * pi * row[DICE + 1])
            speed = sqrt(row[3] * row[3] + row[4] * row[4])
        kept = max(1 - row[FRICTION] * (g * dt + impact + row[5]) / (speed + 1e-12), 0.0)
        row[3], row[4] = row[3] * kept, row[4] * kept


@kernel
def deflect(rows: Array, starts: Array, codes: Array, anywhere: bool) -> bool:
    """Bounce off what was met since `starts`. Returns whether any crossed unseen space."""
    unseen = False
    for i in range(len(rows)):
        row = rows[i]
        dx, dy = row[0] - starts[i, 0], row[1] - starts[i, 1]
        if codes[i] == UNSEEN or anywhere:
            row[ROAM] -= sqrt(dx * dx + dy * dy)
            unseen |= row[WEIGHT] >= 1 and dx * dx + dy * dy > 0
        if codes[i] == SOLID or row[ROAM] < 0:
            c, s = cos(2.5 * (row[DICE] - 0.5) ** 3 * 4), sin(2.5 * (row[DICE] - 0.5) ** 3 * 4)
            keep = 1.7 * row[DICE + 2] - 1 if codes[i] != SOLID else -row[BOUNCE]
            row[3], row[4] = keep * (c * row[3] - s * row[4]), keep * (s * row[3] + c * row[4])
            row[0], row[1], row[ROAM] = starts[i, 0], starts[i, 1], inf
            if codes[i] == SOLID:
                row[2], row[5] = starts[i, 2], -row[BOUNCE] * row[5]
    return unseen


@kernel
def prune(rows: Array, codes: Array, summary: Array) -> int:
    """Drop the guesses that were seen to be wrong, and return how many are left. `summary` gets
    their mean place and velocity, their spread, how many have gone and the fastest speed."""
    kept, total = 0, 0.0
    for column in range(len(summary)):
        summary[column] = 0.0
    for i in range(len(rows)):
        if codes[i] == EXPOSED and not rows[i, GONE]:
            continue
        for column in range(COLUMNS):
            rows[kept, column] = rows[i, column]
        row = rows[kept]
        speed = sqrt(row[3] * row[3] + row[4] * row[4] + row[5] * row[5])
        if codes[i] == OUTSIDE and speed > 0:
            row[GONE] = 1.0
        kept, total = kept + 1, total + row[WEIGHT]
        for column in range(6):
            summary[column] += row[WEIGHT] * row[column]
        summary[7] += row[GONE]
        summary[8] = max(summary[8], 0.0 if row[GONE] else speed)
    for column in range(6):
        summary[column] /= total
    for i in range(kept):
        for axis in range(3):
            summary[6] += rows[i, WEIGHT] * (rows[i, axis] - summary[axis]) ** 2 / total
    summary[6] = sqrt(summary[6])
    return kept


@kernel
def rewind(rows: Array, dt: float, g: float, rest: float, size: float, headroom: float) -> None:
    """Move back by `dt`. A guess at rest waits, then is found to have slid or fallen there; one
    whose ROAM is 0 waits, then is found to have been set going there by something unseen."""
    for row in rows:
        row[WAIT] -= dt
        speed = sqrt(row[3] * row[3] + row[4] * row[4])
        due = row[WAIT] <= 0
        if row[ROAM] == 0 and due:
            row[3] = row[4] = row[5] = 0.0
            continue
        if speed == 0 and row[5] == 0:
            if not due:
                continue
            if row[DICE] < 0.2:
                row[5] = -sqrt(2 * g * (size + headroom * row[DICE + 1]))
            else:
                speed = 1e-9
                row[3], row[4] = speed * cos(7.85 * row[DICE]), speed * sin(7.85 * row[DICE])
            row[WAIT] = inf
        gain = 0.0
        if row[2] <= rest + 1e-9 and row[5] >= 0:
            fall = row[5] / max(row[BOUNCE], 0.3) if row[5] > g * dt else 0.0
            if not fall and row[WAIT] <= 0 and row[DICE + 2] < 0.4:  # it had just landed
                fall, row[WAIT] = sqrt(2 * g * size) * 3 * row[DICE + 1], inf
            gain = row[FRICTION] * (fall + row[5] if fall else g * dt) * (0.5 if fall else 1.0)
            row[2], row[5] = rest, -fall
        if speed > 0:
            row[3], row[4] = row[3] * (1 + gain / speed), row[4] * (1 + gain / speed)
        row[0], row[1] = row[0] - row[3] * dt, row[1] - row[4] * dt
        if row[2] > rest or row[5] < 0:
            row[2] = max(row[2] - row[5] * dt - g * dt * dt / 2, rest)
            row[5] += g * dt
