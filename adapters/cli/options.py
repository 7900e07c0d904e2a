"""Options and exit statuses that several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from plausibility.errors import InputError

if TYPE_CHECKING:
    from plausibility.config import Config

FINE, IMPLAUSIBLE, BAD_INPUT = 0, 1, 2

ConfigFile = Annotated[
    Path | None, Option(metavar="FILE.toml", help="Settings for the rules and the place.")
]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", min=1, metavar="N", help="Workers. Default: all cores.")
]
Ray = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Ray cluster.")]
Json = Annotated[bool, Option("--json", help="Print JSON, one line a result.")]


def load_config(file: Path | None) -> Config:
    """Refuses an unknown rule or parameter now, rather than once for each recording."""
    from plausibility.config import Config

    if file is None:
        return Config()
    from plausibility.reasoner import Reasoner

    config = Config.load(file)
    try:
        Reasoner(config)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
    return config
