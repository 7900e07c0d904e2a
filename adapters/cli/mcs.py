"""`plausibility mcs`"""

from __future__ import annotations

import os
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from plausibility.errors import InputError

from . import options as o

if TYPE_CHECKING:
    from ..batch.job import Outcome


class Level(str, Enum):
    level1 = "level1"
    level2 = "level2"
    oracle = "oracle"


def mcs(
    scenes: Annotated[
        list[Path], Argument(metavar="SCENE.json", help="Scene files, or folders of them.")
    ],
    unity: Annotated[
        Path, Option(metavar="FILE", envvar="PLAUSIBILITY_MCS_UNITY", help="MCS's Unity build.")
    ],
    python: Annotated[
        Path,
        Option(
            metavar="FILE",
            envvar="PLAUSIBILITY_MCS_PYTHON",
            help="The Python that has machine_common_sense.",
        ),
    ] = Path(".venv-mcs/bin/python"),
    level: Annotated[Level, Option(help="What MCS shows; level1 has no masks.")] = Level.level2,
    team: Annotated[str, Option(metavar="NAME", help="Copied into each history.")] = "",
    evaluation: Annotated[
        str, Option(metavar="NAME", help="Copied into each history; it needs a digit.")
    ] = "eval_0",
    out: Annotated[Path, Option(metavar="FOLDER", help="Where SCENE_HISTORY goes.")] = Path(),
    as_json: o.Json = False,
    config: o.ConfigFile = None,
    jobs: Annotated[
        int, Option("--jobs", "-j", min=1, metavar="N", help="Copies of Unity to run at once.")
    ] = 1,
    ray: o.Ray = None,
) -> int:
    """Run MCS passive physics scenes, and write their histories.

    Exit status: 0 if every scene was judged, whatever the verdicts; otherwise 2.
    """
    from ..challenges.mcs.controller import CONFIG_VARIABLE, Setup
    from ..challenges.mcs.running import Running
    from ..challenges.mcs.scenes import json_files
    from ..files import check_writable
    from . import console, progress
    from .verdicts import Printer

    files = json_files(scenes)
    _check_names_differ(files)
    check_writable(out / "SCENE_HISTORY" / "history.json")
    setup = Setup(python, unity, out, level.value, team, evaluation)
    if not any(map(str.isdigit, evaluation)):
        raise InputError(
            f"--evaluation is {evaluation!r}; MCS's scorer needs a digit, as in eval_7."
        )
    if not ray:  # on a cluster, the programs need only be on the nodes
        _check_programs(python, unity)
    if file := os.environ.get(CONFIG_VARIABLE):
        console.note(f"{CONFIG_VARIABLE} is set, so {file} gives the level, team and evaluation.")
    printer = Printer(as_json=as_json)

    def show(outcome: Outcome) -> None:
        printer.show(outcome)
        if outcome.result and not as_json:
            console.line(
                "history: {history} ({level})".format(**outcome.result["extras"]), indent=2
            )

    progress.run(Running(setup, o.load_config(config)), files, show, jobs=jobs, ray=ray)
    return o.BAD_INPUT if printer.finish() == o.BAD_INPUT else o.FINE


def _check_programs(python: Path, unity: Path) -> None:
    from ..challenges.mcs.controller import MAKE_ENVIRONMENT

    if not python.is_file():
        raise InputError(
            f"{python} is not there. MCS needs a Python environment of its own: name its python "
            f"with --python, or make one with: {MAKE_ENVIRONMENT}"
        )
    if not (unity.is_file() and os.access(unity, os.X_OK)):
        raise InputError(
            f"--unity {unity}: it is not an executable file. Name the program inside the unpacked "
            "build, and allow it to run with chmod +x."
        )


def _check_names_differ(files: list[Path]) -> None:
    """Histories are filed and scored by the scene's name, so one would hide the other."""
    from ..challenges.mcs.scenes import SceneFile

    names: dict[str, Path] = {}
    for file in files:
        try:
            first = names.setdefault(SceneFile.load(file).name, file)
        except InputError:
            continue  # it is reported in its turn, and the others are run
        if first != file:
            raise InputError(f"{first} and {file} are scenes of one name. Leave one out.")
