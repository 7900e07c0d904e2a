"""Each layout, from files to frames, without the reasoner."""

from functools import partial

import cv2
import numpy as np
import robot_files as files
from ball_clips import save

from plausibility.adapters.recordings.layouts import open_recording
from plausibility.adapters.recordings.recording import ReadOptions

from .inputs import decoding
from .table import Baseline, Row

TITLE = "Readers, a frame"
MOST = 60  # frames; writing them costs far more than reading them


def rows(given):
    frames = given.frames[:MOST]
    k, count = frames[0].camera, len(frames)
    options = ReadOptions(intrinsics=(k.fx, k.fy, k.cx, k.cy))

    def read(path, count=count):
        assert sum(1 for _ in open_recording(path, options)) == count

    plain, whole = given.plain_folder, len(given.frames)
    yield Row("Plain folder", partial(read, plain, whole), decoding(plain), whole)
    for name, write in {
        "IntPhys clip": _write_intphys,
        "MCS dump": files.write_mcs_dump,
        "BOP": files.write_bop,
        "FoundationPose": files.write_foundation_pose,
        "TUM": files.write_tum,
    }.items():
        folder = given.fresh()
        yield Row(name, read, decoding(folder), count, prepare=partial(write, folder, frames))
    for name, file, compress in (
        ("ROS 1 bag", "a.bag", False),
        ("ROS 2 bag, SQLite", "a.db3", False),
        ("MCAP", "a.mcap", False),
        ("MCAP of PNGs", "a.mcap", True),
    ):
        folder = given.fresh()
        messages = partial(files.Messages.stream, frames=frames, compress=compress)
        baseline = Baseline("`rosbags`, deserialising alone", partial(_deserialise, folder))
        if compress:
            baseline = Baseline("The same, and `cv2.imdecode`", partial(_deserialise, folder))
        write = partial(files.write_bag, folder / file, messages)
        yield Row(name, read, baseline, count, needs=["rosbags"], prepare=write)


def _write_intphys(folder, frames):
    for index, frame in enumerate(frames, 1):
        images = {
            "depth": 65535 - frame.depth,
            "masks": frame.mask.astype(np.uint8),
            "scene": frame.rgb,
        }
        for kind, image in images.items():
            save(folder / kind / f"{kind}_{index:03}.png", image)
    return folder


def _deserialise(folder):
    from rosbags.highlevel import AnyReader

    with AnyReader(list(folder.iterdir())) as reader:
        for connection, _, raw in reader.messages():
            message = reader.deserialize(raw, connection.msgtype)
            if connection.msgtype.endswith("CompressedImage"):
                header = 12 if "compressedDepth" in message.format else 0
                cv2.imdecode(message.data[header:], cv2.IMREAD_UNCHANGED)
