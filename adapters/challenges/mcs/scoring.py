"""Scores histories against the organisers' answer files. Implausible scenes are the positives."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from plausibility.errors import InputError

from ..metrics import auc, d_prime, ratio
from .history import History
from .scenes import SceneFile, dig

# The official weights: cells that count twice, and tasks in which only some cells count.
_DOUBLE = {"object permanence": {"G3", "H3", "I3"}}
_COUNTED = {
    "shape constancy": {"A1", "A2", "B1", "D2", "E1", "E3", "J1", "L4"},
    "gravity support": {f"{c}1" for c in (*"ABCDIJKLMNOPSTWXYZ", "AA", "CC", "SS", "TT")},
}


@dataclass(frozen=True)
class Answer:
    plausible: bool
    task: str
    weight: int

    @classmethod
    def of(cls, scene: SceneFile) -> Answer | None:
        if scene.plausible is None:
            return None
        task = str(dig(scene.content, "goal", "sceneInfo", "tertiaryType") or "unknown")
        cells = dig(scene.content, "goal", "sceneInfo", "id")
        weight = 1
        if isinstance(cells, list) and cells:
            cell = str(cells[0]).upper()
            weight = 2 if cell in _DOUBLE.get(task, ()) else int(cell in _COUNTED.get(task, {cell}))
        return cls(scene.plausible, task, weight)


@dataclass(frozen=True)
class Figures:
    scenes: int
    unanswered: int
    accuracy: float | None
    weighted_accuracy: float | None
    f1: float | None
    d_prime: float | None
    auc: float | None


@dataclass
class Scores:
    tasks: dict[str, Figures] = field(default_factory=dict)  # the last is "all"
    without_history: list[str] = field(default_factory=list)  # scene names; not counted
    without_answer: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # files that could not be read


def score_histories(history_files: Iterable[Path], answer_files: Iterable[Path]) -> Scores:
    """Joins them on the scene's name. Of several histories of a scene, the newest counts."""
    scores = Scores()
    histories: dict[str, History] = {}
    answers: dict[str, Answer] = {}
    for file in history_files:
        try:
            history = History.load(file)
            if history.timestamp >= histories.get(history.name, history).timestamp:
                histories[history.name] = history
        except InputError as error:
            scores.errors.append(str(error))
    for file in answer_files:
        try:
            scene = SceneFile.load(file)
            if (answer := Answer.of(scene)) and answers.setdefault(scene.name, answer) != answer:
                raise InputError(f"{file}: another file gives another answer for {scene.name}.")
        except InputError as error:
            scores.errors.append(str(error))
    scores.without_history = sorted(answers.keys() - histories.keys())
    scores.without_answer = sorted(histories.keys() - answers.keys())
    joined = [(answers[name], history) for name, history in histories.items() if name in answers]
    tasks = defaultdict(list)
    for answer, history in joined:
        tasks[answer.task].append((answer, history))
    groups = dict(sorted(tasks.items())) | {"all": joined}
    scores.tasks = {task: _figures(group) for task, group in groups.items() if group}
    return scores


def _figures(scenes: Sequence[tuple[Answer, History]]) -> Figures:
    """A rating that is not exactly the truth is wrong, and so is no answer."""
    right = [answer for answer, history in scenes if history.rating == int(answer.plausible)]
    graded: dict[bool, list[float]] = {True: [], False: []}
    for answer, history in scenes:
        score = history.score  # MCS writes -1 for a scene that was never ended
        graded[answer.plausible].append(score if score is not None and 0 <= score <= 1 else 0.5)
    normal, odd = len(graded[True]), len(graded[False])
    hits = sum(not answer.plausible for answer in right)
    alarms = normal - (len(right) - hits)
    return Figures(
        scenes=len(scenes),
        unanswered=sum(history.rating is None for _, history in scenes),
        accuracy=ratio(len(right), len(scenes)),
        weighted_accuracy=ratio(sum(a.weight for a in right), sum(a.weight for a, _ in scenes)),
        f1=ratio(2 * hits, hits + odd + alarms),
        d_prime=d_prime(hits, odd, alarms, normal),
        auc=auc(graded[True], graded[False]),
    )
