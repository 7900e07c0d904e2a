"""`python -m plausibility.adapters.ros [--ros-args -p NAME:=VALUE ...]`"""

from __future__ import annotations

import gc
import sys
from contextlib import suppress
from importlib.util import find_spec

from plausibility.errors import InputError


def main() -> int:
    if find_spec("rclpy") is None:
        print(
            "The node needs ROS 2, and rclpy cannot be imported. Install ROS 2, and run: "
            "source /opt/ros/$ROS_DISTRO/setup.bash",
            file=sys.stderr,
        )
        return 2
    import rclpy
    from rclpy.executors import ExternalShutdownException

    from .node import PlausibilityNode

    rclpy.init()
    try:
        node = PlausibilityNode()
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    gc.freeze()  # or a frame now and then would wait while all that is loaded is walked
    try:
        with suppress(KeyboardInterrupt, ExternalShutdownException):
            rclpy.spin(node)
    finally:
        node.destroy_node()
        rclpy.try_shutdown()
    return 0


if __name__ == "__main__":
    sys.exit(main())
