"""Pictures inside a page."""

from __future__ import annotations

from base64 import b64encode

import cv2

from .pictures import Pixels, resized

# From best to smallest: the longer side in pixels, and JPEG quality.
_LADDER = (
    (800, 85), (800, 72), (640, 65), (640, 50), (560, 42), (480, 38), (400, 34), (320, 30),
    (240, 25), (160, 20),
)  # fmt: skip


def data_url(pixels: Pixels, side: int, quality: int) -> str:
    if (longest := max(pixels.shape[:2])) > side:
        pixels = resized(pixels, max(pixels.shape[1] * side // longest, 1))
    settings = cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, 1
    _, content = cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), settings)
    return "data:image/jpeg;base64," + b64encode(content.tobytes()).decode()


class Thrift:
    """Encodes a run of pictures as well as an allowance of bytes for each will let it."""

    def __init__(self, allowance: int) -> None:
        self._allowance, self._saved, self._rung = allowance, 0, 0

    def __call__(self, pixels: Pixels, spent: int) -> str:
        """`spent` of this picture's allowance has gone on other things."""
        self._saved += self._allowance - spent
        url = data_url(pixels, *_LADDER[self._rung])
        while len(url) > self._saved and self._rung + 1 < len(_LADDER):
            self._rung += 1
            url = data_url(pixels, *_LADDER[self._rung])
        self._saved -= len(url)
        if self._rung and self._saved > 8 * self._allowance and len(url) + spent < self._allowance:
            self._rung -= 1
        return url
