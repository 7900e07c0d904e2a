"""Text files of columns, as data sets keep their lists and matrices."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from pathlib import Path

from plausibility.errors import InputError

from ..files import read_text

_REMARK = re.compile(r"\s#.*")  # without a space before it, it may be part of a file's name


def lines(file: Path, limit: int = 64 << 20) -> Iterator[tuple[str, str]]:
    """Each line that has more than a comment, after its place for error messages."""
    for number, line in enumerate(read_text(file, limit).split("\n"), start=1):
        text = _REMARK.sub("", line).strip(" \t\u00a0,;\x1a")
        if text and not text.startswith("#"):
            yield f"{file}, line {number}", text


def numbers(place: str, text: str, count: int, meaning: str) -> list[float]:
    """Exactly `count` of them, parted by spaces, tabs, commas or semicolons."""
    words = re.findall(r"[^\s,;\[\]\"]+", text.partition("#")[0])
    try:
        values = [float(word) for word in words]
    except ValueError:
        values = []
    if len(values) != count or not all(map(math.isfinite, values)):
        wanted = f"{count} numbers, with decimal points" if count > 1 else "a number"
        raise InputError(f"{place}: it has {text!r:.80}. Give {meaning}: {wanted}.")
    return values
