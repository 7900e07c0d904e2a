"""The messages of one moment, and how they become a `Frame`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.inputs import Camera, Frame

from ..depth import Lens, Rig
from ..poses import SECOND
from .fields import lens_of
from .images import depth_of, mask_of, rgb_of

NONE = "none"  # as an option's value: use no topic for this role


@dataclass(frozen=True, kw_only=True)
class Topics:
    """The topic of each role; empty where there is none."""

    depth: str
    info: str = ""  # of depth
    mask: str = ""
    rgb: str = ""
    rgb_info: str = ""  # needed only if depth is not aligned to colour
    names: str = ""
    pose: str = ""
    tf: str = ""
    tf_static: str = ""


@dataclass(frozen=True, kw_only=True)
class Moment:
    stamp: int
    depth: Any
    mask: Any
    rgb: Any
    names: dict[int, str] | None
    info: Any
    rgb_info: Any
    extrinsics: Array | None  # depth to colour, where they differ
    pose: Array | None
    frame_id: str  # the tf frame that the reasoner's places will be in


class Decoder:
    """`depth_scale` and `intrinsics` overrule the messages."""

    def __init__(
        self,
        topics: Topics,
        depth_scale: float | None = None,
        intrinsics: tuple[float, float, float, float] | None = None,
    ) -> None:
        self._topics, self._scale, self._intrinsics = topics, depth_scale, intrinsics
        self._lenses: dict[str, Lens] = {}  # kept, since each holds its undistortion map

    def __call__(self, moment: Moment) -> Frame:
        topics, images = self._topics, {}
        for role, decode in (("depth", depth_of), ("mask", mask_of), ("rgb", rgb_of)):
            if (message := getattr(moment, role)) is not None:
                with _on(getattr(topics, role)):
                    images[role] = decode(message)
        depth = images["depth"]
        with _on(topics.info or topics.depth):
            if self._intrinsics:
                lens = Lens(Camera(depth.shape[1], depth.shape[0], *self._intrinsics))
            else:
                lens = self._lens(moment.info, topics.depth)
        with _on(topics.rgb_info):
            view = moment.rgb_info and self._lens(moment.rgb_info, topics.rgb or topics.rgb_info)
        rig = Rig(
            lens,
            depth_scale=self._scale or (None if depth.dtype.kind == "f" else 0.001),
            colour=view,
            depth_to_colour=moment.extrinsics,
            mask_shape=images["mask"].shape[:2] if "mask" in images else None,
            rgb_shape=images["rgb"].shape[:2] if "rgb" in images else None,
        )
        if depth.shape != lens.shape:
            raise InputError(
                f"{topics.depth} is {depth.shape[1]}x{depth.shape[0]}, but {topics.info} is for "
                f"{lens.camera.width}x{lens.camera.height}. Give the depth image's own camera info."
            )
        return rig.frame(**images, time=moment.stamp / SECOND, pose=moment.pose, names=moment.names)

    def _lens(self, info: Any, topic: str) -> Lens:
        lens = lens_of(info, rectified="rect" in topic.rpartition("image")[2] or "/rect" in topic)
        if self._lenses.get(topic) != lens:
            self._lenses[topic] = lens
        return self._lenses[topic]


@contextmanager
def _on(topic: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{topic}: {error}") from None
