"""Words and figures as the terminal, pages and tables all give them."""

from __future__ import annotations

from typing import Protocol


class Judged(Protocol):
    plausible: bool
    conclusive: bool


def verdict_word(judged: Judged) -> str:
    if not judged.plausible:
        return "implausible"
    return "plausible" if judged.conclusive else "inconclusive"


def rounded_score(score: float) -> str:
    return f"{min(score, 0.49) if score < 0.5 else score:.2f}"  # 0.499 is not shown as 0.50


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def inert(text: str) -> str:
    """Text that a spreadsheet will not take for a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
