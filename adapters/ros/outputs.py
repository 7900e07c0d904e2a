"""The node's messages: violations, diagnostics and RViz markers."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from builtin_interfaces.msg import Time
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from geometry_msgs.msg import Point, Quaternion, Vector3
from std_msgs.msg import ColorRGBA, Header, String
from visualization_msgs.msg import Marker, MarkerArray

from plausibility.report import Track, Vector, Violation

from ..poses import SECOND

_SEEN, _HIDDEN, _WRONG = (0.2, 0.8, 0.3, 0.5), (0.3, 0.5, 1.0, 0.3), (1.0, 0.1, 0.1, 0.9)


def header(stamp: int, frame_id: str = "") -> Any:
    return Header(stamp=Time(sec=stamp // SECOND, nanosec=stamp % SECOND), frame_id=frame_id)


def violation_message(violation: Violation, stamp: int, frame_id: str) -> Any:
    place = {"stamp": {"sec": stamp // SECOND, "nanosec": stamp % SECOND}, "frame_id": frame_id}
    return String(data=json.dumps(violation.model_dump(mode="json") | place))


def diagnostics_message(
    name: str, stamp: int, level: str, text: str, values: Mapping[str, object]
) -> Any:
    """`level` is OK, WARN, ERROR or STALE."""
    pairs = [KeyValue(key=key, value=str(value)) for key, value in values.items()]
    status = DiagnosticStatus(
        level=getattr(DiagnosticStatus, level), name=name, message=text, values=pairs
    )
    return DiagnosticArray(header=header(stamp), status=[status])


def markers_message(tracks: Iterable[Track], violations: Sequence[Violation], at: Any) -> Any:
    """A box and a name for each free object, and the words of each violation where it happened."""
    markers = [Marker(header=at, action=Marker.DELETEALL)]

    def mark(ns: str, number: int, kind: int, place: Vector, colour: Sequence[float]) -> Any:
        marker = Marker(header=at, ns=ns, id=number, type=kind)
        marker.pose.position = Point(**_fields("xyz", place))
        marker.color = ColorRGBA(**_fields("rgba", colour))
        markers.append(marker)
        return marker

    def write(ns: str, number: int, place: Vector, text: str, colour: Sequence[float]) -> None:
        marker = mark(ns, number, Marker.TEXT_VIEW_FACING, place, colour)
        marker.text, marker.scale.z = text, 0.03

    accused = {track for violation in violations for track in violation.tracks}
    for track in tracks:
        if track.role == "focus" and track.states:
            state = track.states[-1]
            colour = _WRONG if track.id in accused else _SEEN if state.pixel else _HIDDEN
            box = mark("objects", track.id, Marker.CUBE, state.center, colour)
            box.pose.orientation = Quaternion(**_fields("xyzw", state.orientation))
            box.scale = Vector3(**_fields("xyz", [max(side, 1e-3) for side in state.extent]))
            name = f"{track.label or 'track'} {track.id}"
            write("names", track.id, state.center, name, (1, 1, 1, 1))
    for number, violation in enumerate(violations):
        write("violations", number, violation.position, violation.explanation, _WRONG)
    return MarkerArray(markers=markers)


def _fields(names: str, values: Sequence[float]) -> dict[str, float]:
    return dict(zip(names, map(float, values), strict=True))
