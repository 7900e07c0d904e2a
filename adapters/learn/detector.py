"""The interface that all detectors share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import Field

from plausibility.config import Settings

from .data import Data
from .episode import Episode
from .grammar import Grammar

Scope = Literal["object", "recording", "context"]


class Options(Settings):
    share: float = Field(default=0.05, gt=0, le=0.5)
    """Of normal recordings that may be flagged."""
    nu: float = Field(default=0.02, ge=0, lt=1)
    """The share of training objects that the ellipsoid may leave out; 0 is the hard form."""
    kernel: bool = False
    """Whether the ellipsoid takes its kernel form."""
    topics: int = Field(default=8, ge=1, le=100)
    """Of the trajectory model."""
    grammar: Grammar | None = None
    """The activities that the user declares."""


@dataclass(frozen=True)
class Suspect:
    """Something that was scored. Few pass the threshold, so the sentence is made on demand."""

    score: float
    moment: tuple[int, float]  # frame and time
    tracks: list[int]
    explain: Callable[[], str]


class Detector(Data, ABC):
    name: ClassVar[str]  # in `Unusual.detector`
    resolution: ClassVar[float]  # a difference in score that is too small to mean anything
    least: ClassVar[float] = 0.0  # no threshold is lower, however alike the normal recordings are

    @property
    def scope(self) -> Scope:
        """What it must see whole before it can judge."""
        return "object"

    @classmethod
    @abstractmethod
    def fit(cls, episodes: Sequence[Episode], options: Options) -> Detector | None:
        """None if the options give it nothing to do."""

    @abstractmethod
    def examine(self, episode: Episode) -> Iterator[Suspect]:
        """Scores are 0 or more, and higher is stranger."""


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def listing(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
