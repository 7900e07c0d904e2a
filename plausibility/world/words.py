"""Everyday words for explanations."""

from __future__ import annotations

from colorsys import rgb_to_hsv

from ..report import Vector

_HUES = (
    (15, "red"), (42, "orange"), (70, "yellow"), (160, "green"), (195, "cyan"), (255, "blue"),
    (290, "purple"), (340, "pink"), (361, "red"),
)  # fmt: skip


def colour_name(colour: Vector | None) -> str:
    if colour is None:
        return ""
    hue, saturation, value = rgb_to_hsv(*colour)
    if value < 40:
        return "black"
    if saturation < 0.2:
        return "white" if value > 190 else "grey"
    name = next(name for end, name in _HUES if 360 * hue < end)
    return "brown" if name == "orange" and value < 150 else name


def metres(distance: float) -> str:
    return f"{distance:.1f} m" if distance >= 1 else f"{100 * distance:.{int(distance < 0.1)}f} cm"
