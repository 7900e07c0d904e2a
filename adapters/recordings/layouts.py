"""Recognises a recording's layout, and hands it to the reader of that layout."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from natsort import natsorted

from plausibility.errors import InputError

from ..files import unreadable
from .recording import ReadOptions, Recording


@dataclass(frozen=True)
class Layout:
    module: str  # beside this one, with `read(path, options)`; imported only when it is needed
    name: str
    markers: tuple[str, ...] = ()  # a folder has this layout if any of these patterns matches
    suffixes: tuple[str, ...] = ()  # a file has it if it ends in one of these

    def fits(self, path: Path) -> bool:
        if path.is_dir():
            return any(any(path.glob(marker)) for marker in self.markers)
        return path.suffix.lower() in self.suffixes


_SCENE = Layout("scene", "fixture scene", suffixes=(".yaml", ".yml"))
LAYOUTS = (  # the first that fits is taken
    Layout("folder", "plain folder", ("camera.json",)),
    Layout("bop", "BOP scene", ("scene_camera.json",)),
    Layout("foundation_pose", "FoundationPose folder", ("cam_K.txt",)),
    Layout("tum", "TUM RGB-D", ("depth.txt",)),
    Layout("intphys", "IntPhys clip", ("scene/scene_*", "masks/masks_*")),
    Layout("mcs_dump", "MCS debug dump", ("depth_map_[0-9]*.png", "mcs_output_[0-9]*.json")),
    Layout("bag", "ROS bag", ("metadata.yaml",), (".bag", ".mcap", ".db3")),
    Layout("folder", "plain folder", ("depth/", "mask/")),  # camera.json is missing: say so
    _SCENE,
)


def open_recording(path: str | Path, options: ReadOptions | None = None) -> Recording:
    """The recording at `path`, in any known layout."""
    path = Path(path)
    try:
        path.stat()
        layout = _layout_of(path)
        if layout is None:
            names = ", ".join(dict.fromkeys(known.name for known in LAYOUTS))
            raise InputError(
                f"{path}: no recording is there. A plain one is a folder with depth/, mask/ and "
                f"camera.json; depth is always needed. Known layouts: {names}."
            )
        reader = import_module(f".{layout.module}", __package__)
        recording: Recording = reader.read(path, options or ReadOptions())
    except OSError as error:
        raise unreadable(error.filename or path, error) from None
    recording.layout = layout.name
    return recording


def find_recordings(path: str | Path) -> list[Path]:
    """The recordings in or under `path`, in natural order.

    Where there is none, `path` itself, so that opening it explains what is wrong.
    """
    found = list(_search(Path(path), set()))
    # A stray YAML file beside real recordings is more likely a setting than a scene.
    recorded = [place for place in found if not _SCENE.fits(place)]
    return recorded or found or [Path(path)]


def _layout_of(path: Path) -> Layout | None:
    return next((layout for layout in LAYOUTS if layout.fits(path)), None)


def _search(path: Path, visited: set[Path]) -> Iterator[Path]:
    try:
        if _layout_of(path):
            yield path
        elif path.is_dir() and path.resolve() not in visited:  # links may form a loop
            visited.add(path.resolve())
            for child in natsorted(path.iterdir(), key=lambda entry: entry.name):
                if not child.name.startswith((".", "__")):
                    yield from _search(child, visited)
    except OSError:
        yield path  # not skipped in silence: opening it gives the error
