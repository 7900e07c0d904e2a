"""How near every other surface comes to a box, labelled or not."""

from __future__ import annotations

from math import cos, inf, sin, sqrt

from plausibility.compiled import Array, helper, kernel

from .lens import BLEED, FX, NOISE, SLIP, to_image, to_world
from .probes import EMPTY, flying, look

LINES = 20  # rows and columns scanned; each is read closely, so that even a string is met
# A row of the result: the three least distances beneath, beside and above, then these.
SIDES, FRESH = 9, 10
COLUMNS = 11


@kernel
def scan(
    depth: Array,
    labels: Array,
    lens: Array,
    backdrop: Array,
    backdrop_lens: Array,
    levels: Array,
    center: tuple[float, float, float],
    extent: tuple[float, float, float],
    yaw: float,
    own: int,
    reach: float,
    slack: float,
    out: Array,
) -> None:
    """Points within `slack` of the box's base count as beneath it, and of its lid as above."""
    height, width = depth.shape
    noisy = lens[BLEED] > 0 and lens[NOISE] * lens[FX] > 0.1
    c, s = cos(yaw), sin(yaw)
    hx, hy, hz = extent[0] / 2, extent[1] / 2, extent[2] / 2
    for index in range(len(out)):
        for column in range(COLUMNS):
            out[index, column] = 0.0 if column >= SIDES else inf
    u0 = v0 = nearest = inf
    u1 = v1 = farthest = -inf
    for corner in range(8):
        x = (hx + reach) * (1 if corner & 1 else -1)
        y = (hy + reach) * (1 if corner & 2 else -1)
        z = (hz + reach) * (1 if corner & 4 else -1)
        pu, pv, far = to_image(
            lens, center[0] + c * x - s * y, center[1] + s * x + c * y, center[2] + z
        )
        u0, u1, v0, v1 = min(u0, pu), max(u1, pu), min(v0, pv), max(v1, pv)
        nearest, farthest = min(nearest, far), max(farthest, far)
    if nearest <= 1e-6:
        u0, v0, u1, v1, nearest = 0.0, 0.0, float(width), float(height), 1e-6
    left, right = int(min(max(u0, 0.0), width)), int(max(min(u1 + 1, width), 0.0))
    top, bottom = int(min(max(v0, 0.0), height)), int(max(min(v1 + 1, height), 0.0))
    for dv in range(2):
        first, last = (left, right) if dv else (top, bottom)
        low, high = (top, bottom) if dv else (left, right)
        for line in range(first, last, (last - first) // LINES + 1):
            previous = -1
            for at in range(low, high):
                u, v = (line, at) if dv else (at, line)
                index, far = labels[v, u], float(depth[v, u])
                # Within one label, every other pixel will do.
                skip, previous = index == previous and at & 1, index
                if skip or index == own or not nearest < far < farthest:
                    continue
                px, py, pz = to_world(lens, float(u), float(v), far)
                dx, dy, z = px - center[0], py - center[1], pz - center[2]
                x, y = c * dx + s * dy, c * dy - s * dx
                gx, gy, gz = max(abs(x) - hx, 0.0), max(abs(y) - hy, 0.0), max(abs(z) - hz, 0.0)
                distance = sqrt(gx * gx + gy * gy + gz * gz)
                if distance > reach or _ignored(labels, lens, levels, own, u, v, far, pz):
                    continue
                if noisy and flying(depth, lens, u, v):
                    continue
                over = z > hz - slack and gx + gy < slack
                place = 0 if z < slack - hz else 6 if over else 3
                row = out[index]
                if place == 3 and distance < 2 * slack:
                    side = (1 if x > 0 else 2) if abs(x) - hx > abs(y) - hy else (4 if y > 0 else 8)
                    row[SIDES] = int(row[SIDES]) | side
                if row[FRESH] < 4 and look(backdrop, backdrop_lens, px, py, pz, slack)[0] == EMPTY:
                    row[FRESH] += 1
                for rank in range(place, place + 3):
                    if distance < row[rank]:
                        row[rank], distance = distance, row[rank]


@helper
def _ignored(
    labels: Array, lens: Array, levels: Array, own: int, u: int, v: int, far: float, z: float
) -> bool:
    """Level ground, and the fringe of the thing's own mask, which may be the thing itself."""
    for i in range(len(levels)):
        if abs(z - levels[i]) < far * (0.7 / lens[FX] + lens[SLIP] + 3 * lens[NOISE] * far):
            return True
    step = int(lens[BLEED])
    if step:
        for row in range(max(v - step, 0), min(v + step + 1, labels.shape[0]), step):
            for column in range(max(u - step, 0), min(u + step + 1, labels.shape[1]), step):
                if labels[row, column] == own:
                    return True
    return False
