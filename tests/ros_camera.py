"""A camera and a listener on real ROS 2 middleware, and the node in a process of its own."""

import json
import signal
import subprocess
import sys
import time
from array import array
from collections import deque
from contextlib import contextmanager

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from rclpy.qos import qos_profile_sensor_data
from robot_files import DEPTH, INFO, MASK, RGB, stamp_of
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import String
from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from plausibility.adapters.ros.outputs import header

POSE = "/camera/pose"
NODE = [sys.executable, "-m", "plausibility.adapters.ros"]


def node_command(**parameters):
    words = [word for name, value in parameters.items() for word in ("-p", f"{name}:={value}")]
    return [*NODE, "--ros-args", *words]


@contextmanager
def running(command):
    process = subprocess.Popen(command)
    try:
        yield process
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    finally:
        process.kill()


def image(stamp, pixels, encoding):
    size = {"height": pixels.shape[0], "width": pixels.shape[1], "step": pixels[0].nbytes}
    data = array("B", pixels.tobytes())
    return Image(header=header(stamp, "optical"), encoding=encoding, data=data, **size)


class Bench:
    def __init__(self, topics, lossy=False):
        self.node = node = rclpy.create_node("bench")
        kinds = {INFO: CameraInfo, POSE: PoseStamped}
        quality = qos_profile_sensor_data if lossy else 30
        self.out = {t: node.create_publisher(kinds.get(t, Image), t, quality) for t in topics}
        self.violations, self.markers, self.statuses = [], [], []
        self.heard = [
            node.create_subscription(String, "/plausibility/violations", self._violation, 100),
            node.create_subscription(MarkerArray, "/plausibility/markers", self.markers.append, 10),
            node.create_subscription(DiagnosticArray, "/diagnostics", self._status, 10),
        ]

    def _violation(self, message):
        self.violations.append(json.loads(message.data))

    def _status(self, message):
        self.statuses.extend(message.status)

    def wait(self, condition, seconds=60):
        end = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < end, self.statuses[-1:]
            rclpy.spin_once(self.node, timeout_sec=0.02)

    def connect(self):
        self.wait(lambda: all(out.get_subscription_count() for out in self.out.values()))
        self.counts()

    def counts(self):
        """From the next diagnostics."""
        seen = len(self.statuses)
        self.wait(lambda: len(self.statuses) > seen)
        return {pair.key: float(pair.value) for pair in self.statuses[-1].values}

    def settled(self, sent):
        """The counts, once that many depth images are accounted for."""
        for _ in range(10):
            counts = self.counts()
            if sum(counts[fate] for fate in ("judged", "dropped", "refused", "unpaired")) >= sent:
                break
        return counts

    def reset(self):
        client = self.node.create_client(Trigger, "/plausibility/reset")
        assert client.wait_for_service(10)
        answer = client.call_async(Trigger.Request())
        self.wait(answer.done)
        return answer.result().success

    def play(self, frames, rate, mask_delay=0.2):
        """Depth must be in millimetres. Returns the rate that was reached."""
        start, masks, count = time.monotonic(), deque(), 0
        for count, frame in enumerate(frames, start=1):
            self._idle(start + (count - 1) / rate, masks)
            stamp, k = stamp_of(frame), frame.camera
            matrix = [k.fx, 0.0, k.cx, 0.0, k.fy, k.cy, 0.0, 0.0, 1.0]
            self.out[INFO].publish(CameraInfo(width=k.width, height=k.height, k=matrix))
            self.out[DEPTH].publish(image(stamp, frame.depth, "16UC1"))
            if RGB in self.out:
                self.out[RGB].publish(image(stamp, frame.rgb, "rgb8"))
            if POSE in self.out:
                pose = PoseStamped(header=header(stamp, "odom"))
                at, turn = pose.pose.position, pose.pose.orientation
                at.x, at.y, at.z = (float(row[3]) for row in frame.pose[:3])
                rotation = Rotation.from_matrix([row[:3] for row in frame.pose[:3]])
                turn.x, turn.y, turn.z, turn.w = rotation.as_quat()
                self.out[POSE].publish(pose)
            if MASK in self.out:
                masks.append((time.monotonic() + mask_delay, image(stamp, frame.mask, "mono8")))
        reached = (count - 1) / (time.monotonic() - start)
        self._idle(time.monotonic() + mask_delay + 0.01, masks)
        return reached

    def _idle(self, until, masks):
        while True:
            while masks and masks[0][0] <= time.monotonic():
                self.out[MASK].publish(masks.popleft()[1])
            if time.monotonic() >= until:
                return
            rclpy.spin_once(self.node, timeout_sec=0.005)


@contextmanager
def bench(*topics, lossy=False):
    rclpy.init()
    try:
        yield Bench((DEPTH, INFO, *topics), lossy)
    finally:
        rclpy.shutdown()
