"""The report as one HTML file that needs nothing else."""

from __future__ import annotations

import gzip
import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from plausibility.inputs import Frame
from plausibility.report import Report

from .crops import crop
from .excerpts import choose_frames
from .findings import current
from .jpeg import Thrift, data_url
from .logbook import Logbook
from .marks import Mark, Shape
from .markup import macros, render, write_page
from .painting import paint
from .pictures import Picture, pictures, resized
from .projections import FromAbove, Perspective, pose_of
from .summary import Summary, scale_bar

MOST_FRAMES = 600
BYTES_A_FRAME = 22_000  # for pictures, crops and marks together
_CARD_BYTES = 30_000
_THUMBNAIL = 320  # pixels


def write_html(
    path: str | Path,
    report: Report,
    frames: Iterable[Frame] | None = None,
    *,
    title: str = "Recording",
    logbook: Logbook | None = None,
    notes: Sequence[str] = (),
) -> None:
    """Give the `frames` that were judged, again from the first. Without them there is no video."""
    write_page(path, Page(report, frames, logbook).html(title, notes))


class Page:
    def __init__(
        self, report: Report, frames: Iterable[Frame] | None, logbook: Logbook | None = None
    ) -> None:
        self.summary = summary = Summary(report, logbook)
        self.thumbnail = ""
        views = [(card.finding, card.views) for card in summary.cards]
        kept = choose_frames(summary.story, views, MOST_FRAMES) | {summary.opening}
        self._map: FromAbove | None = None
        self._height = 0  # of the camera's canvas
        self._marks: dict[Mark, int] = {}  # most are the same from frame to frame
        self._images: list[str] = []
        self._shots: list[dict[str, Any]] = []
        if frames is None:
            self._map = summary.map()
            for index in sorted(kept):
                self._add(index, [], summary.annotator.above(index, self._map, None))
        else:
            self._film(frames, kept)

    def html(self, title: str, notes: Sequence[str] = (), index: str | None = None) -> str:
        """`index` is the address of a page that lists this one."""
        assert self._map
        pieces = macros()
        marks = [
            pieces.shape(mark) if isinstance(mark, Shape) else pieces.tag(mark)
            for mark in self._marks
        ]
        film = {"marks": marks, "shots": self._shots, "frames": self.summary.story.frames}
        packed = gzip.compress(json.dumps(film, separators=(",", ":")).encode(), 5, mtime=0)
        return render(
            "report.html",
            s=self.summary,
            title=title,
            notes=notes,
            index=index,
            height=self._height,
            map=self._map,
            bar=scale_bar(self._map),
            kept=[shot["frame"] for shot in self._shots],
            images=self._images,
            film=b64encode(packed).decode(),
        )

    def _film(self, frames: Iterable[Frame], kept: set[int]) -> None:
        summary = self.summary
        room = BYTES_A_FRAME * max(len(kept), 100) - _CARD_BYTES * len(summary.cards)
        encode = Thrift(room // len(kept))
        for index, picture in pictures(summary.story, frames, kept):
            pose = pose_of(picture.frame)
            if self._map is None:
                self._map, self._height = summary.map(pose), Perspective(picture.frame).height
            marks = summary.annotator.camera(index, picture)
            above = summary.annotator.above(index, self._map, pose)
            fresh = (mark for mark in (*marks, *above) if mark not in self._marks)
            self._images.append(encode(picture.pixels, spent=sum(map(_bytes_of, fresh))))
            self._add(index, marks, above)
            self._take_stills(index, picture, marks)

    def _add(self, index: int, camera: list[Mark], above: list[Mark]) -> None:
        summary, known = self.summary, self._marks
        active = current(summary.findings, index)
        self._shots.append(
            {
                "frame": index,
                "time": round(summary.story.time(index), 4),
                "camera": [known.setdefault(mark, len(known)) for mark in camera],
                "above": [known.setdefault(mark, len(known)) for mark in above],
                "cards": [n for n, card in enumerate(summary.cards) if card.finding in active],
            }
        )

    def _take_stills(self, index: int, picture: Picture, marks: list[Mark]) -> None:
        summary = self.summary
        for card in summary.cards:
            for name, frame in (("Before", card.views.before), ("After", card.views.after)):
                if frame == index:
                    found, views, up = card.finding, card.views, summary.report.up
                    card.crops[name] = crop(summary.story, found, views, up, index, picture)
        if index == summary.opening:
            pixels = resized(picture.pixels, _THUMBNAIL)
            paint(pixels, (mark for mark in marks if mark.layer in ("findings", "ghosts")))
            self.thumbnail = data_url(pixels, _THUMBNAIL, 65)


def _bytes_of(mark: Mark) -> int:
    """About what it adds to the page, once packed."""
    return 30 + (5 * sum(map(len, mark.strokes)) // 2 if isinstance(mark, Shape) else 0)
