"""Upright 3D boxes, turned about the vertical."""

from __future__ import annotations

from dataclasses import dataclass
from math import cos, hypot, sin

from .report import Quaternion, Vector
from .vectors import ZERO, add


@dataclass(slots=True)
class Box:
    center: Vector
    extent: Vector  # across the line of sight, along it, and up
    yaw: float
    guessed: bool = False  # neither top nor side showed how far back it goes
    thinness: float = 1.0  # of the visible surface: its thickness over its second length
    normal: Vector = ZERO  # along that thickness
    lean: Vector = ZERO  # from the centre to the centre of mass
    exact: tuple[Vector, Quaternion] | None = None  # extent and orientation, as the input gave

    @property
    def bottom(self) -> float:
        return self.center[2] - self.extent[2] / 2

    @property
    def top(self) -> float:
        return self.center[2] + self.extent[2] / 2

    def moved(self, shift: Vector) -> Box:
        center = add(self.center, shift)
        return Box(
            center,
            self.extent,
            self.yaw,
            self.guessed,
            self.thinness,
            self.normal,
            self.lean,
            self.exact,
        )

    def turned_in(self, vector: Vector) -> Vector:
        """A world direction along the box's own axes."""
        c, s = cos(self.yaw), sin(self.yaw)
        return c * vector[0] + s * vector[1], c * vector[1] - s * vector[0], vector[2]

    def local(self, point: Vector) -> Vector:
        x, y, z = self.center
        return self.turned_in((point[0] - x, point[1] - y, point[2] - z))

    def reach(self, direction: Vector) -> float:
        """How far the box extends from its centre along a unit direction."""
        x, y, z = self.turned_in(direction)
        return (abs(x) * self.extent[0] + abs(y) * self.extent[1] + abs(z) * self.extent[2]) / 2

    def outside(self, point: Vector) -> float:
        """The distance from the box to a point; 0 inside."""
        x, y, z = self.local(point)
        w, d, h = self.extent
        x, y, z = abs(x) - w / 2, abs(y) - d / 2, abs(z) - h / 2
        return hypot(x if x > 0 else 0.0, y if y > 0 else 0.0, z if z > 0 else 0.0)

    def corners(self, deepen: float = 1.0) -> list[tuple[float, float]]:
        """Of the footprint, with the extent along the line of sight multiplied by `deepen`."""
        c, s = cos(self.yaw), sin(self.yaw)
        w, d = self.extent[0] / 2, self.extent[1] * deepen / 2
        x, y, _ = self.center
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [(x + i * w * c - j * d * s, y + i * w * s + j * d * c) for i, j in signs]

    def crossing(self, start: Vector, end: Vector, half: Vector) -> float | None:
        """Where (0..1) a segment is midway through the box of half lengths `half`, if it is."""
        a, b = self.local(start), self.local(end)
        enters, leaves = 0.0, 1.0
        for p, q, h in zip(a, b, half, strict=True):
            step = q - p or 1e-12
            near, far = sorted(((-h - p) / step, (h - p) / step))
            enters, leaves = max(enters, near), min(leaves, far)
        return (enters + leaves) / 2 if enters <= leaves else None


def side_gap(a: Box, b: Box) -> float:
    """Between the footprints, along the axis that parts them best; negative where they overlap."""
    dx, dy = b.center[0] - a.center[0], b.center[1] - a.center[1]
    ca, sa, cb, sb = cos(a.yaw), sin(a.yaw), cos(b.yaw), sin(b.yaw)
    (wa, da, _), (wb, db, _) = a.extent, b.extent
    gap = -1e30
    for x, y in ((ca, sa), (-sa, ca), (cb, sb), (-sb, cb)):  # `reach` written out, for speed
        apart = abs(dx * x + dy * y) - (abs(ca * x + sa * y) * wa + abs(ca * y - sa * x) * da) / 2
        apart -= (abs(cb * x + sb * y) * wb + abs(cb * y - sb * x) * db) / 2
        gap = apart if apart > gap else gap
    return gap


def gap(a: Box, b: Box) -> float:
    return max(side_gap(a, b), a.bottom - b.top, b.bottom - a.top)
