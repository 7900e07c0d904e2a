"""Arithmetic on 3-tuples, which at this size is several times faster than NumPy."""

from __future__ import annotations

from math import hypot

from .report import Vector

ZERO: Vector = (0.0, 0.0, 0.0)
UP: Vector = (0.0, 0.0, 1.0)


def add(a: Vector, b: Vector, times: float = 1.0) -> Vector:
    return a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]


def sub(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def scaled(a: Vector, times: float) -> Vector:
    return a[0] * times, a[1] * times, a[2] * times


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def length(a: Vector) -> float:
    return hypot(a[0], a[1], a[2])


def level(a: Vector) -> Vector:
    """The horizontal part."""
    return a[0], a[1], 0.0


def cosine(a: Vector, b: Vector) -> float:
    return dot(a, b) / (length(a) * length(b) or 1.0)


def nearest_on_segment(point: Vector, a: Vector, b: Vector) -> Vector:
    along = sub(b, a)
    share = dot(sub(point, a), along) / (dot(along, along) or 1.0)
    return add(a, along, min(max(share, 0.0), 1.0))


def spread_evenly(count: int, dimensions: int) -> list[list[float]]:
    """Fixed points that fill the unit cube more evenly than random ones (a Kronecker sequence)."""
    steps = [prime**0.5 for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)[:dimensions]]
    return [[(0.5 + index * step) % 1 for step in steps] for index in range(count)]
