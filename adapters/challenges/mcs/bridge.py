"""Runs the MCS controller, in the Python environment that machine_common_sense needs.

A script that imports nothing of ours. It reads one JSON line a request on standard input, and
answers on standard output with JSON lines, each followed by the bytes of the arrays that it lists.
"""

from __future__ import annotations

import json
import logging
import os
import sys
import traceback
from importlib import import_module, metadata
from typing import Any, BinaryIO

VERSION = "0.7.4"
IMAGES = ("depth_map_list", "image_list", "object_mask_list")
FACTS = (
    "step_number",
    "camera_field_of_view",
    "camera_clipping_planes",
    "physics_frames_per_second",
)


def main() -> None:
    # MCS and Unity both print. They get standard error, and the real output is ours alone.
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    logging.basicConfig(level=logging.ERROR)
    controller = None
    try:
        setup = receive()
        found = metadata.version("machine_common_sense")
        if found != VERSION:
            raise RuntimeError(f"machine_common_sense is {found}, not {VERSION}")
        mcs = import_module("machine_common_sense")
        controller = mcs.create_controller(setup["config"], unity_app_file_path=setup["unity"])
        if controller is None:
            raise RuntimeError("MCS could not start Unity")
        send(out, {"level": controller.get_metadata_level()})
        while True:
            run_scene(mcs, controller, receive(), out)
    except (EOFError, BrokenPipeError):
        pass
    except BaseException as error:  # on its own timeout MCS raises KeyboardInterrupt
        send(out, {"error": "".join(traceback.format_exception_only(type(error), error)).strip()})
    finally:
        try:
            if controller is not None:
                controller.stop_simulation()
        finally:
            os._exit(0)  # not waiting for MCS's threads, nor for its history of an open scene


def run_scene(mcs: Any, controller: Any, request: dict[str, Any], out: BinaryIO) -> None:
    # MCS appends to its history and swallows errors, so it writes a draft that is checked first.
    mcs.history_writer.HistoryWriter.HISTORY_DIRECTORY = request["drafts"]
    step = controller.start_scene(request["scene"])
    while True:
        send_step(out, step)
        if step.step_number >= request["last_step"]:
            break
        step = controller.step("Pass")
    send(out, {"end": True})
    answer = receive()
    report = {int(number): entry for number, entry in answer["report"].items()}
    controller.end_scene(rating=answer["rating"], score=answer["score"], report=report)
    send(out, {"ended": True})


def send_step(out: BinaryIO, step: Any) -> None:
    numpy = import_module("numpy")
    arrays = [(key, numpy.ascontiguousarray(i)) for key in IMAGES for i in getattr(step, key)]
    listed = [(key, array.dtype.str, array.shape) for key, array in arrays]
    facts = {key: getattr(step, key) for key in FACTS}
    send(out, {"step": facts, "arrays": listed}, *(array.data for _, array in arrays))


def send(out: BinaryIO, message: dict[str, Any], *buffers: memoryview) -> None:
    out.writelines([json.dumps(message).encode() + b"\n", *buffers])
    out.flush()


def receive() -> Any:
    line = sys.stdin.buffer.readline()
    if not line:
        raise EOFError
    return json.loads(line)


if __name__ == "__main__":
    main()
