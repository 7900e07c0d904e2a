"""Showing why: pages, video, a 3D log and tables of tracks. Each name loads on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .logbook import Logbook
    from .overlay import draw
    from .page import write_html
    from .rerun_log import write_rerun
    from .tables import rows, write_csv, write_mot
    from .video import write_video

__all__ = [
    "Logbook",
    "draw",
    "rows",
    "write_csv",
    "write_html",
    "write_mot",
    "write_rerun",
    "write_video",
]

_HOMES = {
    "Logbook": "logbook",
    "draw": "overlay",
    "rows": "tables",
    "write_csv": "tables",
    "write_html": "page",
    "write_mot": "tables",
    "write_rerun": "rerun_log",
    "write_video": "video",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)
