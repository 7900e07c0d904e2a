"""Arena scenes as `Frame`s, for the scripts beside this one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from arena.catalog import film, scene_named

from plausibility import Camera, Frame, Reasoner, Report


def frames_of(name: str) -> Iterator[Frame]:
    scene = scene_named(name)
    camera = Camera(**asdict(scene.intrinsics))
    for _, view in film(name, scene):
        yield Frame(camera=camera, **vars(view.copy()))


def report_on(frames: Iterable[Frame]) -> Report:
    reasoner = Reasoner()
    for frame in frames:
        reasoner.step(frame)
    return reasoner.finish()
