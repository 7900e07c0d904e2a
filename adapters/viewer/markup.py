"""The templates. Everything that goes into them is escaped."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..files import write_atomically
from ..wording import count, rounded_score
from .marks import INK, WIDTH, Shape


def render(template: str, **context: Any) -> str:
    return _environment().get_template(template).render(context)


def macros() -> Any:
    return _environment().get_template("marks.html").module


def write_page(path: str | Path, html: str) -> None:
    write_atomically(path, html.encode(errors="replace"))  # a file's name need not be Unicode


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "path": _path,
        "figure": _figure,
        "score": rounded_score,
        "count": count,
    }
    environment.tests["shape"] = lambda mark: isinstance(mark, Shape)
    environment.globals |= {"WIDTH": WIDTH, "INK": INK}
    return environment


def _path(shape: Shape) -> str:
    end = "z" if shape.closed else ""
    return "".join(f"M{' '.join(map(str, stroke))}{end}" for stroke in shape.strokes)


def _figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
