"""Contact sheets, for checking a scene by eye."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageDraw

from .take import Take

CAPTION = 14  # pixels


def contact_sheet(takes: Mapping[str, Take], columns: int = 8, width: int = 240) -> Image.Image:
    """A row of evenly spaced frames, each `width` pixels wide, under each take's title."""
    heights = [width * t.scene.camera.size[1] // t.scene.camera.size[0] for t in takes.values()]
    sheet = Image.new("RGB", (columns * width, sum(heights) + CAPTION * len(takes)), "white")
    pen, top = ImageDraw.Draw(sheet), 0
    for (title, take), height in zip(takes.items(), heights, strict=True):
        pen.text((2, top + 1), title, "black")
        top += CAPTION
        chosen = np.linspace(0, len(take.moments) - 1, columns).round().astype(int)
        excerpt = Take(take.scene, [take.moments[index] for index in chosen], take.played)
        for column, (time, rgb) in enumerate(zip(excerpt.times, excerpt.pictures(), strict=True)):
            sheet.paste(Image.fromarray(rgb).resize((width - 1, height)), (column * width, top))
            pen.text((column * width + 2, top), f"{time:.2f} s", "black")
        top += height
    return sheet
