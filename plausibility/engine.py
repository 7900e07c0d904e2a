"""Running the rules, and adding their evidence up into violations and a score."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from .config import Config
from .journal import MOST_NOTES, Journal
from .report import Excuse, Measure, Vector, Violation
from .rule import Evidence, Rule
from .world.incidents import Arrival, Disappearance, Incident
from .world.thing import Thing

EPISODE = 2.0  # seconds within which more of the same is the same violation
LAPSE = 0.12  # seconds for which evidence may fall short and still be unbroken
MOST_VIOLATIONS = 1000  # beyond this the weakest are let go, so that memory stays flat


def score_of(surprise: float) -> float:
    """1 for none, a half at the threshold of 1, and towards 0 beyond it."""
    score = 1 / (1 + surprise**3)
    return min(score, math.nextafter(0.5, 0)) if surprise > 1 else max(score, 0.5)


@dataclass(slots=True)
class _Run:
    frame: int
    since: float
    until: float


class Engine:
    def __init__(self, rules: Sequence[Rule], config: Config, journal: Journal) -> None:
        self.violations: list[Violation] = []
        self.peaks = {rule.name: 0.0 for rule in rules}
        self.latest = dict(self.peaks)
        length = config.history
        self.timeline = {name: deque[tuple[int, float]](maxlen=length) for name in self.peaks}
        self.excuses: deque[Excuse] = deque(maxlen=length and MOST_NOTES)
        self._watchers = [rule for rule in rules if type(rule).watch is not Rule.watch]
        self._judges = [rule for rule in rules if type(rule).judge is not Rule.judge]
        self._cell, self._journal = config.cell, journal
        self._runs: dict[tuple[str, int, str], _Run] = {}
        self._said: dict[tuple[str, int, str | None], float] = {}  # when each was last current

    def run(
        self,
        things: Sequence[Thing],
        incidents: Sequence[Incident],
        frame: int,
        time: float,
        pixel: Callable[[Vector], tuple[int, int] | None],
    ) -> list[Violation]:
        """The violations that are confirmed now."""
        self.latest = dict.fromkeys(self.peaks, 0.0)
        # What is aloft may yet prove to be free, and its evidence then counts from the start.
        free = [t for t in things if (t.habits.proven or t.unsupported_for) and not t.driven]
        found: list[tuple[Rule, Evidence, Incident | None]] = []
        for rule in self._watchers:
            for thing in free:
                found += ((rule, e, None) for e in self._ask(rule, rule.watch, thing, frame))
        for incident in incidents:
            for rule in self._judges:
                found += ((rule, e, incident) for e in self._ask(rule, rule.judge, incident, frame))
        if self._said:
            self._said = {key: at for key, at in self._said.items() if time - at < EPISODE}
        if self._runs:
            self._runs = {key: run for key, run in self._runs.items() if time - run.until < EPISODE}
        raised = []
        for rule, evidence, cause in sorted(found, key=lambda f: -f[1].observed / f[1].limit):
            if violation := self._weigh(rule.name, evidence, cause, frame, time):
                violation.pixel = _pixel(evidence.thing, violation.frame) or pixel(
                    evidence.thing.center
                )
                raised.append(violation)
        for name, surprise in self.latest.items() if found else ():
            if surprise > 0.01:
                self.timeline[name].append((frame, round(surprise, 3)))
        if raised:
            self.violations += raised
            self.violations.sort(key=lambda violation: -violation.surprise)
            del self.violations[MOST_VIOLATIONS:]
        return raised

    def _ask(
        self, rule: Rule, hook: Callable[[Any], Iterable[Evidence]], subject: object, frame: int
    ) -> list[Evidence]:
        """A rule that raises is reported, and the others go on."""
        try:
            given = list(hook(subject) or ())
            for evidence in given:
                if not isinstance(evidence, Evidence):
                    raise TypeError(f"it gave {evidence!r}, not an Evidence")
            return given
        except Exception as error:  # a plugin may raise anything
            message = f"{rule.name!r} failed as a rule: {type(error).__name__}: {error}"
            self._journal.doubt("rule_error", message, frame, [])
            return []

    def _weigh(
        self, rule: str, evidence: Evidence, incident: Incident | None, frame: int, time: float
    ) -> Violation | None:
        thing, surprise = evidence.thing, max(evidence.observed / evidence.limit, 0.0)
        position = self._journal.outward(thing.center)
        tracks = [thing.id, *(other.id for other in evidence.others)]
        if excuse := evidence.excuse or self._exempt(thing, position, incident):
            key = rule, thing.id, excuse
            if surprise > 1:
                if key not in self._said:
                    self.excuses.append(
                        Excuse(rule=rule, frame=frame, tracks=tracks, reason=excuse)
                    )
                self._said[key] = time
            return None
        shows, began = (incident.frame, incident.time) if incident else (frame, time)
        if evidence.seconds > 0 and surprise > 1:
            run = self._runs.get((rule, thing.id, evidence.what))
            step = time - thing.states.recent[-2].time if len(thing.states.recent) > 1 else 0.0
            if run is None or time - run.until > LAPSE + step:
                run = self._runs[rule, thing.id, evidence.what] = _Run(shows, time, time)
            run.until, shows, began = time, run.frame, run.since
            if time - run.since < evidence.seconds:
                surprise = 0.3 + 0.6 * (time - run.since) / evidence.seconds
        elif evidence.seconds > 0:
            surprise *= 0.3
        if not thing.habits.proven:
            return None
        # Past a few times the limit, more excess says little more; keep only its order.
        surprise = surprise if surprise < 2 else 2 + math.log(surprise - 1)
        self.latest[rule] = max(self.latest[rule], surprise)
        self.peaks[rule] = max(self.peaks[rule], surprise)
        if surprise <= 1:
            return None
        repeated = any((rule, id, None) in self._said for id in tracks)
        self._said[rule, thing.id, None] = time
        if repeated:
            return None
        text = str(evidence.explanation)
        return Violation(
            rule=rule,
            frame=shows if evidence.frame is None else evidence.frame,
            time=began,
            explanation=text[:1].upper() + text[1:],
            surprise=surprise,
            tracks=tracks,
            position=position,
            since=max(incident.since if incident else shows - 1, 0),
            evidence=[
                Measure(
                    name=evidence.what,
                    observed=evidence.observed,
                    expected=evidence.limit,
                    unit=evidence.unit,
                )
            ],
        )

    def _exempt(self, thing: Thing, position: Vector, incident: Incident | None) -> str | None:
        cell = self._cell
        if cell.workspace and not cell.workspace.holds(position):
            return "it is outside the workspace"
        if any(region.holds(position) for region in cell.ignore):
            return "it is in a region that is ignored"
        if cell.portals and isinstance(incident, Arrival | Disappearance):
            frame = incident.frame if isinstance(incident, Arrival) else incident.since
            then = next((s.center for s in thing.states.since(frame)), position)
            if any(r.holds(at, thing.size / 2) for r in cell.portals for at in (then, position)):
                return "things may enter and leave there"
        return None


def _pixel(thing: Thing, frame: int) -> tuple[int, int] | None:
    return next((state.pixel for state in thing.states.since(frame) if state.frame == frame), None)
