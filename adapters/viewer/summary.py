"""All that can be shown of a report without its frames. Pages and notebooks share it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from inspect import getdoc
from math import ceil

import numpy as np

from plausibility.errors import InputError
from plausibility.registry import installed_rules
from plausibility.report import Report
from plausibility.world.words import metres

from ..wording import verdict_word
from .annotation import Annotator
from .crops import Crop
from .findings import Finding, Views, carded, findings_of, views_of
from .logbook import Logbook
from .marks import WIDTH, Points
from .projections import FromAbove, corners
from .story import Story
from .timeline import Timeline, round_below

_SAMPLES = 120  # frames that settle the bounds of the map
_Y_AHEAD = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1.0]])


@dataclass
class Card:
    finding: Finding
    views: Views
    crops: dict[str, Crop] = field(default_factory=dict)


class Summary:
    def __init__(self, report: Report, logbook: Logbook | None = None) -> None:
        self.story = story = Story.of(report, logbook)
        self.report, self.word = report, verdict_word(report)
        self.findings = findings_of(report, story)
        self.cards = [Card(found, views_of(found, story)) for found in carded(self.findings)]
        shown = [card.finding for card in self.cards]
        self.others = [found for found in self.findings if found not in shown]
        self.annotator = Annotator(story, self.findings, report.up)
        self.timeline = Timeline(report, story, self.findings)
        self.opening = self.cards[0].views.best if self.cards else self.timeline.longest_hiding()
        self.expectations = _expectations()

    def map(self, pose: Points | None = None) -> FromAbove:
        """It holds wherever free objects were seen, and where the findings are."""
        story = self.story
        frames = {*range(0, story.frames, ceil(story.frames / _SAMPLES)), story.frames - 1}
        seen = [pair for frame in frames for pair in story.things(frame) if pair[1].pixel]
        states = [state for track, state in seen if track.role == "focus"]
        for card in self.cards:
            at = story.at(card.views.best)
            states += [at[id] for id in card.finding.tracks if id in at]
        places = [corners(state) for state in states or [state for _, state in seen]]
        if pose is None:
            pose = _Y_AHEAD if self.report.posed else np.eye(4)
        return FromAbove(places, self.report.up, pose)


def scale_bar(view: FromAbove) -> tuple[float, str]:
    """Its share of the map's width in per cent, and its caption."""
    length = round_below(0.25 * WIDTH / view.scale)
    return round(100 * length * view.scale / WIDTH, 2), metres(length).replace(".0 ", " ")


def _expectations() -> dict[str, str]:
    """The first paragraph of each installed rule."""
    with suppress(InputError):  # a faulty plugin that was turned off must not cost the page
        rules = installed_rules().items()
        return {name: (getdoc(rule) or "").partition("\n\n")[0] for name, rule in rules}
    return {}
