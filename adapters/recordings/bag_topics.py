"""Chooses the topic for each role, from names, types and a first message."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from os.path import commonprefix
from typing import Any

from plausibility.errors import InputError

from ..ros.fields import frame_of
from ..ros.images import DEPTH_ENCODINGS, encoding_of, is_colour
from ..ros.moments import NONE, Topics
from .recording import ReadOptions, segmentation_note

_MASK = re.compile(r"mask|label|instance|panoptic|(?<![a-z])seg", re.IGNORECASE)
_OTHER = re.compile(
    r"overlay|debug|annotat|infra|confidence|amplitude|disparity|(?<![a-z])(ir|vi[sz])(?![a-z])",
    re.IGNORECASE,
)


def choose_topics(
    types: Mapping[str, str], first: Callable[[str], Any], options: ReadOptions
) -> tuple[Topics, list[str]]:
    """`types` gives each topic's message type without its package. Returns notes as well."""

    def typed(*names: str) -> list[str]:
        return sorted(topic for topic, name in types.items() if name in names)

    images, infos = typed("Image", "CompressedImage"), typed("CameraInfo")
    copies = [t for t in images if "compressed" in _leaf(t) and _parent(t) in images]
    roles = {t: _role(t, encoding_of(first(t))) for t in images if t not in copies}
    found = {r: [t for t in roles if roles[t] == r] for r in ("depth", "mask", "rgb")}

    depths = _prefer(found["depth"], lambda topic: "depth" in topic.lower())
    if len({topic.partition("depth")[0].removesuffix("aligned_") for topic in depths}) == 1:
        depths = _prefer(depths, lambda topic: "aligned" in topic or "registered" in topic)
    depth = _pick("depth", options.depth_topic, depths, images)
    if not depth:
        raise InputError(
            f"it has no depth topic, and depth is always needed. Its images: {_list(images)}. "
            "If one of them is depth, name it with --depth-topic."
        )
    mask = _pick("mask", options.mask_topic, [t for t in found["mask"] if t != depth], images)
    view = frame_of(first(mask or depth))
    colours = _prefer([t for t in found["rgb"] if t != mask], lambda t: frame_of(first(t)) == view)
    colours = _prefer(colours, lambda topic: ("rect" in topic) == ("rect" in depth))
    rgb = _pick("rgb", options.rgb_topic, colours, images)

    def infos_of(image: str) -> list[str]:
        own = [t for t in infos if _parent(t).removesuffix("/info") in _namespaces(image)]
        alike = [t for t in infos if frame_of(first(t)) in ("", frame_of(first(image)))]
        shared = {t: len(commonprefix([t, image])) for t in own or alike}
        return [topic for topic in shared if shared[topic] == max(shared.values())]

    info = "" if options.intrinsics else _pick("info", options.info_topic, infos_of(depth), infos)
    if not info and not options.intrinsics:
        raise InputError(
            f"it has no camera info for {depth}. Its camera infos: {_list(infos)}. "
            "Name one with --info-topic, or give --intrinsics."
        )
    names = [t for t in typed("String") if mask and _leaf(t) in ("names", "class_names")]
    names = _prefer(names, lambda topic: _parent(topic) in _namespaces(mask))
    poses = [t for t in typed("PoseStamped") if re.search(r"camera[_/]pose$", t)]
    tf = {_leaf(t): t for t in sorted(typed("TFMessage", "tfMessage"), key=len, reverse=True)}
    topics = Topics(
        depth=depth,
        info=info,
        mask=mask,
        rgb=rgb,
        rgb_info=next(iter(infos_of(rgb or mask or depth)), ""),
        names=names[0] if len(names) == 1 else "",
        pose=poses[0] if len(poses) == 1 and options.world_frame != NONE else "",
        tf=tf.get("tf", ""),
        tf_static=tf.get("tf_static", ""),
    )
    used = [
        f"{role} {topic}" for role, topic in vars(topics).items() if topic and "info" not in role
    ]
    notes = [f"Topics: {', '.join(used)}."]
    if not mask:
        spare = [t for t in roles if t not in (rgb, *found["depth"], depth)]
        hint = f" If one of {_list(spare)} holds labels, name it with --mask-topic."
        notes.append(segmentation_note() + hint * bool(spare))
    return topics, notes


def _role(topic: str, encoding: str) -> str:
    if _OTHER.search(topic):
        return ""
    if encoding == "32SC1" or (_MASK.search(topic) and "FC" not in encoding):
        return "mask"
    if encoding in DEPTH_ENCODINGS or _leaf(topic) == "compressedDepth":
        return "depth"
    return "rgb" if is_colour(encoding) and "/depth" not in topic.lower() else ""


def _pick(role: str, given: str | None, candidates: list[str], allowed: list[str]) -> str:
    if given in (NONE, ""):
        return ""
    if given is not None:
        for topic in allowed:
            if topic.lstrip("/") == given.lstrip("/"):
                return topic
        raise InputError(f"--{role}-topic is {given!r}. Choose from: {_list(allowed)}.")
    if len(candidates) > 1:
        raise InputError(
            f"it has several topics for {role}: {_list(candidates)}. Name one with --{role}-topic."
        )
    return candidates[0] if candidates else ""


def _prefer(topics: list[str], better: Callable[[str], bool]) -> list[str]:
    return list(filter(better, topics)) or topics


def _namespaces(image: str) -> tuple[str, str]:
    """A transport's name, or RealSense's 'data', may follow the image's own."""
    nested = "compressed" in _leaf(image) or _leaf(image) == "data"
    return _parent(image), _parent(_parent(image) if nested else image)


def _parent(topic: str) -> str:
    return topic.rpartition("/")[0]


def _leaf(topic: str) -> str:
    return topic.rpartition("/")[2]


def _list(topics: list[str]) -> str:
    return ", ".join(topics) or "none"
