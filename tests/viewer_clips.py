"""Short judged clips for the viewer's tests. The ball's true place in the image is known."""

from functools import cache

import numpy as np
from ball_clips import GONE, LENS, render

from plausibility import Camera, Config, Frame, Reasoner
from plausibility.adapters.viewer import Logbook
from plausibility.report import Unusual

BALL = (51.5, 47.5)  # its centre in pixels; the radius is 8
MARKUP = '<img src=x onerror="document.title=1"></script>&'
# Camera to world, for a level camera that stands somewhere and looks along -x.
POSE = np.array([[0, 0, -1, 4], [1, 0, 0, -2], [0, -1, 0, 1.5], [0, 0, 0, 1.0]])


def ball(count=24, gone=GONE, **changes):
    frames = []
    for index in range(count):
        depth, mask, rgb = render(gone is None or index < gone, **LENS)
        fields = {"depth": depth, "mask": mask, "rgb": rgb, "depth_scale": 0.001} | changes
        frames.append(Frame(camera=Camera(**LENS), time=1.7e9 + index / 10, **fields))
    return frames


def judge(frames, history=2000):
    reasoner, logbook = Reasoner(Config(history=history)), Logbook()
    for frame in frames:
        reasoner.step(frame)
        logbook.note(reasoner)
    return reasoner.finish(), logbook


@cache
def vanishing():
    frames = ball()
    return judge(frames)[0], frames


@cache
def staged(name):
    from pathlib import Path

    from plausibility.adapters.recordings.layouts import open_recording

    frames = list(open_recording(Path(__file__).parent.parent / "fixtures" / f"{name}.yaml"))
    return judge(frames)[0], frames


def with_unusual(report, explanation="It has never stood there before.", frame=4):
    track = next(track.id for track in report.tracks if track.role == "focus")
    unusual = Unusual(
        detector="place", frame=frame, time=frame / 10, explanation=explanation, strength=1.5,
        tracks=[track],
    )  # fmt: skip
    return report.model_copy(update={"unusual": [unusual]})


def centre_of(pixels, colour, slack=40):
    """Of the pixels that have a colour, as (x, y); None if there are none."""
    wanted = np.array(list(bytes.fromhex(colour[1:])))
    y, x = np.nonzero(np.abs(np.asarray(pixels, int) - wanted).max(-1) <= slack)
    return ((x.min() + x.max()) / 2, (y.min() + y.max()) / 2) if len(x) else None
