"""What every reader gives. A reader is a module with `read(path, options) -> Recording`."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from plausibility.errors import InputError

from ..files import unreadable

if TYPE_CHECKING:
    from plausibility.inputs import Frame


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """What a user may add to a recording or overrule in it. None leaves it to the reader."""

    depth_topic: str | None = None
    mask_topic: str | None = None
    rgb_topic: str | None = None
    info_topic: str | None = None
    world_frame: str | None = None  # the tf frame that poses are given in
    depth_scale: float | None = None  # metres a unit
    fps: float | None = None  # frames a second
    intrinsics: tuple[float, float, float, float] | None = None  # fx, fy, cx, cy

    def __post_init__(self) -> None:
        for name in ("depth_scale", "fps"):
            value = getattr(self, name)
            if value is not None and not 0 < value < float("inf"):
                raise InputError(f"{name} is {value}; give a finite number above 0.")


@dataclass(kw_only=True)
class Recording:
    """Opening one is cheap. Each loop over it streams its frames afresh from the first."""

    path: Path
    frames: Callable[[], Iterator[Frame]]  # raises `InputError`, naming the file, at bad data
    length: int | None = None  # in frames, if known
    notes: list[str] = field(default_factory=list)  # for the user; streaming may add more
    files: Sequence[str | Path] | None = None  # all that it reads; None: all in or under `path`
    plausible: bool | None = None  # the true label, where the layout has one; never an input
    layout: str = ""  # set by `open_recording`

    def __iter__(self) -> Iterator[Frame]:
        return self.frames()

    def fingerprint(self) -> str:
        """Changes when any of its files is added, removed, replaced or written to."""
        files = self.files
        if files is None:
            files = [self.path, *self.path.rglob("*")] if self.path.is_dir() else [self.path]
            files = [file for file in files if Path(file).is_file()]
        return fingerprint(files)


def segmentation_note(found: str = "no masks") -> str:
    return f"It has {found}, so the built-in segmentation was used."


def fingerprint(files: Sequence[str | Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(map(str, files)):
        try:
            stat = os.stat(file)  # noqa: PTH116 - millions of calls in a large batch
        except OSError as error:
            raise unreadable(file, error) from None
        # The change time catches a replacement that kept the size and the modification time.
        name = os.path.basename(file)  # noqa: PTH119
        digest.update(ascii((name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)).encode())
    return digest.hexdigest()
