"""The model file: JSON with a format version and a checksum."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any

from plausibility.errors import InputError

from ..files import MAX_TEXT_BYTES, read_json, write_atomically

KIND = "plausibility model"
FORMAT = 1


def write_model(path: str | Path, content: dict[str, Any]) -> None:
    whole = {"kind": KIND, "format": FORMAT, "sha256": checksum(content), "model": content}
    text = json.dumps(whole, separators=(",", ":")) + "\n"
    if len(text) > MAX_TEXT_BYTES:
        raise InputError(
            f"{path}: the model would have {len(text):,} bytes, and the limit is "
            f"{MAX_TEXT_BYTES:,}. Cut the recordings into cycles with --rest."
        )
    write_atomically(path, text)


def read_model(path: str | Path) -> Any:
    try:
        whole = read_json(path)
    except InputError as error:
        if not isinstance(error.__context__, ValueError):  # as undecodable text and JSON raise
            raise
        raise InputError(
            f"{path}: it is damaged, or is not a model from `plausibility fit`."
        ) from None
    if not isinstance(whole, dict) or whole.get("kind") != KIND:
        raise InputError(f"{path}: it is not a model. Make one with `plausibility fit`.")
    version = whole.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{path}: it has format {version}, from a newer release; this one reads format "
            f"{FORMAT}. Upgrade plausibility, or fit the model again."
        )
    if version != FORMAT:
        raise damaged(path, "it has no valid format version")
    if whole.get("sha256") != checksum(whole.get("model")):
        raise damaged(path, "its checksum does not match")
    return whole["model"]


def checksum(content: Any) -> str:
    """Of the values, so that other indentation or line endings do no harm."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def damaged(path: str | Path, cause: str) -> InputError:
    return InputError(f"{path}: the model is damaged ({cause}). Restore it, or fit it again.")
