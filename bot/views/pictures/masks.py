"""Shapes with smooth edges, each painted through a mask of its own.

Pillow draws hard edges, so a mask is drawn larger and then shrunk. That costs far less than doing
the same to a whole picture, and a small shape such as a bead is only ever drawn once.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, floor
from typing import TypeAlias

from PIL import Image, ImageDraw

Point: TypeAlias = tuple[float, float]
_Points: TypeAlias = tuple[tuple[int, int], ...]
# Is given a pen, the shape's points, its line's width (0 to fill it), and its corners' radius.
Shape: TypeAlias = Callable[[ImageDraw.ImageDraw, _Points, int, int], None]

OVERSAMPLE, SOLID = 2, 255
# In pixels. Larger masks are seldom used twice, and would fill a worker's memory.
LARGEST_KEPT = 20_000


def paint(
    image: Image.Image,
    colour: str,
    shape: Shape,
    points: Sequence[Point],
    line: float = 0,
    radius: float = 0,
) -> None:
    xs, ys = zip(*points, strict=True)
    spare = ceil(line / 2) + 1
    left, top = floor(min(xs)) - spare, floor(min(ys)) - spare
    size = ceil(max(xs)) + spare - left, ceil(max(ys)) + spare - top
    within = tuple((_scaled(x - left), _scaled(y - top)) for x, y in points)
    make = _kept_mask if size[0] * size[1] <= LARGEST_KEPT else _mask
    image.paste(colour, (left, top), make(shape, size, within, _scaled(line), _scaled(radius)))


def box(pen: ImageDraw.ImageDraw, corners: _Points, line: int, radius: int) -> None:
    pen.rounded_rectangle(corners, radius, None if line else SOLID, SOLID, line)


def oval(pen: ImageDraw.ImageDraw, corners: _Points, line: int, _radius: int) -> None:
    pen.ellipse(corners, None if line else SOLID, SOLID, line)


def dashed_oval(pen: ImageDraw.ImageDraw, corners: _Points, line: int, _radius: int) -> None:
    for angle in range(0, 360, 36):
        pen.arc(corners, angle, angle + 22, SOLID, line)


def polygon(pen: ImageDraw.ImageDraw, points: _Points, _line: int, _radius: int) -> None:
    pen.polygon(points, SOLID)


def stroke(pen: ImageDraw.ImageDraw, points: _Points, line: int, _radius: int) -> None:
    pen.line(points, SOLID, line, "curve")
    for end in (points[0], points[-1]):
        pen.circle(end, max(line / 2 - 0.6, 0), SOLID)


def _scaled(length: float) -> int:
    return round(length * OVERSAMPLE)


def _mask(
    shape: Shape, size: tuple[int, int], points: _Points, line: int, radius: int
) -> Image.Image:
    large = Image.new("L", (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE))
    shape(ImageDraw.Draw(large), points, line, radius)
    return large.reduce(OVERSAMPLE)


_kept_mask = lru_cache(maxsize=512)(_mask)
