"""The world model: one snapshot in, facts and incidents out."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

import numpy as np

from ..config import Config
from ..journal import Journal
from ..snapshot import Snapshot
from ..tracking.association import associate
from ..tracking.gallery import LEAST_GRAINS
from ..tracking.likeness import Likeness
from . import identity
from .absences import give_up, seek
from .contact import feel
from .crowd import Crowd
from .drift import Drift
from .flight import coast
from .incidents import Arrival, Change, Disappearance, Incident, Passage, Start
from .moment import Moment
from .motion import course_of
from .newcomers import settle, watch_look
from .piercing import intrusions
from .roster import Roster
from .scenery import Surface, follow_scenery
from .solidity import Solidity
from .stance import weigh
from .strokes import Strokes
from .thing import Thing

BUSY = 3.0  # seconds for which an arm that has been seen may still act out of view
RECHECK = 0.25  # seconds between two looks at what bears a thing that rests off the ground


class World:
    def __init__(self, config: Config, likeness: Likeness, journal: Journal) -> None:
        self._roster = Roster(config, journal)
        self.things = self._roster.things
        self.surfaces: list[Surface] = []
        self._config, self._likeness, self._journal = config, likeness, journal
        self._solidity, self._strokes, self._drift = Solidity(), Strokes(), Drift()
        self._now: Moment | None = None
        self._began, self._busy_at = 0.0, -inf

    def step(self, snapshot: Snapshot, frame: int, time: float) -> list[Incident]:
        now = self._moment(snapshot, frame, time)
        owners = self._track(snapshot, now)
        incidents: list[Incident] = []
        crowd = Crowd(self.things, now.dt)
        self._watch_drift(now)
        for thing in self.things:
            if thing.track.sighting and not thing.track.tainted and self._needs_feeling(thing):
                feel(thing, crowd, owners, now)
                weigh(thing, crowd, now.space)
                if thing.held:
                    thing.cargo.watch(thing, now.space)
            elif not (thing.track.sighting or thing.track.shown):
                thing.unsupported_for, thing.overhang = 0.0, -inf
            elif thing.track.shown or thing.track.tainted:
                coast(thing, now)
        for thing in self.things:
            if thing.track.sighting and thing.settled and not thing.driven:
                incidents += intrusions(thing, owners, now)
            elif thing.habits.screen and thing.track.moved:
                self._solidity.swings(thing, crowd, now)
        incidents += self._strokes.update(self.things, now)
        for thing in self.things:
            seek(self._roster, thing, crowd, owners, now, incidents)
        for thing in self.things:
            if thing.track.born_frame == frame:
                identity.note_reach(thing, self.things, now)
        for thing in list(self.things):
            watch_look(self._roster, thing, self._likeness, now)
        incidents += self._conclude(now, False)
        incidents += self._solidity.watch(self.things, owners, now)
        return [incident for incident in incidents if _credible(incident)]

    def finish(self) -> list[Incident]:
        """What could only be decided at the end."""
        return list(filter(_credible, self._conclude(self._now, True))) if self._now else []

    def _moment(self, snapshot: Snapshot, frame: int, time: float) -> Moment:
        if snapshot.disturbed or not snapshot.usable:
            self._began = time
            for thing in self.things:
                thing.course, thing.unsupported_for = None, 0.0
                if snapshot.disturbed:
                    thing.track.unpin(time)
                    if thing.whereabouts:
                        thing.whereabouts.free, thing.whereabouts.exhausted_at = True, None
            self._roster.vacancies.clear()
        if snapshot.stirring or any(map(_is_busy, self.things)):
            self._busy_at = time
        dt = time - self._now.time if self._now else 0.0
        now = Moment(frame, time, dt, snapshot.space, self._config.gravity, self._began)
        now.busy, now.stowaways = time - self._busy_at < BUSY, self._roster.stowaways
        now.stirring = snapshot.stirring
        now.vacancies = self._roster.vacancies
        if (gripper := snapshot.gripper) and gripper.closed:
            place = np.asarray(gripper.position, float)
            x, y, z = (place if snapshot.outward is None else snapshot.outward @ place).tolist()
            now.grip = (x, y, z), gripper.reach
        self._now = now
        return now

    def _watch_drift(self, now: Moment) -> None:
        if self._drift.update(self.things, now.time):
            message = "All things move as one: the camera moves unannounced, or they ride a belt."
            self._journal.doubt("camera_motion", message, now.frame, [])
            for thing in self.things:
                thing.touch(None, True, True, now.dt)

    def _track(self, snapshot: Snapshot, now: Moment) -> dict[int, Thing]:
        """Returns the thing that each instance shows."""
        space, before = snapshot.space, self.surfaces
        self.surfaces = follow_scenery(before, snapshot.sightings, space, self._roster.ids)
        ended = [surface for surface in before if surface not in self.surfaces]
        for surface in ended:
            self._journal.retire(surface)
        newcomers = associate((thing.track for thing in self.things), snapshot, now.time)
        for thing in self.things:
            thing.now, thing.space = now.time, space
            thing.track.elusive = (
                thing.track.shown
                or thing.held
                or (thing.track.elusive and not thing.track.sighting)
            )
            if sighting := thing.track.sighting:
                thing.track.see(sighting, space, now.time, now.frame, now.gravity)
            else:
                thing.track.moved = False
        for sighting in newcomers:
            thing = self._roster.add(sighting, now)
            if ended and thing.size > 0.5 * sighting.silhouette.distance:
                # A screen that filled the view, and was taken for scenery.
                thing.habits.screen = thing.track.born_at_border = True
        owners = {}
        for thing in self.things:
            if sighting := thing.track.sighting:
                owners[sighting.index] = thing
                thing.flush &= sighting.flush
                thing.track.rigid = not thing.driven
                if not thing.track.tainted:
                    thing.habits.observe(thing.track, sighting, now.time, now.space.levels)
                    moored = thing.driven or (thing.habits.straddles and not thing.based)
                    thing.track.path[-1].bound |= moored and not thing.track.resting
        return owners

    def _needs_feeling(self, thing: Thing) -> bool:
        """Things that rest on the ground cost nothing once they have been felt at rest."""
        if thing.habits.self_evident:
            thing.held, thing.felt_at = False, -inf
            return False
        if not thing.track.resting:
            thing.felt_at = -inf
            return True
        secure = thing.supported and not thing.held and thing.overhang <= 0 and thing.habits.proven
        secure &= thing.based or thing.now - thing.track.still_since > 4 * RECHECK
        if secure and thing.now - thing.felt_at < (inf if thing.grounded else RECHECK):
            return False
        thing.felt_at = thing.now
        return True

    def _conclude(self, now: Moment, ending: bool) -> Iterator[Incident]:
        for thing in [thing for thing in self.things if not thing.track.sighting]:
            self._roster.discard_if_false(thing, now)
        ready = [
            thing
            for thing in self.things
            if not thing.settled and (ending or thing.split_from or identity.is_ready(thing, now))
        ]
        if ready:
            for finding in identity.identify(ready, self.things, self._likeness, now):
                yield from settle(self._roster, finding, now)
        for thing in list(self.things):
            if thing.settled and not thing.driven:
                yield from self._follow(thing, now, ending)
            if thing.whereabouts:
                yield from give_up(self._roster, thing, now, ending)
        yield from self._solidity.review(self.things, inf if ending else now.time)

    def _follow(self, thing: Thing, now: Moment, ending: bool) -> Iterator[Incident]:
        track, course = thing.track, course_of(thing)
        if track.gallery.doubts and track.sighting and now.time - track.gallery.doubted_at < 0.5:
            return
        if len(track.path) > 1 and course.pending(track):
            over = ending or track.resting or not (track.sighting or track.shown)
            for incident in course.follow(thing, self.things, now, over):
                yield incident
                if isinstance(incident, Passage):
                    yield from self._solidity.crossings(incident, self.things, now)
        if track.resting and track.sighting:
            course.stood_steady, course.stood_on_top = thing.steady, not thing.grounded


def _is_busy(thing: Thing) -> bool:
    """What a turning camera brings into view seems to move at first."""
    seen = thing.track.last
    if thing.habits.screen and seen.noisy and not thing.habits.travelled:
        return False
    return thing.driven and thing.track.moved and (thing.settled or seen.noisy or not seen.ragged)


def _credible(incident: Incident) -> bool:
    """What may be a piece of an arm is accused of nothing. Nor does a glimpse of a thing say
    where all of it was, or would have been noticed."""
    track = incident.thing.track
    if track.glimpsed and isinstance(incident, Arrival | Passage):
        slim = track.most < (LEAST_GRAINS * track.last.grain) ** 2
        if slim or track.last.noisy or isinstance(incident, Passage):
            return False
    if isinstance(incident, Start | Passage) and incident.thing.habits.grasps:
        return False
    always = track.resting and not track.still_since  # it has stood there from the start
    if isinstance(incident, Disappearance) and identity.is_tip(incident.thing) and not always:
        return False
    accused = incident.before if isinstance(incident, Change) else incident.thing
    return accused.habits.proven
