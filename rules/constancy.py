"""Constancy."""

from __future__ import annotations

from collections.abc import Iterator

from pydantic import Field

from plausibility import Evidence, Rule
from plausibility.world.incidents import Change, Incident


class Constancy(Rule):
    """Shape, size and colour persist, while a thing tumbles and while it is hidden.

    Expected: some turn makes any two views of a thing fit each other, and they share colours.

    Excused: distance, shading and turning round; partial views; a look that does not last; arms,
    poles and screens; one thing leaving the image and another entering.
    """

    name = "constancy"

    tolerance: float = Field(default=1.0, ge=1)
    """How unlike two views may be, where 1 is the most that one rigid thing shows."""

    def judge(self, incident: Incident) -> Iterator[Evidence]:
        if isinstance(incident, Change):
            old, new = incident.before, incident.thing
            if incident.hidden:
                text = (
                    f"{old} went out of sight at {incident.since_time:.1f} s. At "
                    f"{incident.time:.1f} s {new} showed instead, with another {incident.what}."
                )
            else:
                text = f"{old} changed its {incident.what} at {incident.time:.1f} s, into {new}."
            # A change that has been established outranks the loss and arrival that it explains.
            amount = incident.amount**3
            what = f"difference in {incident.what}"
            yield Evidence(new, text, amount, self.tolerance**3, what, others=[old])
