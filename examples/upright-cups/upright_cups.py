from collections.abc import Iterator

from plausibility import Evidence, Rule, Thing


class Upright(Rule):
    """A cup stays upright while it is carried."""

    name = "upright"

    degrees: float = 30.0
    """How far it may lean."""
    seconds: float = 0.3
    """For how long it may lean further."""

    def watch(self, thing: Thing) -> Iterator[Evidence]:
        if thing.label == "cup" and thing.held and thing.seen:
            text = f"{thing} leans by {thing.tilt:.0f}° while it is carried, at {thing.now:.1f} s."
            yield Evidence(thing, text, thing.tilt, self.degrees, "tilt", "°", self.seconds)
