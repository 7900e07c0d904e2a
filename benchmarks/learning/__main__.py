"""python -m learning {detectors,shares,covers,mcs}"""

from __future__ import annotations

import argparse
from pathlib import Path

parser = argparse.ArgumentParser(prog="python -m learning")
parser.add_argument("what", choices=("detectors", "shares", "covers", "mcs"))
parser.add_argument("--speed", choices=("pixels", "tracks"), default="pixels")
parser.add_argument("--first", type=int, default=1000, help="the first draw; tune below 1000")
parser.add_argument("--train", type=int, help="normal cycles (150), or MCS draws (20), to fit on")
parser.add_argument("--fresh", type=int, help="normal cycles (250), or MCS draws (8), to test on")
parser.add_argument("--each", type=int, default=10, help="cycles with each anomaly")
parser.add_argument("--cache", type=Path, help="a folder in which to keep tracks between runs")
given = parser.parse_args()
train, fresh = given.train or 150, given.fresh or 250

if given.what == "mcs":
    from . import mcs

    mcs.run(given.speed, given.first, given.train or 20, given.fresh or 8, given.cache)
else:
    from . import covers, detectors

    if given.what == "shares":
        detectors.shares(given.speed, given.first, train + fresh, 8, given.cache)
    else:
        run = covers.run if given.what == "covers" else detectors.run
        run(given.speed, given.first, train, fresh, given.each, given.cache)
