"""The Python API, and the node's path from messages to violations."""

import json
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import cv2
import numpy as np
import robot_files as files
from arena.speed import conventional
from arena_frames import report_on

from plausibility import Reasoner, Report
from plausibility.adapters import masks
from plausibility.adapters.depth import Lens, Rig
from plausibility.adapters.recorder import record
from plausibility.adapters.ros.assembly import Assembler
from plausibility.adapters.ros.moments import Decoder, Topics

from .inputs import each
from .table import Baseline, Row

TITLE = "Python, a frame"
MOST = 30  # frames, for work that does not depend on the ones before


def rows(given):
    frames, count = given.frames, len(given.frames)
    views = [
        SimpleNamespace(depth=f.depth * np.float32(0.001), mask=f.mask, rgb=f.rgb) for f in frames
    ]
    boxes = Baseline(
        "NumPy and SciPy, boxes and colours only", lambda: conventional(views, frames[0].camera)
    )
    yield Row("`step` and `finish`", given.judging.work, boxes, count)
    unmasked = files.without(frames, "mask")
    yield Row("The same without masks", lambda: report_on(unmasked), given.judging, count)
    yield Row(
        "The same, asking for `tracks` each frame", lambda: _asking(frames), given.judging, count
    )
    yield Row(
        "The node without middleware",
        _node,
        given.judging,
        count,
        prepare=lambda: _messages(frames),
    )
    plain = given.report.model_dump(mode="json")
    yield Row(
        "A report to JSON and back",
        lambda: Report.model_validate_json(given.report.model_dump_json()),
        Baseline("The `json` module, unchecked", lambda: json.loads(json.dumps(plain))),
        count,
    )
    yield from _masks(frames[:MOST])
    yield from _rigs(frames[:MOST])
    images = [image for f in frames[:MOST] for image in (f.depth, f.mask.astype(np.uint16), f.rgb)]
    encoding = Baseline("`cv2.imencode`", each(lambda image: cv2.imencode(".png", image), images))
    yield Row("The recorder", lambda: record(frames[:MOST], given.fresh()), encoding, MOST)


def _asking(frames):
    reasoner = Reasoner()
    for frame in frames:
        reasoner.step(frame)
        assert reasoner.tracks


def _messages(frames):
    topics = {"depth": files.DEPTH, "info": files.INFO, "mask": files.MASK, "rgb": files.RGB}
    topics |= {"tf": "/tf", "tf_static": "/tf_static"}
    roles = {topic: role for role, topic in topics.items()}
    stream = sorted(files.Messages().stream(frames), key=lambda m: m[0] * (m[1] != "/tf_static"))
    return Topics(**topics), [(roles[topic], message) for _, topic, message in stream]


def _node(prepared):
    topics, messages = prepared
    assembler, decode, reasoner = Assembler(topics), Decoder(topics), Reasoner()
    for index, (role, message) in enumerate(messages, 1):
        assembler.add(role, message)
        for moment in assembler.moments(ending=index == len(messages)):
            reasoner.step(decode(moment))
    assert reasoner.tracks and not assembler.skipped


def _masks(frames):
    shape, stacks = frames[0].depth.shape, [np.array(files.layers(frame)) for frame in frames]
    argmax = Baseline("NumPy's `argmax`", each(lambda stack: stack.argmax(0), stacks))
    yield Row("A stack of masks", each(lambda s: masks.from_stack(s, shape), stacks), argmax, MOST)

    @cache
    def encoded():
        from pycocotools import mask as coco

        runs = [coco.encode(np.asfortranarray(s.transpose(1, 2, 0), np.uint8)) for s in stacks]
        return runs, each(coco.decode, runs)

    yield Row(
        "COCO RLE",
        lambda prepared: each(lambda runs: masks.from_coco(runs, shape), prepared[0])(),
        Baseline("`pycocotools`, decoding alone", lambda: encoded()[1]()),
        MOST,
        needs=["pycocotools"],
        prepare=encoded,
    )


def _rigs(frames):
    k, bend, move = frames[0].camera, (-0.1, 0.02, 0, 0), np.eye(4)
    move[0, 3] = 0.015
    matrix, size = np.array([[k.fx, 0, k.cx], [0, k.fy, k.cy], [0, 0, 1]]), (k.width, k.height)
    maps = cv2.initUndistortRectifyMap(matrix, np.array(bend), None, matrix, size, cv2.CV_32FC1)
    frames = [replace(f, mask=f.mask.astype(np.uint16)) for f in frames]

    def through(rig):
        return each(lambda f: rig.frame(depth=f.depth, mask=f.mask, rgb=f.rgb, time=0), frames)

    images = [image for f in frames for image in (f.depth, f.mask, f.rgb)]
    remap = Baseline("`cv2.remap`", each(lambda i: cv2.remap(i, *maps, cv2.INTER_NEAREST), images))
    yield Row("Undistortion", through(Rig(Lens(k, bend), depth_scale=0.001)), remap, MOST)
    if hasattr(cv2, "registerDepth"):
        work = each(lambda f: cv2.registerDepth(matrix, matrix, None, move, f.depth, size), frames)
        baseline = Baseline("`cv2.registerDepth`", work)
    else:  # before OpenCV 5
        baseline = remap
    rig = Rig(k, depth_scale=0.001, colour=k, depth_to_colour=move)
    yield Row("Registration of depth to colour", through(rig), baseline, MOST)
