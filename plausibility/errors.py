"""The error for all bad input."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input. The message names the field or file, what was found and what to do."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The sentence that follows 'unknown name': the nearest known name, or all of them."""
    names = sorted(known)
    close = get_close_matches(word, names, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(names) or 'none'}."
