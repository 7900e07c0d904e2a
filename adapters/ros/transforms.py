"""The tf tree. A bag is read without ROS, so it cannot use tf2's own."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from plausibility.compiled import Array
from plausibility.errors import InputError

from ..poses import SECOND, Trajectory

KEPT = 30 * SECOND
# `map` jumps when localisation corrects itself, so `odom` comes first.
WORLDS = ("odom", "world", "map", "base_footprint", "base_link", "base")


@dataclass
class _Link:
    parent: str
    fixed: Array | None = None
    path: Trajectory = field(default_factory=Trajectory)


class Transforms:
    def __init__(self) -> None:
        self._links: dict[str, _Link] = {}  # by child
        self.broken: set[str] = set()  # children that have had an invalid transform

    @property
    def frames(self) -> list[str]:
        return sorted({*self._links, *(link.parent for link in self._links.values())})

    def add(self, parent: str, child: str, stamp: int | None, shift: Any, turn: Any) -> None:
        """`shift` and `turn` are a message's vector and quaternion. No stamp means for all time."""
        link = self._links.get(child)
        if link is None or link.parent != parent or (link.fixed is None) == (stamp is None):
            link = _Link(parent)
        try:
            link.path.add(stamp or 0, (shift.x, shift.y, shift.z, turn.x, turn.y, turn.z, turn.w))
        except InputError:  # as in tf2, one node's bad transform does not spoil the tree
            self.broken.add(child.strip())
            return
        self._links[child] = link
        if stamp is None:
            link.fixed = link.path.at(0)
        elif stamp - link.path.stamps[0] > 2 * KEPT:
            link.path.forget(stamp - KEPT)

    def add_inverse(self, parent: str, child: str, shift: Any, turn: Any) -> None:
        """A fixed link, given as the parent's pose in the child."""
        self.add(parent, child, None, shift, turn)
        if (link := self._links.get(child)) and link.fixed is not None:
            link.fixed = np.linalg.inv(link.fixed)

    def forget_motion(self) -> None:
        for link in self._links.values():
            link.path = Trajectory()

    def lookup(self, target: str, source: str, stamp: int) -> Array | None:
        """The matrix from `source` to `target`; None if it is not known at that time."""
        up, down = self._lineage(source), self._lineage(target)
        shared = next((name for name in up if name in down), None)
        if shared is None:
            return None
        halves = []
        for names in (up, down):
            pose = np.eye(4)
            for name in names[: names.index(shared)]:
                link = self._links[name]
                step = link.path.at(stamp) if link.fixed is None else link.fixed
                if step is None:
                    return None
                pose = step @ pose
            halves.append(pose)
        return halves[0] if shared == target else np.linalg.inv(halves[1]) @ halves[0]

    def world_of(self, source: str) -> str | None:
        """The best fixed, upright frame above `source`, if it has one."""
        names = self._lineage(source)
        for world in WORLDS:
            for name in names[1:]:
                if name.rpartition("/")[2] == world:
                    return name
        # A camera's driver hangs its frames from a root that says nothing about 'up'.
        moves = any(self._links[name].fixed is None for name in names[:-1])
        return names[-1] if moves and "camera" not in names[-1] else None

    def _lineage(self, name: str) -> list[str]:
        names = [name]
        while (link := self._links.get(names[-1])) and link.parent not in names:
            names.append(link.parent)
        return names
