"""A recording for Rerun's 3D viewer: point cloud, boxes, ghosts and findings on one timeline."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, sqrt
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ImageColor

from plausibility.inputs import Frame
from plausibility.report import Report, State

from ..extras import require
from ..files import atomic_path
from . import marks
from .findings import Finding, current, findings_of
from .logbook import Logbook
from .pictures import Picture, pictures
from .projections import pose_of
from .story import Story

require("rerun", "rerun", "A Rerun recording")

import rerun as rr  # noqa: E402
import rerun.blueprint as rrb  # noqa: E402

MOST_POINTS = 20_000  # in one frame


def write_rerun(
    path: str | Path, report: Report, frames: Iterable[Frame], *, logbook: Logbook | None = None
) -> None:
    """Open it with `rerun FILE.rrd`."""
    story = Story.of(report, logbook)
    findings = findings_of(report, story)
    surprise = story.surprise(report)
    with atomic_path(path) as draft:
        log = rr.RecordingStream("plausibility")
        log.save(draft, default_blueprint=_layout())
        try:
            axes = rr.ViewCoordinates.RIGHT_HAND_Z_UP if report.posed else rr.ViewCoordinates.RDF
            log.log("world", axes, static=True)
            for index, picture in pictures(story, frames):
                log.set_time("frame", sequence=index)
                log.set_time("time", duration=story.time(index))
                _log_sensor(log, picture)
                _log_beliefs(log, story, index, current(findings, index))
                for rule, line in surprise.items():
                    log.log(["surprise", rule], rr.Scalars(line.get(index, 0.0)))
                for found in findings:
                    if found.frame == index:
                        level = "ERROR" if found.impossible else "WARN"
                        text = f"{found.title}: {found.explanation}"
                        log.log("notes/findings", rr.TextLog(text, level=level))
                for doubt in report.diagnostics:
                    if doubt.frame == index:
                        log.log("notes/diagnostics", rr.TextLog(doubt.message, level="INFO"))
            _flush(log)
        finally:
            log.disconnect()


def _flush(log: Any) -> None:
    """Rerun writes on a thread of its own, and only now tells of a full disk."""
    try:
        log.flush()
    except RuntimeError as error:
        raise OSError(error) from None


def _layout() -> Any:
    side = rrb.Vertical(
        rrb.Spatial2DView(origin="world/camera", name="Camera"),
        rrb.TimeSeriesView(origin="surprise", name="Surprise (a violation is above 1)"),
        rrb.TextLogView(origin="notes", name="Findings"),
    )
    world = rrb.Spatial3DView(origin="world", name="World")
    return rrb.Blueprint(rrb.Horizontal(world, side, column_shares=[3, 2]))


def _log_sensor(log: Any, picture: Picture) -> None:
    camera, pose = picture.frame.camera, pose_of(picture.frame)
    step = ceil(sqrt(picture.depth.size / MOST_POINTS))
    depth = picture.depth[::step, ::step]
    v, u = np.nonzero((depth > 0) & np.isfinite(depth))
    z = depth[v, u]
    x, y = (u * step - camera.cx) / camera.fx * z, (v * step - camera.cy) / camera.fy * z
    points = np.stack([x, y, z], axis=1) @ pose[:3, :3].T + pose[:3, 3]
    log.log("world/points", rr.Points3D(points, colors=picture.pixels[v * step, u * step]))
    lens = rr.Pinhole(
        focal_length=(camera.fx, camera.fy),
        principal_point=(camera.cx + 0.5, camera.cy + 0.5),  # Rerun counts from a pixel's corner
        resolution=(camera.width, camera.height),
    )
    log.log("world/camera", rr.Transform3D(translation=pose[:3, 3], mat3x3=pose[:3, :3]), lens)
    log.log("world/camera/image", rr.Image(picture.pixels).compress(jpeg_quality=80))


def _log_beliefs(log: Any, story: Story, index: int, active: list[Finding]) -> None:
    boxes: dict[str, list[tuple[State, str, str]]] = {"boxes": [], "ghosts": [], "findings": []}
    for track, state in story.things(index):
        name, colour = marks.name_of(track), marks.colour_of(track)
        if state.pixel:
            boxes["boxes"].append((state, name, colour))
        elif track.role == "focus":
            boxes["ghosts"].append((state, f"{name} {state.visibility.replace('_', ' ')}", colour))
    for found in active:
        if found.tracks and (culprit := story.at(index).get(found.tracks[0])):
            colour = marks.ALARM if found.impossible else marks.ODD
            boxes["findings"].append((culprit, f"{found.title}: {found.slogan(culprit)}", colour))
    for kind, drawn in boxes.items():
        if not drawn:
            log.log(f"world/{kind}", rr.Clear(recursive=False))
            continue
        states, labels, colours = zip(*drawn, strict=True)
        entity = rr.Boxes3D(
            centers=[state.center for state in states],
            sizes=np.array([state.extent for state in states]) * (1.2 if kind == "findings" else 1),
            quaternions=np.array([state.orientation for state in states], np.float32),
            colors=[ImageColor.getrgb(colour) for colour in colours],
            labels=list(labels),
            fill_mode="densewireframe" if kind == "ghosts" else "majorwireframe",
        )
        log.log(f"world/{kind}", entity)
