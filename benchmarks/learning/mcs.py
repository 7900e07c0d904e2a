"""A reasoner learned from the arena's plausible MCS scenes, against the rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from arena.catalog import families, film, matched_set
from arena.scene import Body, Scene
from sklearn.metrics import f1_score, roc_auc_score

from plausibility import Camera, Cell, Config, Detection, Frame, Observation, Reasoner, Region
from plausibility.adapters.learn import Episode, fit
from plausibility.adapters.learn.context import ContextMeter

from .cache import cached
from .detectors import flagged


@dataclass
class Case:
    plausible: bool
    by_rules: bool
    episode: Episode


def true_tracks(scene: Scene) -> tuple[Iterator[Observation], Cell]:
    """The true box of every body within the picture's bounds, hidden or not.

    Boxes have no picture's edge, so the places where bodies cross it are declared as portals.
    """
    bodies = [body for body in scene.bodies if body.name != "floor"]
    listed, portals = {}, []
    for body in bodies:
        present = np.array([body.is_present(frame) for frame in range(scene.frames)])
        places = np.array([body.pose(frame)[:3, 3] for frame in range(scene.frames)])
        within = _in_picture(scene, places) | (body.role != "focus")
        listed[body] = present & within
        for frame in np.flatnonzero(np.diff(within) & (present[1:] | present[:-1])):
            ends = places[frame : frame + 2]
            portals.append(Region(low=ends.min(0) - 0.5, high=ends.max(0) + 0.5))
    observations = (
        Observation(
            time=frame * scene.period,
            detections=[_box(body, frame) for body in bodies if listed[body][frame]],
            complete=True,
        )
        for frame in range(scene.frames)
    )
    return observations, Cell(portals=portals)


def _in_picture(scene: Scene, places: np.ndarray) -> np.ndarray:
    lens, camera = scene.intrinsics, scene.camera_pose(0)
    x, y, z = ((places - camera[:3, 3]) @ camera[:3, :3]).T
    return (np.abs(x / z) * lens.fx < lens.cx) & (np.abs(y / z) * lens.fy < lens.cy)


def _box(body: Body, frame: int) -> Detection:
    turn, at, bounds = body.pose(frame)[:3, :3], body.pose(frame)[:3, 3], body.shape.bounds
    return Detection(
        id=body.name if body.role == "focus" else id(body),
        center=turn @ bounds.mean(0) + at,
        extent=bounds[1] - bounds[0],
        rotation=turn,
        center_of_mass=turn @ body.shape.centre_of_mass + at,
        colour=np.multiply(body.materials[0].colour, 255),
        shape=f"{len(body.shape.mesh[0])} faces",
        driven=body.role != "focus",
    )


def filmed(name: str, scene: Scene) -> Iterator[Frame]:
    camera = Camera(**vars(scene.intrinsics))
    return (Frame(camera=camera, **vars(view)) for _, view in film(name, scene))


def _judge_set(name: str, speed: str, only_plausible: bool) -> list[dict]:
    found = []
    for full_name, scene in matched_set(name).items():
        if only_plausible and scene.violation:
            continue
        frames, cell = (
            true_tracks(scene) if speed == "tracks" else (filmed(full_name, scene), Cell())
        )
        reasoner, meter, contexts = Reasoner(Config(history=None, cell=cell)), ContextMeter(), []
        for frame in frames:
            reasoner.step(frame)
            contexts.append(meter.see(frame))
        report = reasoner.finish()
        episode = Episode.of(report, list(filter(None, [*contexts, meter.finish()])))
        verdicts = {"plausible": scene.violation is None, "by_rules": report.plausible}
        found.append(verdicts | {"episode": episode.model_dump(mode="json")})
    return found


def cases(family: str, draws: range, speed: str, cache: Path | None, training: bool) -> list[Case]:
    found = []
    for draw in draws:
        name = f"mcs/{family}/{draw}"
        key = f"{name}-{speed}{'-plausible' * training}"
        for each in cached(cache, key, partial(_judge_set, name, speed, training)):
            episode = Episode.model_validate(each["episode"])
            found.append(Case(each["plausible"], each["by_rules"], episode))
    return found


def run(speed: str, first: int, train: int, test: int, cache: Path | None) -> None:
    """Fits on the draws from 0, and tests on those from `first`."""
    print("| Family | Fitted on | Tested on | Learned: F1 | AUC | False alarms | Rules: F1 |")
    print("|---|---|---|---|---|---|---|")
    models, tests = {}, {}
    for family in families("mcs"):
        normal = [case.episode for case in cases(family, range(train), speed, cache, True)]
        model = models[family] = fit(normal)
        tested = tests[family] = cases(family, range(first, first + test), speed, cache, False)
        truth = [not case.plausible for case in tested]
        strengths = np.array([max(model.strengths(case.episode).values()) for case in tested])
        learned, area = f1_score(truth, strengths > 1), roc_auc_score(truth, strengths)
        alarms = flagged(model, [case.episode for case in tested if case.plausible])
        rules = f1_score(truth, [not case.by_rules for case in tested])
        sizes = f"{len(normal)} | {len(tested)}"
        print(
            f"| {family} | {sizes} | {learned:.2f} | {area:.2f} | {alarms:.0%} | {rules:.2f} |",
            flush=True,
        )
    foreign = [case.episode for case in tests["collision"]]
    print(
        f"The gravity model flags {flagged(models['gravity'], foreign):.1%} of collision scenes "
        f"({speed})."
    )
