"""How a segmenter feeds the node: a label image and class names, stamped like its input.

python examples/ros_segmenter.py --ros-args -r image:=/camera/color/image_raw
"""

import json
from array import array
from contextlib import suppress

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from sensor_msgs.msg import Image
from std_msgs.msg import String

from plausibility.adapters.masks import from_stack
from plausibility.adapters.ros.images import rgb_of


def segment(rgb):
    """Finds a red ball. With a network, this is `from_ultralytics(model(bgr)[0], rgb.shape)`."""
    red = rgb[..., 0] // 2 > rgb[..., 1:].max(axis=2)
    return from_stack([red], rgb.shape, names=["ball"])


class Segmenter(Node):
    def __init__(self):
        super().__init__("segmenter")
        self.labels = self.create_publisher(Image, "~/labels", 10)
        self.names = self.create_publisher(String, "~/names", 10)
        self.create_subscription(Image, "image", self.on_image, 2)

    def on_image(self, image):
        mask, names = segment(rgb_of(image))
        stamp = {"sec": image.header.stamp.sec, "nanosec": image.header.stamp.nanosec}
        self.names.publish(String(data=json.dumps({"stamp": stamp, "names": names})))
        self.labels.publish(
            Image(
                header=image.header,  # the input's stamp and frame, never the time of publishing
                height=mask.shape[0],
                width=mask.shape[1],
                encoding="mono16",
                step=2 * mask.shape[1],
                data=array("B", mask.astype("<u2").tobytes()),
            )
        )


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Segmenter())
