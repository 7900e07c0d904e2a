"""Violations and unusual moments as the viewer tells them, and the frames that show them best."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from plausibility.report import Measure, Report, State, Unusual, Violation

from .story import Story

LINGER = 2.5  # seconds for which a finding stays marked
MOST_CARDS = 24


@dataclass(frozen=True)
class Finding:
    impossible: bool  # else merely unusual
    name: str  # of the rule or the detector
    explanation: str
    strength: float  # 1 is the threshold
    tracks: Sequence[int]  # the culprit first
    evidence: Sequence[Measure]
    time: float
    frame: int
    since: int  # the last frame at which all was well
    until: int  # the last at which it is marked
    gone: bool  # the culprit is not to be seen

    @property
    def changed(self) -> bool:
        """Whether the culprit has taken the place of the other tracks."""
        return self.impossible and self.name == "constancy"

    @property
    def title(self) -> str:
        name = self.name.replace("_", " ")
        return name[:1].upper() + name[1:] if self.impossible else f"Unusual: {name}"

    def slogan(self, state: State) -> str:
        """A few words to pin on the culprit."""
        if not self.impossible:
            return "unusual"
        if self.name == "permanence":
            if self.gone:
                return "is back" if state.pixel else "should be here"
            return "came from nowhere"
        if self.name == "collision":
            if not any(measure.name == "overlap" for measure in self.evidence):
                return "nothing pushed it"
            return f"goes into {self.tracks[1] if self.tracks[1:] else 'a solid'}"
        known = {"gravity": "defies gravity", "constancy": "changed", "continuity": "out of place"}
        return known.get(self.name, self.name.replace("_", " "))


@dataclass(frozen=True)
class Views:
    """The frames in which a finding is easiest to see."""

    before: int
    after: int
    best: int


def findings_of(report: Report, story: Story) -> list[Finding]:
    """Violations and then what is unusual, each strongest first."""
    unusual = sorted(report.unusual, key=lambda each: -each.strength)
    both: list[Violation | Unusual] = [*report.violations, *unusual]
    return [finding(each, story) for each in both]


def finding(found: Violation | Unusual, story: Story) -> Finding:
    frame = min(max(found.frame, 0), story.frames - 1)
    if isinstance(found, Violation):
        impossible, name, strength, evidence = True, found.rule, found.surprise, found.evidence
        since = min(found.since, frame)
    else:
        impossible, name, strength, evidence = False, found.detector, found.strength, []
        since = max(frame - 1, 0)
    # Live, only the current states are at hand.
    states = story.at(frame) or story.at(story.frames - 1)
    culprit = states.get(found.tracks[0]) if found.tracks else None
    gone = culprit is not None and culprit.pixel is None
    return Finding(
        impossible, name, found.explanation, strength, found.tracks, evidence, found.time,
        frame, since, frame + story.span(LINGER), gone,
    )  # fmt: skip


def current(findings: Iterable[Finding], frame: int) -> list[Finding]:
    return [each for each in findings if each.frame <= frame <= each.until]


def carded(findings: Sequence[Finding]) -> list[Finding]:
    """Those that get pictures. Many violations do not crowd out all that is unusual."""
    unusual = [each for each in findings if not each.impossible]
    impossible = [each for each in findings if each.impossible]
    impossible = impossible[: MOST_CARDS - min(len(unusual), MOST_CARDS // 4)]
    return [*impossible, *unusual][:MOST_CARDS]


def views_of(found: Finding, story: Story) -> Views:
    """Near the finding, but not while the culprit is a sliver at the edge of its cover."""
    last = story.frames - 1
    before = max(min(found.since, found.frame - story.span(0.2)), 0)
    after = min(found.frame + story.span(0.2), last)
    if not found.tracks:
        return Views(before, after, found.frame)
    culprit = found.tracks[0]
    earlier: list[State] = []
    for id in found.tracks:  # what has changed was another track before
        earlier = earlier or _clear(story.states(id, before - story.span(1.5), before))
    later = _clear(story.states(culprit, found.frame, found.frame + story.span(1.0)))
    if earlier:
        before = earlier[-1].frame
    if not later or (found.gone and found.name == "permanence"):
        soon = story.states(culprit, found.frame, found.frame + story.span(0.4))
        after = max((s.frame for s in takewhile(lambda s: not s.pixel, soon)), default=after)
        return Views(before, after, after)
    after = next((state.frame for state in later if state.frame >= after), later[-1].frame)
    return Views(before, after, later[0].frame)


def _clear(states: list[State]) -> list[State]:
    """Those in which most of the thing shows."""
    areas = [(s.box[2] - s.box[0] + 1) * (s.box[3] - s.box[1] + 1) if s.box else 0 for s in states]
    enough = 0.7 * max(areas, default=0)
    return [state for state, area in zip(states, areas, strict=True) if area > enough]
