"""`python -m plausibility.adapters.testing SCENE... --out SHEET.png` draws scenes and twins."""

from __future__ import annotations

import argparse
from pathlib import Path

from plausibility.errors import InputError

from ..files import atomic_path
from .checks import simulate_file
from .scene_file import load_scene
from .sheet import contact_sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw scene files and their honest twins.")
    parser.add_argument("scenes", nargs="+", type=Path, metavar="SCENE")
    parser.add_argument("--out", type=Path, required=True, metavar="SHEET.png")
    arguments = parser.parse_args()
    takes = {}
    try:
        for path in arguments.scenes:
            scene = load_scene(path)
            takes[str(path)] = simulate_file(scene, path)
            if scene.has_twin:
                takes[f"{path}, honest twin"] = simulate_file(scene.honest(), path)
        with atomic_path(arguments.out) as draft:
            contact_sheet(takes).save(draft, "PNG")
    except InputError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
