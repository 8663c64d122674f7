"""Type that can be read on a phone: its least size, its width, its line breaks and its ink."""

from functools import lru_cache
from itertools import accumulate
from typing import TypeAlias

import uharfbuzz as hb
from PIL import Image

from bot.views.pictures.shaping import shaped
from bot.views.pictures.typefaces import EM
from engine.graphemes import graphemes

# In pixels: how wide a phone shows a picture, and the least type that can be read there.
PHONE_WIDTH, LEAST_TYPE = 360, 11
# From one line to the next, in sizes of the type.
LEADING = 1.25
# An anchor is two letters. These are how far along a line it is, and how far above the baseline.
_ACROSS = {"l": 0, "m": 0.5, "r": 1}
_UP = {"a": 0.928, "m": 0.346, "s": 0}
# The place of an image's corner, and the image.
_Placed: TypeAlias = tuple[tuple[int, int], Image.Image]


def least_size(picture_width: float) -> float:
    return LEAST_TYPE * picture_width / PHONE_WIDTH


def width_of(text: str, size: float, bold: bool = False) -> float:
    return shaped(text, bold).width * size


def wrap(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """Lines no wider than `room`. A word is broken only if it is wider than that by itself."""

    def fits(line: str) -> bool:
        return width_of(line, size, bold) <= room + 0.5 or len(graphemes(line)) < 2

    lines = []
    for rest in text.splitlines():
        while not fits(rest):
            anywhere = list(accumulate(map(len, graphemes(rest))))[-2::-1]
            spaces = (at for at in anywhere if rest[at] == " ")
            cut = next(at for at in (*spaces, *anywhere) if fits(rest[:at]))
            lines.append(rest[:cut].rstrip())
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return lines


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    size: float,
    colour: str,
    bold: bool = False,
    anchor: str = "la",
) -> None:
    """One line. Emoji keep their own colours."""
    left = round(at[0] - _ACROSS[anchor[0]] * width_of(text, size, bold))
    baseline = round(at[1] + _UP[anchor[1]] * size)
    for (x, y), raster in _rasters(text, size, bold):
        image.paste(colour if raster.mode == "L" else raster, (left + x, baseline + y), raster)


@lru_cache(maxsize=256)
def _rasters(text: str, size: float, bold: bool) -> list[_Placed]:
    """Each emoji, and then a mask of the rest, placed from the start of the baseline."""
    scale, outlines, emoji = size / EM, hb.RasterDraw(), []
    for font, number, x, y in shaped(text, bold).glyphs:
        placing = scale, 0, 0, -scale, x * size, -y * size
        if not font.face.has_color_layers:
            outlines.transform = placing
            outlines.draw_glyph(font, number)
            continue
        layers = hb.RasterPaint()
        layers.transform = placing
        if layers.set_glyph_extents(font.get_glyph_extents(number)):
            layers.paint_glyph(font, number)
            emoji.append(_as_image(layers.render(), "RGBA", "BGRa"))
    return [*emoji, _as_image(outlines.render(), "L", "L")]


def _as_image(raster: hb.RasterImage, mode: str, packed: str) -> _Placed:
    box = raster.extents
    image = Image.frombytes(mode, (box.width, box.height), raster.buffer, "raw", packed, box.stride)
    return (box.x_origin, box.y_origin), image
