"""Declared activities: naming the ones that were done, and saying where one broke off."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal

from plausibility.report import Report

from .detector import Detector, Options, Scope, Suspect, listing, sentence
from .episode import Act, Episode, as_episode
from .grammar import Grammar
from .parser import Note, matches, mistiming, parse

MOST_TOLD = 3


@dataclass(frozen=True)
class Activity:
    """One go at a declared activity."""

    name: str | None  # None: the events fit no activity at all
    start: float
    end: float
    tracks: list[int]
    faults: float  # missed and spurious events beyond the tolerance, and wrong durations
    explanation: str
    moment: tuple[int, float]  # the frame and time of the first fault, or else of the end

    @property
    def done(self) -> bool:
        return self.faults < 1


class Declared(Detector):
    name: ClassVar[str] = "grammar"
    resolution: ClassVar[float] = 0.05
    least: ClassVar[float] = 0.9

    type: Literal["grammar"] = "grammar"
    grammar: Grammar

    @property
    def scope(self) -> Scope:
        return self.grammar.per

    @classmethod
    def fit(cls, episodes: Sequence[Episode], options: Options) -> Declared | None:
        return cls(grammar=options.grammar) if options.grammar else None

    def examine(self, episode: Episode) -> Iterator[Suspect]:
        for each in recognise(self.grammar, episode):
            yield Suspect(each.faults, each.moment, each.tracks, partial(str, each.explanation))


def recognise(grammar: Grammar, recording: Episode | Report) -> list[Activity]:
    """What was done or tried, in order. Events that the grammar never mentions are passed over."""
    episode = as_episode(recording)
    sequences = [("", episode.acts)]
    if grammar.per == "object":
        sequences = [(f" with {story}", acts) for story, acts in episode.by_object()]
    found: list[Activity] = []
    for who, every in sequences:
        acts = [act for act in every if any(matches(each, act) for each in grammar.patterns)]
        if acts or not who:
            reading = parse(grammar, tuple(acts))
            notes = reading.notes if reading else [Note("spurious", i) for i in range(len(acts))]
            starts = [0, *(i for i, note in enumerate(notes) if i and note.what == "activity")]
            for start, stop in zip(starts, [*starts[1:], len(notes)], strict=True):
                found.append(_activity(grammar, notes[start:stop], acts, who, episode.end))
    return sorted(found, key=lambda activity: activity.start)


def _activity(
    grammar: Grammar, notes: list[Note], acts: list[Act], who: str, ending: tuple[int, float]
) -> Activity:
    def moment(index: int) -> tuple[int, float]:
        act = acts[max(index, 0)] if acts else None
        return (act.frame, act.time) if act else ending

    matched = [note for note in notes if note.what == "matched"]
    read = [note.at for note in notes if note.what in ("matched", "spurious")] or [len(acts) - 1]
    wrong = [note for note in notes if note.what in ("missed", "spurious", "duration")]
    slips = sum(note.what != "duration" for note in wrong)
    # A slip is forgiven only where more went right than wrong.
    faults = float(max(slips - grammar.tolerance * (len(matched) > slips), 0))
    for note in wrong:
        if note.what == "duration" and (usual := grammar.definitions[note.step].seconds):
            faults += mistiming(note.seconds, usual)
    name = notes[0].step if matched else None
    start, end = moment(read[0])[1], moment(read[-1])[1]
    if name is None:
        seen = ", ".join(acts[index].full_word for index in read[:10]) if acts else "no event"
        text = f"what happened{who} ({seen}) is none of the declared activities"
    elif faults < 1:
        text = f"'{name}' was done{who} from {start:.1f} s to {end:.1f} s"
    else:
        clauses = list(dict.fromkeys(_clauses(grammar, notes, acts)))
        text = f"'{name}'{who} {listing(clauses[:MOST_TOLD])}"
    shows = wrong[0].at - (wrong[0].what != "spurious") if wrong else read[-1]
    tracks = sorted({acts[index].track for index in read}) if acts else []
    return Activity(name, start, end, tracks, faults, sentence(text), moment(shows))


def _clauses(grammar: Grammar, notes: list[Note], acts: list[Act]) -> Iterator[str]:
    name = notes[0].step
    last = max(index for index, note in enumerate(notes) if note.what == "matched")
    for index, note in enumerate(notes):
        step = f" of the step '{note.step}'" * (note.step != name)
        if note.what == "spurious":
            yield f"had an extra '{acts[note.at].full_word}' at {acts[note.at].time:.1f} s"
        elif note.what == "missed" and index < last:
            yield f"lacked the '{note.event}'{step}"
        elif note.what == "missed":
            act = acts[notes[last].at]
            yield (
                f"broke off after '{act.full_word}' at {act.time:.1f} s, "
                f"when the '{note.event}'{step} should have come"
            )
            return
        elif note.what == "duration" and (usual := grammar.definitions[note.step].seconds):
            over = f" over the step '{note.step}'" * bool(step)
            yield f"took {note.seconds:.1f} s{over} (usually {usual[0]:g} to {usual[1]:g} s)"
