"""The front door: frames in, violations and a report out."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from numbers import Real

from .config import Config
from .engine import Engine, score_of
from .errors import InputError
from .inputs import Frame, Observation
from .journal import Journal
from .registry import choose_rules, lifter_for
from .rehearsal import rehearsal
from .report import Diagnostic, Event, Report, Track, Violation
from .rule import Rule
from .snapshot import Lifter
from .tracking.likeness import Likeness, colour_and_shape
from .world.model import World

LEAST_TIME = 0.2  # seconds of usable data, short of which a recording is not conclusive
LEAST_STEP = 1e-6  # seconds between two frames


class Reasoner:
    """Watches one stream.

    `rules` replaces the installed rules with these: names, classes or instances. `likeness`
    replaces the measure by which views vote on whether they show one thing.
    """

    def __init__(
        self,
        config: Config | None = None,
        *,
        rules: Iterable[Rule | type[Rule] | str] | None = None,
        likeness: Likeness | None = None,
    ) -> None:
        if not isinstance(config, Config | None):
            raise InputError(f"config is a {type(config).__name__}; give a plausibility.Config.")
        self.config = config or Config()
        self.rules = choose_rules(self.config, rules)
        self._likeness = likeness or colour_and_shape
        self.reset()

    def reset(self) -> None:
        """Forget everything, and be ready for another stream."""
        self._journal = Journal(self.config.history)
        self._world = World(self.config, self._likeness, self._journal)
        self._engine = Engine(self.rules, self.config, self._journal)
        self._lifter: Lifter | None = None
        self._kind = ""
        self._frames = self._judged = 0
        self._first = self._last = 0.0
        self._saw_anything = self._posed = False
        self._report: Report | None = None

    def warm_up(self, masks: bool = True) -> None:
        """Compile or load all inner loops now, so that no live frame waits for that.

        Give `masks=False` if frames will have none, to ready the built-in segmentation too.
        """
        other = Reasoner(rules=(), likeness=self._likeness)
        for masked in {True, masks}:
            other.reset()
            for frame in rehearsal():
                other.step(frame if masked else replace(frame, mask=None))
            other.finish()

    def step(self, frame: Frame | Observation) -> list[Violation]:
        """Take the next moment. Returns the violations confirmed at it; none is ever withdrawn."""
        index = self._frames
        try:
            lifter, kind, stamp = self._accept(frame)
            time = stamp - self._first if index else 0.0
            snapshot = lifter(frame, time)
        except InputError as error:
            raise InputError(f"Frame {index}: {error}") from None
        if not index:
            self._first = stamp
        self._lifter, self._kind, self._last, self._frames = lifter, kind, stamp, index + 1
        world, journal = self._world, self._journal
        journal.begin(index, snapshot.outward)
        for cause, message in snapshot.doubts:
            journal.doubt(cause, message, index, [])
        incidents = world.step(snapshot, index, time)
        journal.record(world.things, world.surfaces, index, time)
        self._posed = snapshot.outward is None
        self._saw_anything |= bool(world.things)
        if not snapshot.usable or snapshot.disturbed:
            return []
        self._judged += 1
        return self._engine.run(world.things, incidents, index, time, lifter.pixel)

    def finish(self) -> Report:
        """End the stream, and return the report with what could only be decided at the end."""
        if self._lifter is None:
            raise InputError("No frame was given, so there is nothing to judge.")
        if self._report is None:
            end = self._frames - 1, self._last - self._first
            self._engine.run((), self._world.finish(), *end, self._lifter.pixel)
            self._report = self.so_far()
        return self._report

    @property
    def tracks(self) -> list[Track]:
        """What is believed now, hidden things included. Each track has its current state only."""
        return self._journal.beliefs([*self._world.things, *self._world.surfaces])

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """The doubts of the last step whose cause is not physics."""
        return self._journal.fresh

    @property
    def events(self) -> list[Event]:
        """The ordinary happenings that were noted in the last step."""
        return self._journal.fresh_events

    @property
    def surprise(self) -> dict[str, float]:
        """Of the last step, by rule. A violation is above 1."""
        return dict(self._engine.latest)

    @property
    def score(self) -> float:
        """Of the stream so far."""
        return score_of(max(self._engine.peaks.values(), default=0.0))

    def _accept(self, frame: Frame | Observation) -> tuple[Lifter, str, float]:
        if self._report:
            raise InputError("the stream has been finished. Call reset() to start another.")
        if not isinstance(frame, Frame | Observation):
            raise InputError(f"it is a {type(frame).__name__}; give a Frame or an Observation.")
        kind = "Frame" if isinstance(frame, Frame) else "Observation"
        if self._kind not in ("", kind):
            raise InputError(f"{kind}s cannot follow {self._kind}s. Call reset() first.")
        if not (isinstance(frame.time, Real) and math.isfinite(frame.time)):
            raise InputError(f"time is {frame.time!r}; give a finite number of seconds.")
        if self._frames and not frame.time - self._last >= LEAST_STEP:
            raise InputError(f"time is {frame.time} after {self._last}; it must increase.")
        return self._lifter or lifter_for(kind)(), kind, float(frame.time)

    def so_far(self, since: int = 0) -> Report:
        """The report as it stands, with the states and events of frame `since` and later. The
        stream goes on."""
        world, journal, engine = self._world, self._journal, self._engine
        duration = self._last - self._first
        usable = self._judged / max(self._frames, 1)
        enough = self._saw_anything and usable >= 0.5 and usable * duration >= LEAST_TIME
        return Report(
            plausible=not engine.violations,
            conclusive=enough or bool(engine.violations),
            score=self.score,
            violations=list(engine.violations),
            diagnostics=list(journal.diagnostics),
            tracks=journal.tracks([*world.things, *world.surfaces], since),
            frames=self._frames,
            duration=duration,
            posed=self._posed,
            up=journal.outward((0.0, 0.0, 1.0)),
            rule_scores={name: score_of(peak) for name, peak in engine.peaks.items()},
            surprise={name: list(line) for name, line in engine.timeline.items()},
            events=sorted(
                (e for e in journal.events if e.frame >= since), key=lambda event: event.frame
            ),
            excuses=list(engine.excuses),
        )
