"""The second stage of tracking: is a newcomer a thing that was lost?

Tracklets that never coexist are candidates. Their views vote, motion gates the vote, and one
assignment settles all the newcomers that are ready.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from ..tracking.association import assign
from ..tracking.gallery import FIRST_VIEWS
from ..tracking.likeness import Difference, Likeness, Vote, tint_difference, vote
from ..tracking.masks import COAST
from ..vectors import add, cosine, length, level, nearest_on_segment, scaled, sub
from .doubles import is_halved
from .moment import Moment
from .origins import Origin, trace_back, was_screened
from .starts import PROMPT
from .thing import Thing
from .tools import is_powered
from .tumbling import SETTLING, is_calm

WAIT = 0.7  # seconds after which a newcomer is settled on the views that there are
CERTAIN = 0.1  # the cost of a match that leaves no doubt
UNLIKELY = 0.04  # a way in that is this rare does not explain a newcomer


@dataclass
class Finding:
    new: Thing
    origin: Origin
    old: Thing | None = None
    vote: Vote | None = None
    changed: bool = False  # it stands in for `old`, but looks different
    likely: bool = False  # it is taken for a change, unless `old` turns up after all
    routed: bool = True  # `old` could have got here unseen
    near: bool = False  # and by its own motion
    # Those that are near but of another look, and whether each is `likely`.
    unlike: list[tuple[Thing, Vote, bool]] = field(default_factory=list)
    rivals: list[Thing] = field(default_factory=list)  # others that it could as well be


def note_reach(new: Thing, things: Sequence[Thing], now: Moment) -> None:
    """At a newcomer's birth, find the lost things that could be there, and any carrier."""
    for old in things:
        if old is not new and old.size > new.size and is_powered(old) and not old.habits.screen:
            carrier = old.habits.travelled and old.seen and not old.driven
            carrier &= now.time - old.track.still_since < SETTLING or old.track.last.ragged
            if carrier and old.track.box.outside(new.track.position) < 0.7 * new.size:
                new.brought_by.append(old)
        if old.whereabouts and not old.whereabouts.exhausted_at:
            size = max(old.size, new.size)
            apart = old.whereabouts.distance(new.track.position) - old.speed * now.dt / 2
            if apart < 1.2 * size:
                new.reachable[old] = length(sub(old.center, new.center)) / size
        elif old.whereabouts and old.track.last.ragged and now.time - old.track.shown_at < COAST:
            apart = length(sub(old.center, new.center)) / old.size
            if apart < 1.2:  # its ragged mask may just have passed to this track
                new.reachable[old] = apart


def is_ready(new: Thing, now: Moment) -> bool:
    track = new.track
    age, noisy = now.time - track.born, track.last.ragged
    if track.born <= now.began or track.key is not None and not new.split_from and age > 0.1:
        return True
    # A slow screen takes a while to uncover a thing, and a part of it could pass for anything.
    emerging = len(track.gallery.views) < FIRST_VIEWS and now.time - track.grew_at < WAIT
    if not (track.sighting or track.shown) or age > (3 * WAIT if emerging else WAIT):
        return True
    return (
        len(track.gallery.views) >= FIRST_VIEWS
        and (new.habits.proven or new.driven)
        and age > (0.25 if noisy else 0.09)
    )


def identify(
    ready: Sequence[Thing], things: Sequence[Thing], likeness: Likeness, now: Moment
) -> list[Finding]:
    lost = [old for old in things if old.settled and old.whereabouts and not old.track.shown]
    options: dict[tuple[int, int], tuple[float, Finding]] = {}
    findings = []
    for row, new in enumerate(ready):
        earlier = [old for old in lost if _may_precede(old, new)]
        # At the start, a mask may have been missed or the thing may have been all but hidden.
        vague = new.track.last.noisy or new.track.glimpsed
        origin = (
            Origin()
            if vague and new.track.born < now.began + COAST
            else trace_back(new, earlier, now)
        )
        findings.append(Finding(new, origin))
        for old in earlier:
            if option := _weigh(old, new, origin, likeness, bool(now.stowaways - {old.id})):
                if option[0] < inf and not _is_coming_out(option[1], ready, things):
                    options[row, lost.index(old)] = option
                elif option[1].vote:
                    findings[row].unlike.append((old, option[1].vote, option[1].likely))
    # What is found just where a lost thing stood is that thing, rather than one that left.
    placed = {r for (r, _), (cost, found) in options.items() if found.near and cost < CERTAIN}
    options = {
        pair: option
        for pair, option in options.items()
        if option[1].near or pair[0] not in placed or ready[pair[0]].track.last.ragged
    }
    # A part that could be of a thing close by is no proof that another has jumped.
    close_by = {r for (r, _), (cost, found) in options.items() if found.near and cost < 1}
    options = {p: o for p, o in options.items() if o[1].routed or o[1].vote or p[0] not in close_by}
    # A tip that showed for a moment does not explain a newcomer, if anything else does.
    explained = {r for r, c in options if not is_tip(lost[c])}
    options = {
        (r, c): o for (r, c), o in options.items() if r not in explained or not is_tip(lost[c])
    }
    for row, column in assign({pair: cost for pair, (cost, _) in options.items()}):
        cost, findings[row] = options[row, column]
        close = (c for (r, c), (other, _) in options.items() if r == row and other < cost + 0.1)
        findings[row].rivals = [lost[c] for c in close if c != column]
    return findings


def _is_coming_out(finding: Finding, ready: Sequence[Thing], things: Sequence[Thing]) -> bool:
    """Whether a thing that seems to have changed colour may itself be showing elsewhere."""
    old, verdict = finding.old, finding.vote
    if not (old and verdict and finding.changed and verdict.difference.what == "colour"):
        return False
    return old is not finding.new.split_from and any(
        not other.settled and other not in ready and other.track.born > old.track.seen_at
        and other.track.sighting and other.habits.proven
        and tint_difference(other.colour, old.colour) < 0.5
        for other in things
    )  # fmt: skip


def is_tip(thing: Thing) -> bool:
    """Whether only a part of it showed, and that briefly."""
    track = thing.track
    return not track.form and track.seen_at - track.born < WAIT


def _may_precede(old: Thing, new: Thing) -> bool:
    if old is new.split_from:
        return True
    named = old.label and new.label and old.label != new.label
    keyed = old.track.key is not None and new.track.key is not None
    return old.track.seen_at < new.track.born and not (keyed or named and old not in new.reachable)


def _weigh(
    old: Thing, new: Thing, origin: Origin, likeness: Likeness, stowaways: bool
) -> tuple[float, Finding] | None:
    """The cost of taking `new` for `old`; lower for a better explanation."""
    whereabouts = old.whereabouts
    assert whereabouts
    near = old in new.reachable or old in origin.passes
    # What a turning camera uncovers seems to move, until it is all in view.
    placed = not new.habits.travelled or (origin.by_edge and new.resting and whereabouts.unwatched)
    both_still = old.resting and placed and not whereabouts.free
    if both_still:
        apart = length(sub(new.track.position, whereabouts.estimate)) - 2 * whereabouts.spread
        near = apart < 0.6 * max(old.size, new.size) + 2 * new.track.sigma
    in_line = not (stowaways or origin.by_edge or whereabouts.unbounded) and _in_line(old, new)
    near |= old is new.split_from or (in_line and origin.chance >= UNLIKELY)
    unexplained = origin.chance < UNLIKELY
    gone = whereabouts.exhausted_at is not None
    if not (near or unexplained or whereabouts.unbounded or (gone and not origin.by_edge)):
        return None
    tint = tint_difference(old.colour, new.colour)
    if tint > 2 and not near:
        return None
    fleeting = new.track.last.noisy and not (new.track.sighting or new.habits.proven)
    fleeting &= not (
        new.habits.travelled and new.track.seen_at - new.track.born > COAST and tint < 0.5
    )
    smaller = new.size < 0.6 * old.size and not new.track.gallery.views
    if gone and both_still and smaller and old.track.box.outside(new.track.position) > 0:
        return None  # a part of something that it had hidden
    stayed = old.track.resting or tint > 0.5
    if fleeting and stayed and old.habits.proven and not old.driven:
        return None  # more likely a stray mask
    if old is not new.split_from and (old.driven or (new.driven and not near)):
        fits = old.driven and (near or origin.by_edge) and tint < 1
        apart = length(sub(old.track.position, new.track.position)) / max(old.size, new.size)
        alike = fits and (new.driven or near) and apart < 1.5
        return (1 + tint + apart, Finding(new, origin, old)) if alike else None
    verdict = None
    if old is not new.split_from:
        turned = not near or _may_have_turned(old, new)
        for view in new.track.gallery.views:
            view.may_have_turned, view.unwatched = turned, not old.track.resting
            view.upright = whereabouts.slid and old.grounded and new.grounded
        verdict = vote(likeness, old.track.gallery.views, new.track.gallery.views)
    else:
        verdict = old.track.gallery.verdict
    survey = old.track.survey
    if new.track.last.noisy:
        repainted = tint > 1.6 and old.track.undisturbed and _has_a_new_colour(old, new)
    else:
        repainted = tint > 2 and 2 * survey.occupied > survey.total
    repainted &= new.size < 1.5 * old.size  # or the old track was of a part with its own colour
    if both_still and near and repainted and not verdict:
        verdict = Vote(Difference(tint, "colour"), 0, 1)
    difference = verdict.difference if verdict else _rough_difference(old, new, tint, near)
    if both_still and near and difference.what != "colour" and old is not new.split_from:
        intact = survey.empty < 0.08 * survey.total and (
            2 * survey.occupied > survey.total or new.track.last.ragged
        )
        merged = new.track.last.noisy and 2 * survey.occupied > survey.total
        # Depth shows the same surface, or part of it.
        if intact and (merged or new.size < 1.2 * old.size):
            difference = Difference(min(difference.amount, 0.9))
    dropped = old.track.gallery.handled and not old.based and old is not new.split_from
    dropped &= new.track.born - old.track.shown_at < COAST  # fingers had cut into its outline
    if difference.what != "colour" and new.track.last.noisy and (dropped or is_halved(new)):
        difference = Difference(min(difference.amount, 1.0))
    # Noise makes views unlike, not alike, and so does a hand that turns a long thing end on.
    twirled = old.track.gallery.spins and new.held and difference.what == "size"
    if verdict and verdict.alike and (twirled or (new.track.last.noisy and not whereabouts.slid)):
        difference = Difference(min(difference.amount, 1.0))
    cost = min(difference.amount, 2.0) * 0.5 + tint
    cost += (0.05 if verdict else 0.4) * min(new.reachable.get(old, 2.0), 4.0)
    cost += 0.04 * min(length(sub(old.center, new.track.first.middle)) / old.size, 8.0)
    if difference.amount <= 1:
        if near:
            return cost, Finding(new, origin, old, verdict, near=True)
        if origin.by_edge and not (whereabouts.outside or _left_by_edge(old)):
            return None
        carried_out = old.track.at_border and origin.chance < UNLIKELY / 3
        carried_out &= not new.track.last.ragged
        # One that was not seen to leave may have bounced any way, and noise blurs which.
        astray = new.track.last.noisy and new.habits.travelled and not old.track.at_border
        left = whereabouts.escaped and not astray
        if left and unexplained and (carried_out or not whereabouts.free):
            return None  # one thing left, and another appeared
        free = whereabouts.unbounded
        if origin.launched and new.held and not (free or gone or _hands(old) & _hands(new)):
            return None  # another hand has fetched a second one that lay hidden
        scrap = new.track.last.ragged or (new.track.glimpsed and not new.habits.travelled)
        if scrap and not free and not (verdict and new.habits.proven):
            # A jump is too much to claim of a scrap of mask, but it may have gone by behind cover.
            rolled = (
                new.habits.proven and not (gone or old.track.resting) and was_screened(old, new)
            )
            return (cost + 1.2, Finding(new, origin, old)) if rolled else None
        # Two parts of one thing lie apart, though it has not moved.
        routed = free or length(sub(new.track.position, old.track.position)) < 0.5 * new.size
        jolted = any(t.moving for t in old.touches_between(old.track.seen_at - PROMPT, inf))
        # Or it crept out too slowly for a noisy sensor to show which way it came.
        range_ = length(old.track.pace()) * (new.track.born - old.track.seen_at) + old.size
        crept = new.track.last.noisy and length(sub(new.center, old.track.position)) < range_
        # Or it landed on a corner, and wheeled about.
        jolted |= _has_corners(old) and any(sample.airborne for sample in old.track.path)
        routed = routed or ((jolted or crept) and was_screened(old, new))
        return cost + (1.2 if free else 2.4), Finding(new, origin, old, verdict, routed=routed)
    if not (verdict and near) or (origin.by_edge and not both_still):
        return None
    # Another thing might lie hidden there, but would hardly keep the first one's place or pace.
    heading = cosine(level(old.track.pace()), level(new.track.pace()))
    if new.track.last.noisy:  # a slow thing's way tells its heading better than its last steps do
        way = level(sub(new.track.position, old.track.position))
        heading = max(heading, cosine(level(old.track.pace()), way))
    in_step = not stowaways and heading > (0.8 if new.track.last.noisy else 0.9)
    due = add(old.track.position, old.track.pace(), new.track.seen_at - old.track.seen_at)
    covered = length(sub(new.track.position, old.track.position))
    in_step &= old in origin.passes and length(level(sub(new.track.position, due))) < 0.4 * covered
    sure = unexplained or gone or both_still or in_step or old is new.split_from
    apart = length(sub(new.track.position, whereabouts.estimate)) + whereabouts.spread
    stands = new.resting or whereabouts.slid
    sure |= stands and apart < 0.6 * old.size and not whereabouts.unbounded  # in its place
    sure |= new.held and old.held and new.held_by is not None and new.held_by is old.held_by
    lately = old.touches_between(old.track.seen_at - PROMPT, old.track.seen_at)
    handlers = [touch.other for touch in lately if touch.powered]
    if new.held and new.held_by and not new.track.last.ragged:  # it left in the same hand
        sure |= new.held_by in handlers
    sure &= new.habits.proven or old is new.split_from
    finding = Finding(new, origin, old, verdict, changed=True)
    if sure and not (gone or both_still or old is new.split_from or new.track.last.noisy):
        if (old.held or handlers) and new.held:  # each may have come in a hand of its own
            sure = bool(
                ({hand.id if hand else 0 for hand in handlers} or _hands(old)) & _hands(new)
            )
        elif origin.launched and not old.resting:  # it may have struck another that lay hidden
            sure, finding.likely = False, True
    # If it may have been there all along, a lookalike that has no other explanation comes first.
    return 2 + 0.3 * min(cost, 1.0) + 0.7 * (origin.chance == 1) if sure else inf, finding


def _has_a_new_colour(old: Thing, new: Thing) -> bool:
    """Whether most of a thing has been showing a colour that no part of the old one had."""
    palettes = (view.colours for view in old.track.gallery.views if view.colours is not None)
    known = [colour for palette in palettes for colour in palette.tolist()]
    lasts = new.track.seen_at - new.track.born > WAIT / 2 and new.size > 0.75 * old.size
    return lasts and min((tint_difference(new.colour, each) for each in known), default=0.0) > 1.5


def _has_corners(thing: Thing) -> bool:
    return any(view.relief and view.relief.roundness < 0.95 for view in thing.track.gallery.views)


def _hands(thing: Thing) -> set[int]:
    return {touch.other.id if touch.other else 0 for touch in thing.touches if touch.powered}


def _in_line(old: Thing, new: Thing) -> bool:
    """Whether the newcomer keeps up the lost thing's course and pace, whatever the timing."""
    before, after = level(old.track.pace()), level(new.track.pace())
    worn = nearest_on_segment(after, before, scaled(before, 0.8))  # by friction
    if old.track.resting or length(sub(after, worn)) >= 0.3 * length(before):
        return False
    return cosine(level(sub(new.track.position, old.track.position)), before) > 0.98


def _rough_difference(old: Thing, new: Thing, tint: float, near: bool) -> Difference:
    """For want of clear views: by colour, and by a size that is surely too great."""
    grown = max(b.size / a.size if a.track.form else 0.0 for a, b in ((old, new), (new, old)))
    return Difference(max(tint * (1 if near else 2), grown / 1.6))


def _may_have_turned(old: Thing, new: Thing) -> bool:
    assert old.whereabouts
    galleries = old.track.gallery, new.track.gallery
    if old.whereabouts.unbounded or not (is_calm(old) and is_calm(new)):
        return True
    if old.track.resting:
        return new.habits.travelled and new.speed > 0
    path = old.track.path
    stir = length(level(sub(path[-1].position, path[0].position)))
    on_the_spot = stir < 0.3 * old.size and path[-1].time - path[0].time > SETTLING / 2
    if on_the_spot or any(gallery.spins for gallery in galleries):
        return True
    return not (old.grounded and new.grounded)  # in flight, it may spin or land


def _left_by_edge(old: Thing) -> bool:
    return old.track.at_border or bool(old.whereabouts and old.whereabouts.unbounded)
