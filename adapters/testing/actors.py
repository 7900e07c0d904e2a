"""The bodies as they are at one moment of a simulation, and where they start."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import cycle

import numpy as np
from PIL import ImageColor

from plausibility.errors import InputError

from .bodies import Body
from .camera import View
from .scene import Scene
from .shapes import Array, Piece, main_piece, slope_of, stick, turned, wall_of
from .tricks import Trick

UP = np.array([0.0, 0.0, 1.0])
_FREE_COLOURS = ("crimson", "royalblue", "gold", "seagreen", "darkorange", "darkorchid", "cyan")
_DRIVEN_COLOURS = ("slategray", "sienna", "darkolivegreen", "rosybrown")


@dataclass
class Actor:
    name: str
    body: Body
    pieces: list[Piece]  # the body itself, then its rod or cord
    at: Array
    rotation: Array
    velocity: Array
    spin: Array  # radians a second, in the world frame
    holds: str | None = None
    tricks: list[Trick] = field(default_factory=list)  # those in force
    parked: bool = False  # at rest while absent, and so kept in place

    def under(self, *tricks: str) -> bool:
        return any(trick.do in tricks for trick in self.tricks)

    @property
    def absent(self) -> bool:
        return self.under("vanish", "appear")

    @property
    def pinned(self) -> bool:
        """Nothing moves it for now."""
        if self.body.driven:
            return not self.body.moves
        return self.under("pause") or (self.absent and self.parked)

    def reach(self, direction: Array) -> float:
        return self.pieces[0].reach(direction @ self.rotation)

    def roll(self, normal: Array = UP) -> None:
        """Give a sphere the spin that goes with its velocity along a surface."""
        if self.body.shape == "sphere":
            self.spin = np.cross(normal, self.velocity) / self.reach(-normal)

    def become(self, body: Body) -> None:
        """Take another form, with the lowest point where it was."""
        before = self.reach(-UP)
        self.body, self.pieces = body, [main_piece(self.name, body), *self.pieces[1:]]
        self.at = self.at + UP * (self.reach(-UP) - before)


def place(scene: Scene) -> dict[str, Actor]:
    """Every body at the start. A pole that has no `at` is placed later, by what it goes for."""
    actors: dict[str, Actor] = {}
    colours = {False: cycle(_FREE_COLOURS), True: cycle(_DRIVEN_COLOURS)}
    for name, body in scene.cast.items():
        colour = ImageColor.getrgb(next(colours[body.driven]))
        body = body.changed(colour=body.colour or colour)
        at = np.zeros(3)
        at[: len(body.at or ())] = body.at or ()
        pieces, velocity = [main_piece(name, body)], np.array(body.velocity, float)
        actor = Actor(name, body, pieces, at, turned(body.turn), velocity, np.zeros(3), body.holds)
        if body.shape != "pole" and len(body.at or ()) < 3:
            _rest(actor, actors.get(body.on or body.inside or ""))
        if body.spin is not None:
            actor.spin = np.radians(body.spin)
        _attach(actor, scene.camera)
        actors[name] = actor
    return actors


def _rest(actor: Actor, base: Actor | None) -> None:
    normal, point = UP, np.zeros(3)
    if base:
        if actor.body.at is None:
            actor.at[:2] = base.at[:2]
        if actor.body.inside:
            point = base.at + UP * (wall_of(base.body) - base.reach(-UP))
        elif base.body.shape == "ramp":
            slope = base.rotation @ slope_of(base.body)
            normal, point, actor.rotation = slope[:, 2], base.at, slope @ actor.rotation
        else:
            point = base.at + UP * base.reach(UP)
    actor.at[2] += (actor.reach(-normal) - (actor.at - point) @ normal) / max(normal[2], 1e-3)
    actor.roll(normal)


def _attach(actor: Actor, view: View) -> None:
    """Add what drives or bears it, long enough to cross the image's border."""
    body, name, distance = actor.body, actor.name, view.distance
    width = distance * view.lens.width / view.lens.fx  # of the picture, where the camera looks
    side = np.array(body.side) @ actor.rotation
    if body.shape == "pole":
        actor.pieces = [stick(name, np.zeros(3), side * 3 * distance, body.extent[0])]
    elif body.has_rod:
        start = side * float(np.min(actor.pieces[0].box.half / np.maximum(np.abs(side), 1e-9)))
        actor.pieces.append(stick(f"{name} rod", start, start + side * 3 * distance, width / 64))
    elif body.hangs:
        knot = (body.hangs - actor.at) @ actor.rotation
        length = float(np.linalg.norm(knot))
        inner = actor.pieces[0].reach(knot / max(length, 1e-9))
        if length <= inner + 1e-6:
            raise InputError(f"bodies.{name}.hangs: the point is within the body; give one above")
        cord = stick(f"{name} cord", knot * inner / length, knot, width / 96, "cord")
        actor.pieces.append(cord)
