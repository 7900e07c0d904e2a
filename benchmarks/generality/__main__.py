"""The command line. Run it from benchmarks/, or with that folder on PYTHONPATH."""

import argparse
from pathlib import Path

from plausibility.adapters.testing import Scene, contact_sheet, simulate

from . import batches
from .audit import unfairness
from .worlds import world

ROWS = 12  # on one contact sheet


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m generality")
    commands = parser.add_subparsers(dest="command", required=True)
    batch = commands.add_parser("batch", help="score staged batches")
    batch.add_argument("numbers", nargs="+", type=int, choices=batches.NUMBERS)
    batch.add_argument("--only", nargs="+", metavar="WORD", help="scenes with these in their name")
    worlds = commands.add_parser("worlds", help="count false alarms in random honest worlds")
    worlds.add_argument("--first", type=int, default=0, help="the first seed")
    worlds.add_argument("--count", type=int, default=500)
    for command in (batch, worlds):
        command.add_argument("--speed", choices=("pixels", "tracks"), default="pixels")
        command.add_argument("--stories", action="store_true", help="tell each failure's tracks")
        command.add_argument("--audit", action="store_true", help="check fairness; judge nothing")
        command.add_argument("--sheets", type=Path, metavar="FOLDER", help="draw; judge nothing")
    arguments = parser.parse_args()

    if arguments.command == "batch":
        sets = {f"batch{n}": batches.load(n, arguments.only) for n in arguments.numbers}
    else:
        seeds = range(arguments.first, arguments.first + arguments.count)
        sets = {"worlds": {f"world {seed}": world(seed) for seed in seeds}}
    if not (sets := {title: scenes for title, scenes in sets.items() if scenes}):
        parser.error("no scene matches")
    for title, scenes in sets.items():
        if arguments.sheets:
            _draw(scenes, arguments.sheets, title)
        if arguments.audit:
            faults = [f"{name}: {f}" for name, scene in scenes.items() for f in unfairness(scene)]
            print(*faults, f"{title}: {len(faults)} faults in {len(scenes)} scenes", sep="\n")
        if not (arguments.sheets or arguments.audit):
            verdicts = [
                batches.judge(name, scene, arguments.speed, arguments.stories)
                for name, scene in batches.with_twins(scenes)
            ]
            print(f"{title}: {batches.summary(verdicts)}")


def _draw(scenes: dict[str, Scene], folder: Path, title: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = list(batches.with_twins(scenes))
    for start in range(0, len(rows), ROWS):
        takes = {name: simulate(scene) for name, scene in rows[start : start + ROWS]}
        contact_sheet(takes, 12, 150).save(folder / f"{title}-{start // ROWS + 1}.png")


if __name__ == "__main__":
    main()
