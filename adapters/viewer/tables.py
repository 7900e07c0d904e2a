"""Tracks for other tools: MOTChallenge text, and a tidy table."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plausibility.report import Report

from ..files import atomic_path
from ..wording import inert
from .logbook import Logbook
from .story import Story

COLUMNS = (
    "frame", "time", "track", "role", "kind", "label", "visibility",
    "x", "y", "z", "extent_x", "extent_y", "extent_z", "qx", "qy", "qz", "qw", "vx", "vy", "vz",
    "uncertainty", "pixel_x", "pixel_y", "left", "top", "right", "bottom",
    "held_by", "supported_by", "inside",
)  # fmt: skip


def rows(report: Report, *, logbook: Logbook | None = None) -> Iterator[dict[str, Any]]:
    """One for each track in each frame: `pandas.DataFrame(rows(report))`."""
    story = Story.of(report, logbook)
    for frame in range(story.frames):
        for id, s in sorted(story.at(frame).items()):
            track = story.tracks[id]
            values = (
                frame, s.time, id, track.role, track.kind, track.label, s.visibility,
                *s.center, *s.extent, *s.orientation, *s.velocity, s.uncertainty,
                *(s.pixel or (None,) * 2), *(s.box or (None,) * 4),
                s.held_by, s.supported_by, s.inside,
            )  # fmt: skip
            yield dict(zip(COLUMNS, values, strict=True))


def write_csv(path: str | Path, report: Report, *, logbook: Logbook | None = None) -> None:
    """The `rows`, as UTF-8. A label that a spreadsheet would run as a formula gets a `'`."""
    with (
        atomic_path(path) as draft,
        draft.open("w", encoding="utf-8", errors="replace", newline="") as file,
    ):
        table = csv.writer(file)
        table.writerow(COLUMNS)
        for row in rows(report, logbook=logbook):
            row["label"] = inert(row["label"] or "")
            table.writerow(round(v, 6) if isinstance(v, float) else v for v in row.values())


def write_mot(path: str | Path, report: Report, *, logbook: Logbook | None = None) -> None:
    """The visible boxes of free objects. In this format frames and pixels count from 1."""
    story = Story.of(report, logbook)
    with atomic_path(path) as draft, draft.open("w", encoding="ascii") as file:
        for frame in range(story.frames):
            for id, state in sorted(story.at(frame).items()):
                if state.box and story.tracks[id].role == "focus":
                    left, top, right, bottom = state.box
                    box = f"{left + 1},{top + 1},{right - left + 1},{bottom - top + 1}"
                    # TrackEval reads the first of the world coordinates as a class, so give none.
                    file.write(f"{frame + 1},{id},{box},1,-1,-1,-1\n")
