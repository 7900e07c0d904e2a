"""The arena's tracking figures beside those of `motmetrics`, which reads our MOTChallenge export.

python benchmarks/mot_check.py SUITE [DRAW...]
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import motmetrics
import numpy as np
from arena.catalog import families, film, matched_set
from arena.scene import Scene
from arena.tracking import MIN_PIXELS, _still_and_free_standing, compare_tracks
from arena_frames import report_on
from scipy.ndimage import find_objects

from plausibility import Camera, Frame, Report
from plausibility.adapters.viewer import write_mot

FIGURES = ["num_objects", "num_misses", "num_false_positives", "num_switches"]


def clear_mot(scene: Scene, report: Report, masks: list[np.ndarray], roles: bool) -> Counter:
    """Boxes match at an IoU of 0.5. As in MOTChallenge, one on a distractor is passed over.

    The distractors are what the arena does not score: slivers, and fixed things that nothing in
    a video tells from resting ones. Without `roles`, as in the arena's MOTA, every track is
    exported and every other body is a distractor.
    """
    if not roles:
        tracks = [track.model_copy(update={"role": "focus"}) for track in report.tracks]
        report = report.model_copy(update={"tracks": tracks})
    with TemporaryDirectory() as folder:
        write_mot(file := Path(folder) / "tracks.txt", report)
        given = motmetrics.io.loadtxt(file).reset_index()
    focus = {index for index, body in enumerate(scene.bodies) if body.role == "focus"}
    scored, events = focus | _still_and_free_standing(scene, masks), motmetrics.MOTAccumulator()
    for frame, mask in enumerate(masks):
        found = given[given.FrameId == frame + 1]
        boxes = found[["X", "Y", "Width", "Height"]].to_numpy(float)
        overlaps, distracted = {}, np.zeros(len(found), bool)
        for body, where in enumerate(find_objects(mask)):
            if where and (body in scored or not roles):
                y, x = where
                true = np.array([x.start, y.start, x.stop - x.start, y.stop - y.start], float)
                overlap = motmetrics.distances.boxiou(true[None], boxes)
                if body in focus and (mask[where] == body + 1).sum() >= MIN_PIXELS:
                    overlaps[body] = overlap
                else:
                    distracted |= overlap >= 0.5
        iou = np.reshape(list(overlaps.values()), (len(overlaps), len(found)))
        kept = ~distracted | (iou >= 0.5).any(0)
        costs = np.where(iou >= 0.5, 1 - iou, np.nan)[:, kept]
        events.update(list(overlaps), found.Id[kept].tolist(), costs, frame)
    figures = motmetrics.metrics.create().compute(events, metrics=FIGURES, return_dataframe=False)
    names = "sightings", "misses", "extras", "switches"
    return Counter({name: int(figures[key]) for name, key in zip(names, FIGURES, strict=True)})


def main(suite: str, *draws: str) -> None:
    totals, scenes = defaultdict(Counter), 0
    for family in families(suite):
        for draw in draws or ["1000"]:
            for name, scene in matched_set(f"{suite}/{family}/{draw}").items():
                if scene.violation is None:  # only there are identities defined
                    masks, views = zip(
                        *((true.mask, view.copy()) for true, view in film(name, scene)), strict=True
                    )
                    camera = Camera(**asdict(scene.intrinsics))
                    report = report_on(Frame(camera=camera, **vars(view)) for view in views)
                    totals["arena"] += compare_tracks(scene, report, masks, report.posed)[0]
                    totals["motmetrics, any role"] += clear_mot(scene, report, masks, False)
                    totals["motmetrics, as exported"] += clear_mot(scene, report, masks, True)
                    scenes += 1
    print(f"{suite}: {scenes} plausible scenes")
    for scorer, n in totals.items():
        mota = 1 - (n["misses"] + n["extras"] + n["switches"]) / n["sightings"]
        counts = ", ".join(f"{n[k]} {k}" for k in ("sightings", "misses", "extras", "switches"))
        print(f"  {scorer:24} MOTA {mota:.4f}: {counts}")


if __name__ == "__main__":
    main(*sys.argv[1:])
