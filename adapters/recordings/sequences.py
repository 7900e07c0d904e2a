"""Lists folders of one file a frame, and pairs their files without ever shifting one."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from natsort import natsorted, ns

from plausibility.errors import InputError

from ..files import unreadable
from ..images import SUFFIXES

Number = tuple[int, ...]  # the numbers in a file's name that change from frame to frame


class FrameFiles:
    """The images of one folder, in natural order. Hidden files and other kinds are left out."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            with os.scandir(folder) as entries:
                names = [entry.name for entry in entries if _is_image(entry.name)]
        except OSError as error:
            raise unreadable(folder, error) from None
        if not names:
            raise InputError(f"{folder}: it has no frames ({' '.join(sorted(SUFFIXES))}).")
        if all(re.fullmatch(r"\d+\.\d+", _stem(name)) for name in names):  # times in seconds
            self.names = sorted(names, key=_seconds)
            self.numbers = list(map(_seconds, self.names))
        else:
            self.names = natsorted(names, key=_stem, alg=ns.IGNORECASE)
            self.numbers = self._numbers()
        self.paths = [f"{folder}{os.sep}{name}" for name in self.names]

    def __len__(self) -> int:
        return len(self.names)

    def expected(self, number: Number, partner: str = "") -> Path:
        """Where a frame would be: named like its neighbours, or like its partner elsewhere."""
        name, own = self.names[-1], self.numbers[-1]
        if len(number) > 1:
            return self.folder / f"{_stem(partner)}{Path(name).suffix}"
        runs = [run for run in re.finditer(r"\d+", _stem(name)) if int(run[0]) == own[-1]]
        width = min(len(re.findall(r"\d+", _stem(self.names[0]))[-1]), len(runs[-1][0]))
        start, end = runs[-1].span()
        return self.folder / f"{name[:start]}{number[-1]:0{width}}{name[end:]}"

    def gap(self) -> Path | None:
        """The first file that is missing from an otherwise evenly numbered run."""
        if any(len(number) != 1 for number in self.numbers):
            return None
        steps = [after[0] - before[0] for before, after in pairwise(self.numbers)]
        usual = min(steps, default=0)
        if usual <= 0 or any(step % usual for step in steps):
            return None  # named by their times
        skips = (n[0] + usual for n, step in zip(self.numbers, steps, strict=False) if step > usual)
        return next((self.expected((number,)) for number in skips), None)

    def _numbers(self) -> list[Number]:
        found = [tuple(map(int, re.findall(r"\d+", _stem(name)))) for name in self.names]
        if not any(found):
            return [() for _ in found]
        usual = Counter(map(len, found)).most_common(1)[0][0]
        seen: dict[Number, str] = {}
        for name, number in zip(self.names, found, strict=True):
            if len(number) != usual:
                raise InputError(
                    f"{self.folder / name}: it is not numbered like the other frames. "
                    "Move it out of the folder."
                )
            if seen.setdefault(number, name) != name:
                raise InputError(
                    f"{self.folder}: {seen[number]} and {name} are the same frame. Remove one."
                )
        changing = [i for i in range(usual - 1) if len({number[i] for number in found}) > 1]
        if not changing or len({number[-1] for number in found}) > 1:
            changing.append(usual - 1)
        return [tuple(number[i] for i in changing) for number in found]


def check_paired(folders: Sequence[FrameFiles]) -> None:
    """Make sure that the n-th files of all folders belong to one moment."""
    first, *others = folders
    for other in others:
        if set(first.numbers) & set(other.numbers) - {()}:
            for has, lacks in ((other, first), (first, other)):
                if absent := set(has.numbers) - set(lacks.numbers):
                    number = min(absent)
                    name = has.names[has.numbers.index(number)]
                    raise InputError(
                        f"{lacks.expected(number, name)} is missing, though {has.folder / name} "
                        "is there. Restore it, or remove that frame from every folder."
                    )
        elif len(first) != len(other):  # named in unrelated ways, so only the order pairs them
            raise InputError(
                f"{first.folder} has {len(first)} frames and {other.folder} has {len(other)}. "
                "Give each folder one file a frame."
            )


def _stem(name: str) -> str:
    return name.rpartition(".")[0]


def _seconds(name: str) -> Number:
    whole, fraction = _stem(name).split(".")
    return int(whole), int(fraction.ljust(18, "0")[:18])


def _is_image(name: str) -> bool:
    return not name.startswith(".") and name[len(_stem(name)) :].lower() in SUFFIXES
