"""One arena draw of each suite against the bounds in floors.json. Exits 1 if one is broken.

python benchmarks/floors.py [SUITE ...]
"""

import argparse
import json
import operator
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
DRAWS = "0:1"
BOUNDS = {"least": operator.ge, "most": operator.le}  # a NaN meets neither


def score(suite):
    with TemporaryDirectory() as folder:
        out = Path(folder) / "figures.json"
        command = ["-m", "arena", "score", suite, "--draws", DRAWS, "--json", out]
        subprocess.run([sys.executable, *command], cwd=HERE, check=True)
        return json.loads(out.read_text())["all"]


def main():
    floors = json.loads((HERE / "floors.json").read_text())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", default=list(floors))
    broken = False
    for suite in parser.parse_args().suites:
        figures = score(suite)
        for side, bounds in floors[suite].items():
            for name, bound in bounds.items():
                met = BOUNDS[side](figures[name], bound)
                verdict = "ok" if met else "BROKEN"
                print(
                    f"{verdict} {suite} {name} {figures[name]:.4g}, at {side} {bound}", flush=True
                )
                broken |= not met
    raise SystemExit(broken)


if __name__ == "__main__":
    main()
