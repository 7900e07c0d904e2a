"""A fixture scene file, filmed by its own camera."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from plausibility.errors import InputError
from plausibility.inputs import Frame

from ..testing.checks import simulate_file
from ..testing.scene_file import load_scene
from .recording import ReadOptions, Recording


def read(path: Path, options: ReadOptions) -> Recording:
    scene = load_scene(path)
    if options.fps:
        try:
            scene = scene.changed(fps=options.fps)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    def frames() -> Iterator[Frame]:
        yield from simulate_file(scene, path).frames()

    notes = []
    if "config" in scene.model_fields_set:
        notes.append("The scene's own `config` is for its tests. Give settings with --config.")
    return Recording(path=path, frames=frames, notes=notes, plausible=not scene.expect)
