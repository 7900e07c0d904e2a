"""The impossible things that a scene can do to a body."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field, model_validator

from plausibility.config import Settings

from .fields import Names, Place, Time, Vector, known, one_of

# For each trick: the keys of which it needs one, and the keys that it may have besides.
KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "vanish": ((), ("seconds",)),
    "appear": ((), ()),
    "swap": (("into",), ("seconds",)),
    "teleport": (("to", "by"), ()),
    "hover": ((), ("seconds",)),
    "pass_through": ((), ("through", "seconds")),
    "push": (("velocity",), ()),
    "stop": ((), ()),
    "pause": (("seconds",), ()),
    "boost": (("factor",), ()),
    "gravity": (("factor",), ("seconds",)),
}
ON_ANY_BODY = ("vanish", "appear", "swap", "pass_through")  # the others need a free one
LOOKS = ("shape", "size", "colour", "parts", "wall", "label")


class Trick(Settings):
    """One break with physics."""

    do: Annotated[str, one_of("trick", KEYS)]
    """Which trick."""
    body: str
    """Whom it is played on."""
    time: Time = 0.0
    """When."""
    touching: str | None = None
    """Wait, from `time` on, until just after it has hit this body or the `floor`."""
    seconds: float | None = Field(default=None, gt=0, le=3600)
    """How long it lasts; by default, to the end."""
    into: dict[str, Any] | None = None
    """The new shape, size, colour, parts, wall or label."""
    to: Place | None = None
    """The new centre; [x, y] keeps the height."""
    by: Vector | None = None
    """The jump."""
    through: Names = ()
    """Bodies, or the `floor`; by default, every body."""
    velocity: Vector | None = None
    """What is added to its velocity."""
    factor: float | None = Field(default=None, ge=-20, le=20)
    """What its velocity, or its gravity, is multiplied by."""

    @model_validator(mode="after")
    def _fitting_keys(self) -> Trick:
        needed, optional = KEYS[self.do]
        given = {key for key in self.model_fields_set if getattr(self, key) not in (None, ())}
        if needed and len(given & set(needed)) != 1:
            raise ValueError(f"{self.do} needs {' or '.join(needed)}")
        if extra := given - {"do", "body", "time", "touching", *needed, *optional}:
            raise ValueError(f"{self.do} takes no {' or '.join(sorted(extra))}")
        if self.do in ("vanish", "appear", "swap", "teleport") and not (self.time or self.touching):
            raise ValueError(f"{self.do} needs a time after 0, or nobody could see it")
        for key in self.into or ():
            known("key of into", key, LOOKS)
        return self
