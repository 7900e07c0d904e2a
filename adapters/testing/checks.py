"""Runs the reasoner on a scene, and compares what it found with what was expected."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from typing import Any

import plausibility
from plausibility.errors import InputError, suggestion
from plausibility.report import Report, Violation

from .scene import SPEEDS, Expectation, Scene
from .scene_file import load_scene
from .simulation import simulate
from .story import bodies_of, tell
from .take import Take

Source = Scene | Take | str | Path


@dataclass(frozen=True)
class Outcome:
    """What the reasoner said of one take at one speed."""

    take: Take
    speed: str
    report: Report

    def meets(self, violation: Violation, expected: Expectation) -> bool:
        if expected.rule != "any" and violation.rule not in expected.rules:
            return False
        if expected.says and expected.says.lower() not in violation.explanation.lower():
            return False
        time = violation.time / self.take.scene.scale**0.5
        if expected.during and not expected.during[0] <= time <= expected.during[1]:
            return False
        named = (track for track in self.report.tracks if track.id in violation.tracks)
        return not expected.body or any(
            expected.body in bodies_of(track, self.report, self.take) for track in named
        )

    def problems(self, expect: Sequence[Expectation], allow: Sequence[str] = ()) -> list[str]:
        """Each way in which the report differs from what was expected."""
        report, problems = self.report, []
        permitted = {*allow, *(rule for expected in expect for rule in expected.rules)}
        for name in sorted(permitted - {"any", *report.rule_scores}):
            problems.append(f"no rule {name!r} is in use. {suggestion(name, report.rule_scores)}")
        for expected in expect:
            if not any(self.meets(violation, expected) for violation in report.violations):
                problems.append(f"missed {expected}")
        if "any" not in permitted:
            fired = {violation.rule for violation in report.violations}
            problems += [f"{rule} fired, and should not" for rule in sorted(fired - permitted)]
        # Silence from a rule that crashed, or on data too poor to judge, proves nothing.
        problems += [d.message for d in report.diagnostics if d.cause == "rule_error"]
        if not expect and not report.conclusive:
            problems.append("the recording was too poor to judge")
        return problems

    def require(self, expect: Sequence[Expectation], allow: Sequence[str] = ()) -> None:
        """Raise `AssertionError`, with the whole story, unless the report is as expected."""
        __tracebackhide__ = True
        if not (problems := self.problems(expect, allow)):
            return
        found = [
            f"{v.rule} at {v.time:.2f} s (frame {v.frame}, surprise {v.surprise:.1f}): "
            + v.explanation
            for v in self.report.violations
        ]
        scores = ", ".join(f"{rule} {score:.2f}" for rule, score in self.report.rule_scores.items())
        sections = {
            "Expected": "\n".join(map(str, expect)) or "no violation",
            "Found": "\n".join(found) or "no violation",
            "Scores (below 0.5 is a violation)": scores,
            "Story": tell(self.report, self.take),
        }
        body = "\n".join(f"{title}:\n{indent(text, '  ')}" for title, text in sections.items())
        raise AssertionError(f"At the speed {self.speed!r}: {'; '.join(problems)}\n{body}")


def run(source: Source, speed: str = "tracks", **options: Any) -> Outcome:
    """Judge a scene, a take or a scene file. `options` go to `Reasoner`, such as `rules=`."""
    if speed not in SPEEDS:
        raise InputError(f"unknown speed {speed!r}. {suggestion(speed, SPEEDS)}")
    take = take_of(source)
    reasoner = plausibility.Reasoner(**{"config": take.scene.config, **options})
    for moment in take.observations() if speed == "tracks" else take.frames():
        reasoner.step(moment)
    return Outcome(take, speed, reasoner.finish())


def assert_scene(source: Source, *, speed: str | None = None, **options: Any) -> None:
    """The scene gives what its `expect` says, and its honest twin gives nothing."""
    __tracebackhide__ = True
    take = take_of(source)
    for outcome in _outcomes(take, speed, options):
        outcome.require(take.scene.expect, take.scene.allow)
    if take.scene.has_twin:
        try:
            assert_plausible(take.scene.honest(), speed=speed, **options)
        except AssertionError as failure:
            raise AssertionError(f"The honest twin failed. {failure}") from None


def assert_plausible(source: Source, *, speed: str | None = None, **options: Any) -> None:
    """No rule fires."""
    __tracebackhide__ = True
    for outcome in _outcomes(take_of(source), speed, options):
        outcome.require(())


def assert_violation(
    source: Source,
    rule: str = "any",
    *,
    body: str | None = None,
    during: tuple[float, float] | None = None,
    says: str | None = None,
    speed: str | None = None,
    **options: Any,
) -> Violation:
    """`rule` fires, whatever else does. Returns its strongest violation at the last speed."""
    __tracebackhide__ = True
    expected = Expectation(rule=rule, body=body, during=during, says=says)
    for outcome in _outcomes(take_of(source), speed, options):
        outcome.require([expected], allow=["any"])
    return next(v for v in outcome.report.violations if outcome.meets(v, expected))


def take_of(source: Source) -> Take:
    if isinstance(source, Take):
        return source
    if isinstance(source, Scene):
        return simulate(source)
    return simulate_file(load_scene(source), source)


def simulate_file(scene: Scene, path: str | Path) -> Take:
    """As `simulate`, with the scene's file named in any error."""
    try:
        return simulate(scene)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _outcomes(take: Take, speed: str | None, options: dict[str, Any]) -> list[Outcome]:
    return [run(take, each, **options) for each in ([speed] if speed else take.scene.speeds)]
