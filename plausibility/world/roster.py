"""The things that are believed in, as they come and go."""

from __future__ import annotations

from collections import deque
from itertools import count

from ..config import Config
from ..journal import Journal
from ..report import Vector
from ..snapshot import Sighting
from ..tracking.tracklet import Tracklet
from .moment import Moment
from .thing import Thing

FLICKER = 0.25  # seconds within which a mask that leaves no trace was a false one


class Roster:
    def __init__(self, config: Config, journal: Journal) -> None:
        self.things: list[Thing] = []
        self.journal, self.ids = journal, count(1)
        self.stowaways: set[int] = set()  # the first things that came out though never seen to hide
        # When things that left unseen last showed at rest, with their places and sizes.
        self.vacancies: deque[tuple[float, Vector, float]] = deque(maxlen=20)
        self._config = config

    def add(self, sighting: Sighting, now: Moment) -> Thing:
        track = Tracklet(next(self.ids), sighting, now.space, now.time, now.frame)
        thing, config = Thing(track, now.space), self._config
        thing.gravity, thing.flush = now.gravity, sighting.flush
        if sighting.label in config.environment + config.focus:
            thing.habits.declared = sighting.label in config.environment
        elif sighting.given:
            floor = any(track.box.top < h + 3 * track.sigma for h in now.space.levels)
            thing.habits.declared = sighting.given.driven or floor
        self.things.append(thing)
        return thing

    def discard_if_false(self, thing: Thing, now: Moment) -> None:
        """A brief mask under which nothing changed, or that was a piece of something else."""
        track, survey = thing.track, thing.track.survey
        lasted = track.seen_at - track.born > FLICKER and (
            thing.habits.travelled or not thing.flush
        )
        if lasted or track.key is not None:
            return
        unchanged = survey.occupied > 2 * survey.empty + 0.3 * survey.total
        waited = now.time - track.seen_at > FLICKER or not track.shown
        if not (thing.flush or (unchanged and waited)):
            return
        message = "A mask came and went while depth showed no change."
        self.journal.doubt("false_mask", message, now.frame, [])
        self.remove(thing)

    def remove(self, thing: Thing) -> None:
        """Also cut the links to it, so that things long gone do not keep each other in memory."""
        self.things.remove(thing)
        thing.touches.clear()
        thing.stand_in = thing.space = None  # a space holds a whole frame's images
        thing.reachable, thing.touching = {}, []
        thing.held_by = thing.supported_by = thing.inside = None
        thing.track.gallery.views, thing.track.gallery.doubts = [], []
        if thing.whereabouts:
            thing.whereabouts.forget()
        heir = next((other for other in self.things if other.id == thing.id), None)
        for other in self.things:
            if other.inside is thing:
                other.inside = None if heir is other else heir
            other.reachable.pop(thing, None)
