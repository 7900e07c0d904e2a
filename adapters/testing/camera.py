"""Where a scene is seen from."""

from __future__ import annotations

import math
from typing import Annotated

import numpy as np
from pydantic import BeforeValidator, Field, model_validator
from scipy.spatial.transform import Rotation

from plausibility.config import Settings
from plausibility.inputs import Camera

from .fields import Number, Span, Vector, listed
from .shapes import Array, eased

Pixels = Annotated[int, Field(ge=8, le=4096)]


class Pan(Settings):
    """One step of the camera's script."""

    during: Span
    """When it starts and ends."""
    at: Vector | None = None
    """Where the camera goes."""
    look: Vector | None = None
    """What it turns to."""


class View(Settings):
    """The camera. By default it stands at -y, so that x runs to the right and z is up."""

    at: Vector = (0, -2, 0.8)
    """Where it is."""
    look: Vector = (0, 0, 0.25)
    """The point in the middle of the image."""
    fov: float = Field(default=55.0, ge=5, le=140)
    """Degrees from the image's left edge to its right."""
    size: tuple[Pixels, Pixels] = (320, 240)
    """Width and height in pixels."""
    roll: Number = 0.0
    """Degrees about its line of sight."""
    shake: float = Field(default=0.0, ge=0, le=20)
    """Degrees by which it sways, as if held in a hand."""
    posed: bool = True
    """Whether frames carry the camera's pose."""
    moves: Annotated[tuple[Pan, ...], BeforeValidator(listed)] = ()
    """Its script."""

    @model_validator(mode="after")
    def _aimed(self) -> View:
        at, look, free = self.at, self.look, 0.0
        for move in (None, *self.moves):
            if move:
                if move.during[0] < free:
                    raise ValueError(f"moves: {list(move.during)} starts before the last has ended")
                at, look, free = move.at or at, move.look or look, move.during[1]
            if math.dist(at, look) < 1e-3:
                raise ValueError(f"at and look are both {list(at)}; look at another point")
        return self

    @property
    def distance(self) -> float:
        return math.dist(self.at, self.look)

    @property
    def lens(self) -> Camera:
        width, height = self.size
        focal = width / 2 / math.tan(math.radians(self.fov) / 2)
        return Camera(width, height, focal, focal, (width - 1) / 2, (height - 1) / 2)

    def pose(self, time: float) -> Array:
        """Camera (x right, y down, z forward) to world."""
        at, look = np.array(self.at, float), np.array(self.look, float)
        for move in self.moves:
            done = eased((time - move.during[0]) / (move.during[1] - move.during[0]))
            at = at + done * (move.at - at) if move.at else at
            look = look + done * (move.look - look) if move.look else look
        forward = (look - at) / max(float(np.linalg.norm(look - at)), 1e-9)
        level = math.hypot(forward[0], forward[1])
        right = np.array([forward[1], -forward[0], 0]) / level if level > 1e-9 else np.eye(3)[0]
        pose = np.eye(4)
        pose[:3] = np.column_stack([right, np.cross(forward, right), forward, at])
        if self.shake or self.roll:
            sway = self.shake * np.sin(np.array([4.1, 2.9, 1.7]) * time + (0, 1, 2))
            turn = Rotation.from_euler("xyz", sway + (0, 0, self.roll), degrees=True)
            pose[:3, :3] = pose[:3, :3] @ turn.as_matrix()
        return pose
