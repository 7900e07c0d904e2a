"""The things in a scene, and the scripts of those that move by outside power."""

from __future__ import annotations

from itertools import pairwise
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from plausibility.config import Settings

from .fields import (
    Axis,
    Colour,
    Length,
    Number,
    Place,
    Side,
    Size,
    Span,
    Vector,
    listed,
    one_of,
    or_none,
)

SOLIDS = ("box", "sphere", "cylinder", "cone", "ramp", "screen", "pole")
HOLLOW = ("cup", "bin", "tunnel", "table")
FURNITURE = ("ramp", "screen", "pole", "tunnel", "table")  # fixed unless the scene says otherwise
EDGES = {
    "centre": (0, 0, 0),
    "bottom": (0, 0, -1),
    "top": (0, 0, 1),
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
}
Shape = Annotated[str, one_of("shape", SOLIDS + HOLLOW)]


class Form(Settings):
    """What a body, or a part of one, looks like."""

    shape: Shape = "box"
    """box, sphere, cylinder, cone, ramp, screen, pole, cup, bin, tunnel or table."""
    size: Size | None = None
    """One length, [width, height] or [width, depth, height]; a pole's thickness."""
    colour: Colour | None = None
    """A CSS name, '#rrggbb' or [red, green, blue]."""
    wall: Length | None = None
    """The thickness of a hollow shape's walls."""
    turn: Vector = (0, 0, 0)
    """Degrees about x, then y, then z."""

    @property
    def extent(self) -> tuple[float, float, float]:
        """Its width, depth and height before it is turned."""
        size = self.size or {"pole": (0.04,), "screen": (0.6, 0.4)}.get(self.shape, (0.16,))
        thin = min(size) / 20 if self.shape == "screen" else size[0]
        return size[0], size[1] if len(size) == 3 else thin, size[-1]

    @model_validator(mode="after")
    def _possible(self) -> Form:
        width, depth, _ = self.extent
        if self.shape in ("cylinder", "cone", "cup") and width != depth:
            raise ValueError(f"size: a {self.shape} is round, so give [diameter, height]")
        if self.wall and self.wall >= min(self.extent) / 2:
            raise ValueError(f"wall: {self.wall} leaves no room inside; give under half the size")
        return self


class Part(Form):
    """One piece of a rigid body made of several."""

    at: Vector = (0, 0, 0)
    """Its centre, among the other parts."""


class Move(Settings):
    """One step of a driven body's script."""

    during: Span
    """When it starts and ends."""
    by: Vector | None = None
    """Shift by this much."""
    to: Vector | None = None
    """Bring its centre, or a pole's tip, here."""
    reach: str | None = None
    """Bring a pole's tip to this body, wherever it is as the move starts."""
    grip: str | None = None
    """Reach this body, then hold it."""
    release: bool = False
    """Let go as the move starts."""
    turn: Number = 0.0
    """Degrees about `axis`, anticlockwise when it points at you."""
    axis: Axis = (1, 0, 0)
    """x, y, z or a direction in the world."""
    hinge: Annotated[str, one_of("hinge", EDGES)] = "centre"
    """What it turns about: its centre, or its bottom, top, left or right edge."""
    belt: Vector | None = None
    """Its surface runs at this velocity while it stays put: a conveyor."""
    ease: bool = True
    """Start and stop gently; false keeps one speed."""

    @model_validator(mode="after")
    def _one_goal(self) -> Move:
        goals = [key for key in ("by", "to", "reach", "grip", "belt") if getattr(self, key)]
        if len(goals) > 1:
            raise ValueError(f"give only one of {' and '.join(goals)}")
        if not (goals or self.turn or self.release):
            raise ValueError("it does nothing; give by, to, reach, grip, release, turn or belt")
        return self


class Body(Form):
    """A rigid thing. It is free unless it is fixed or has moves."""

    like: str | None = None
    """An earlier body to copy all other keys from."""
    parts: tuple[Part, ...] = Field(default=(), max_length=32)
    """Several shapes joined, in place of `shape`."""
    label: str | None = None
    """The class name that rules see."""
    masked: bool = True
    """False: the segmenter never labels it."""
    at: Place | None = None
    """Its centre, or a pole's tip. With [x, y] it rests on the floor, `on` or `inside`."""
    on: str | None = None
    """An earlier body that it stands on."""
    inside: str | None = None
    """An earlier cup or bin that it stands in."""
    velocity: Vector = (0, 0, 0)
    """At the start."""
    spin: Vector | None = None
    """Degrees a second about x, y and z. By default a resting sphere rolls."""
    friction: float | None = Field(default=None, ge=0, le=2)
    """The higher of two applies: 0.5 for free bodies and 0 for all else by default."""
    drag: float = Field(default=0.0, ge=0, le=1)
    """Rolling resistance: the share of g by which it slows as it rolls."""
    bounce: float = Field(default=0.0, ge=0, le=0.9)
    """About the share of its speed that it keeps in an impact. Of two bodies the bouncier
    decides, and its friction applies too."""
    density: float = Field(default=500.0, ge=10, le=25_000)
    """In kilograms a cubic metre."""
    fixed: bool | None = None
    """By default true for ramps, screens, poles, tunnels and tables."""
    hangs: Vector | None = None
    """The point that its cord is tied to."""
    rod: Annotated[Side | None, BeforeValidator(or_none)] = None
    """The side from which a pole comes, or a rod that visibly drives this body. A body that a
    move shifts has one from above, unless this is 'none'."""
    holds: str | None = None
    """The body that it grips from the start."""
    moves: Annotated[tuple[Move, ...], BeforeValidator(listed)] = ()
    """Its script."""

    @property
    def driven(self) -> bool:
        """Fixed or scripted: no force moves it."""
        fixed = self.shape in FURNITURE if self.fixed is None else self.fixed
        return bool(fixed or self.moves or self.holds or self.rod)

    @property
    def has_rod(self) -> bool:
        if "rod" in self.model_fields_set:
            return self.rod is not None
        return bool(self.holds) or any(move.by or move.to for move in self.moves)

    @property
    def side(self) -> tuple[float, ...]:
        return self.rod or (0.0, 0.0, 1.0)

    @model_validator(mode="after")
    def _consistent(self) -> Body:
        if self.on and self.inside:
            raise ValueError("give only one of on and inside")
        if (self.on or self.inside) and self.at and len(self.at) == 3:
            raise ValueError("at: give [x, y], as its height comes from what it stands on")
        if self.driven and (any(self.velocity) or self.spin or self.hangs):
            raise ValueError("only a free body has a velocity, spin or cord; use moves instead")
        for first, second in pairwise(self.moves):
            if second.during[0] < first.during[1]:
                raise ValueError(
                    f"moves: {list(second.during)} starts before {list(first.during)} has ended"
                )
        if self.shape != "pole" and any(move.reach or move.grip for move in self.moves):
            raise ValueError("moves: only a pole can reach or grip")
        return self

    def changed(self, **changes: Any) -> Body:
        """A copy with other values."""
        kept = {key: getattr(self, key) for key in self.model_fields_set}
        if "shape" in changes:
            kept.pop("parts", None)
        if changes.keys() & {"on", "inside"} or len(changes.get("at") or ()) == 3:
            kept.update(on=None, inside=None)
        return Body(**{**kept, **changes})


class Push(Settings):
    """An honest push: a rod comes up to a resting body, shoves it and withdraws."""

    body: str
    """What is pushed."""
    time: float = Field(ge=0.2, le=3600)
    """When the shove begins."""
    velocity: Vector
    """Of the rod."""
    seconds: float = Field(default=0.2, gt=0, le=3600)
    """How long it lasts."""

    @model_validator(mode="after")
    def _moving(self) -> Push:
        if not any(self.velocity):
            raise ValueError("velocity: a push cannot be [0, 0, 0]")
        return self

    def as_pole(self) -> Body:
        end = self.time + self.seconds
        back = tuple(-x for x in self.velocity)
        stroke = tuple(x * self.seconds for x in self.velocity)
        moves = (
            Move(during=(max(self.time - 0.6, 0), self.time), reach=self.body),
            Move(during=(self.time, end), by=stroke, ease=False),
            Move(during=(end, end + 0.6), by=tuple(-2 * x for x in stroke)),
        )
        return Body(shape="pole", rod=back, moves=moves)
