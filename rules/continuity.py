"""Continuity."""

from __future__ import annotations

from collections.abc import Iterator

from pydantic import Field

from plausibility import Evidence, Rule
from plausibility.vectors import length
from plausibility.world.incidents import Incident, Passage
from plausibility.world.words import metres


class Continuity(Rule):
    """Things move along connected paths, and take the time that their speed calls for.

    Expected: between two sightings a thing's mean velocity lies between its velocity before and
    its velocity after, and some way from one place to the other was not seen empty.

    Excused: a bounce, which may slow or turn it; a push, as far as the pusher's speed goes; being
    carried out of sight; leaving the image.
    """

    name = "continuity"

    tolerance: float = Field(default=0.45, gt=0)
    """How far a thing may be from where it should be, in its own sizes, beyond sensor noise."""

    def judge(self, incident: Incident) -> Iterator[Evidence]:
        if not isinstance(incident, Passage):
            return
        thing, jump = incident.thing, incident.jump()
        limit = self.tolerance * thing.size
        when = f"between {incident.since_time:.2f} s and {incident.time:.2f} s"
        if not incident.routed:
            distance = length(incident.travel)
            text = f"{thing} moved {metres(distance)} {when}, though the way was seen empty."
            yield Evidence(thing, text, max(distance, 4 * limit), limit, "distance skipped", "m")
        elif abs(jump) > 0.3 * (limit := limit + incident.place_tolerance):
            if not incident.hidden:
                text = f"{thing} jumped {metres(abs(jump))} {when}."
            else:
                text = (
                    f"{thing} was hidden {when} and came out too {'early' if jump > 0 else 'late'}"
                    f": {metres(abs(jump))} from where its speed would have taken it."
                )
            handled = sum(t.until - t.since for t in incident.touches if t.powered)
            carried = incident.hidden and handled > min(0.6 * incident.duration, 0.3)
            carried |= incident.hidden and incident.powered and thing.held
            excuse = "it may have been carried while hidden" if carried else None
            yield Evidence(thing, text, abs(jump), limit, "jump", "m", excuse=excuse)
