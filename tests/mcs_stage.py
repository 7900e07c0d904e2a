"""Puts a stand-in for Unity under the real MCS package."""

import os
import shlex
from pathlib import Path

PYTHON = os.environ.get("PLAUSIBILITY_MCS_PYTHON")


def stage(folder):
    """The options that put the stand-in for Unity under MCS."""
    launcher = folder / "python"
    words = [str(PYTHON), str(Path(__file__).parent / "challenges" / "fake_unity.py")]
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
    launcher.chmod(0o755)
    if not (folder / "unity").exists():  # never run, but with a path MCS downloads nothing
        (folder / "unity").touch(0o755)
    return ["--unity", "unity", "--python", "python"]
