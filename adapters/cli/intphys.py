"""`plausibility intphys`"""

from __future__ import annotations

from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from plausibility.errors import InputError

from ..wording import count
from . import options as o

if TYPE_CHECKING:
    from ..batch.job import Outcome


def intphys(
    dataset: Annotated[
        Path, Argument(metavar="DATASET", help="The unpacked train, dev or test folder.")
    ],
    out: Annotated[Path, Option(metavar="FILE.zip", help="The submission to write.")],
    task: Annotated[
        Path | None,
        Option(metavar="FILE", help="The clips to score. Default: DATASET/task.txt, or else all."),
    ] = None,
    config: o.ConfigFile = None,
    jobs: o.Jobs = None,
    ray: o.Ray = None,
) -> int:
    """Make an IntPhys 2019 submission.

    Beside FILE.zip go FILE.scores.csv, with each rule's score for each clip, and FILE.progress,
    from which the same command goes on after a stop. A clip that cannot be read gets the score 0.5
    and makes the exit status 2.
    """
    from ..batch.judging import Judging
    from ..challenges.intphys.dataset import Dataset
    from ..challenges.intphys.scoring import errors_by_block
    from ..challenges.intphys.submission import Clip, shortfall, write_submission, write_table
    from ..files import check_writable
    from . import console, progress

    check_writable(out)
    if out.suffix.lower() != ".zip":
        raise InputError(f"--out is {out}. The challenge takes a zip: end the name in .zip.")
    table = out.with_suffix(".scores.csv")
    check_writable(table)
    job = Judging(o.load_config(config))
    data = Dataset.find(dataset, task)
    if lack := shortfall(data.names):
        console.note(lack)
    clips: list[Clip] = []

    def take(outcome: Outcome) -> None:
        name = data.names[len(clips)]
        label = data.label(name, outcome.label)
        if (result := outcome.result) is None:
            clips.append(Clip(name, label=label, error=outcome.error))
        else:
            clips.append(
                Clip(name, result["score"], label, result["conclusive"], result["rule_scores"])
            )

    sources = [data.root / name for name in data.names]
    progress.run(job, sources, take, jobs=jobs, ray=ray, keep_in=out.with_suffix(".progress"))
    write_submission(out, clips)
    write_table(table, clips)
    if errors := errors_by_block(clips):
        header = ("block", "clips", "relative error", "absolute error", "accuracy")
        console.table(header, [(block, *astuple(row)) for block, row in errors.items()])
    console.line(f"Wrote {out} and {table}, for {count(len(clips), 'clip')}.")
    if failed := [clip.name for clip in clips if clip.error]:
        console.error(
            f"{count(len(failed), 'clip')} could not be judged and got the score 0.5: "
            f"{', '.join(failed[:20])}{' and more, listed in the table' * (len(failed) > 20)}. "
            "Once they are mended, the same command judges only those."
        )
    return o.BAD_INPUT if failed else o.FINE
