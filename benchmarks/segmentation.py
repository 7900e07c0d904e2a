"""The built-in segmentation against the arena's true masks.

python benchmarks/segmentation.py mcs --draws 1000:1004 [--sheet failures.png]
"""

import argparse
import time
from collections import Counter
from dataclasses import asdict

import cv2
import numpy as np
from arena.catalog import families, film, matched_set

from plausibility import Camera
from plausibility.adapters.segmentation import Segmenter

LEAST_PIXELS = 100
GOOD_OVERLAP = 0.75  # intersection over union


def compare(labels, truth, wanted):
    """How many wanted bodies are in view, how many were found, and how many labels are ghosts."""
    width = int(labels.max()) + 1
    pairs = truth.ravel().astype(int) * width + labels.ravel()
    both = np.bincount(pairs, minlength=len(wanted) * width).reshape(-1, width)
    bodies, found = both.sum(1), both.sum(0)
    overlap = (both / np.maximum(bodies[:, None] + found - both, 1))[:, 1:].max(1, initial=0)
    shown = wanted & (bodies >= LEAST_PIXELS)
    return shown, overlap, int(((found[1:] > 0) & (both.argmax(0)[1:] == 0)).sum())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite")
    parser.add_argument("--draws", default="1000:1002")
    parser.add_argument("--family")
    parser.add_argument("--no-colour", action="store_true")
    parser.add_argument("--sheet", help="a picture of each scene's worst frame")
    args = parser.parse_args()
    tiles, palette = [], np.random.default_rng(1).integers(60, 256, (4096, 3), np.uint8)
    palette[0] = 0
    for family in [args.family] if args.family else families(args.suite):
        counts, times = Counter(), []
        for draw in range(*map(int, args.draws.split(":"))):
            scenes = matched_set(f"{args.suite}/{family}/{draw}")
            name = list(scenes)[draw % len(scenes)]
            scene, segmenter, worst = scenes[name], Segmenter(), (0, None)
            camera = Camera(**asdict(scene.intrinsics))
            free = np.array([False] + [body.role == "focus" for body in scene.bodies])
            scenery = ("floor", "wall", "table")
            wanted = np.array([False] + [not b.name.startswith(scenery) for b in scene.bodies])
            for index, (truth, view) in enumerate(film(name, scene)):
                start = time.thread_time()
                labels = segmenter(view.depth, None if args.no_colour else view.rgb, camera)
                times.append(time.thread_time() - start)
                shown, overlap, ghosts = compare(labels, truth.mask * wanted[truth.mask], wanted)
                good = overlap > GOOD_OVERLAP
                counts.update(
                    free=(shown & free).sum(),
                    free_found=(shown & free & good).sum(),
                    other=(shown & ~free).sum(),
                    other_found=(shown & ~free & good).sum(),
                    ghosts=ghosts,
                )
                loss = ((1 - overlap) * shown * (1 + 3 * free)).sum() + 0.2 * ghosts
                if args.sheet and loss > max(worst[0], 0.5):
                    tile = np.hstack([view.rgb[..., ::-1], palette[labels]])
                    cv2.putText(tile, f"{name} {index}", (5, len(tile) - 9), 0, 0.9, (255,) * 3, 2)
                    worst = loss, cv2.resize(tile, (660, 230), interpolation=cv2.INTER_AREA)
            tiles += [worst[1]] if worst[0] else []
        print(
            f"{family:14} free objects {counts['free_found'] / max(counts['free'], 1):.3f}  "
            f"other bodies {counts['other_found'] / max(counts['other'], 1):.3f}  "
            f"ghosts a frame {counts['ghosts'] / len(times):.2f}  "
            f"median {1e3 * np.median(times):.1f} ms"
        )
    if tiles:
        tiles += [np.zeros_like(tiles[0])] * (-len(tiles) % 3)
        rows = [np.hstack(tiles[i : i + 3]) for i in range(0, len(tiles), 3)]
        cv2.imwrite(args.sheet, np.vstack(rows))


if __name__ == "__main__":
    main()
