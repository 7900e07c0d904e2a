"""Tracking with no merging, with the default likeness and with ResNet-18; and roles by a tree.

python benchmarks/likeness.py mcs --draws 1000:1003      (needs the extras embeddings, bench, learn)
"""

import argparse
import time
from collections import Counter, defaultdict
from contextlib import nullcontext
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
import torch
from arena.catalog import families, matched_set
from arena.judge import Result, judge
from arena.metrics import summarise
from arena.render import render
from arena.tracking import compare_tracks
from sklearn.tree import DecisionTreeClassifier

import plausibility
from plausibility.adapters.embeddings import ResNetLikeness
from plausibility.world import identity

FIGURES = ("scenes", "crashes", "f1", "switches", "mota", "role_f1", "ms_per_frame", "ms_p99")


def scenes(suite, draws):
    for family in families(suite):
        for draw in range(*map(int, draws.split(":"))):
            yield from matched_set(f"{suite}/{family}/{draw}").items()


def designs(limit):
    """Each is a context in which the arena's `Reasoner()` has that design."""
    identify = identity.identify
    likeness = ResNetLikeness(**{"limit": limit} if limit else {})
    resnet = partial(plausibility.Reasoner, likeness=likeness)
    return {
        "no merging": patch.object(identity, "identify", lambda new, _, *r: identify(new, [], *r)),
        "default": nullcontext(),
        "ResNet-18": patch.object(plausibility, "Reasoner", resnet),
    }


def sightings(masks):
    """By body: the frame, a pixel, and the features (area and position) of every fifth sighting."""
    found = defaultdict(list)
    for frame in range(0, len(masks), 5):
        for label in np.flatnonzero(np.bincount(masks[frame].ravel())[1:]):
            rows, columns = np.nonzero(masks[frame] == label + 1)
            features = len(rows), columns.mean(), rows.mean()
            found[label].append((frame, (columns[0], rows[0]), features))
    return found


def tree_role_f1(suite, training, testing):
    """The published baseline, given true masks and true tracks; a track's sightings vote."""
    samples, roles = [], []
    for _, scene in scenes(suite, training):
        if not scene.violation:
            for body, seen in sightings([view.mask for view in render(scene)]).items():
                samples += [features for _, _, features in seen]
                roles += [scene.bodies[body].role] * len(seen)
    tree, results = DecisionTreeClassifier(max_depth=8, random_state=0).fit(samples, roles), []
    for name, scene in scenes(suite, testing):
        if not scene.violation:
            masks, tracks = [view.mask for view in render(scene)], []
            for body, seen in sightings(masks).items():
                ((role, _),) = Counter(tree.predict([s[2] for s in seen])).most_common(1)
                states = [SimpleNamespace(frame=f, pixel=pixel, center=0) for f, pixel, _ in seen]
                tracks.append(SimpleNamespace(id=body, role=role, states=states))
            counts, _ = compare_tracks(scene, SimpleNamespace(tracks=tracks), masks, False)
            results.append(Result(name, True, tracking=counts))
    return summarise(results)["role_f1"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite")
    parser.add_argument("--draws", default="1000:1002")
    parser.add_argument("--training", default="0:3", help="draws that the tree learns from")
    parser.add_argument("--limit", type=float, help="try only the ResNet, with this limit")
    args = parser.parse_args()
    torch.set_num_threads(1)
    plausibility.Reasoner().warm_up()
    for name, design in list(designs(args.limit).items())[2 * bool(args.limit) :]:
        # By the CPU's clock, so that other work on the machine does not count.
        with design, patch("arena.judge.time", SimpleNamespace(perf_counter=time.process_time)):
            figures = summarise([judge(*named) for named in scenes(args.suite, args.draws)])
        print(f"{name:11}", *(f"{key} {figures[key]:.4g} " for key in FIGURES), flush=True)
    if not args.limit:
        print(f"decision tree role_f1 {tree_role_f1(args.suite, args.training, args.draws):.4g}")


if __name__ == "__main__":
    main()
