"""Permanence."""

from __future__ import annotations

from collections.abc import Iterator

from pydantic import Field

from plausibility import Evidence, Rule
from plausibility.world.incidents import Arrival, Disappearance, Incident, Squeeze
from plausibility.world.words import metres


class Permanence(Rule):
    """Nothing appears or vanishes, in the open or behind cover.

    Expected: a thing that is not seen is somewhere that it could have reached and that has room
    to hide it. A new thing has come from somewhere that was not seen empty.

    Excused: the image's edge and the cell's portals; what a hand may have taken or brought; a
    missing mask while depth still shows the thing.
    """

    name = "permanence"

    seconds: float = Field(default=0.12, gt=0)
    """How long a thing must be gone, or a new one be there."""
    coincidence: float = Field(default=0.04, gt=0, lt=1)
    """A newcomer is unexplained if a smaller share of the ways in would have gone unseen."""

    def judge(self, incident: Incident) -> Iterator[Evidence]:
        if isinstance(incident, Disappearance):
            yield self._vanished(incident)
        elif isinstance(incident, Arrival):
            yield self._appeared(incident)
        elif isinstance(incident, Squeeze):
            yield self._squeezed(incident)

    def _squeezed(self, squeeze: Squeeze) -> Evidence:
        thing, cover, excess = squeeze.thing, squeeze.cover, squeeze.excess
        company = f" and {squeeze.others} more" * (squeeze.others > 0)
        text = (
            f"{cover} wholly hides {thing}{company} at {squeeze.time:.1f} s, though it is at least "
            f"{metres(excess)} too small for that."
        )
        return Evidence(thing, text, excess, squeeze.tolerance, "lack of room", "m", others=[cover])

    def _vanished(self, gone: Disappearance) -> Evidence:
        thing, cover = gone.thing, gone.cover
        if gone.in_the_open:
            text = f"{thing} vanished in plain view at {gone.time:.1f} s."
        else:
            went = f"went behind {cover}" if cover else "went out of sight"
            text = (
                f"{thing} {went} at {gone.since_time:.1f} s. By {gone.time:.1f} s every place "
                "it could have reached had been seen empty."
            )
        duration = min(gone.duration, 3 * self.seconds)  # waiting longer adds nothing
        others = [cover] if cover else []
        return Evidence(thing, text, duration, self.seconds, "time gone", "s", others=others)

    def _appeared(self, new: Arrival) -> Evidence:
        where = "in plain view" if new.in_the_open else "from behind cover"
        text = (
            f"{new.thing} appeared {where} at {new.time:.1f} s. Its place had been seen empty, "
            "and so had the ways to it."
        )
        odds = min(new.duration / self.seconds, 1.0) ** 3 / (new.chance + self.coincidence / 3)
        limit = 0.75 / self.coincidence
        return Evidence(new.thing, text, odds, limit, "odds against arriving unseen")
