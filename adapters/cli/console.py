"""The terminal. Results go to standard output and all else to standard error.

Names and messages come from users' files, so they are never read as markup or as escape codes.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.text import Text


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with status 1, which here means implausible


out = _Console(markup=False, emoji=False, highlight=False)
err = _Console(markup=False, emoji=False, highlight=False, stderr=True)


def text(words: object, style: str = "") -> Text:
    shown = (c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in str(words))
    return Text("".join(shown), style)


def line(*parts: Text | str, indent: int = 0) -> None:
    """A paragraph. It is wrapped only on a terminal, so that logs can be searched."""
    whole = Text.assemble(*(text(part) if isinstance(part, str) else part for part in parts))
    if out.is_terminal and indent:
        out.print(Padding(whole, (0, 0, 0, indent), expand=False))
    else:
        out.print(Text(" " * indent) + whole, soft_wrap=True)


def json_line(value: Any) -> None:
    print(json.dumps(value, allow_nan=False), flush=True)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A name and then figures in each row. Rich's own tables would squeeze them to fit."""
    shown = [[_cell(value) for value in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    for index, (name, *figures) in enumerate(shown):
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        line(text("  ".join(cells), "" if index else "bold"))


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:.4f}" if isinstance(value, float) else str(value)


def note(message: str) -> None:
    err.print(text(message), soft_wrap=True)


def error(message: str) -> None:
    err.print(Text.assemble(("error: ", "bold red"), text(message)), soft_wrap=True)
