"""Decodes `sensor_msgs/Image` and `CompressedImage`, from rclpy, rospy or rosbags alike."""

from __future__ import annotations

import re
import struct
from typing import Any

import cv2
import numpy as np

from plausibility.compiled import Array
from plausibility.errors import InputError
from plausibility.inputs import MAX_SIDE

from ..images import read_depth, read_mask, read_rgb
from .rvl import decode_rvl

_NAMED = {
    f"{order}{bits}": f"{bits}UC{1 if order == 'mono' else len(order)}"
    for order in ("mono", "rgb", "bgr", "rgba", "bgra")
    for bits in (8, 16)
}
_PACKED = {  # OpenCV names a Bayer pattern by its second row
    "bayer_rggb8": ("8UC1", cv2.COLOR_BayerBG2RGB),
    "bayer_bggr8": ("8UC1", cv2.COLOR_BayerRG2RGB),
    "bayer_gbrg8": ("8UC1", cv2.COLOR_BayerGR2RGB),
    "bayer_grbg8": ("8UC1", cv2.COLOR_BayerGB2RGB),
    "yuv422": ("8UC2", cv2.COLOR_YUV2RGB_UYVY),
    "uyvy": ("8UC2", cv2.COLOR_YUV2RGB_UYVY),
    "yuv422_yuy2": ("8UC2", cv2.COLOR_YUV2RGB_YUY2),
    "yuyv": ("8UC2", cv2.COLOR_YUV2RGB_YUY2),
}
DEPTH_ENCODINGS = ("16UC1", "mono16", "32FC1", "64FC1")


def encoding_of(message: Any) -> str:
    """For a compressed image, that of the original; it may be just 'jpeg', or empty."""
    text = message.encoding if hasattr(message, "encoding") else message.format
    return str(text).partition(";")[0].strip()


def is_colour(encoding: str) -> bool:
    return encoding.startswith(("rgb", "bgr", "8UC3", "jp", "png")) or encoding in ("", *_PACKED)


def depth_of(message: Any) -> Array:
    """In the message's own type and unit: by convention, floats are metres and integers mm."""
    if hasattr(message, "encoding"):
        if message.encoding not in (*DEPTH_ENCODINGS, "32SC1"):
            raise InputError(
                f"depth is encoded as {message.encoding!r:.40}; give 16UC1 or 32FC1 measurements."
            )
        return _pixels(message)
    data = bytes(message.data)
    if "compressedDepth" not in message.format:
        codes = read_depth(data, "depth")
    elif "rvl" in message.format:
        codes = decode_rvl(data[12:])
    else:
        codes = read_depth(data[12:], "depth")
    if codes.dtype == np.uint8:
        raise InputError("depth was compressed to 8 bits. Use the compressedDepth transport.")
    if not message.format.startswith("32FC1; compressedDepth"):
        return codes
    _, a, b = struct.unpack("<iff", data[:12])
    with np.errstate(all="ignore"):
        return np.where(codes > 0, np.float32(a) / (codes - np.float32(b)), np.float32(0))


def mask_of(message: Any) -> Array:
    if not hasattr(message, "encoding"):
        codes = "compressedDepth" in message.format
        return depth_of(message) if codes else read_mask(bytes(message.data), "mask")
    labels = _pixels(message)
    return labels[..., 2::-1] if message.encoding.startswith("bgr") else labels


def rgb_of(message: Any) -> Array:
    if not hasattr(message, "encoding"):
        rgb = read_rgb(bytes(message.data), "colour")
        # Such a file was written from RGB by a library that takes BGR.
        return rgb[..., ::-1] if message.format.endswith("compressed rgb8") else rgb
    pixels, encoding = _pixels(message), message.encoding
    if pixels.dtype.kind != "u" or (pixels.shape[2:] == (2,) and encoding not in _PACKED):
        raise InputError(f"colour is encoded as {encoding!r}; give rgb8, bgr8 or mono8.")
    pixels = pixels if pixels.dtype == np.uint8 else (pixels >> 8).astype(np.uint8)
    if encoding == "rgb8":
        return pixels
    if encoding in _PACKED:
        conversion = _PACKED[encoding][1]
    elif pixels.ndim == 2:
        conversion = cv2.COLOR_GRAY2RGB
    else:  # plain 8UC3 comes from OpenCV, in its order
        conversion = cv2.COLOR_RGBA2RGB if encoding.startswith("rgb") else cv2.COLOR_BGR2RGB
    try:
        return cv2.cvtColor(pixels, conversion)
    except cv2.error:
        raise InputError(f"a {encoding} image cannot be {message.width} pixels wide.") from None


def _pixels(message: Any) -> Array:
    name = message.encoding
    form = re.fullmatch(
        r"(8[US]|16[US]|32[SF]|64F)C([1-4])", _PACKED.get(name, (_NAMED.get(name, name),))[0]
    )
    if not form:
        raise InputError(f"the encoding {name!r:.40} is not supported. Convert it with image_proc.")
    kind = {"U": "u", "S": "i", "F": "f"}[form[1][-1]]
    native, channels = np.dtype(f"{kind}{int(form[1][:-1]) // 8}"), int(form[2])
    height, width, step = int(message.height), int(message.width), int(message.step)
    data, used = np.frombuffer(message.data, np.uint8), width * channels * native.itemsize
    if not (0 < height <= MAX_SIDE and 0 < width <= MAX_SIDE):
        raise InputError(f"an image is {width}x{height}; the limit is 1 to {MAX_SIDE} a side.")
    if step < used or len(data) != step * height:
        raise InputError(
            f"a {width}x{height} {name} image has {len(data)} bytes and a step of {step}. "
            f"The step should be at least {used}, and the data a step for each row."
        )
    rows = np.ascontiguousarray(data.reshape(height, step)[:, :used])
    values = rows.view(native.newbyteorder(">" if message.is_bigendian else "<"))
    shape = (height, width) if channels == 1 else (height, width, channels)
    return values.astype(native, copy=False).reshape(shape)
