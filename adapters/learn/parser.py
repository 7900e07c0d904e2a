"""The likeliest reading of some events under a grammar, where events may be missed or spurious.

Costs are -log chances. A state of the search is the number of events read and a stack of what is
still to come; steps that overlap each have a stack of their own. Dijkstra's search over the states
is exact until more than `BEAM` of them have read the same number of events.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from math import inf, log
from typing import Any, Literal, NamedTuple

from .episode import Act
from .grammar import Grammar
from .notation import Call, Chain, Choice, Overlap, Pattern, Repeat, choice

FAULT = -log(0.02)  # the cost of a missed event
SPURIOUS = 1.01 * FAULT  # a shade dearer, so that a tie is told as something missing
EVEN = log(2)
OFF = log(1.25)  # a duration that is outside its range by this factor is one fault
MOST_OFF = 1.9  # faults; at 2 it would pay to call a late event both missed and spurious
BEAM = 600
MARGIN = 5 * FAULT  # behind the best reading of as many events, past which one is given up


class Note(NamedTuple):
    what: Literal["activity", "matched", "missed", "spurious", "duration"]
    at: int  # the events read before it
    step: str = ""
    event: str = ""
    seconds: float = 0.0


class Reading(NamedTuple):
    cost: float
    notes: list[Note]  # in order


class _Timer(NamedTuple):
    """Lies under a step that has a usual duration. A missed event makes that unknown."""

    step: str
    first: float | None = None
    last: float = 0.0


class _Strands(NamedTuple):
    stacks: tuple[Stack, ...]


Stack = tuple[Any, ...]  # of nodes, timers and strands, the next one first
Move = tuple[float, Stack, Note | None]


def matches(pattern: Pattern, act: Act) -> bool:
    return (
        pattern.kind == act.kind
        and pattern.subject in ("", act.subject)
        and pattern.other in ("", act.other)
    )


def mistiming(seconds: float, usual: tuple[float, float]) -> float:
    """In faults."""
    ratio = max(usual[0] / max(seconds, 1e-6), seconds / usual[1], 1)
    return min(log(ratio) / OFF, MOST_OFF)


@lru_cache(16)  # a watcher asks twice: what was done, and whether it is unusual
def parse(grammar: Grammar, acts: tuple[Act, ...]) -> Reading | None:
    """As one activity or several in a row. None if the search finds no reading at all."""
    names = list(grammar.activities)
    one = choice([Call(name) for name in names], [1.0] * len(names))
    search = _Search(grammar, acts, one)
    return search.run((one, Repeat((one,))))


class _Search:
    def __init__(self, grammar: Grammar, acts: Sequence[Act], root: Choice) -> None:
        self.grammar, self.acts, self.root = grammar, acts, root

    def run(self, start: Stack) -> Reading | None:
        total, ticket = len(self.acts), count()
        queue: list[tuple[float, int, int, Stack, Any]] = [(0.0, next(ticket), 0, start, None)]
        done: list[set[Stack]] = [set() for _ in range(total + 1)]
        best = [inf] * (total + 1)
        while queue:
            cost, _, at, stack, trail = heappop(queue)
            best[at] = min(best[at], cost)
            if at == total and not stack:
                return Reading(cost, _unwind(trail))
            hopeless = len(done[at]) > BEAM or cost > best[at] + MARGIN
            if stack in done[at] or (len(done[at]) > 20 * BEAM if at == total else hopeless):
                continue
            done[at].add(stack)
            moves = list(self.moves(stack, at))
            if at < total and _waiting(stack):
                moves.append((SPURIOUS, stack, Note("spurious", at)))
            for price, after, note in moves:
                read = at + bool(note and note.what in ("matched", "spurious"))
                longer = (note, trail) if note else trail
                heappush(queue, (cost + price, next(ticket), read, after, longer))
        return None

    def moves(self, stack: Stack, at: int) -> Iterator[Move]:
        if not stack:
            return
        head, rest = stack[0], stack[1:]
        if isinstance(head, Pattern):
            if at < len(self.acts) and matches(head, self.acts[at]):
                note = Note("matched", at, head.step)
                yield 0.0, self.timed(rest, note), note
            note = Note("missed", at, head.step, str(head))
            yield FAULT, self.timed(rest, note), note
        elif isinstance(head, Call):
            timer = (_Timer(head.step),) * bool(self.grammar.definitions[head.step].seconds)
            yield 0.0, (self.grammar.bodies[head.step], *timer, *rest), None
        elif isinstance(head, Chain):
            yield 0.0, head.parts + rest, None
        elif isinstance(head, Choice):
            for part, cost in zip(head.parts, head.costs, strict=True):
                begins = head is self.root and isinstance(part, Call) and part.step
                yield cost, (part, *rest), Note("activity", at, begins) if begins else None
        elif isinstance(head, Repeat):
            yield EVEN, rest, None
            yield EVEN, head.parts + stack, None
        elif isinstance(head, Overlap):
            yield 0.0, (_Strands(tuple((part,) for part in head.parts)), *rest), None
        elif isinstance(head, _Strands):
            yield from self.strand_moves(head.stacks, rest, at)
        else:
            usual = self.grammar.definitions[head.step].seconds
            seconds = head.last - (head.first or 0.0)
            faults = mistiming(seconds, usual) if usual and head.first is not None else 0.0
            yield (
                faults * FAULT,
                rest,
                Note("duration", at, head.step, "", seconds) if faults else None,
            )

    def strand_moves(self, stacks: tuple[Stack, ...], rest: Stack, at: int) -> Iterator[Move]:
        # Moves that read nothing commute, so it is enough to make them in one order.
        busy = [index for index, stack in enumerate(stacks) if not _waiting(stack)]
        for index in busy[:1] or range(len(stacks)):
            for cost, after, note in self.moves(stacks[index], at):
                left = tuple(filter(None, (*stacks[:index], after, *stacks[index + 1 :])))
                yield cost, (_Strands(left),) * bool(left) + self.timed(rest, note), note

    def timed(self, stack: Stack, note: Note | None) -> Stack:
        """The stack under an event, with the timers of the steps that it is part of."""
        if note and note.what == "missed":
            return tuple(item for item in stack if not isinstance(item, _Timer))
        if not (note and note.what == "matched"):
            return stack
        time = self.acts[note.at].time
        return tuple(
            _Timer(item.step, time if item.first is None else item.first, time)
            if isinstance(item, _Timer)
            else item
            for item in stack
        )


def _waiting(stack: Stack) -> bool:
    """Whether nothing can be done with it but to read or miss an event."""
    if stack and isinstance(stack[0], _Strands):
        return all(map(_waiting, stack[0].stacks))
    return not stack or isinstance(stack[0], Pattern)


def _unwind(trail: Any) -> list[Note]:
    notes = []
    while trail:
        note, trail = trail
        notes.append(note)
    return notes[::-1]
