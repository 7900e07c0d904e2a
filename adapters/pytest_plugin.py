"""Collects scene files as tests. It imports nothing of ours until it has found one."""

from __future__ import annotations

import re
from pathlib import Path

import pytest

_TOP_KEY = re.compile(rb"^(?:\xef\xbb\xbf)?[\"']?(bodies|why|expect|trick)[\"']? *:", re.MULTILINE)
_HEAD = 256 << 10  # bytes: no scene file is larger


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("plausibility").addoption(
        "--scene-speed",
        choices=("tracks", "pixels"),
        help="test scene files at this speed only",
    )


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml") or not _is_scene(file_path):
        return None
    from .pytest_scenes import SceneFile

    return SceneFile.from_parent(parent, path=file_path)


def _is_scene(path: Path) -> bool:
    """By its name, or by keys that no other kind of YAML file has together."""
    if path.stem.lower().endswith(".scene"):
        return True
    try:
        with path.open("rb") as file:
            # Without its zero bytes UTF-16 matches too, and so gets an error rather than silence.
            keys = set(_TOP_KEY.findall(file.read(_HEAD).replace(b"\0", b"").lstrip(b"\xff\xfe")))
    except OSError:
        return False
    return len(keys) >= (2 if b"bodies" in keys else 3)
