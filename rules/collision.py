"""Collision."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from pydantic import Field

from plausibility import Evidence, Rule
from plausibility.vectors import cosine, length, sub
from plausibility.world.cords import unswung
from plausibility.world.incidents import Incident, Overlap, Passage, Start
from plausibility.world.rebounds import (
    kicked,
    livelier,
    lost_past_an_edge,
    may_veer,
    obstacles,
    skew,
    stalled,
)
from plausibility.world.thing import Touch
from plausibility.world.words import metres


class Collision(Rule):
    """Things act on each other if, and only if, they meet.

    Expected: a thing starts, turns, stops dead or gains energy only when something touches it,
    at once and in the direction of the push. A wall pushes straight out. No two things are in one
    place, and a thing hides only where it has room.

    Excused: friction, slopes and falls; a tumbling thing's swerves; an obstacle that may be
    hidden; a surface that may be a belt; the first moments of a recording.
    """

    name = "collision"

    friction: float = Field(default=1.0, ge=0)
    """The most that a surface can slow a thing, in g."""

    def judge(self, incident: Incident) -> Iterator[Evidence]:
        if isinstance(incident, Start):
            yield self._start(incident)
        elif isinstance(incident, Overlap):
            yield self._overlap(incident)
        elif isinstance(incident, Passage) and incident.routed and incident.speed_tolerance < inf:
            yield from self._passage(incident)

    def _start(self, start: Start) -> Evidence:
        thing, excuse = start.thing, None
        if push := next((touch for touch in start.touches if _can_launch(touch, start)), None):
            excuse = f"it was moved by {push.other or 'something that has no mask'}"
        elif start.conveyed:
            excuse = "the surface under it may be a belt"
        text = (
            f"{thing} was at rest, and by {start.time:.1f} s had set off at {start.speed:.2g} m/s "
            "with nothing to push it that way."
        )
        return Evidence(
            thing, text, start.speed, start.speed_tolerance, "speed", "m/s", excuse=excuse
        )

    def _overlap(self, overlap: Overlap) -> Evidence:
        thing, other = overlap.thing, overlap.other
        text = (
            f"{thing} and {other or 'something solid'} passed {metres(overlap.depth)} into each "
            f"other by {overlap.time:.1f} s{', out of sight' if overlap.hidden else ''}."
        )
        others = [other] if other else []
        return Evidence(thing, text, overlap.depth, overlap.tolerance, "overlap", "m", 0, others)

    def _passage(self, passage: Passage) -> Iterator[Evidence]:
        thing, limit = passage.thing, passage.speed_tolerance
        if passage.gain > 0.3 * limit:
            text = (
                f"{thing} gained energy by {passage.time:.1f} s with nothing to push it: it is "
                f"{passage.gain:.2g} m/s faster than its earlier height and speed allow."
            )
            yield Evidence(thing, text, passage.gain, limit, "speed gained", "m/s")
        if length(sub(passage.after.velocity, passage.before.velocity)) < 0.3 * limit:
            return
        for excess, does in (
            (skew(passage), "left a wall at a wrong angle"),
            (livelier(passage), "left something fixed faster than it came"),
            (unswung(passage), "changed its swing with only a cord on it"),
            (kicked(passage), "fell straight down and bounced aside"),
            (lost_past_an_edge(passage), "lost its speed as it went over an edge"),
            (stalled(passage), "stopped dead on ground that had hardly slowed it"),
        ):
            if excess > 0.3 * limit:
                text = f"{thing} {does} by {passage.time:.1f} s: it is off by {excess:.2g} m/s."
                yield Evidence(thing, text, excess, limit, "error in velocity", "m/s")
        swerve = passage.swerve(self.friction)
        if swerve > 0.3 * limit and length(passage.before.velocity):
            excuse = None
            if met := obstacles(passage):
                excuse = f"it met {met[0].other or 'something that has no mask'}"
            elif passage.obstructed:
                excuse = "it may have met something out of sight"
            elif may_veer(passage, self.friction):
                excuse = "it may be rocking, or on a turntable"
            before, after = length(passage.before.velocity), length(passage.after.velocity)
            does = (
                "slowed"
                if after < 0.6 * before
                else "sped up"
                if after > 1.4 * before
                else "turned"
            )
            text = (
                f"{thing} {does} abruptly by {passage.time:.1f} s, from {before:.2g} to "
                f"{after:.2g} m/s, without touching anything."
            )
            yield Evidence(thing, text, swerve, limit, "change of velocity", "m/s", excuse=excuse)


def _can_launch(touch: Touch, start: Start) -> bool:
    """A free thing can only push forwards, and give about twice its own speed that way."""
    if touch.powered or not touch.moving:
        return touch.powered
    if start.direction[2] < -0.5 or touch.towards[2] > 0.7 * length(touch.towards):
        return True  # its support has moved
    forwards, most = cosine(touch.velocity, start.direction), 2.5 * length(touch.velocity)
    if start.jostled or touch.towards[2] < -0.85 * length(touch.towards):
        return start.speed < most + start.speed_tolerance  # it may be sent any way
    if touch.velocity[2] > -0.5 * length(touch.velocity):
        most *= min(1.5 * forwards + 0.1, 1.0) * (forwards > 0.1)
    elif forwards < 0.1 and cosine(touch.towards, start.direction) < 0.1:
        return False  # what falls on it may also wedge it aside
    return most > 0 and start.speed < most + start.speed_tolerance
