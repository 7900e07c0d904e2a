"""Each shape as the convex solids that MuJoCo knows."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from .bodies import HOLLOW, Body, Form

Array = NDArray[Any]
STAVES = 12  # of a cup
_CORNERS = np.array(list(product((-1, 1), repeat=3)), float)


@dataclass(frozen=True)
class Solid:
    kind: str  # box, ellipsoid, cylinder or mesh
    half: Array  # half its extent
    at: Array = field(default_factory=lambda: np.zeros(3))
    rotation: Array = field(default_factory=lambda: np.eye(3))
    vertices: Array | None = None  # of a mesh
    colour: tuple[int, ...] | None = None

    def reach(self, direction: Array) -> float:
        """How far it extends along a unit vector."""
        local = direction @ self.rotation
        scaled = local * self.half
        if self.vertices is not None:
            own = (self.vertices @ local).max()
        elif self.kind == "ellipsoid":
            own = np.linalg.norm(scaled)
        elif self.kind == "cylinder":
            own = np.linalg.norm(scaled[:2]) + abs(scaled[2])
        else:
            own = np.abs(scaled).sum()
        return float(self.at @ direction + own)


@dataclass(frozen=True)
class Piece:
    """What gets one mask and one box: a body, or its rod or cord. In the body's own frame."""

    name: str
    solids: list[Solid]
    box: Solid
    shape: str
    hollow: bool = False

    def reach(self, direction: Array) -> float:
        return max(solid.reach(direction) for solid in self.solids)

    @property
    def corners(self) -> Array:
        low = np.array([-self.reach(-axis) for axis in np.eye(3)])
        high = np.array([self.reach(axis) for axis in np.eye(3)])
        return np.where(_CORNERS > 0, high, low)


def eased(share: Any) -> Any:
    """From 0 to 1, starting and stopping gently."""
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)


def turned(degrees: tuple[float, ...]) -> Array:
    return np.asarray(Rotation.from_euler("xyz", degrees, degrees=True).as_matrix())


def wall_of(form: Form) -> float:
    return form.wall or min(form.extent) / 12


def slope_of(form: Form) -> Array:
    """The rotation that lays a level thing on a ramp, which runs down towards +x."""
    return turned((0, np.degrees(np.arctan2(form.extent[2], form.extent[0])), 0))


def main_piece(name: str, body: Body) -> Piece:
    """The body itself, about the centre of its box."""
    if body.parts:
        solids = [
            replace(
                solid,
                at=part.at + turned(part.turn) @ solid.at,
                rotation=turned(part.turn) @ solid.rotation,
                colour=part.colour,
            )
            for part in body.parts
            for solid in _solids(part)
        ]
        low, high = Piece(name, solids, solids[0], "").corners[[0, -1]]
        solids = [replace(solid, at=solid.at - (low + high) / 2) for solid in solids]
        # Other things can lie within the box of a compound, as they can in a cup's.
        return Piece(name, solids, Solid("box", (high - low) / 2), "compound", hollow=True)
    box = Solid("box", np.array(body.extent) / 2)
    if body.shape == "ramp":  # its box is a slab under the slope, where things touch it
        width, depth, height = body.extent
        half, slope = np.array([np.hypot(width, height), depth, height / 10]) / 2, slope_of(body)
        box = Solid("box", half, -slope[:, 2] * half[2], slope)
    return Piece(name, _solids(body), box, body.shape, body.shape in HOLLOW)


def stick(name: str, start: Array, end: Array, thickness: float, shape: str = "pole") -> Piece:
    length = float(np.linalg.norm(end - start))
    along = (end - start) / length
    across = np.cross(np.eye(3)[1 if abs(along[1]) < 0.9 else 0], along)
    across /= np.linalg.norm(across)
    rotation = np.column_stack([across, np.cross(along, across), along])
    half = np.array([thickness, thickness, length]) / 2
    solid = Solid("cylinder", half, (start + end) / 2, rotation)
    return Piece(name, [solid], solid, shape)


def _solids(form: Form) -> list[Solid]:
    half, wall = np.array(form.extent) / 2, wall_of(form) / 2
    x, y, z = half

    def slab(size: tuple[float, ...], at: tuple[float, ...], kind: str = "box") -> Solid:
        return Solid(kind, np.array(size), np.array(at))

    sides = [slab((x, wall, z - wall), (0, s * (y - wall), -wall)) for s in (-1, 1)]
    roof = slab((x, y, wall), (0, 0, z - wall))
    match form.shape:
        case "sphere":
            return [Solid("ellipsoid", half)]
        case "cylinder" | "pole":
            return [Solid("cylinder", half)]
        case "cone":
            angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
            base = np.column_stack([np.cos(angles), np.sin(angles), -np.ones(24)])
            return [Solid("mesh", half, vertices=np.vstack([base, (0, 0, 1)]) * half)]
        case "ramp":
            wedge = _CORNERS[(_CORNERS[:, 0] < 0) | (_CORNERS[:, 2] < 0)]
            return [Solid("mesh", half, vertices=wedge * half)]
        case "tunnel":
            return [roof, *sides]
        case "table":
            spots = product((wall - x, x - wall), (wall - y, y - wall))
            return [roof, *(slab((wall, wall, z - wall), (*spot, -wall)) for spot in spots)]
        case "bin":
            ends = [
                slab((wall, y - 2 * wall, z - wall), (s * (x - wall), 0, -wall)) for s in (-1, 1)
            ]
            return [replace(solid, at=-solid.at) for solid in (roof, *sides, *ends)]
        case "cup":
            outer = x * np.cos(np.pi / STAVES)
            stave = np.array([wall, x * np.sin(np.pi / STAVES), z - wall])
            turns = [turned((0, 0, 360 * i / STAVES)) for i in range(STAVES)]
            staves = [Solid("box", stave, turn @ (outer - wall, 0, wall), turn) for turn in turns]
            return [slab((x, x, wall), (0, 0, wall - z), "cylinder"), *staves]
    return [Solid("box", half)]
