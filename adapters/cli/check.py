"""`plausibility check`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..recordings.recording import ReadOptions
from . import options as o
from .reading import reads_recordings


@reads_recordings
def check(
    reading: ReadOptions,
    paths: Annotated[
        list[Path], Argument(metavar="PATH", help="Recordings, or folders to search for them.")
    ],
    as_json: o.Json = False,
    verbose: Annotated[
        bool, Option("--verbose", "-v", help="Show every finding, with its evidence.")
    ] = False,
    model: Annotated[
        list[Path] | None,
        Option(
            metavar="FILE",
            help="Also say what is unusual to this model from `fit`. May be repeated.",
        ),
    ] = None,
    report: Annotated[
        Path | None,
        Option(metavar="FILE.html", help="A page that shows why. For several, an index of pages."),
    ] = None,
    video: Annotated[
        list[Path] | None, Option(metavar="FILE", help="The annotated video: .mp4 or .gif.")
    ] = None,
    rerun: Annotated[
        Path | None, Option(metavar="FILE.rrd", help="A recording for Rerun's 3D viewer.")
    ] = None,
    tracks: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="The tracks: a table (.csv) or MOTChallenge text (.txt)."),
    ] = None,
    config: o.ConfigFile = None,
    jobs: o.Jobs = None,
    ray: o.Ray = None,
) -> int:
    """Judge recordings, and explain what is impossible in them.

    Reads plain folders, IntPhys clips, ROS bags, MCAP, TUM, BOP, FoundationPose, MCS debug dumps
    and fixture scenes. Exit status: 0 if all are plausible, 1 if some are not, 2 for bad input.
    """
    from ..batch.job import Outcome
    from ..batch.judging import Judging, Stage
    from ..recordings.layouts import find_recordings
    from . import console, progress
    from .showing import Showing
    from .verdicts import Printer

    sources = [source for path in paths for source in find_recordings(path)]
    printer = Printer(as_json=as_json, verbose=verbose)
    stages: list[Stage] = []
    if model:
        from ..learn.stages import Reviewing

        stages.append(Reviewing.of(model))
    showing = Showing(sources, report=report, video=video, rerun=rerun, tracks=tracks)
    job = Judging(o.load_config(config), reading, (*stages, *showing.stages))

    def take(outcome: Outcome) -> None:
        printer.show(outcome)
        showing.note(outcome)

    progress.run(job, sources, take, jobs=jobs, ray=ray)
    status = printer.finish()
    for line in showing.finish():
        console.note(line)
    return status
