"""Gravity."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt

from pydantic import Field

from plausibility import Evidence, Rule, Thing
from plausibility.world.words import metres


class Gravity(Rule):
    """Whatever has no support falls, at the rate of gravity; whatever is off balance topples.

    Expected: a thing in plain view that touches nothing accelerates downwards at g. A thing at
    rest has its centre of mass, with its load, over what bears it. No ball rests on a slope.

    Excused: what is held, hangs, is wedged or is weighed down; what may stand on something that
    cannot be seen; a centre of mass within two pixels of the edge.
    """

    name = "gravity"

    tolerance: float = Field(default=0.35, gt=0)
    """The share of g by which a fall may be too slow or too fast."""
    seconds: float = Field(default=0.15, ge=0)
    """How long a thing must go on failing to fall."""

    def watch(self, thing: Thing) -> Iterator[Evidence]:
        if thing.unsupported_for:
            yield from self._fall(thing)
        elif thing.overhang > 0:
            yield self._balance(thing)

    def _fall(self, thing: Thing) -> Iterator[Evidence]:
        acceleration, sigma = thing.vertical_acceleration
        error, limit = abs(acceleration + thing.gravity), self.tolerance * thing.gravity + 3 * sigma
        if error > 0.3 * limit:
            does = (
                "hangs in the air"
                if thing.resting
                else f"accelerates downwards at {-acceleration:.1f} m/s², not {thing.gravity:.1f}"
            )
            since = thing.now - thing.unsupported_for
            text = f"{thing} {does}, though nothing has held it up since {since:.1f} s."
            yield Evidence(thing, text, error, limit, "error in its fall", "m/s²", self.seconds)

    def _balance(self, thing: Thing) -> Evidence:
        bearer = thing.supported_by
        text = (
            f"{thing} stays up at {thing.now:.1f} s, though its centre of mass is "
            f"{metres(thing.overhang)} beyond where {bearer or 'its support'} bears it."
        )
        # Toppling starts slowly, and more so for a large thing.
        seconds = self.seconds + 1.5 * sqrt(thing.size / thing.gravity)
        limit = 1.5 * thing.tolerance + 0.02 * thing.size
        others = [bearer] if bearer else []
        return Evidence(thing, text, thing.overhang, limit, "overhang", "m", seconds, others)
