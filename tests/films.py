"""Scenes that the tests of the core share, each filmed once, and ways to judge them."""

import json
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from plausibility import Reasoner
from plausibility.adapters.testing import Scene, simulate

SCREEN = {"shape": "screen", "size": [0.6, 0.5], "at": [0, -0.3]}
BLIND = {  # comes down in front of the middle of the stage, and goes up again
    "shape": "screen",
    "at": [0, -0.3, 0.8],
    "moves": [
        {"during": [0.4, 1.1], "by": [0, 0, -0.6]},
        {"during": [1.6, 2.3], "by": [0, 0, 0.6]},
    ],
}
PAIR = {
    "box": {"size": 0.24, "at": [0.5, -0.6], "colour": "red", "label": "parcel"},
    "ball": {"shape": "sphere", "size": 0.2, "at": [-0.8, 0], "colour": "blue"},
}
ROLLING = PAIR | {"ball": PAIR["ball"] | {"velocity": [0.5, 0, 0]}}
SCENES = {
    "still": {"seconds": 1.5, "backdrop": 3, "bodies": PAIR},
    "rolls": {"seconds": 2, "backdrop": 3, "bodies": ROLLING},
    "vanishes": {
        "seconds": 2,
        "backdrop": 3,
        "bodies": ROLLING,
        "trick": {"do": "vanish", "body": "box", "time": 1},
        "expect": "permanence",
    },
    "passes_behind": {
        "seconds": 2,
        "bodies": {
            "ball": {"shape": "sphere", "at": [-0.9, 0], "velocity": [0.9, 0, 0]},
            "screen": SCREEN,
        },
    },
    "covered": {"bodies": {"box": {"at": [0, 0]}, "screen": BLIND}},
}


def film(name=None, **keys):
    """The frames of a named scene, with `keys` changed. Their arrays are shared, so read-only."""
    return list(_film(_text(name, keys)))


def take(name=None, **keys):
    return _take(_text(name, keys))


def _text(name, keys):
    return json.dumps((SCENES[name] if name else {}) | keys)


@cache
def _take(text):
    return simulate(Scene(**json.loads(text)))


@lru_cache(maxsize=12)
def _film(text):
    frames = list(_take(text).frames())
    for frame in frames:
        for image in (frame.depth, frame.mask, frame.rgb):
            if image is not None:
                image.flags.writeable = False
    return frames


def judge(frames, *config, **options):
    reasoner = Reasoner(*config, **options)
    for frame in frames:
        reasoner.step(frame)
    return reasoner.finish()


def altered(frames, during=None, **changes):
    """Each change is a field's new value, or a function that gives it from the old one."""
    return [
        replace(
            frame, **{k: v(getattr(frame, k)) if callable(v) else v for k, v in changes.items()}
        )
        if during is None or index in during
        else frame
        for index, frame in enumerate(frames)
    ]


def focus(report):
    return [track for track in report.tracks if track.role == "focus"]


def nearest(tracks, place, state=0):
    return min(tracks, key=lambda t: np.linalg.norm(np.subtract(t.states[state].center, place)))


def rules(report):
    return sorted(violation.rule for violation in report.violations)


def causes(report):
    return {diagnostic.cause for diagnostic in report.diagnostics}


def findings(report):
    """For `assert not`, so that a false alarm prints its explanation."""
    return [f"{v.rule} at {v.frame}: {v.explanation}" for v in report.violations]
