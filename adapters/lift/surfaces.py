"""Sampling each instance's surface and outline, along a mesh of rows and columns."""

from __future__ import annotations

from math import inf, sqrt

import numpy as np

from plausibility.compiled import Array, helper, kernel

from .instances import COUNT, SUM_U, SUM_V, U0, U1, V0, V1
from .lens import BLEED, FX, FY, NOISE, to_world
from .probes import flying

SAMPLES = 120  # wanted inside an instance
ROOM = 480  # for those and its outline
FIELDS = 28  # in a row of measures
BINS = 48  # of depth, in which gaps are sought
SHADOW = 0.04  # radians: the widest stereo shadow, which falls on the farther side of an edge
PROBE = 5  # pixels on either side of a mask's edge within which depth's own edge is sought


@kernel
def measure(
    depth: Array,
    rgb: Array,
    labels: Array,
    table: Array,
    lens: Array,
    levels: Array,
    points: Array,
    measures: Array,
    overshoot: Array,
    only: int,
) -> None:
    """Fill `points` and `measures` for each instance, or `only` one, and count mask edges by their
    overshoot."""
    samples = np.empty((ROOM, 4))  # u, v, depth, weight
    edges = np.empty((ROOM, 4))  # side, place along that side's axis, covered, stepped
    bins = np.empty((BINS, 1))
    for index in range(max(only, 0), len(table) if only < 0 else only + 1):
        row = table[index]
        found, crossed = _sample(depth, labels, index, row, lens, samples, edges, overshoot)
        if found:
            span = max(row[U1] - row[U0], row[V1] - row[V0]) + 1.0
            sampled, found = found, _trim(samples, found, span, lens, bins)
            found = _lift_off(samples, found, lens, levels)
            measures[index, 27] = 1 - found / sampled
        measures[index, 0] = found
        if found:
            _lift(samples, found, row, lens, points[index], measures[index])
            _paint(samples, found, row, rgb, measures[index])
            _cuts(edges, crossed, row, measures[index])


@helper
def _sample(
    depth: Array,
    labels: Array,
    index: int,
    row: Array,
    lens: Array,
    samples: Array,
    edges: Array,
    overshoot: Array,
) -> tuple[int, int]:
    height, width = labels.shape
    stride = int(sqrt(row[COUNT] / SAMPLES)) + 1
    if row[U1] - row[U0] == width - 1:  # scenery needs few
        stride *= 2
    inset = min(int(lens[BLEED]), (min(row[U1] - row[U0], row[V1] - row[V0]) + 1) // 4)
    broad = row[COUNT] > 12 * max(row[U1] - row[U0], row[V1] - row[V0])
    wary = inset > 0 and broad
    found = crossed = 0
    for dv in range(2):  # along rows, then along columns
        du = 1 - dv
        first, last = (row[U0], row[U1]) if dv else (row[V0], row[V1])
        low, high = (row[V0], row[V1]) if dv else (row[U0], row[U1])
        first, last = first + inset, last - inset
        pitch = max(stride * (1 + dv), (last - first) // 40 + 1)
        for unclipped in range(first, last + pitch, pitch):
            line, at = min(unclipped, last), low
            while at <= high:
                start = at
                while at <= high and labels[at * dv + line * du, at * du + line * dv] == index:
                    at += 1
                if at == start:
                    at += 1
                    continue
                inner = min(inset, (at - start - 1) // 2)
                for way in range(-1, 2, 2):
                    end = start if way < 0 else at - 1
                    if crossed < ROOM:
                        edges[crossed, 0], edges[crossed, 1] = 2 * dv + (way > 0), end
                        u, v = end * du + line * dv, end * dv + line * du
                        reach = (inner, at - start - 1 - inner)
                        _edge(depth, lens, u, v, way * du, way * dv, reach, edges[crossed])
                        if at - start > 2 * PROBE:
                            _overshoot(depth, lens, u, v, way * du, way * dv, overshoot)
                        crossed += 1
                place, stop = start + inner, at - 1 - inner
                while place <= stop and found < ROOM:
                    u, v = place * du + line * dv, place * dv + line * du
                    if 1e-4 < depth[v, u] < 1e8:
                        room = 0  # pixels to the mask's edge, up to 3
                        for step in range(1, 4):
                            if (
                                labels[max(v - step, 0), u] != index
                                or labels[min(v + step, height - 1), u] != index
                                or labels[v, max(u - step, 0)] != index
                                or labels[v, min(u + step, width - 1)] != index
                            ):
                                break
                            room = step
                        astray = wary and _astray(depth, lens, u, v)
                        if broad and not room and lens[NOISE] * lens[FX] * depth[v, u] > 0.1:
                            astray |= flying(depth, lens, u, v)
                        if room >= min(inset, 3) and not astray:
                            samples[found, 0], samples[found, 1] = u, v
                            samples[found, 2] = depth[v, u]
                            samples[found, 3] = 1.0 if room == 3 else 0.002 + 0.03 * room * room
                            found += 1
                    if place == stop:
                        break
                    place = stop if dv else min((place // stride + 1) * stride, stop)
    return found, crossed


@helper
def _astray(depth: Array, lens: Array, u: int, v: int) -> bool:
    """Whether a pixel lies at a step in depth, where a ragged mask cannot be trusted."""
    height, width = depth.shape
    z = depth[v, u]
    most = z * (10 / lens[FX] + 5 * lens[NOISE] * z)
    for way in range(-1, 2, 2):
        for other in (
            depth[min(max(v + 2 * way, 0), height - 1), u],
            depth[v, min(max(u + 2 * way, 0), width - 1)],
        ):
            if not abs(other - z) < most:
                return True
    return False


@helper
def _edge(
    depth: Array, lens: Array, u: int, v: int, du: int, dv: int, reach: tuple[int, int], edge: Array
) -> None:
    """Whether the outline at (u, v), facing (du, dv), borders something nearer or any step. The
    thing's own depth is sought between the two distances of `reach`."""
    height, width = depth.shape
    bleed, inset = int(lens[BLEED]), reach[0]
    ui, vi = u - inset * du, v - inset * dv
    while not depth[vi, ui] > 0 and inset < min(SHADOW * lens[FX] * (bleed > 0), reach[1]):
        ui, vi, inset = ui - du, vi - dv, inset + 1
    inside = float(depth[vi, ui])
    edge[2] = edge[3] = 0.0
    for step in range(1 + bleed, 2 + 3 * bleed):
        uo, vo = u + step * du, v + step * dv
        if not (0 <= uo < width and 0 <= vo < height):
            edge[2] = step == 1 + bleed
            return
        outside = float(depth[vo, uo])
        if outside > 0 and 0 < inside < inf:
            pixel, noise = inside / lens[FX], lens[NOISE] * inside * inside
            least = (2 + step + inset) * pixel + 3 * noise
            if outside < inside - least:
                # The ground in front of a thing is nearer too, but no higher than the thing.
                base = to_world(lens, float(ui), float(vi), inside)[2]
                rise = to_world(lens, float(uo), float(vo), outside)[2] - base
                ground = base < lens[11] and -3 * least < rise < 0.5 * pixel + noise
                uf, vf = min(max(uo + 2 * du, 0), width - 1), min(max(vo + 2 * dv, 0), height - 1)
                if ground and outside < inside - 2 * least and depth[vf, uf] > 0:  # and it is level
                    drop = base + rise - to_world(lens, float(uf), float(vf), depth[vf, uf])[2]
                    ground = abs(drop) < pixel + 2 * noise
                edge[2] = not ground or outside < 0.8 * inside
            # Inverse depth is linear across a plane.
            ub, vb = ui - (step + inset) * du, vi - (step + inset) * dv
            behind = float(depth[vb, ub]) if 0 <= ub < width and 0 <= vb < height else 0.0
            bend = abs(1 / outside - 2 / inside + 1 / behind) * inside * inside
            edge[3] = behind > 0 and bend > 0.5 * pixel + 7 * noise
            return


@helper
def _overshoot(depth: Array, lens: Array, u: int, v: int, du: int, dv: int, counts: Array) -> None:
    """Count how far inside the mask's edge there is a step in depth, if there is a clear one."""
    height, width = depth.shape
    if not (0 <= u + PROBE * du < width and 0 <= v + PROBE * dv < height):
        return
    first = previous = float(depth[v - PROBE * dv, u - PROBE * du])
    if not 0 < first < inf:
        return
    steepest, where = 0.0, 0
    for step in range(1 - PROBE, PROBE + 1):
        here = float(depth[v + step * dv, u + step * du])
        if here > 0:
            if abs(1 / here - 1 / previous) > steepest:
                steepest, where = abs(1 / here - 1 / previous), step
            previous = here
    least = 3 * PROBE / (lens[FX] * first) + 8 * lens[NOISE]
    if steepest > max(least, 0.5 * abs(1 / previous - 1 / first)):
        counts[max(1 - where, 0)] += 1


@helper
def _trim(samples: Array, found: int, span: float, lens: Array, bins: Array) -> int:
    """Drop samples that a gap in depth parts from the instance's interior."""
    nearest, total, weight = inf, 0.0, 0.0
    for i in range(found):
        nearest = min(nearest, samples[i, 2])
        total += samples[i, 3] / samples[i, 2]
        weight += samples[i, 3]
    usual = weight / total
    # A face seen at a grazing angle has gaps too, so where masks fit well only wide ones count,
    # unless depth is so noisy that it will have flying pixels.
    share = 0.2 if lens[BLEED] or lens[NOISE] * lens[FX] * usual > 0.1 else 1.0
    width = usual * max((share * span + 2) / lens[FX], 3 * lens[NOISE] * usual)
    for b in range(BINS):
        bins[b, 0] = 0.0
    for i in range(found):
        bins[int(min((samples[i, 2] - nearest) / width, BINS - 1.0)), 0] += samples[i, 3]
    start = 0
    while start < BINS:  # give each bin the weight of its whole cluster
        end, cluster = start, 0.0
        while end < BINS and bins[end, 0] > 0:
            cluster += bins[end, 0]
            end += 1
        for b in range(start, end):
            bins[b, 0] = cluster
        start = end + 1
    heaviest = 0.0
    for b in range(BINS):
        heaviest = max(heaviest, bins[b, 0])
    kept = 0
    for i in range(found):
        if bins[int(min((samples[i, 2] - nearest) / width, BINS - 1.0)), 0] > 0.2 * heaviest:
            for column in range(4):
                samples[kept, column] = samples[i, column]
            kept += 1
    return kept


@helper
def _lift_off(samples: Array, found: int, lens: Array, levels: Array) -> int:
    """Drop the samples on level ground, if there are many and the rest stand well clear."""
    grounded = clear = 0
    for i in range(found):
        far = samples[i, 2]
        z, apart = to_world(lens, samples[i, 0], samples[i, 1], far)[2], inf
        for k in range(len(levels)):
            apart = min(
                apart, abs(z - levels[k]) / (far * (0.3 / lens[FX] + 2 * lens[NOISE] * far))
            )
        grounded += apart < 1
        clear += apart > 4
        samples[i, 3] *= -1 if apart < 1 else 1
    spills = grounded > 0.2 * found and clear > 0.15 * found
    kept = 0
    for i in range(found):
        if samples[i, 3] > 0 or not spills:
            for column in range(4):
                samples[kept, column] = abs(samples[i, column])
            kept += 1
    return kept


@helper
def _lift(samples: Array, found: int, row: Array, lens: Array, points: Array, out: Array) -> None:
    """World points, and the silhouette across the ray through the mask's centroid."""
    u, v = row[SUM_U] / row[COUNT], row[SUM_V] / row[COUNT]
    ax, ay, az = to_world(lens, u, v, 1.0)
    ax, ay, az = ax - lens[9], ay - lens[10], az - lens[11]
    slant = sqrt(ax * ax + ay * ay + az * az)
    ax, ay, az = ax / slant, ay / slant, az / slant
    # Right is the image's own, so that the sides of the mask are the sides of the silhouette.
    along = lens[0] * ax + lens[3] * ay + lens[6] * az
    rx, ry, rz = lens[0] - along * ax, lens[3] - along * ay, lens[6] - along * az
    norm = sqrt(rx * rx + ry * ry + rz * rz)
    rx, ry, rz = rx / norm, ry / norm, rz / norm
    ux, uy, uz = ry * az - rz * ay, rz * ax - rx * az, rx * ay - ry * ax
    left = bottom = inf
    right = top = -inf
    far = weight = 0.0
    for i in range(found):
        x, y, z = to_world(lens, samples[i, 0], samples[i, 1], samples[i, 2])
        points[i, 0], points[i, 1], points[i, 2] = x, y, z
        x, y, z = x - lens[9], y - lens[10], z - lens[11]
        across, up = x * rx + y * ry + z * rz, x * ux + y * uy + z * uz
        left, right = min(left, across), max(right, across)
        bottom, top = min(bottom, up), max(top, up)
        share = 0.3 + samples[i, 3]
        far += share * (x * ax + y * ay + z * az)
        weight += share
    far /= weight
    across, up, z = (left + right) / 2, (bottom + top) / 2, far / slant
    pixel = z / sqrt(lens[FX] * lens[FY])
    out[1] = lens[9] + far * ax + across * rx + up * ux
    out[2] = lens[10] + far * ay + across * ry + up * uy
    out[3] = lens[11] + far * az + across * rz + up * uz
    out[4], out[5], out[6] = rx, ry, rz
    out[7], out[8], out[9] = ux, uy, uz
    out[10], out[11], out[12] = ax, ay, az
    rim = pixel * (1 + 1.3 * lens[BLEED])
    out[13], out[14] = right - left + rim, top - bottom + rim
    out[15] = min(row[COUNT] * pixel * pixel / slant, out[13] * out[14])
    out[18], out[19] = pixel * (1 + 0.5 * lens[BLEED]), lens[NOISE] * z * z
    out[26] = far


@helper
def _paint(samples: Array, found: int, row: Array, rgb: Array, out: Array) -> None:
    """The mean colour, and a pixel well inside the mask."""
    u, v = row[SUM_U] / row[COUNT], row[SUM_V] / row[COUNT]
    red = green = blue = weight = 0.0
    best = inf
    for i in range(found):
        x, y, share = int(samples[i, 0]), int(samples[i, 1]), samples[i, 3]
        cost = (1 + (x - u) ** 2 + (y - v) ** 2) / (share * share)
        if cost < best:
            best, out[23], out[24] = cost, x, y
        weight += share
        if len(rgb):
            red += share * rgb[y, x, 0]
            green += share * rgb[y, x, 1]
            blue += share * rgb[y, x, 2]
    out[20], out[21], out[22] = red / weight, green / weight, blue / weight


@helper
def _cuts(edges: Array, crossed: int, row: Array, out: Array) -> None:
    """A side is cut if the outline is covered where it reaches farthest that way."""
    cut, covered, stepped = 0, 0.0, 0.0
    for side in range(4):
        low, high = (row[U0], row[U1]) if side < 2 else (row[V0], row[V1])
        extreme = high if side & 1 else low
        near = hidden = 0.0
        for i in range(crossed):
            if edges[i, 0] == side:
                covered += edges[i, 2]
                stepped += edges[i, 3]
                if abs(edges[i, 1] - extreme) <= 1 + 0.08 * (high - low):
                    near += 1
                    hidden += edges[i, 2]
        if hidden > 0.3 * near:
            cut |= 1 << side
    out[16], out[17], out[25] = cut, covered / max(crossed, 1), stepped / max(crossed, 1)
