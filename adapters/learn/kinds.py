"""Incongruence: a general model accepts an object that every specific one under it rejects."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Literal

import numpy as np
from scipy.special import chdtri

from plausibility.world.words import colour_name, metres

from .data import Array, Data
from .detector import Detector, Options, Suspect, listing, sentence
from .ellipsoid import Ellipsoid
from .episode import Episode, Story
from .features import LOOK, look
from .lessons import stories_in

MOST_STORIES = 1500
MOST_KINDS = 24  # that one lesson adds
LEAST_MEMBERS = 2
_GRAINS = np.array([feature.grain for feature in LOOK])
_RADIUS = float(chdtri(len(LOOK), 0.001))  # squared; it holds 99.9% of a Gaussian


class Kind(Data):
    name: str
    count: int  # of training objects
    cover: Ellipsoid


class Family(Data):
    """A node of the hierarchy, with one model for all the kinds under it."""

    kinds: list[int]
    cover: Ellipsoid


class Kinds(Detector):
    name: ClassVar[str] = "incongruence"
    resolution: ClassVar[float] = 0.02
    least: ClassVar[float] = 0.5

    type: Literal["incongruence"] = "incongruence"
    kinds: list[Kind] = []
    families: list[Family] = []  # the narrowest first
    coloured: bool = False  # whether the normal objects had colours

    @classmethod
    def fit(cls, episodes: Sequence[Episode], options: Options) -> Kinds:
        stories, lessons = stories_in(episodes, MOST_STORIES)
        if not stories:
            return cls()
        rows = np.array([look(story) for story in stories]) / _GRAINS
        coloured = bool(np.isfinite(rows).all())
        rows[:, 3:] = rows[:, 3:] if coloured else 0
        groups: list[Array] = []
        for lesson in np.unique(lessons):  # an update adds kinds, and leaves the old ones be
            new = np.flatnonzero(lessons == lesson)
            for group in groups:
                new = new[_cover(rows[group]).distance(rows[new]) > 1]
            groups += [new[members] for members in _clusters(rows[new])]
        kinds = [
            Kind(name=_name([stories[i] for i in each]), count=len(each), cover=_cover(rows[each]))
            for each in groups
        ]
        return cls(kinds=kinds, families=_families(rows, groups), coloured=coloured)

    def examine(self, episode: Episode) -> Iterator[Suspect]:
        for story in episode.stories if self.kinds else ():
            row = look(story) / _GRAINS
            row[3:] = row[3:] if self.coloured else 0
            distances = [_distance(kind.cover, row) for kind in self.kinds]
            explain = partial(self._explain, story, row, self.kinds[int(np.argmin(distances))])
            yield Suspect(float(np.log1p(min(distances))), story.moment(0), [story.track], explain)

    def _explain(self, story: Story, row: Array, nearest: Kind) -> str:
        general = "is an object"
        for family in self.families:
            if _distance(family.cover, row) <= 1:
                names = [f"the {self.kinds[index].name}" for index in family.kinds]
                names[3:] = [f"{len(names) - 3} more"] if len(names) > 4 else names[3:]
                general = f"belongs in the family of {listing(names)}"
                break
        spread = np.linalg.norm(np.linalg.inv(nearest.cover.whitener), axis=0)
        worst = int(np.nanargmax(np.abs(row - nearest.cover.center) / spread))
        return sentence(
            f"{story} {general}, but is of no known kind. The nearest is the {nearest.name}, "
            f"from which it differs most in {'colour' if worst >= 3 else LOOK[worst].name}"
        )


def _distance(cover: Ellipsoid, row: Array) -> float:
    return float(cover.distance(np.where(np.isnan(row), cover.center, row)))


def _cover(rows: Array) -> Ellipsoid:
    """Of a Gaussian that is a grain wide at least, and wider where few examples pin it down."""
    offsets = rows - rows.mean(0)
    scatter = offsets.T @ offsets / len(rows)
    shape = (scatter + np.eye(len(scatter))) * (1 + len(scatter) / len(rows)) * _RADIUS
    return Ellipsoid(center=rows.mean(0), whitener=np.linalg.inv(np.linalg.cholesky(shape)).T)


def _clusters(rows: Array) -> list[Array]:
    """Ward's tree, cut where a mixture of Gaussians has the best information criterion."""
    from scipy.cluster.hierarchy import fcluster, linkage

    if len(rows) < LEAST_MEMBERS:
        return []
    tree = linkage(rows, "ward")
    cuts = (fcluster(tree, count, "maxclust") for count in range(1, MOST_KINDS + 1))
    partitions = ([np.flatnonzero(cut == label) for label in np.unique(cut)] for cut in cuts)
    best = min(partitions, key=partial(_criterion, rows))
    return [group for group in best if len(group) >= LEAST_MEMBERS]


def _criterion(rows: Array, groups: list[Array]) -> float:
    """BIC, with each covariance a grain wide at least."""
    total, size = rows.shape
    cost = len(groups) * (1 + 2 * size) * np.log(total)
    for group in groups:
        spreads = np.linalg.eigvalsh(np.cov(rows[group].T, bias=True))
        fit = (np.log1p(spreads) + spreads / (1 + spreads)).sum()
        cost += len(group) * (fit - 2 * np.log(len(group) / total))
    return float(cost)


def _families(rows: Array, groups: list[Array]) -> list[Family]:
    from scipy.cluster.hierarchy import linkage

    if len(groups) < 2:
        return []
    nodes = [[index] for index in range(len(groups))]
    for left, right, *_ in linkage([rows[group].mean(0) for group in groups], "average"):
        nodes.append(sorted(nodes[int(left)] + nodes[int(right)]))
    return [
        Family(kinds=node, cover=_cover(rows[np.concatenate([groups[i] for i in node])]))
        for node in nodes[len(groups) :]
    ]


def _name(stories: list[Story]) -> str:
    def commonest(words: Iterator[str]) -> str:
        word, count = Counter(words).most_common(1)[0]
        return word if count > len(stories) / 2 else ""

    length = metres(float(np.median([story.extent[0] for story in stories])))
    colour = commonest(colour_name(story.colour) for story in stories)
    label = commonest(story.label or "" for story in stories)
    return " ".join(filter(None, (length, colour, label or "object")))
