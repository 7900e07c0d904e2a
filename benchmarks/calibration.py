"""The Brier score of `Report.score` in each arena suite and over all of them.

python benchmarks/calibration.py --draws 5000:5002
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from arena.catalog import families, matched_set
from arena.judge import judge

SUITES = ("mcs", "intphys", "robot", "robot_clean")


def errors(name):
    """The squared errors of one matched set. A crash is as wrong as can be."""
    results = (judge(*each) for each in matched_set(name).items())
    return [1.0 if r.error else (r.score - r.plausible) ** 2 for r in results]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draws", default="0:1")
    draws = range(*map(int, parser.parse_args().draws.split(":")))
    scores = {}
    with ProcessPoolExecutor() as pool:
        for suite in SUITES:
            names = [f"{suite}/{family}/{draw}" for family in families(suite) for draw in draws]
            scores[suite] = [error for each in pool.map(errors, names) for error in each]
    scores["all"] = [error for suite in SUITES for error in scores[suite]]
    for suite, each in scores.items():
        print(f"{suite:12} {len(each):5} scenes, Brier {mean(each):.3f}")


if __name__ == "__main__":
    main()
