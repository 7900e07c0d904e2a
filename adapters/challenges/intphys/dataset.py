"""Which clips a train, dev or test tree should hold, and their labels."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from natsort import natsorted

from plausibility.errors import InputError

from ...recordings import tables
from ...recordings.intphys import read_label
from .submission import CLIPS_OF_A_SET, check_names

_BLOCK = re.compile(r"O\d+")
_NAME = re.compile(r"(?!/)[^:=`\0]{1,250}")
_MAX_LIST_BYTES = 16 << 20  # the real task.txt has 130 kB


@dataclass(frozen=True)
class Dataset:
    root: Path
    names: list[str]  # of clips, relative to `root`: O1/0001/1, or 05309 in the train split
    reference: dict[str, bool]  # labels from reference.txt

    @classmethod
    def find(cls, path: Path, task: Path | None = None) -> Dataset:
        """`path` is a split, the folder that holds one, a block, a set or a clip."""
        if not path.is_dir():
            raise InputError(f"{path}: it is not a folder. Name the unpacked dev, test or train.")
        if task is None and (path / "task.txt").exists():
            task = path / "task.txt"
        root, names = _listed(path, task) if task else _found(path)
        try:
            check_names(names)
        except InputError as error:
            raise InputError(f"{task or path}: {error}") from None
        return cls(root, names, _reference(root / "reference.txt"))

    def label(self, name: str, own: bool | None) -> bool | None:
        """Whether a clip is possible. A clip that could not be opened may still say."""
        if own is None:
            with suppress(InputError):
                own = read_label(self.root / name)
        return self.reference.get(name) if own is None else own


def _listed(path: Path, task: Path) -> tuple[Path, list[str]]:
    names = []
    for place, name, rest in _lines(task):
        if rest or ".." in name.split("/") or not _NAME.fullmatch(name):
            raise InputError(
                f"{place}: found {' '.join([name, *rest])!r:.80}. "
                "Give one clip a line, relative to the data set, such as O1/0001/1."
            )
        names.append(name)
    if not names:
        raise InputError(f"{task}: it lists no clips.")
    for root in (path, *_splits(path), path.parent):
        if any((root / name).is_dir() for name in names):
            return root, list(dict.fromkeys(names))
    raise InputError(f"{task}: none of its clips, such as {names[0]!r:.80}, is under {path}.")


def _found(path: Path) -> tuple[Path, list[str]]:
    """A set always counts four clips, so that one that is missing is reported."""
    splits = _splits(path)
    if len(splits) > 1:
        raise InputError(f"{path}: it holds several splits. Name one, such as {splits[0]}.")
    path = splits[0] if splits else path
    place = path.resolve()
    if blocks := [folder for folder in _folders(path) if _BLOCK.fullmatch(folder.name)]:
        root, sets = path, [folder for block in blocks for folder in _folders(block)]
    elif _BLOCK.fullmatch(place.name):
        root, sets = place.parent, _folders(place)
    elif _BLOCK.fullmatch(place.parent.name):
        root, sets = place.parent.parent, [place]
    elif (path / "depth").is_dir():
        return place.parent, [place.name]
    else:
        clips = [f for f in _folders(path) if f.name.isdigit() or (f / "depth").is_dir()]
        root, sets = path, []
        if any((clip / "depth").is_dir() for clip in clips):
            return root, [clip.name for clip in clips]
    if not sets:
        raise InputError(
            f"{path}: it holds no IntPhys clips. Expected O1/0001/1/depth/ as in dev and test, "
            "or 00001/depth/ as in train."
        )
    return root, [f"{s.parent.name}/{s.name}/{clip}" for s in sets for clip in CLIPS_OF_A_SET]


def _reference(file: Path) -> dict[str, bool]:
    labels = {}
    for place, name, rest in _lines(file) if file.exists() else ():
        if rest not in (["0"], ["1"], ["0.0"], ["1.0"]):
            raise InputError(f"{place}: give a clip and 1 (possible) or 0.")
        labels[name] = rest[0].startswith("1")
    return labels


def _lines(file: Path) -> Iterator[tuple[str, str, list[str]]]:
    """Each line's place, its clip as the challenge writes it, and its other fields."""
    for place, text in tables.lines(file, _MAX_LIST_BYTES):
        if fields := re.findall(r'[^\s,;"]+', text):
            name = fields[0].replace("\\", "/").removeprefix("./").rstrip("/")
            yield place, name, fields[1:]


def _splits(path: Path) -> list[Path]:
    return [path / name for name in ("test", "dev", "train") if (path / name).is_dir()]


def _folders(path: Path) -> list[Path]:
    visible = (entry for entry in path.iterdir() if not entry.name.startswith((".", "__")))
    return natsorted((entry for entry in visible if entry.is_dir()), key=lambda entry: entry.name)
