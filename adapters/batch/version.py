"""Identifies the code that is running."""

from __future__ import annotations

import hashlib
from functools import cache
from importlib.metadata import entry_points, version
from importlib.util import find_spec
from pathlib import Path

_OWN = ("plausibility", "plausibility.rules", "plausibility.adapters")


@cache
def code_version() -> str:
    """A digest of our source and of every rule plugin's: a checkout changes between releases."""
    digest = hashlib.sha256(version("plausibility").encode())
    modules = set(_OWN)
    for point in sorted(entry_points(group="plausibility.rules"), key=lambda point: point.name):
        digest.update(f"{point.name} {point.value} {point.dist and point.dist.version}".encode())
        modules.add(point.module.partition(".")[0])
    files = {file for module in modules for file in _sources(module)}
    # Sorted by content, so that the place and the manner of the installation do not count.
    for content in sorted(hashlib.sha256(file.read_bytes()).digest() for file in files):
        digest.update(content)
    return digest.hexdigest()


def _sources(module: str) -> list[Path]:
    spec = find_spec(module)
    if spec is None or spec.origin is None or not Path(spec.origin).is_file():
        return []
    origin = Path(spec.origin).resolve()
    return list(origin.parent.rglob("*.py")) if spec.submodule_search_locations else [origin]
