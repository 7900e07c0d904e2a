"""Choosing the frames that stand for a long recording."""

from __future__ import annotations

import numpy as np

from .findings import Finding, Views
from .story import Story

MARGIN = 1.5  # seconds on either side of a finding
OVERVIEW = 0.15  # the share of the room that is always left for the rest of the recording


def choose_frames(story: Story, views: list[tuple[Finding, Views]], most: int) -> set[int]:
    """All, if `most` allows. Else stretches around the findings, and an even sample of the rest."""
    if story.frames <= most:
        return set(range(story.frames))
    kept = {frame for found, view in views for frame in (found.frame, *vars(view).values())}
    margin, room = min(story.span(MARGIN), most // 8), most * (1 - OVERVIEW)
    for found, _ in views:  # the strongest first
        for middle in (found.frame, found.since):
            stretch = range(max(middle - margin, 0), min(middle + margin + 1, story.frames))
            if len(kept.union(stretch)) <= room:
                kept.update(stretch)
    sample = np.linspace(0, story.frames - 1, max(most - len(kept), 2))
    return kept.union(sample.round().astype(int).tolist())
