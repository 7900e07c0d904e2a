"""TUM RGB-D: depth.txt, and optionally rgb.txt and groundtruth.txt, each on its own clock."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

from ..depth import Rig
from ..images import read_depth, read_rgb
from ..poses import SECOND, Trajectory
from . import tables
from .recording import ReadOptions, Recording, segmentation_note

_LENS, _SHAPE = (525.0, 525.0, 319.5, 239.5), (480, 640)  # as its authors advise
_LISTS = ("depth.txt", "rgb.txt", "groundtruth.txt")
_UNIT = 1 / 5000
_SLOP = SECOND // 50
_LONGEST_GAP = SECOND // 4  # between two poses, where motion capture lost the camera
_ENTRY = re.compile(r'"?(\d{1,12}(?:\.\d{0,30})?)"?[\s,;]+"?(?!\d+[\s;])([^"\0]+)"?')


def read(path: Path, options: ReadOptions) -> Recording:
    depths = _listed(path / "depth.txt")
    colours = _listed(path / "rgb.txt") if (path / "rgb.txt").exists() else {}
    partners = _associate(sorted(depths), sorted(colours))
    notes = [segmentation_note()]
    if not options.intrinsics:
        notes.append("The data set's default intrinsics were used; --intrinsics gives others.")
    stamps, track = sorted(depths), None
    if (truth := path / "groundtruth.txt").exists():
        track = _trajectory(truth)
        stamps = [stamp for stamp in stamps if track.covers(stamp, _LONGEST_GAP)]
        if not stamps:
            raise InputError(f"{truth}: its times do not cover any in depth.txt.")
        if unposed := len(depths) - len(stamps):
            notes.append(f"{unposed} depth images were passed over, as they have no pose.")
    if colours and (plain := sum(stamp not in partners for stamp in stamps)):
        notes.append(f"{plain} of {len(stamps)} frames had no colour image of the same moment.")

    def frames() -> Iterator[Frame]:
        for index, stamp in enumerate(stamps):
            depth = read_depth(depths[stamp])
            height, width = depth.shape
            if not options.intrinsics and depth.shape != _SHAPE:
                raise InputError(
                    f"{depths[stamp]}: it is {width}x{height}, and the default intrinsics are for "
                    "640x480. Give --intrinsics."
                )
            scale = options.depth_scale or (None if depth.dtype.kind == "f" else _UNIT)
            rig = Rig(Camera(width, height, *(options.intrinsics or _LENS)), depth_scale=scale)
            yield rig.frame(
                depth=depth,
                rgb=read_rgb(colours[partners[stamp]]) if stamp in partners else None,
                time=index / options.fps if options.fps else stamp / SECOND,
                pose=track and track.at(stamp),
            )

    files = [path / name for name in _LISTS if (path / name).exists()]
    files += [depths[stamp] for stamp in stamps]
    files += [colours[partners[stamp]] for stamp in stamps if stamp in partners]
    return Recording(path=path, frames=frames, length=len(stamps), notes=notes, files=files)


def _listed(file: Path) -> dict[int, Path]:
    entries: dict[int, Path] = {}
    for place, text in tables.lines(file):
        if not (entry := _ENTRY.fullmatch(text)):
            raise InputError(
                f"{place}: it has {text!r:.80}. Give seconds, with a decimal point, and a file, "
                "as in: 1305031102.175304 depth/1305031102.175304.png"
            )
        image = file.parent / entry[2].strip().replace("\\", "/")
        if entries.setdefault(int(Decimal(entry[1]) * SECOND), image) != image:
            raise InputError(f"{place}: an earlier line has another file for the time {entry[1]}.")
    if not entries:
        raise InputError(f"{file}: it lists no images.")
    return entries


def _trajectory(file: Path) -> Trajectory:
    track = Trajectory()
    for place, text in tables.lines(file):
        seconds, *sample = tables.numbers(place, text, 8, "time tx ty tz qx qy qz qw")
        try:
            track.add(int(Decimal(repr(seconds)) * SECOND), sample)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
    return track


def _associate(depths: list[int], colours: list[int]) -> dict[int, int]:
    """One to one, the smallest differences first."""
    offers = []
    for depth in depths:
        index = bisect_left(colours, depth)
        offers += [(abs(c - depth), depth, c) for c in colours[max(index - 2, 0) : index + 2]]
    partners: dict[int, int] = {}
    taken = set()
    for apart, depth, colour in sorted(offers):
        if apart <= _SLOP and depth not in partners and colour not in taken:
            partners[depth] = colour
            taken.add(colour)
    return partners
