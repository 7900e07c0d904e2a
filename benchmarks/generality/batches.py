"""The staged batches, and their scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from plausibility import InputError
from plausibility.adapters.testing import Outcome, Scene, run
from plausibility.adapters.testing.scene_file import read_yaml
from plausibility.adapters.testing.story import tell

NUMBERS = sorted(int(path.stem[5:]) for path in Path(__file__).parent.glob("batch[0-9]*.yaml"))


def load(number: int, only: list[str] | None = None) -> dict[str, Scene]:
    """The batch's scenes by name. `only` keeps those whose name has one of these words."""
    path, scenes = Path(__file__).with_name(f"batch{number}.yaml"), {}
    for name, keys in read_yaml(path).items():
        if not only or any(word in name for word in only):
            try:
                scenes[name] = Scene(**keys)
            except InputError as error:
                raise InputError(f"{path}: {name}: {error}") from None
    return scenes


def with_twins(scenes: dict[str, Scene]) -> Iterator[tuple[str, Scene]]:
    for name, scene in scenes.items():
        yield name, scene
        if scene.has_twin:
            yield f"{name} (twin)", scene.honest()


@dataclass(frozen=True)
class Verdict:
    possible: bool  # the truth
    plausible: bool  # what the reasoner said
    score: float
    explained: bool  # by a rule that the scene names


def judge(name: str, scene: Scene, speed: str, stories: bool) -> Verdict:
    """Prints the scene if the verdict is wrong. A crash counts as a wrong one."""
    possible = not scene.expect
    try:
        outcome = run(scene, speed)
    except Exception as error:
        print(f"CRASH {name}: {error!r}")
        return Verdict(possible, not possible, float(not possible), False)
    report = outcome.report
    if report.plausible != possible:
        _print_failure(name, outcome, stories)
    explained = any(outcome.meets(v, wanted) for v in report.violations for wanted in scene.expect)
    return Verdict(possible, report.plausible, report.score, explained)


def summary(verdicts: list[Verdict]) -> str:
    def share(name: str, hits: list[bool]) -> str:
        return f"{name} {sum(hits) / len(hits):.3f} ({sum(hits)}/{len(hits)})" if hits else ""

    impossible = [v for v in verdicts if not v.possible]
    figures = [
        share("accuracy", [v.plausible == v.possible for v in verdicts]),
        share("false alarms", [not v.plausible for v in verdicts if v.possible]),
        share("recall", [not v.plausible for v in impossible]),
        share("right rule", [v.explained for v in impossible if not v.plausible]),
        f"Brier {sum((v.score - v.possible) ** 2 for v in verdicts) / len(verdicts):.3f}",
    ]
    return ", ".join(filter(None, figures))


def _print_failure(name: str, outcome: Outcome, stories: bool) -> None:
    report = outcome.report
    kind = "MISSED" if report.plausible else "FALSE ALARM"
    why = "" if name.endswith("(twin)") else outcome.take.scene.why
    print(f"{kind} {name} (score {report.score:.2f}) {why}")
    for violation in report.violations:
        print(f"    {violation.rule}, frame {violation.frame}: {violation.explanation}")
    if stories:
        print("    " + tell(report, outcome.take).replace("\n", "\n    "))
