"""Tells what the reasoner made of a scene, in the scene's own names."""

from __future__ import annotations

from collections import Counter
from itertools import groupby

import numpy as np

from plausibility.report import Report, State, Track

from .take import Take

SAMPLES = 12  # sightings that vote on which body a track is
MAX_CHAPTERS = 12


def bodies_of(track: Track, report: Report, take: Take) -> list[str]:
    """The bodies that a track followed, the likeliest first."""
    seen = [state for state in track.states if state.visibility == "seen"]
    times, votes = take.times, Counter[str]()
    start = take.first_time if report.frames < len(times) else 0.0  # frames were dropped
    for state in seen[:: max(len(seen) // SAMPLES, 1)]:
        moment = take.moments[int(np.abs(times - start - state.time).argmin())]
        point = np.array(state.center)
        if not report.posed:
            pose = take.scene.camera.pose(moment.time)
            point = pose[:3, :3] @ point + pose[:3, 3] * take.scene.scale
        distances = {"floor": abs(point[2]) * 4} if track.role == "environment" else {}
        for box in take.observe(moment).detections:
            offset = np.abs((point - np.asarray(box.center)) @ np.asarray(box.rotation))
            half = np.asarray(box.extent) / 2
            outside = np.linalg.norm(np.maximum(offset - half, 0))
            # Of boxes within one another, the one whose size is most like the track's.
            unlike = abs(np.median(state.extent) - 2 * np.median(half))
            distances[str(box.id)] = outside + 0.2 * unlike + 0.01 * np.linalg.norm(offset)
        if distances:
            votes[min(distances, key=distances.__getitem__)] += 1
    return [name for name, _ in votes.most_common()]


def tell(report: Report, take: Take) -> str:
    """The tricks that were played, each track's life, and the doubts and excuses."""
    root = take.scene.scale**0.5
    names = {t.id: "/".join(bodies_of(t, report, take)) or "nothing known" for t in report.tracks}
    lines = [f"truth: {t.do} on {t.body} at {time * root:.2f} s" for time, t in take.played]
    for track in report.tracks:
        lines.append(f"track {track.id} is {names[track.id]} ({track.role}, {track.kind})")
        if track.role == "focus":
            chapters = [list(run) for _, run in groupby(track.states, _situation)]
            lines += [f"  {_chapter(run, names)}" for run in chapters[:MAX_CHAPTERS]]
            if len(chapters) > MAX_CHAPTERS:
                lines.append(f"  and {len(chapters) - MAX_CHAPTERS} more changes")
    lines += [f"doubt at frame {d.frame}: {d.cause}: {d.message}" for d in report.diagnostics]
    lines += [f"excused at frame {e.frame}: {e.rule}: {e.reason}" for e in report.excuses]
    return "\n".join(lines)


def _situation(state: State) -> tuple[object, ...]:
    return state.visibility, state.held_by, state.supported_by, state.inside


def _chapter(run: list[State], names: dict[int, str]) -> str:
    first, last = run[0], run[-1]
    words = [first.visibility.replace("_", " ")]
    relations = {"held by": first.held_by, "on": first.supported_by, "inside": first.inside}
    for relation, other in relations.items():
        if other is not None:
            words.append(f"{relation} {names.get(other, 'the floor or something unlabelled')}")
    start, end = (", ".join(f"{x:.2f}" for x in state.center) for state in (first, last))
    place = f"at ({start})" if start == end else f"from ({start}) to ({end})"
    return f"{first.time:.2f} to {last.time:.2f} s: {', '.join(words)}, {place}"
