"""Fixture scenes for testing rules: staged in YAML or Python, and played by MuJoCo."""

from ..extras import require

require("mujoco", "testing", "A fixture scene")
require("yaml", "testing", "A fixture scene")

from .bodies import Body, Move, Part, Push  # noqa: E402
from .camera import Pan, View  # noqa: E402
from .checks import Outcome, assert_plausible, assert_scene, assert_violation, run  # noqa: E402
from .scene import Expectation, Scene  # noqa: E402
from .scene_file import load_scene  # noqa: E402
from .sensor import Fault, Sensor  # noqa: E402
from .sheet import contact_sheet  # noqa: E402
from .simulation import simulate  # noqa: E402
from .take import Take  # noqa: E402
from .tricks import Trick  # noqa: E402

__all__ = [
    "Body",
    "Expectation",
    "Fault",
    "Move",
    "Outcome",
    "Pan",
    "Part",
    "Push",
    "Scene",
    "Sensor",
    "Take",
    "Trick",
    "View",
    "assert_plausible",
    "assert_scene",
    "assert_violation",
    "contact_sheet",
    "load_scene",
    "run",
    "simulate",
]
