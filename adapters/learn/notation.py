"""The notation in which a grammar's steps are written, such as "grasp, lift & turn, stop?"."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from math import log
from typing import get_args

from plausibility.errors import suggestion
from plausibility.report import Happening

EVENTS = get_args(Happening)
MAX_NESTING = 20
_TOKEN = re.compile(r"\d*\.?\d+\s*:|[,|&?*+()]|[^,|&?*+()]+")


@dataclass(frozen=True, eq=False)
class Pattern:
    """One event. An empty `subject` or `other` stands for any."""

    kind: str
    subject: str
    other: str
    step: str  # in which it is written

    def __str__(self) -> str:
        return (
            f"{self.subject}." * bool(self.subject)
            + self.kind
            + f"({self.other})" * bool(self.other)
        )


@dataclass(frozen=True, eq=False)
class Call:
    step: str


@dataclass(frozen=True, eq=False)
class Chain:
    parts: tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Overlap:
    parts: tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Choice:
    parts: tuple[Node, ...]
    costs: tuple[float, ...]  # -log of each one's chance


@dataclass(frozen=True, eq=False)
class Repeat:
    """Any number of times, with an even chance of one more."""

    parts: tuple[Node]


Node = Pattern | Call | Chain | Overlap | Choice | Repeat


def choice(parts: list[Node], weights: list[float]) -> Choice:
    return Choice(tuple(parts), tuple(log(sum(weights) / weight) for weight in weights))


def read(text: str, step: str, steps: Collection[str]) -> Node:
    """The definition of `step`, which may name any of `steps`. Raises `ValueError`."""
    reader = _Reader(text, step, steps)
    node = reader.alternatives(0)
    if reader.tokens:
        raise ValueError(f"{reader.tokens[-1]!r} is out of place. Is a comma missing?")
    return node


class _Reader:
    def __init__(self, text: str, step: str, steps: Collection[str]) -> None:
        pieces = re.split(r"([,|&?*+()])", text)
        tokens = [token.strip() for piece in pieces for token in _TOKEN.findall(piece.strip())]
        self.tokens = [" ".join(token.split()) for token in reversed(tokens) if token]
        self.step, self.steps = step, steps

    def take(self, token: str) -> bool:
        return self.tokens[-1:] == [token] and bool(self.tokens.pop())

    def alternatives(self, depth: int) -> Node:
        if depth > MAX_NESTING:
            raise ValueError("its brackets are nested too deeply")
        parts, weights = list[Node](), list[float | None]()
        while not parts or self.take("|"):
            weighted = self.tokens and re.fullmatch(r"[\d.]+ ?:", self.tokens[-1])
            weights.append(float(self.tokens.pop()[:-1]) if weighted else None)
            parts.append(self.joined(",", depth))
        if 0 in weights or 0 < weights.count(None) < len(weights):
            raise ValueError("give a chance above 0 to every alternative, or to none")
        return parts[0] if len(parts) == 1 else choice(parts, [weight or 1 for weight in weights])

    def joined(self, mark: str, depth: int) -> Node:
        parts: list[Node] = []
        while not parts or self.take(mark):
            parts.append(self.joined("&", depth) if mark == "," else self.counted(depth))
        return parts[0] if len(parts) == 1 else (Chain if mark == "," else Overlap)(tuple(parts))

    def counted(self, depth: int) -> Node:
        node = self.single(depth)
        if self.take("?"):
            return choice([node, Chain(())], [1, 1])
        if self.take("+"):
            return Chain((node, Repeat((node,))))
        return Repeat((node,)) if self.take("*") else node

    def single(self, depth: int) -> Node:
        if self.take("("):
            node = self.alternatives(depth + 1)
            self.close()
            return node
        word = self.word()
        if word in self.steps:
            return Call(word)
        subject, _, kind = word.rpartition(".")
        if kind not in EVENTS:
            raise ValueError(
                f"unknown step or event {kind!r}. {suggestion(kind, [*EVENTS, *self.steps])}"
            )
        other = ""
        if kind == "contact" and self.take("("):
            other = self.word()
            self.close()
        return Pattern(kind, subject, other, self.step)

    def word(self) -> str:
        if not self.tokens or self.tokens[-1] in tuple(",|&?*+()"):
            place = f"before {self.tokens[-1]!r}" if self.tokens else "at the end"
            raise ValueError(f"a step or an event is missing {place}")
        return self.tokens.pop()

    def close(self) -> None:
        if not self.take(")"):
            raise ValueError("a closing bracket is missing")
