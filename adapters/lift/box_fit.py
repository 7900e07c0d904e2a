"""An amodal box, and a centre of mass, for the points of a visible surface."""

from __future__ import annotations

from math import atan2, cos, inf, pi, sin, sqrt

import numpy as np

from plausibility.boxes import Box
from plausibility.compiled import Array, helper, kernel
from plausibility.snapshot import Sighting
from plausibility.vectors import add

SLICES = 12  # across the box, for the centre of mass


def fit_box(sighting: Sighting) -> Box:
    seen = sighting.silhouette
    if ball := _as_ball(sighting):
        return ball
    out = np.empty(14)
    _fit(sighting.points, *seen.ahead, seen.distance, seen.grain, seen.noise, out)
    x, y, z, width, depth, height, yaw, guessed, thinness, nx, ny, nz, lx, ly = out.tolist()
    return Box(
        (x, y, z), (width, depth, height), yaw, guessed > 0, thinness, (nx, ny, nz), (lx, ly, 0.0)
    )


def _as_ball(sighting: Sighting) -> Box | None:
    """A ball shows less of its height and depth than anything else, but its outline gives both."""
    seen = sighting.silhouette
    width, height = seen.width, seen.height
    if not (
        seen.whole and 0.88 < width / height < 1.14 and 0.68 < seen.area / width / height < 0.9
    ):
        return None
    size = (width + height) / 2
    center = add(seen.middle, seen.ahead, 0.35 * sqrt(seen.area))
    radii = np.sqrt(np.square(sighting.points - center).sum(1))
    mean = radii.sum() / len(radii)
    variance = radii @ radii / len(radii) - mean * mean
    if variance > (0.035 * size + seen.noise) ** 2 or abs(mean / size - 0.5) > 0.08:
        return None
    return Box(center, (size, size, size), atan2(-seen.ahead[0], seen.ahead[1]))


@kernel
def _fit(
    points: Array,
    ax: float,
    ay: float,
    az: float,
    distance: float,
    grain: float,
    noise: float,
    out: Array,
) -> None:
    yaw = best = 0.0
    least = inf
    step = pi / 16
    for trial in range(16):  # eight turns, then halving steps about the best
        if trial < 8:
            yaw = trial * step
        elif trial % 2 == 0:
            step /= 2
            yaw = best + step
        else:
            yaw -= 2 * step
        cost = _looseness(points, cos(yaw), sin(yaw))
        if cost < least:
            least, best = cost, yaw
    yaw = best
    for _ in range(3):  # name the axes so that the second points away from the camera
        if ay * cos(yaw) - ax * sin(yaw) < abs(ax * cos(yaw) + ay * sin(yaw)):
            yaw += pi / 2
    c, s = cos(yaw), sin(yaw)
    left, right, front, back = _bounds(points, c, s)
    bottom, top = inf, -inf
    for i in range(len(points)):
        bottom, top = min(bottom, points[i, 2]), max(top, points[i, 2])
    # Things are mostly alike front and back, so the highest points lie about the middle.
    middle, count, foremost = 0.0, 0.0, inf
    for i in range(len(points)):
        if points[i, 2] > top - 0.7 * grain - 2 * noise:
            along = c * points[i, 1] - s * points[i, 0]
            middle, count, foremost = middle + along, count + 1, min(foremost, along)
    usual = min(right - left, top - bottom)
    _plane(points, noise, out)
    if out[8] > 0.25 and foremost - front > 0.25 * (back - front):  # a flat top shows its own end
        mirrored = 2 * middle / count - front - 2 * noise
        back = max(back, min(mirrored, front + max(right - left, top - bottom)))
    sees_top = (-az - (top - bottom) / 2 / distance) * usual > 3 * grain
    sees_side = abs(ax * c + ay * s) > 0.5 and back - front > 2 * grain
    out[7] = not (sees_top or sees_side or back - front > 0.7 * usual)
    if out[7]:
        back = front + 0.7 * usual
    if noise > 0.1 * grain and az < -0.1:  # what the outline loses is long on a slanting top
        back += min(1.3 * grain * (1 / -az - 1), 0.5 * (back - front))
    across, along = (left + right) / 2, (front + back) / 2
    out[0], out[1], out[2] = c * across - s * along, s * across + c * along, (bottom + top) / 2
    rim = grain * (2.2 if noise > 0.1 * grain else 1.0)  # a ragged outline is sampled well inside
    out[3], out[4], out[5] = right - left + rim, back - front + rim, top - bottom + rim
    out[6] = yaw
    lean = _lean(points, c, s, left, right, bottom)
    out[12], out[13] = c * lean, s * lean


@helper
def _bounds(points: Array, c: float, s: float) -> tuple[float, float, float, float]:
    left = front = inf
    right = back = -inf
    for i in range(len(points)):
        x, y = c * points[i, 0] + s * points[i, 1], c * points[i, 1] - s * points[i, 0]
        left, right, front, back = min(left, x), max(right, x), min(front, y), max(back, y)
    return left, right, front, back


@helper
def _looseness(points: Array, c: float, s: float) -> float:
    """Area alone cannot choose for the L of two faces, so the points must also hug the sides."""
    left, right, front, back = _bounds(points, c, s)
    total = 0.0
    for i in range(len(points)):
        x, y = c * points[i, 0] + s * points[i, 1], c * points[i, 1] - s * points[i, 0]
        total += min(min(x - left, right - x), min(y - front, back - y))
    return total / len(points) + 0.5 * sqrt((right - left) * (back - front))


@helper
def _plane(points: Array, noise: float, out: Array) -> None:
    """The direction of least spread, from the covariance's adjugate, and the thinness along it."""
    n = len(points)
    mx = my = mz = xx = xy = xz = yy = yz = zz = 0.0
    for i in range(n):
        mx, my, mz = mx + points[i, 0] / n, my + points[i, 1] / n, mz + points[i, 2] / n
    for i in range(n):
        x, y, z = points[i, 0] - mx, points[i, 1] - my, points[i, 2] - mz
        xx, xy, xz = xx + x * x / n, xy + x * y / n, xz + x * z / n
        yy, yz, zz = yy + y * y / n, yz + y * z / n, zz + z * z / n
    a, b, c = yy * zz - yz * yz, xz * yz - xy * zz, xy * yz - xz * yy
    d, e, f = xx * zz - xz * xz, xy * xz - xx * yz, xx * yy - xy * xy
    nx, ny, nz = 0.48, 0.6, 0.64
    for _ in range(8):
        nx, ny, nz = a * nx + b * ny + c * nz, b * nx + d * ny + e * nz, c * nx + e * ny + f * nz
        norm = sqrt(nx * nx + ny * ny + nz * nz) + 1e-150
        nx, ny, nz = nx / norm, ny / norm, nz / norm
    low, high, least = inf, -inf, 0.0
    for i in range(n):
        along = (points[i, 0] - mx) * nx + (points[i, 1] - my) * ny + (points[i, 2] - mz) * nz
        low, high, least = min(low, along), max(high, along), least + along * along / n
    rest = xx + yy + zz - least
    second = (rest - sqrt(max(rest * rest - 4 * (a + d + f - least * rest), 0.0))) / 2
    out[8] = max(high - low - 4 * noise, 0.0) / sqrt(10 * second) if second > 1e-12 else 1.0
    out[9], out[10], out[11] = nx, ny, nz


@helper
def _lean(points: Array, c: float, s: float, left: float, right: float, bottom: float) -> float:
    """How far the mass lies to the right of the middle, weighing each slice by its height."""
    width = (right - left) / SLICES + 1e-12
    moment = mass = 0.0
    for part in range(SLICES):
        low, high = inf, bottom
        for i in range(len(points)):
            if abs(c * points[i, 0] + s * points[i, 1] - left - (part + 0.5) * width) < 0.6 * width:
                low, high = min(low, points[i, 2]), max(high, points[i, 2])
        if low < inf:
            moment += (high - low) * (part + 0.5 - SLICES / 2) * width
            mass += high - low
    return moment / mass if mass > 0 else 0.0
