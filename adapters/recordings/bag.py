"""ROS 1 bags, rosbag2 folders, and bare .db3 and .mcap files."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from plausibility.errors import InputError
from plausibility.inputs import Frame

from ..extras import require
from ..poses import SECOND
from ..ros.assembly import Assembler
from ..ros.fields import stamp_of
from ..ros.moments import NONE, Decoder, Moment, Topics
from .bag_topics import choose_topics
from .recording import ReadOptions, Recording

PATIENCE = 2.0  # seconds by which a mask or a pose may have been recorded after its depth


def read(path: Path, options: ReadOptions) -> Recording:
    require("rosbags", "ros", "Reading a ROS bag")
    with _opened(path) as bag:
        topics, notes = choose_topics(bag.types, cache(bag.first), options)
        length = bag.reader.topics[topics.mask or topics.depth].msgcount

    def frames() -> Iterator[Frame]:
        with _opened(path) as bag:
            assembler = Assembler(
                topics,
                world_frame=options.world_frame,
                patience=PATIENCE,
                needs_info=not options.intrinsics,
            )
            scale = bag.realsense_facts(assembler)
            decode = Decoder(topics, options.depth_scale or scale, options.intrinsics)
            count = plain = 0
            for moment in _moments(bag, assembler, notes):
                frame = decode(moment)
                yield replace(frame, time=count / options.fps) if options.fps else frame
                count, plain = count + 1, plain + (moment.rgb is None)
            lacks = [f"{n} had no {cause}" for cause, n in assembler.skipped.most_common()]
            if not count:
                raise InputError(_no_frames(lacks, assembler))
            notes.extend(assembler.notes)
            if broken := ", ".join(sorted(assembler.transforms.broken)):
                notes.append(f"Invalid transforms of {broken} were ignored.")
            notes.extend([f"Depth images were passed over: {', '.join(lacks)}."] * bool(lacks))
            if plain and topics.rgb:
                notes.append(f"{plain} of {count} frames had no colour image of the same moment.")

    return Recording(path=path, frames=frames, length=length, notes=notes)


def _moments(bag: _Bag, assembler: Assembler, notes: list[str]) -> Iterator[Moment]:
    topics = assembler.topics
    roles: dict[str, list[str]] = {}
    for role, topic in vars(topics).items():
        roles.setdefault(topic, []).append(role)
    # These are sent once, and may have been recorded at any time.
    for role in ("info", "rgb_info"):
        if topic := getattr(topics, role):
            assembler.add(role, bag.first(topic))
    for _, _, message in bag.messages([topics.tf_static]):
        assembler.add("tf_static", message)
    unstamped = False
    for topic, recorded, message in bag.messages([t for t in roles if t != topics.tf_static]):
        if topic in (topics.depth, topics.mask, topics.rgb) and not stamp_of(message):
            message.header.stamp.sec, message.header.stamp.nanosec = divmod(recorded, SECOND)
            unstamped = True
        if topic == topics.depth and assembler.rewinds(message):
            raise InputError(
                f"the stamps of {topic} jump back to {stamp_of(message) / SECOND:.3f} s, so it "
                "holds more than one run. Split it there."
            )
        for role in roles[topic]:
            assembler.add(role, message)
        yield from assembler.moments()
    yield from assembler.moments(ending=True)
    if unstamped:
        notes.append("Some images have no stamp, so the time of their recording was used.")


def _no_frames(lacks: list[str], assembler: Assembler) -> str:
    advice = "A mask must carry the stamp of the image that it was made from."
    if "pose" in assembler.skipped:
        advice = (
            f"Its tf frames: {', '.join(assembler.transforms.frames) or 'none'}. Name one with "
            f"--world-frame, or give --world-frame {NONE} for a fixed camera."
        )
    return f"no depth image could be used: {', '.join(lacks) or 'none was read'}. {advice}"


class _Bag:
    def __init__(self, reader: Any) -> None:
        self.reader = reader
        self.types = {
            c.topic: c.msgtype.rpartition("/")[2] for c in reader.connections if c.msgcount
        }

    def messages(self, topics: list[str]) -> Iterator[tuple[str, int, Any]]:
        wanted = [c for c in self.reader.connections if c.topic in topics]
        if wanted:  # to rosbags, no connections means all of them
            for connection, recorded, raw in self.reader.messages(connections=wanted):
                message = self.reader.deserialize(raw, connection.msgtype)
                if stream := _realsense_stream(connection.topic):
                    message.header.frame_id = stream
                yield connection.topic, recorded, message

    def first(self, topic: str) -> Any:
        for _, _, message in self.messages([topic]):
            return message
        raise InputError(f"{topic} lists messages but holds none. Reindex the bag.")

    def realsense_facts(self, assembler: Assembler) -> float | None:
        """The RealSense SDK keeps extrinsics and the depth unit on topics of its own."""
        topics: Topics = assembler.topics
        for stream in filter(None, map(_realsense_stream, (topics.depth, topics.rgb))):
            if (topic := f"/{stream}/tf/0") in self.types:
                move = self.first(topic)  # from the device's reference to this stream
                assembler.transforms.add_inverse("camera", stream, move.translation, move.rotation)
        unit = f"/{_realsense_stream(topics.depth).rpartition('/')[0]}/option/Depth Units/value"
        return round(float(self.first(unit).data), 9) if unit in self.types else None


def _realsense_stream(topic: str) -> str:
    """Its images all claim one frame, though they are not aligned, so each stream is given one."""
    ours = topic.startswith("/device_") and topic.endswith("/image/data")
    return topic.removesuffix("/image/data")[1:] if ours else ""


@contextmanager
def _opened(path: Path) -> Iterator[_Bag]:
    from rosbags.highlevel import AnyReader

    try:
        with AnyReader([path], default_typestore=_default_types()) as reader:
            yield _Bag(reader)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except Exception as error:  # three storage formats report damage in a dozen ways
        cause = str(error)[:200] or type(error).__name__
        raise InputError(
            f"{path}: it is not a bag, or is cut short or damaged ({cause}). "
            "If recording was interrupted, reindex it (rosbag reindex, ros2 bag reindex)."
        ) from None


@cache
def _default_types() -> Any:
    """For older rosbag2 files, which hold no definitions."""
    from rosbags.typesys import Stores, get_typestore

    return get_typestore(Stores.ROS2_HUMBLE)
