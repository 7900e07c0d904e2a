"""Finding the unusual in a stream, beside a reasoner."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from plausibility.errors import InputError
from plausibility.inputs import Frame, Observation
from plausibility.report import Report, Unusual

from .context import Context, ContextMeter
from .declared import Activity, recognise
from .detector import Scope
from .drift import Drift
from .episode import Episode, moving
from .model import Model, as_models, choose
from .stretches import Stretches

if TYPE_CHECKING:
    from plausibility.reasoner import Reasoner

POLL = 0.25  # seconds between two looks at what has finished
RECOVERY = 3  # contexts in a row that must fit before a drift is over
RECENT, FLOOD, EBB = 8, 6, 2  # of the last 8 objects, 6 unusual are a drift, until only 2 are
MOST_KEPT = 2000  # findings, and activities


class Watcher:
    """Give it each frame after `reasoner` has taken it. One watcher follows one stream."""

    def __init__(self, models: Model | Iterable[Model], reasoner: Reasoner) -> None:
        self.models, self.reasoner = as_models(models), reasoner
        self.model = self.models[0]
        """The one that was used last."""
        self.unusual: deque[Unusual] = deque(maxlen=MOST_KEPT)
        self.activities: deque[Activity] = deque(maxlen=MOST_KEPT)
        """Declared ones that were done or tried."""
        self._meter = ContextMeter()
        self._stretches = Stretches(model.pace for model in self.models)
        self._fitting = self.models  # those that fit the present context
        self._unrecovered = 0  # contexts that must still fit
        self._drifted_until = -1.0
        self._recent: deque[bool] = deque(maxlen=RECENT)
        self._flooded = False
        self._held: list[Unusual] = []
        self._polled = 0.0
        self._report: Report | None = None
        history, frames = reasoner.config.history, self._stretches.pace.frames
        if history is not None and history < frames:
            raise InputError(
                f"the model knows recordings of {frames:,} frames, but the reasoner keeps only "
                f"{history:,}. Give it Config(history={3 * frames})."
            )

    def step(self, frame: Frame | Observation) -> list[Unusual]:
        """The findings that are confirmed at this frame."""
        if self._report:
            raise InputError("the stream has been finished. Make a new Watcher for another.")
        found = self._check_context(self._meter.see(frame))
        time = self._meter.time
        self._stretches.hear(self.reasoner.events, time)
        if time - self._polled >= POLL:
            self._polled = time
            found += self._release(self._poll(time))
        return found

    def cut(self) -> list[Unusual]:
        """Judge all since the last cut as one recording, as when a machine signals a new cycle."""
        return self._release(self._close(self._so_far(), even_idle=True))

    def finish(self) -> Report:
        """Finish the reasoner too, and return its report with `unusual` filled in."""
        if self._report is None:
            report = self.reasoner.finish()
            self._check_context(self._meter.finish())
            uncut = not self._stretches.start[0]  # the rest after a last cycle is no recording
            self.unusual.extend(self._held + self._close(report, even_idle=uncut))
            report.unusual = sorted(self.unusual, key=lambda each: each.time)
            self._report = report
        return self._report

    def _poll(self, time: float) -> list[Unusual]:
        stretches = self._stretches
        due, silent = stretches.overlong_objects(time), stretches.silent_objects(time)
        if (quiet := stretches.quiet(time)) or silent:
            free = (track for track in self.reasoner.tracks if track.role == "focus")
            under_way = {track.id for track in free if moving(track.states[-1])}
            if quiet and not under_way:
                return self._close(self._so_far(), even_idle=False)
            due |= silent - under_way
        found = self._judge(stretches.take_objects(self._so_far(), due), "object") if due else []
        if stretches.overlong(time):
            found += self._judge(stretches.take_idle(self._so_far()), "object")
        return found

    def _so_far(self) -> Report:
        return self.reasoner.so_far(self._stretches.since)

    def _close(self, report: Report, even_idle: bool) -> list[Unusual]:
        began = self._stretches.start[0]
        found = self._judge(self._stretches.take_objects(report), "object")
        if whole := self._stretches.take_whole(report, even_idle):
            earlier = (*self.unusual, *self._held, *found)
            told = {each.detector for each in earlier if each.frame >= began}
            found += [each for each in self._judge(whole, "recording") if each.detector not in told]
        return found

    def _judge(self, episode: Episode, scope: Scope) -> list[Unusual]:
        if scope == "object" and not episode.stories:
            return []
        model = self.model = choose(self._fitting, episode, [scope])
        if (grammar := model.options.grammar) and grammar.per == scope:
            self.activities.extend(recognise(grammar, episode))
        if self._unrecovered:
            return []
        found = [each for each in model.review(episode, [scope]) if each.time > self._drifted_until]
        if scope == "object":
            flagged = {track for each in found for track in each.tracks}
            self._recent.extend(story.track in flagged for story in episode.stories)
            was = self._flooded
            self._flooded = sum(self._recent) >= (EBB + 1 if was else FLOOD)
            if self._flooded and not was:
                return [self._flood(episode)]
        return [] if self._flooded else found

    def _flood(self, episode: Episode) -> Unusual:
        return Unusual(
            detector=Drift.name,
            frame=episode.end[0],
            time=episode.end[1],
            explanation=(
                f"{sum(self._recent)} of the last {len(self._recent)} objects were unusual, so the "
                "stream as a whole is unlike those that the model was fitted on. Nothing else is "
                "called unusual while that lasts."
            ),
            strength=sum(self._recent) / (FLOOD - 1),
        )

    def _release(self, found: list[Unusual]) -> list[Unusual]:
        """Hold findings back while the picture looks like the start of a drift."""
        self._held += found
        latest = self._meter.latest
        if not self._held or (latest and all(self._drifts(latest))):
            return []
        found, self._held = self._held, []
        self.unusual.extend(found)
        return found

    def _check_context(self, context: Context | None) -> list[Unusual]:
        if context is None:
            return []
        findings = self._drifts(context)
        fitting = [model for model, found in zip(self.models, findings, strict=True) if not found]
        if fitting:
            self._fitting, self._unrecovered = fitting, max(self._unrecovered - 1, 0)
            return []
        news = not (self._unrecovered or self._flooded)
        self._unrecovered, self._drifted_until, self._held = RECOVERY, self._meter.time, []
        found = min(findings, key=lambda each: each[0].strength) if news else []
        self.unusual.extend(found)
        return found

    def _drifts(self, context: Context) -> list[list[Unusual]]:
        """What each model says of it."""
        moment = context.frame, context.time
        episode = Episode(stories=[], acts=[], contexts=[context], end=moment)
        return [model.review(episode, ["context"]) for model in self.models]
