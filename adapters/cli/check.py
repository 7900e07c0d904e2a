"""`plausibility check`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import options as o


def check(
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
    config: o.ConfigFile = None,
    jobs: o.Jobs = None,
    ray: o.Ray = None,
    depth_scale: o.DepthScale = None,
    fps: o.Fps = None,
    intrinsics: o.Intrinsics = None,
    depth_topic: o.DepthTopic = None,
    mask_topic: o.MaskTopic = None,
    rgb_topic: o.RgbTopic = None,
    info_topic: o.InfoTopic = None,
    world_frame: o.WorldFrame = None,
) -> int:
    """Judge recordings, and explain what is impossible in them.

    Reads plain folders, IntPhys clips, ROS bags, MCAP, TUM, BOP, FoundationPose, MCS debug dumps
    and fixture scenes. Exit status: 0 if all are plausible, 1 if some are not, 2 for bad input.
    """
    from ..batch.judging import Judging, Stage
    from ..recordings.layouts import find_recordings
    from ..recordings.recording import ReadOptions
    from . import progress
    from .verdicts import Printer

    reading = ReadOptions(
        depth_scale=depth_scale,
        fps=fps,
        intrinsics=o.parse_intrinsics(intrinsics),
        depth_topic=depth_topic,
        mask_topic=mask_topic,
        rgb_topic=rgb_topic,
        info_topic=info_topic,
        world_frame=world_frame,
    )
    sources = [source for path in paths for source in find_recordings(path)]
    printer = Printer(as_json=as_json, verbose=verbose)
    stages: list[Stage] = []
    if model:
        from ..learn.stages import Reviewing

        stages.append(Reviewing.of(model))
    job = Judging(o.load_config(config), reading, tuple(stages))
    progress.run(job, sources, printer.show, jobs=jobs, ray=ray)
    return printer.finish()
