"""A tracklet's few clear views, and the watch for a look that changes."""

from __future__ import annotations

from dataclasses import replace
from math import log

from ..report import Vector
from ..snapshot import Sighting, Silhouette, Space, View
from .likeness import Difference, Likeness, Vote, tint_difference

FIRST_VIEWS = 3  # taken at once, for the vote on who a newcomer is
KEPT = 5
LEAST_GRAINS = 7  # across a thing whose shape can be judged


class Gallery:
    def __init__(self) -> None:
        self.views: list[View] = []
        self.doubts: list[View] = []  # the latest views, while they are unlike the others
        self.doubted_at = 0.0
        self.doubted_frame = 0
        self.verdict: Vote | None = None  # on the doubts
        self.spins = False  # its outline has varied more than a change of viewpoint explains
        self.handled = False  # since the last view, so it may face any way
        self.tumbled = False  # likewise, by itself and partly out of sight
        self.unwatched = False  # it has flown, or moved partly out of sight, with no sign of a turn
        self.footless = False  # the last view did not show what it stood on
        self._calm = False  # when the doubts began
        self._judged_turned = False  # whether the verdict allowed for a turn
        self._first: Silhouette | None = None
        self._checked: Silhouette | None = None
        self.colour: Vector | None = None  # of the last view that was accepted
        self._areas = (0.0, 0.0)  # the range that has been compared with the first view

    def recheck(self) -> None:
        """Compare the next clear view, however like the last it seems."""
        self._checked = None

    def watch(
        self,
        sighting: Sighting,
        space: Space,
        likeness: Likeness,
        time: float,
        frame: int,
        calm: bool,
    ) -> float:
        """Take in a clear sighting. Returns for how many seconds it has had a new look.

        `calm` says that the thing cannot have turned much since the last view.
        """
        seen = sighting.silhouette
        fresh = len(self.views) < FIRST_VIEWS
        usual = not self.doubts and self._as_before(sighting)
        if (usual and not fresh) or max(seen.width, seen.height) < LEAST_GRAINS * seen.grain:
            return 0.0
        view = space.view(sighting)
        if view is None:
            return 0.0
        if not self.doubts:
            self._calm = calm and not (self.handled or self.tumbled)
        view.may_have_turned, view.unwatched = self.spins or not self._calm, self.unwatched
        if not self.views:
            self._first = seen
            self._areas = (seen.area, seen.area)
        elif not usual:
            verdict = self._judge(view, seen, likeness)
            # Noise makes two sides of one thing look unlike, and a hand shows any side.
            excused = self.handled and seen.ragged and verdict.difference.what == "shape"
            if not (verdict.alike or (excused and verdict.difference.amount < 3.5)):
                return self._doubt(view, verdict, likeness, time, frame)
        if self.views and not seen.whole:  # a part may fit both an old look and a new one
            self.doubts.clear()
            return 0.0
        first, slack = self._first or seen, 2 * seen.grain
        self.spins |= abs(seen.height - first.height) > 0.15 * first.height + slack
        self.spins |= abs(seen.width - first.width) > 0.35 * first.width + slack
        self.doubts.clear()
        self.views.append(view)
        if len(self.views) > KEPT:
            del self.views[1]  # the first stays, to show slow change
        self._checked, self.colour = seen, sighting.colour
        self.handled = self.tumbled = self.unwatched = False
        return 0.0

    def _as_before(self, sighting: Sighting) -> bool:
        old, new = self._checked, sighting.silhouette
        if old is None or tint_difference(self.colour, sighting.colour) > 0.5:
            return False
        if sighting.given and self.views and (given := self.views[-1].given):
            return given.shape == sighting.given.shape and _near(old, new)
        return _near(old, new)

    def _judge(self, view: View, seen: Silhouette, likeness: Likeness) -> Vote:
        """It is enough that the view is like one of the last two."""
        if len(self.doubts) > view.may_have_turned and self.verdict and not seen.ragged:
            # The search for a turn is dear. A likely turn gets two on the same look, others one.
            unturned = replace(view, may_have_turned=False, unwatched=False)
            same = view.may_have_turned == self._judged_turned
            if same and likeness(self.doubts[0], unturned).amount < 0.4:
                return self.verdict
        self._judged_turned = view.may_have_turned
        difference = likeness(self.views[-1], view)
        if difference.amount > 1 and len(self.views) > 1:
            difference = min(difference, likeness(self.views[-2], view))
        verdict = Vote(difference, int(difference.amount <= 1), 1)
        (least, most), area, start = self._areas, seen.area, self._first or seen
        in_proportion = 0.87 < seen.width * start.height / (seen.height * start.width) < 1.15
        if verdict.alike and in_proportion and not least / 1.5 <= area <= most * 1.5:
            view.may_have_turned = True
            first = likeness(self.views[0], view)
            if first.amount > 2.5:
                return Vote(first, 0, 1)
            self._areas = min(least, area), max(most, area)
        return verdict

    def _doubt(
        self, view: View, verdict: Vote, likeness: Likeness, now: float, frame: int
    ) -> float:
        """A thing half sunk or half seen keeps changing, so only a steady look is timed."""
        view.may_have_turned = view.unwatched = False
        step = likeness(self.doubts[-1], view) if self.doubts else Difference(0.0)
        if step.amount > 1 and (step.what == "colour" or verdict.difference.what != "colour"):
            self.doubts.clear()  # but a new colour holds, however noise blurs the shape
            self.unwatched = True  # a look that goes on changing is a sign of turning
        if not self.doubts:
            self.doubted_at, self.doubted_frame = now, frame
        self.doubts[FIRST_VIEWS - 1 :] = [view]
        self.verdict = verdict
        return now - self.doubted_at


def _near(old: Silhouette, new: Silhouette) -> bool:
    slack = 2 * new.grain
    return (
        abs(new.width - old.width) < 0.12 * old.width + slack
        and abs(new.height - old.height) < 0.12 * old.height + slack
        and abs(log((new.area + 1e-12) / (old.area + 1e-12)))
        < 0.1 + slack / (old.width + old.height)
    )
