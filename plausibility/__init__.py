"""Watches RGB-D video with instance masks and says whether it is physically possible."""

from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

# Started in a checkout, Python finds this folder first, which lacks `rules` and `adapters`.
__path__ = extend_path(__path__, __name__)

if TYPE_CHECKING:
    from .config import Cell, Config, Region
    from .errors import InputError
    from .inputs import Camera, Detection, Frame, Gripper, Observation
    from .reasoner import Reasoner
    from .report import Diagnostic, Report, State, Track, Violation
    from .rule import Evidence, Rule
    from .world.thing import Thing

__all__ = [
    "Camera",
    "Cell",
    "Config",
    "Detection",
    "Diagnostic",
    "Evidence",
    "Frame",
    "Gripper",
    "InputError",
    "Observation",
    "Reasoner",
    "Region",
    "Report",
    "Rule",
    "State",
    "Thing",
    "Track",
    "Violation",
]

_HOMES = ("errors", "inputs", "report", "config", "rule", "world.thing", "reasoner")


def __getattr__(name: str) -> Any:
    """Load on first use, so that `--help` and the pytest plugin start at once."""
    if name in __all__:
        for home in _HOMES:
            if found := getattr(import_module(f".{home}", __name__), name, None):
                globals()[name] = found
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
