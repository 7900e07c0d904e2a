"""The ROS 2 node."""

from __future__ import annotations

import time
from collections import deque
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from std_msgs.msg import String
from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from plausibility.errors import InputError
from plausibility.reasoner import Reasoner
from plausibility.report import Violation

from ..poses import SECOND
from . import outputs
from .assembly import Assembler
from .moments import NONE, Decoder, Moment
from .settings import NodeSettings
from .watch import Watch

SHOWN = 5.0  # seconds for which a violation stays in the diagnostics and the markers
QUIET = 2.0  # seconds after which a doubt has passed, or a stream has stalled
MARKER_PERIOD = 0.1


class PlausibilityNode(Node):  # type: ignore[misc]
    """Callbacks only queue messages; decoding and judging are on the `Watch`'s thread."""

    def __init__(self, **options: Any) -> None:
        super().__init__("plausibility", **options)
        self._settings = settings = self._declare()
        fixed = settings.world_frame == NONE
        has_tf = find_spec("tf2_msgs") is not None
        if settings.world_frame and not (fixed or has_tf or settings.pose_topic):
            raise InputError(
                "world_frame needs the package tf2_msgs. Install it, or set pose_topic."
            )
        topics = settings.topics(has_tf)
        named = {role: self.resolve_topic_name(t) for role, t in vars(topics).items() if t}
        topics, self._unheard = replace(topics, **named), named
        self._assembler = Assembler(
            topics, world_frame=settings.world_frame, patience=settings.patience
        )
        decode = Decoder(topics, settings.depth_scale)
        self._watch = Watch(settings, decode, self._on_judged, self._on_failure)
        self._recent: deque[tuple[float, Violation]] = deque(maxlen=10)
        self._doubt = self._failure = (-QUIET, "")  # when, and what
        self._received_at = self._judged_at = self._marked_at = -QUIET
        self._received = 0

        self._violations = self.create_publisher(String, "~/violations", 100)
        self._markers = self.create_publisher(MarkerArray, "~/markers", 1)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self.get_logger().info("Loading compiled code; the first run takes some seconds.")
        self._watch.start()
        self.create_service(Trigger, "~/reset", self._on_reset)
        self.create_timer(0.1, self._subscribe)
        self.create_timer(1.0, self._report)
        self.get_logger().info(f"Watching {topics.depth}.")

    def destroy_node(self) -> None:
        self._watch.stop()
        super().destroy_node()

    def _declare(self) -> NodeSettings:
        values = {}
        for name, field in NodeSettings.model_fields.items():
            about = ParameterDescriptor(
                description=field.description or "", read_only=True, dynamic_typing=True
            )
            values[name] = self.declare_parameter(name, field.default, about).value
        return NodeSettings(**values)

    def _subscribe(self) -> None:
        """To each topic once it has a publisher, whose quality of service is then known.

        Best effort loses most large images, and reliable cannot hear a best-effort publisher.
        """
        for role, topic in list(self._unheard.items()):
            offers = [info.qos_profile for info in self.get_publishers_info_by_topic(topic)]
            if not offers:
                continue
            lossy = any(offer.reliability == ReliabilityPolicy.BEST_EFFORT for offer in offers)
            if self._settings.reliability != "auto" and not role.startswith("tf"):
                lossy = self._settings.reliability == "best_effort"
            quality = QoSProfile(depth=100 if role.startswith("tf") or role == "pose" else 30)
            if lossy:
                quality.reliability = ReliabilityPolicy.BEST_EFFORT
            if all(offer.durability == DurabilityPolicy.TRANSIENT_LOCAL for offer in offers):
                quality.durability = DurabilityPolicy.TRANSIENT_LOCAL
            self.create_subscription(_type(role, topic), topic, partial(self._take, role), quality)
            del self._unheard[role]

    def _take(self, role: str, message: Any) -> None:
        assembler = self._assembler
        if role == "depth":
            self._received, self._received_at = self._received + 1, time.monotonic()
            if assembler.rewinds(message):
                self.get_logger().warning("Time has gone back, so the reasoner was reset.")
                self._restart()
        try:
            assembler.add(role, message)
        except InputError as error:
            self._on_failure(str(error))
        self._pass_on()

    def _pass_on(self) -> None:
        assembler = self._assembler
        # Waiting is measured by later depth images, so it must end some other way if they stop.
        stalled = time.monotonic() - self._received_at > 1 + self._settings.patience
        try:
            for moment in assembler.moments(ending=stalled):
                self._watch.offer(moment)
        except InputError as error:
            self._on_failure(str(error))
        while assembler.notes:
            self.get_logger().info(assembler.notes.pop(0))

    def _on_reset(self, _: Any, response: Any) -> Any:
        self._restart()
        response.success, response.message = True, "All tracks were forgotten."
        return response

    def _restart(self) -> None:
        self._assembler.restart()
        self._watch.reset()
        self._recent.clear()

    def _on_judged(self, moment: Moment, reasoner: Reasoner, violations: list[Violation]) -> None:
        self._judged_at = now = time.monotonic()
        for violation in violations:
            stamp = (self._watch.first_stamp or 0) + round(violation.time * SECOND)
            self._violations.publish(outputs.violation_message(violation, stamp, moment.frame_id))
            self.get_logger().warning(f"{violation.rule}: {violation.explanation}")
            self._recent.append((now, violation))
        for diagnostic in reasoner.diagnostics:
            if diagnostic.cause in ("bad_data", "camera_motion", "rule_error"):
                self._doubt = now, diagnostic.message
        due = violations or now - self._marked_at > MARKER_PERIOD
        if due and self._markers.get_subscription_count():
            self._marked_at, at = now, outputs.header(moment.stamp, moment.frame_id)
            self._markers.publish(outputs.markers_message(reasoner.tracks, self._shown(now), at))

    def _on_failure(self, text: str) -> None:
        self._failure = time.monotonic(), text
        self.get_logger().error(text, throttle_duration_sec=5.0)

    def _shown(self, now: float) -> list[Violation]:
        return [violation for then, violation in self._recent.copy() if now - then < SHOWN]

    def _report(self) -> None:
        self._pass_on()
        now, skipped = time.monotonic(), self._assembler.skipped
        if shown := self._shown(now):
            level, text = "ERROR", shown[-1].explanation
        elif now - self._failure[0] < QUIET:
            level, text = "ERROR", f"Bad input: {self._failure[1]}"
        elif now - self._judged_at > QUIET:
            needed = [t for r, t in self._unheard.items() if r in ("depth", "info", "mask", "pose")]
            lacks = [f"{count} depth images had no {cause}" for cause, count in skipped.items()]
            causes = [f"nothing publishes {topic}" for topic in needed] or lacks
            level, text = "STALE", f"Not judging: {'; '.join(causes) or 'no depth is arriving'}."
        elif now - self._doubt[0] < QUIET:
            level, text = "WARN", self._doubt[1]
        else:
            level, text = "OK", "Plausible."
        values = {
            "received": self._received,
            **self._watch.counts,
            "unpaired": skipped.total(),
            "ms a frame": f"{self._watch.milliseconds:.1f}",
        }
        name, stamp = self.get_fully_qualified_name(), self.get_clock().now().nanoseconds
        self._diagnostics.publish(outputs.diagnostics_message(name, stamp, level, text, values))


def _type(role: str, topic: str) -> Any:
    if role.startswith("tf"):
        from tf2_msgs.msg import TFMessage  # some installations lack it

        return TFMessage
    small = {"info": CameraInfo, "rgb_info": CameraInfo, "names": String, "pose": PoseStamped}
    compressed = topic.endswith(("/compressed", "/compressedDepth"))
    return small.get(role, CompressedImage if compressed else Image)
