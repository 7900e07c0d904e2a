"""Tracks kept on disk, since filming and tracking cost far more than learning."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from plausibility.adapters.files import write_atomically


def cached(folder: Path | None, name: str, make: Callable[[], Any]) -> Any:
    """The JSON data that `make` gives. Empty the folder after changing the tracker or a scene."""
    file = folder and folder / f"{name}.json"
    if file and file.exists():
        return json.loads(file.read_bytes())
    content = make()
    if file:
        write_atomically(file, json.dumps(content))
    return content
