"""Gathers messages, in any order of arrival, into the moments that become frames."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median_low
from typing import Any

import numpy as np

from plausibility.compiled import Array
from plausibility.errors import InputError

from ..poses import SECOND
from .fields import frame_of, names_of, stamp_of
from .moments import NONE, Moment, Topics
from .pairing import MOST_WAITING, Queue
from .transforms import Transforms

LONGEST_SLOP = SECOND // 20
_POSED = " camera"  # the child frame of a pose topic; no tf frame has a space in its name


@dataclass(frozen=True)
class _Plan:
    """Chosen once, since all frames of a stream must share a viewpoint and a world."""

    view: str
    world: str | None
    registers: bool
    coloured: bool


class Assembler:
    """A depth image waits for its partners until one that is `patience` seconds newer has come."""

    def __init__(
        self,
        topics: Topics,
        *,
        world_frame: str | None = None,
        patience: float = 1.0,
        needs_info: bool = True,
    ) -> None:
        self.topics, self.transforms = topics, Transforms()
        self.skipped: Counter[str] = Counter()  # depth images, by what they lacked
        self.notes: list[str] = []
        self._posed = world_frame != NONE
        self._world = world_frame.lstrip("/") if world_frame and self._posed else None
        self._patience, self._needs_info = int(patience * SECOND), needs_info
        self._infos: dict[str, Any] = {}
        self._names: dict[int, str] | None = None
        self.restart()

    def restart(self) -> None:
        """Forget all that has a stamp, as when the clock has gone back."""
        self._queues = {role: Queue() for role in ("depth", "mask", "rgb", "names")}
        self._periods: deque[int] = deque(maxlen=9)
        self._first: int | None = None
        self._done: int | None = None
        self._plan: _Plan | None = None
        self.transforms.forget_motion()

    def rewinds(self, depth: Any) -> bool:
        """Whether this image is from too long ago to be merely late."""
        newest = self._queues["depth"].newest
        return newest is not None and stamp_of(depth) < newest - self._patience

    def add(self, role: str, message: Any) -> None:
        """`role` is a field of `Topics`."""
        if role in ("info", "rgb_info"):
            self._infos[role] = message
        elif role in ("tf", "tf_static"):
            for link in message.transforms:
                ends = frame_of(link), link.child_frame_id.lstrip("/")
                stamp, move = stamp_of(link) if role == "tf" else None, link.transform
                self.transforms.add(*ends, stamp, move.translation, move.rotation)
        elif role == "pose":
            world, pose = frame_of(message) or "world", message.pose
            self.transforms.add(world, _POSED, stamp_of(message), pose.position, pose.orientation)
            self._world = self._world or world
        elif role == "names":
            stamp, names = names_of(message)
            if stamp is None:
                self._names = names
            else:
                self._queues[role].add(stamp, names)
        elif role == "depth":
            self._add_depth(message)
        else:
            queue, stamp = self._queues[role], stamp_of(message)
            queue.add(stamp, message)
            queue.release(stamp - 3 * self._patience, None)  # in case depth has stopped

    def moments(self, *, ending: bool = False) -> Iterator[Moment]:
        """Those that are complete, in order. When `ending`, nothing more is waited for."""
        depths = self._queues["depth"]
        while depths:
            stamp = depths.stamps[0]
            late = ending or depths.stamps[-1] - stamp > self._patience
            late |= len(depths) == MOST_WAITING
            if not late and any(self._awaits(role, stamp) for role in ("mask", "rgb", "names")):
                return
            slop = min(median_low(self._periods or [SECOND // 25]) // 2, LONGEST_SLOP)
            found = {role: queue.nearest(stamp, slop) for role, queue in self._queues.items()}
            outcome = self._compose(stamp, found, late)
            if isinstance(outcome, str) and not late and outcome != "mask":
                return
            for role, queue in self._queues.items():
                queue.release(stamp, found[role])
            self._done = stamp
            if isinstance(outcome, str):
                self.skipped[outcome] += 1
            else:
                yield outcome

    def _add_depth(self, message: Any) -> None:
        stamp, depths = stamp_of(message), self._queues["depth"]
        if stamp in depths.stamps or (self._done is not None and stamp <= self._done):
            self.skipped["new stamp"] += 1
            return
        if depths.newest is not None and stamp > depths.newest:
            self._periods.append(stamp - depths.newest)
        self._first = stamp if self._first is None else self._first
        depths.add(stamp, message)

    def _awaits(self, role: str, stamp: int) -> bool:
        queue = self._queues[role]
        if not getattr(self.topics, role) or queue.reaches(stamp):
            return False
        if role == "names" and self._names is not None and queue.newest is None:
            return False
        # Colour and names are optional: a topic that has fallen silent holds nothing up.
        heard = queue.newest or self._first or stamp
        return role == "mask" or stamp - heard <= self._patience

    def _compose(self, stamp: int, found: dict[str, Any], late: bool) -> Moment | str:
        """The moment, or the name of what it lacks."""
        if self.topics.mask and found["mask"] is None:
            return "mask"
        if self._needs_info and "info" not in self._infos:
            return "camera info"
        self._plan = plan = self._plan or self._choose(stamp, found, late)
        if plan is None:
            return "pose"
        pose = extrinsics = None
        if plan.world:
            pose = self.transforms.lookup(
                plan.world, _POSED if self.topics.pose else plan.view, stamp
            )
            if pose is None:
                return "pose"
        if plan.registers:
            extrinsics = self.transforms.lookup(plan.view, frame_of(found["depth"]), stamp)
            if extrinsics is None:
                return "pose"
        return Moment(
            stamp=stamp,
            depth=found["depth"],
            mask=found["mask"],
            rgb=found["rgb"] if plan.coloured else None,
            names=self._names if found["names"] is None else found["names"],
            info=self._infos.get("info"),
            rgb_info=self._infos["rgb_info"] if plan.registers else None,
            extrinsics=extrinsics,
            pose=pose,
            frame_id=plan.world or plan.view,
        )

    def _choose(self, stamp: int, found: dict[str, Any], late: bool) -> _Plan | None:
        """None while what is still to come could change the choice."""
        own, colours = frame_of(found["depth"]), self._queues["rgb"]
        seen = (frame_of(colours.head) if colours else "") or own
        view = (frame_of(found["mask"]) if found["mask"] else "") or seen
        coloured = seen == view or not colours or _same(self.transforms.lookup(view, seen, stamp))
        extrinsics = np.eye(4) if view == own else self.transforms.lookup(view, own, stamp)
        registers = not _same(extrinsics)
        if registers and (extrinsics is None or "rgb_info" not in self._infos):
            if not late:
                return None
            absent = (
                "transform between them" if extrinsics is None else "camera info for the latter"
            )
            cause = f"depth is in the frame {own!r} and other images in {view!r}, with no {absent}"
            if self.topics.mask:
                raise InputError(f"{cause}. Give that, or use depth that is aligned to colour.")
            self.notes.append(f"Colour was not used: {cause}.")
            view, registers, coloured = own, False, False
        world = (self._world or self.transforms.world_of(view)) if self._posed else None
        final = (
            self._world or (world or "").endswith("odom") or not (self.topics.tf and self._posed)
        )
        if (self.topics.pose and not self._world) or not (final or late):
            return None
        if world and not self._world:
            self.notes.append(f"The camera's pose was taken from tf, in the frame {world}.")
        return _Plan(view, world, registers, coloured)


def _same(transform: Array | None) -> bool:
    """Whether it joins two names for one viewpoint."""
    return transform is not None and np.allclose(transform, np.eye(4), atol=1e-6)
