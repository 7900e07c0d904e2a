"""`plausibility fit`"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from plausibility.errors import InputError

from ..recordings.recording import ReadOptions
from ..wording import count
from . import options as o
from .reading import reads_recordings

if TYPE_CHECKING:
    from ..batch.judging import Judging
    from ..learn import Episode


@reads_recordings
def fit(
    reading: ReadOptions,
    paths: Annotated[
        list[Path], Argument(metavar="PATH", help="Normal recordings, or folders of them.")
    ],
    out: Annotated[Path, Option("--out", "-o", metavar="FILE", help="The model to write.")],
    share: Annotated[
        str | None,
        Option(metavar="PERCENT", help="Of normal recordings that may be flagged. Default: 5%."),
    ] = None,
    grammar: Annotated[
        Path | None, Option(metavar="FILE.toml", help="Activities to recognise.")
    ] = None,
    update: Annotated[
        bool, Option("--update", help="Add these recordings to the model that is in --out.")
    ] = False,
    rest: Annotated[
        float | None,
        Option(metavar="SECONDS", help="Cut long recordings into cycles at rests of this length."),
    ] = None,
    config: o.ConfigFile = None,
    jobs: o.Jobs = None,
    ray: o.Ray = None,
) -> int:
    """Learn what is usual from normal recordings, for `check --model`.

    Fifty recordings are enough to start. Exit status: 0, or 2 for bad input. If only some
    recordings cannot be read, the model is still written from the others.
    """
    from ..batch.judging import Judging
    from ..extras import require
    from ..files import check_writable
    from ..learn import Grammar, Model, Options, fitting
    from ..learn.observing import check_rest
    from ..learn.stages import Gathering
    from ..recordings.layouts import find_recordings, open_recording
    from . import console

    require("sklearn", "learn", "Fitting a model")
    check_writable(out)
    old = Model.load(out) if update else None
    options: dict[str, Any] = {"grammar": Grammar.load(grammar)} if grammar else {}
    if share is not None:
        options["share"] = _parse_share(share)
    found = {path: find_recordings(path) for path in paths}
    for path in paths:
        if found[path] == [path]:
            open_recording(path, reading)  # a mistyped path is not "too few recordings"
    sources = list({each.resolve(): each for group in found.values() for each in group}.values())
    if rest is not None:
        check_rest(rest)
    elif old:
        fitting.check_update(len(sources))
    else:
        fitting.check_count(len(sources), Options(**options).share)

    job = Judging(o.load_config(config), reading, (Gathering(rest),))
    episodes, failed = _gather(job, sources, jobs, ray)
    model = fitting.update(old, episodes, **options) if old else fitting.fit(episodes, **options)
    model.save(out)
    learned = count(model.recordings, "recording")
    flagged = f"{100 * model.options.share:g}%"
    console.line(f"Wrote {out}: from {learned}, to flag about {flagged} of normal ones.")
    console.line(f"Kinds of object: {', '.join(model.kinds) or 'none'}.")
    return o.BAD_INPUT if failed else o.FINE


def _gather(
    job: Judging, sources: list[Path], jobs: int | None, ray: str | None
) -> tuple[list[Episode], bool]:
    """The episodes of the recordings that can be used, and whether any could not be read."""
    from ..batch.job import Outcome
    from ..learn import Episode
    from ..learn.stages import Gathering
    from . import console, progress

    episodes, failed = list[Episode](), list[Path]()

    def take(outcome: Outcome) -> None:
        if outcome.result is None:
            failed.append(outcome.source)
        elif not outcome.result["conclusive"]:
            console.note(f"{outcome.source}: left out, as it is too poor or empty to judge.")
        else:
            if not outcome.result["plausible"]:
                console.note(f"{outcome.source}: taken as normal, although it seems implausible.")
            episodes.extend(map(Episode.model_validate, outcome.result["extras"][Gathering.name]))

    progress.run(job, sources, take, jobs=jobs, ray=ray)
    return episodes, bool(failed)


def _parse_share(text: str) -> float:
    """Both 5% and 0.05 are read. A bare 5 can only be a percentage too."""
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = 0.0
    share = number / 100 if "%" in text or number >= 1 else number
    if not 0 < share <= 0.5:
        raise InputError(f"--share is {text!r}. Give a share above 0 and up to 50%, such as 5%.")
    return share
