"""`plausibility mcs-score`"""

from __future__ import annotations

from dataclasses import asdict, astuple
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from plausibility.errors import InputError

from ..wording import count
from . import options as o


def mcs_score(
    histories: Annotated[
        list[Path], Argument(metavar="HISTORY", help="Scene histories, or folders of them.")
    ],
    answers: Annotated[
        list[Path],
        Option(metavar="PATH", help="A *_debug.json scene, or a folder of them. May be repeated."),
    ],
    as_json: o.Json = False,
) -> int:
    """Score MCS histories: accuracy, F1, d' and AUC, by task."""
    from ..challenges.mcs.scenes import json_files
    from ..challenges.mcs.scoring import score_histories
    from . import console

    scores = score_histories(json_files(histories), json_files(answers))
    for error in scores.errors:
        console.error(error)
    if not scores.tasks:
        raise InputError(
            "no history has an answer. Answers are scene files with goal.answer, usually named "
            "*_debug.json, and they are matched with histories by the scene's name."
        )
    if as_json:
        for task, figures in scores.tasks.items():
            console.json_line({"task": task, **asdict(figures)})
    else:
        header = ("task", "scenes", "no answer", "accuracy", "weighted", "F1", "d'", "AUC")
        console.table(header, [(task, *astuple(row)) for task, row in scores.tasks.items()])
    for names, lack in (
        (scores.without_history, "history"),
        (scores.without_answer, "answer file"),
    ):
        if names:
            listed = ", ".join(names[:5]) + ", ..." * (len(names) > 5)
            console.note(f"Not counted: {count(len(names), 'scene')} with no {lack}: {listed}")
    return o.BAD_INPUT if scores.errors else o.FINE
