"""Where a thing was measured to be, and straight or parabolic fits through those places."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from typing import NamedTuple

from ..report import Vector
from ..snapshot import BOTTOM, LEFT, RIGHT, TOP, Silhouette
from ..vectors import ZERO, add, dot, sub

WINDOW = 0.095  # seconds that a fit of velocity spans at least
LONGEST = 0.45  # and at most
LATELY = 0.3  # seconds


@dataclass(slots=True, eq=False)
class Sample:
    time: float
    frame: int
    position: Vector
    sigma: float
    silhouette: Silhouette
    rested: float = 0.0  # seconds for which the thing had been at rest here
    after_gap: bool = False  # it was unseen just before
    airborne: bool = False  # surely clear of everything since the sample before
    bound: bool = False  # it was taken for a driven thing, so its contacts are not known
    gripped: bool = False
    footed: bool = False  # on something, or so near that it may have bounced off it


class Fit(NamedTuple):
    time: float  # the weighted middle of its samples
    position: Vector  # at that time
    velocity: Vector
    sigma: float
    speed_sigma: float  # infinite when the velocity is unknown
    airborne: bool

    def at(self, time: float) -> Vector:
        return add(self.position, self.velocity, time - self.time)


def locate(seen: Silhouette, form: Silhouette | None, guess: Vector | None) -> tuple[Vector, float]:
    """The middle of the whole thing, and its standard deviation, from a view that may be partial.

    `form` is a whole view. An edge that is the thing's own anchors it; where there is none, the
    `guess` is only moved as far as it takes to hold all that is seen.
    """
    known = seen if seen.whole or form is None else form
    size = max(known.width, known.height)
    # The mean depth of a compact thing's visible side lies this far before its middle.
    position = add(seen.middle, seen.ahead, 0.35 * sqrt(known.area))
    sigma = 0.3 * seen.grain + 0.5 * seen.noise + 0.01 * size
    if seen.whole:
        return position, sigma
    if form is None:
        return position, sigma + size * (0.1 + seen.covered)
    for axis, unseen, low, high in (
        (seen.right, form.width - seen.width, LEFT, RIGHT),
        (seen.up, form.height - seen.height, BOTTOM, TOP),
    ):
        room, cut = max(unseen, 0.0) / 2, seen.cut & (low | high)
        if cut in (low, high):
            shift = room if cut == high else -room
        else:
            shift = min(max(dot(sub(guess, position), axis), -room), room) if guess else 0.0
            sigma += 0.4 * room
        position = add(position, axis, shift)
    return position, sigma + size * (0.03 + 0.2 * max(1 - seen.area / (form.area or 1.0), 0.0))


def lately(samples: Sequence[Sample]) -> Sequence[Sample]:
    """The last moments of a path, and at least three samples if there are so many."""
    count = sum(sample.time > samples[-1].time - LATELY for sample in samples)
    return samples[-max(count, 3) :]


def window(samples: Sequence[Sample], start: int, way: int) -> tuple[list[Sample], bool]:
    """Unbroken samples from `start` on, forwards or backwards; and whether more would not help."""
    taken = [samples[start]]
    first, good = samples[start], 0
    for i in range(start + way, len(samples) if way > 0 else -1, way):
        sample = samples[i]
        if (sample if way > 0 else taken[-1]).after_gap or sample.rested or first.rested:
            return taken, True
        taken.append(sample)
        good += sample.silhouette.whole
        span = abs(sample.time - first.time)
        enough = good + first.silhouette.whole >= 3 and span > WINDOW * (
            1 + sample.silhouette.ragged
        )
        if enough or (span > LONGEST and len(taken) >= 3):
            return taken, True
    return taken, False


def fit_line(samples: Sequence[Sample]) -> Fit:
    """Weighted least squares. A bend or a jump among the samples widens the uncertainties."""
    first = samples[0]
    if first.rested:
        return Fit(first.time, first.position, ZERO, first.sigma, first.sigma / first.rested, False)
    if len(samples) == 1:
        return Fit(first.time, first.position, ZERO, first.sigma, inf, first.airborne)
    x0, y0, z0 = first.position
    total = st = stt = sx = sy = sz = stx = sty = stz = sqq = 0.0
    airborne = True
    for sample in samples:
        w, t = sample.sigma**-2, sample.time - first.time
        x, y, z = sample.position
        x, y, z = x - x0, y - y0, z - z0
        total, st, stt = total + w, st + w * t, stt + w * t * t
        sx, sy, sz = sx + w * x, sy + w * y, sz + w * z
        stx, sty, stz = stx + w * t * x, sty + w * t * y, stz + w * t * z
        sqq += w * (x * x + y * y)
        airborne &= sample.airborne
    t = st / total
    spread = max(stt - st * t, 1e-30)
    vx, vy, vz = (stx - sx * t) / spread, (sty - sy * t) / spread, (stz - sz * t) / spread
    misfit = sqq - (sx * sx + sy * sy) / total - (vx * vx + vy * vy) * spread
    scale = sqrt(max(misfit / (len(samples) - 2), 1.0)) if len(samples) > 2 else 2.0
    position = (x0 + sx / total, y0 + sy / total, z0 + sz / total)
    sigma, speed_sigma = scale / sqrt(total), scale / sqrt(spread)
    return Fit(first.time + t, position, (vx, vy, vz), sigma, speed_sigma, airborne)


def fit_acceleration(samples: Sequence[Sample], axis: Vector) -> tuple[float, float]:
    """Along a unit direction, with its standard deviation."""
    origin = samples[0]
    rows = [
        (s.sigma**-2, s.time - origin.time, dot(sub(s.position, origin.position), axis))
        for s in samples
    ]
    s0 = s1 = s2 = s3 = 0.0
    for w, t, _ in rows:
        s0, s1, s2, s3 = s0 + w, s1 + w * t, s2 + w * t * t, s3 + w * t**3
    # Make t squared orthogonal to 1 and t; its coefficient then stands alone.
    slope = (s3 - s1 * s2 / s0) / max(s2 - s1 * s1 / s0, 1e-30)
    offset = (s2 - slope * s1) / s0
    norm = along = 0.0
    for w, t, x in rows:
        curve = t * t - slope * t - offset
        norm, along = norm + w * curve * curve, along + w * curve * x
    return (2 * along / norm, 2 / sqrt(norm)) if len(rows) > 2 and norm > 0 else (0.0, inf)
