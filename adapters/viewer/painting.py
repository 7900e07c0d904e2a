"""Marks and captions, painted on pixels."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from textwrap import wrap
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

from .marks import INK, PAPER, WIDTH, Mark, Shape, Tag
from .pictures import Pixels

_BITS = 3  # of sub-pixel position
_DASH = 6  # pixels, on a picture 640 wide


def paint(pixels: Pixels, marks: Iterable[Mark]) -> None:
    zoom = max(pixels.shape[1] / 640, 0.6)
    for mark in marks:
        if isinstance(mark, Shape):
            _paint_shape(pixels, mark, zoom)
        else:
            _paint_tag(pixels, mark, zoom)


def caption_height(width: int) -> int:
    return 2 * round(2.6 * _caption_size(width))


def caption(width: int, clock: str, heading: str, colour: str, sentence: str) -> Pixels:
    """A strip to go under a picture."""
    strip, size = _caption(width, heading, colour, sentence).copy(), _caption_size(width)
    corner = (width - size // 2, size // 3)
    ImageDraw.Draw(strip).text(corner, clock, PAPER, _font(size), anchor="ra")
    return np.asarray(strip)


def _caption_size(width: int) -> int:
    return max(round(width / 44), 9)


@lru_cache(maxsize=4)
def _caption(width: int, heading: str, colour: str, sentence: str) -> Image.Image:
    size = _caption_size(width)
    strip = Image.new("RGB", (width, caption_height(width)), INK)
    label = _label(heading, colour, size)
    strip.paste(label, (size // 2, size // 4), label)
    glued = re.sub(r"(?<=\d) (?=[a-z/]{1,3}\b)", "\N{NO-BREAK SPACE}", _plain(sentence))  # units
    lines = wrap(glued, max(round(1.95 * width / size), 10), max_lines=3, placeholder=" …")
    for row, line in enumerate(lines):
        ImageDraw.Draw(strip).text(
            (size // 2, (1.65 + 1.13 * row) * size), _plain(line), PAPER, _font(size)
        )
    return strip


def _paint_shape(pixels: Pixels, shape: Shape, zoom: float) -> None:
    scale, colour = pixels.shape[1] / WIDTH, ImageColor.getrgb(shape.colour)
    lines = [np.reshape(stroke, (-1, 2)) * scale - 0.5 for stroke in shape.strokes]
    if shape.fill:
        everything = np.concatenate(lines)
        left, top = everything.min(0).clip(0).astype(int)
        right, bottom = (everything.max(0) + 2).clip(0).astype(int)
        patch = pixels[top:bottom, left:right]
        if patch.size:
            filled = patch.copy()
            cv2.fillPoly(filled, _fixed(line - (left, top) for line in lines), colour, shift=_BITS)
            patch[:] = cv2.addWeighted(filled, shape.fill, patch, 1 - shape.fill, 0)
    if not shape.width:
        return
    if shape.closed:
        lines = [np.concatenate([line, line[:1]]) for line in lines]
    if shape.dashed:
        lines = [dash for line in lines for dash in _dashes(line, _DASH * zoom)]
    points, width = _fixed(lines), max(int(shape.width * zoom), 1)
    if width > 1:
        cv2.polylines(pixels, points, False, ImageColor.getrgb(INK), width + 1, cv2.LINE_AA, _BITS)
    cv2.polylines(pixels, points, False, colour, width, cv2.LINE_AA, _BITS)


def _fixed(lines: Iterable[NDArray[Any]]) -> list[NDArray[Any]]:
    return [np.rint(line * (1 << _BITS)).astype(np.int32) for line in lines]


def _dashes(line: NDArray[Any], length: float) -> NDArray[Any]:
    along = np.concatenate([[0], np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()])
    ends = np.arange(0, along[-1], 2 * length)[:, None] + (0, 0.85 * length)
    return np.stack([np.interp(ends, along, line[:, axis]) for axis in (0, 1)], axis=-1)


def _paint_tag(pixels: Pixels, tag: Tag, zoom: float) -> None:
    label = _label(tag.text, tag.colour, round((16 if tag.layer == "findings" else 13) * zoom))
    (height, width), scale = pixels.shape[:2], pixels.shape[1] / WIDTH
    left = max(min(round(tag.x * scale - label.width / 2), width - label.width), 0)
    top = max(min(round(tag.y * scale), height) - label.height, 0)
    patch = pixels[top : top + label.height, left : left + label.width]
    if patch.size:
        image = Image.fromarray(patch)
        image.paste(label, (0, 0), label)
        patch[:] = np.asarray(image)


@lru_cache(maxsize=256)
def _label(text: str, colour: str, size: int) -> Image.Image:
    text, font = _plain(text).replace(" ", "  " if size < 14 else " "), _font(size)
    label = Image.new("RGBA", (round(font.getlength(text) + 0.7 * size), round(1.3 * size)))
    pen = ImageDraw.Draw(label)
    pen.rounded_rectangle((0, 0, label.width - 1, label.height - 1), size // 4, colour, INK)
    pen.text((label.width / 2, label.height / 2), text, INK, font, anchor="mm")
    return label


@lru_cache(maxsize=8)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _plain(text: str) -> str:
    """Pillow's own font has no accents or raised figures."""
    letters = unicodedata.normalize("NFKD", " ".join(text.split()))
    return "".join(c for c in letters if c.isprintable() and not unicodedata.combining(c))
