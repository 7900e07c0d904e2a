"""How a rule is declared."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, ClassVar

from .config import Settings

if TYPE_CHECKING:
    from .world.incidents import Incident
    from .world.thing import Thing


@dataclass(slots=True)
class Evidence:
    """Something is `observed` where at most `limit` is allowed.

    The surprise is `observed / limit`, and above 1 it is a violation. With `seconds`, the rule
    must go on giving evidence above the limit for that long first. Give evidence below the limit
    too: it grades the score.
    """

    thing: Thing
    explanation: str  # a sentence that a person can check against the video
    observed: float
    limit: float
    what: str = "excess"  # names the quantity; evidence on one thing and quantity adds up
    unit: str = ""
    seconds: float = 0.0
    others: Sequence[Thing] = ()  # the other things involved
    frame: int | None = None  # where it shows; by default, where the evidence began
    excuse: str | None = None  # why it is no violation after all; kept in the report

    def __post_init__(self) -> None:
        if not (-inf < self.observed < inf and 0 < self.limit < inf and self.seconds >= 0):
            raise ValueError(
                f"its evidence is {self.observed} of {self.limit}, for {self.seconds} s"
            )
        self.others = list(self.others)
        if not all(hasattr(thing, "track") for thing in (self.thing, *self.others)):
            raise TypeError("thing and others must be the things themselves")
        texts = (self.what, self.unit, self.excuse or "")
        if not (all(isinstance(text, str) for text in texts) and isinstance(self.frame or 0, int)):
            raise TypeError("what, unit and excuse must be text, and frame a whole number")


class Rule(Settings):
    """Subclass it: a docstring, a `name`, parameters as fields, and one or both hooks."""

    name: ClassVar[str]

    def watch(self, thing: Thing) -> Iterable[Evidence]:
        """Called in every frame for every free thing, seen or hidden."""
        return ()

    def judge(self, incident: Incident) -> Iterable[Evidence]:
        """Called for each thing that goes missing, arrives, changes, travels or overlaps."""
        return ()
