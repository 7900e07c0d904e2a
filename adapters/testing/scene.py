"""A whole scene: what is there, what is done to it, and what the reasoner should say."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, field_validator, model_validator

from plausibility.config import Config, Settings

from .bodies import Body, Push
from .camera import View
from .fields import Names, Number, Span, known, listed, one_of, or_none
from .sensor import Sensor
from .tricks import ON_ANY_BODY, Trick

SPEEDS = ("tracks", "pixels")
FLOOR = "floor"
MAX_BODIES = 200
MAX_FRAMES = 50_000


class Expectation(Settings):
    """A violation that must be found."""

    rule: str = Field(min_length=1)
    """Its rule's name, several joined by 'or', or 'any'."""
    body: str | None = None
    """A body that it must name."""
    during: Span | None = None
    """When it must show."""
    says: str | None = None
    """Words that its explanation must contain."""

    @property
    def rules(self) -> list[str]:
        return [name.strip() for name in self.rule.split(" or ")]

    def __str__(self) -> str:
        words = f"a violation of {'any rule' if self.rule == 'any' else self.rule}"
        words += f" by {self.body}" if self.body else ""
        words += f" from {self.during[0]:g} to {self.during[1]:g} s" if self.during else ""
        return words + (f" that says {self.says!r}" if self.says else "")


def _expectations(value: Any) -> list[Any]:
    return [{"rule": item} if isinstance(item, str) else item for item in listed(value)]


class Scene(Settings):
    """Metres, seconds and degrees, with z up and the floor at z = 0."""

    why: str = ""
    """One line on why it must, or must not, be found implausible."""
    bodies: dict[str, Body] = Field(min_length=1, max_length=MAX_BODIES)
    """By name."""
    seconds: float = Field(default=3.0, gt=0, le=3600)
    """How long it lasts."""
    fps: float = Field(default=20.0, ge=0.1, le=600)
    """Frames a second, after `scale`."""
    scale: float = Field(default=1.0, ge=0.001, le=1000)
    """Multiplies every length by this, and every time by its root, which physics allows."""
    camera: View = View()
    """Where it is seen from."""
    backdrop: Number | None = None
    """The y of a wall behind the scene. By default there is only sky."""
    sensor: Sensor = Sensor()
    """The faults of perception, at the speed `pixels`."""
    pushes: Annotated[tuple[Push, ...], BeforeValidator(listed)] = ()
    """Honest pushes."""
    trick: Annotated[tuple[Trick, ...], BeforeValidator(listed)] = ()
    """One or several. The honest twin is the scene without them."""
    twin: dict[str, dict[str, Any] | None] = {}
    """By body, what else differs in the honest twin; 'none' leaves the body out."""
    expect: Annotated[tuple[Expectation, ...], BeforeValidator(_expectations)] = ()
    """The violations that must be found. By default, none may be."""
    allow: Names = ()
    """Other rules that may fire as well, or 'any'."""
    speeds: Annotated[
        tuple[Annotated[str, one_of("speed", SPEEDS)], ...], BeforeValidator(listed)
    ] = Field(default=SPEEDS, min_length=1)
    """At which of `tracks` and `pixels` it is tested."""
    config: Config = Field(default_factory=lambda: Config.model_validate({}))
    """The reasoner's settings in tests."""

    @field_validator("bodies", mode="before")
    @classmethod
    def _copy_likes(cls, bodies: Any) -> Any:
        if not isinstance(bodies, dict) or len(bodies) > MAX_BODIES:
            return bodies
        done: dict[str, Any] = {}
        for name, body in bodies.items():
            keys = body.model_dump(exclude_unset=True) if isinstance(body, Body) else body
            try:
                if not isinstance(keys, dict):
                    raise ValueError(f"give keys such as {{shape: sphere}}, not {body!r}")
                if keys.get("like"):
                    model = done[known("earlier body", keys["like"], done)]
                    done[name] = model.changed(**{**keys, "like": None})
                else:
                    done[name] = body if isinstance(body, Body) else Body(**keys)
            except ValueError as error:
                raise ValueError(f"{name}: {error}") from None
        return done

    @field_validator("twin", mode="before")
    @classmethod
    def _read_none(cls, twin: Any) -> Any:
        if not isinstance(twin, dict):
            return twin
        return {name: or_none(change) for name, change in twin.items()}

    @field_validator("config", mode="before")
    @classmethod
    def _read_null(cls, config: Any) -> Any:
        if isinstance(config, dict) and "history" in config:
            return {**config, "history": or_none(config["history"])}
        return config

    @model_validator(mode="after")
    def _consistent(self) -> Scene:
        if taken := self.bodies.keys() & {FLOOR, *self._extras()}:
            raise ValueError(f"bodies: the name {min(taken)!r} is taken; choose another")
        for place, name, choices in self._references():
            try:
                if name is not None:
                    known(
                        "earlier body" if place.endswith((".on", ".inside")) else "body",
                        name,
                        choices,
                    )
            except ValueError as error:
                raise ValueError(f"{place}: {error}") from None
        for name, body in self.bodies.items():
            if body.inside and self.bodies[body.inside].shape not in ("cup", "bin"):
                raise ValueError(f"bodies.{name}.inside: {body.inside} is no cup or bin")
            for held in (body.holds, *(move.grip for move in body.moves)):
                if held and self.bodies[held].driven:
                    raise ValueError(f"bodies.{name}: it cannot hold {held}, which is not free")
        if self.seconds * self.scale**0.5 * self.fps > MAX_FRAMES:
            raise ValueError(f"seconds: with fps it makes over {MAX_FRAMES:,} frames, the limit")
        self._check_tricks()
        if self.twin:
            try:
                self.honest()
            except ValueError as error:
                raise ValueError(f"twin: {error}") from None
        return self

    def _check_tricks(self) -> None:
        if (self.trick or self.twin) and not self.expect:
            raise ValueError("expect: a scene with a trick or twin must name a rule, or 'any'")
        for index, trick in enumerate(self.trick):
            body = self.bodies[trick.body]
            if trick.time >= self.seconds:
                raise ValueError(f"trick.{index}.time: the scene ends at {self.seconds:g} s")
            if body.driven and trick.do not in ON_ANY_BODY:
                raise ValueError(f"trick.{index}: {trick.do} needs a free body, not {trick.body}")
            try:
                body.changed(**trick.into or {})
            except ValueError as error:
                raise ValueError(f"trick.{index}.into: {error}") from None

    def _references(self) -> Iterator[tuple[str, str | None, Iterable[str]]]:
        names = list(self.bodies)
        for index, (name, body) in enumerate(self.bodies.items()):
            yield f"bodies.{name}.on", body.on, names[:index]
            yield f"bodies.{name}.inside", body.inside, names[:index]
            others = names[:index] + names[index + 1 :]
            yield f"bodies.{name}.holds", body.holds, others
            for step, move in enumerate(body.moves):
                yield f"bodies.{name}.moves.{step}", move.grip or move.reach, others
        for index, push in enumerate(self.pushes):
            yield f"pushes.{index}.body", push.body, names
        for index, trick in enumerate(self.trick):
            yield f"trick.{index}.body", trick.body, names
            others = [name for name in (*names, FLOOR, *self._extras()) if name != trick.body]
            yield f"trick.{index}.touching", trick.touching, others
            yield from ((f"trick.{index}.through", name, others) for name in trick.through)
        for index, fault in enumerate(self.sensor.faults):
            yield from ((f"sensor.faults.{index}.body", name, names) for name in fault.body)
        for index, expected in enumerate(self.expect):
            yield f"expect.{index}.body", expected.body, names
        yield from (("twin", name, names) for name in self.twin)

    def _extras(self) -> dict[str, Body]:
        extras = {f"pusher {i + 1}": push.as_pole() for i, push in enumerate(self.pushes)}
        if self.backdrop is not None:
            span = min(30 * self.camera.distance, 1000)
            size, at = (span, span / 100, span / 3), (0, self.backdrop + span / 200)
            extras["backdrop"] = Body(
                size=size, at=at, fixed=True, colour=(245, 222, 179), masked=False
            )
        return extras

    @property
    def cast(self) -> dict[str, Body]:
        """The bodies, and those that `pushes` and `backdrop` add."""
        return {**self.bodies, **self._extras()}

    @property
    def has_twin(self) -> bool:
        return bool(self.trick or self.twin)

    def changed(self, **changes: Any) -> Scene:
        """A copy with other values, checked again."""
        return Scene(**{**{key: getattr(self, key) for key in self.model_fields_set}, **changes})

    def honest(self) -> Scene:
        """The twin: the same staging with no trick, in which nothing may be found."""
        changes = {name: self.twin.get(name, {}) for name in self.bodies}
        bodies = {
            name: self.bodies[name].changed(**change)
            for name, change in changes.items()
            if change is not None
        }
        return self.changed(bodies=bodies, trick=(), twin={}, expect=(), allow=())
