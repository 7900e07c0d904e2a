"""What the reasoner says. Places are in metres: in the world frame when frames have a pose, else
in the camera's. Frames count from 0, and times are seconds since the first frame."""

from __future__ import annotations

from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Literal

from pydantic import BaseModel

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]  # x, y, z, w
Role = Literal["focus", "environment"]
Kind = Literal["object", "floor", "wall", "background", "occluder", "pole", "platform"]
# "missing": every place where it could be has been seen empty.
Visibility = Literal["seen", "hidden", "out_of_view", "missing"]
Cause = Literal[
    "bad_data",
    "segmenter_miss",
    "false_mask",
    "ambiguous_match",
    "unknown_object",
    "camera_motion",
    "not_judged",
    "rule_error",
]
Happening = Literal["enter", "exit", "lost", "found", "start", "stop", "contact", "fall"]


@dataclass(slots=True)  # not a model: one is built for every track in every frame
class State:
    """One track in one frame."""

    frame: int
    time: float
    visibility: Visibility
    pixel: tuple[int, int] | None  # (x, y) on its visible mask; None while hidden
    box: tuple[int, int, int, int] | None  # of that mask: left, top, right, bottom, inclusive
    center: Vector  # of the amodal box; while hidden, the best guess
    extent: Vector  # full lengths along the box's own axes
    orientation: Quaternion  # box to world (or camera)
    velocity: Vector
    uncertainty: float  # of `center`, as a standard deviation
    held_by: int | None  # a track id; 0 for something that has no mask
    supported_by: int | None  # likewise; the floor is 0
    inside: int | None  # the track that contains or covers it


class Merge(BaseModel):
    """A later tracklet was found to be this track."""

    frame: int  # where the later tracklet began
    absorbed: int  # its id until then
    votes: int  # pairs of sightings that looked alike
    pairs: int  # pairs that were compared


class Track(BaseModel):
    id: int  # from 1; a merge keeps the older
    role: Role
    kind: Kind = "object"
    label: str | None = None  # the class name, if the input gave one
    colour: tuple[int, int, int] | None = None  # mean red, green and blue
    states: list[State]  # at most one a frame, hidden frames included
    merges: list[Merge] = []


class Measure(BaseModel):
    """One line of evidence."""

    name: str
    observed: float
    expected: float | None = None
    unit: str = ""


class Violation(BaseModel):
    rule: str
    frame: int  # where it shows
    time: float
    explanation: str
    surprise: float  # on the scale that all rules share; a violation is above 1
    tracks: list[int]
    position: Vector
    pixel: tuple[int, int] | None = None  # of `position` in `frame`
    since: int = 0  # the last frame at which all was well
    evidence: list[Measure] = []


class Diagnostic(BaseModel):
    """A doubt whose cause is not physics. One stands for a whole run of frames."""

    cause: Cause
    frame: int
    last_frame: int
    message: str
    tracks: list[int] = []


class Event(BaseModel):
    """Something ordinary that happened to a free object."""

    kind: Happening
    frame: int
    time: float
    track: int
    other: int | None = None  # what it touched; 0 for something that has no mask


class Excuse(BaseModel):
    """Something that would have broken a rule, and why it does not."""

    rule: str
    frame: int
    tracks: list[int]
    reason: str


class Unusual(BaseModel):
    """Possible, but unlike the recordings that a model was fitted on."""

    detector: str
    frame: int
    time: float
    explanation: str
    strength: float  # 1 is the model's threshold
    tracks: list[int] = []


class Report(BaseModel):
    format: Literal[1] = 1
    plausible: bool  # no violation was found
    conclusive: bool  # False when the data was too poor to judge
    score: float  # 0..1, 1 is plausible; below 0.5 exactly when implausible
    violations: list[Violation]  # strongest first
    diagnostics: list[Diagnostic]
    tracks: list[Track]
    frames: int
    duration: float
    posed: bool  # whether places are in the world frame
    up: Vector  # against gravity
    rule_scores: dict[str, float]  # the score that each rule alone would give
    surprise: dict[str, list[tuple[int, float]]] = {}  # by rule: (frame, surprise), where not 0
    events: list[Event] = []
    excuses: list[Excuse] = []
    unusual: list[Unusual] = []  # never changes `plausible`

    def _repr_html_(self) -> str:
        """How a notebook shows it."""
        (viewer,) = entry_points(group="plausibility.viewers", name="html")
        return str(viewer.load()(self))
