"""Smooth shapes and text on paper, in the one style that all the pictures share."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from PIL import Image, ImageColor

from bot.views.pictures import masks
from bot.views.pictures.lettering import LEADING, least_size, width_of, wrap, write

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]

PAPER, CARD, WHITE = "#faf6ee", "#fffdf9", "#ffffff"
INK, MUTED, FAINT = "#26221c", "#6b6357", "#cfc6b6"
GOLD, GLOW, STAR = "#d98a00", "#fff0c2", "#ffd21f"
# Okabe and Ito's colour-blind-safe set comes first. Colour is never the only signal.
BEADS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56b4e9", "#f0e442"),
    *("#5b3f9e", "#8c5a2b", "#a3c940", "#3d3d3d"),
)


@lru_cache(maxsize=1024)
def blend(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` of the way to `other`."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def ink_on(colour: str) -> str:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 145 else WHITE


def as_png(image: Image.Image) -> bytes:
    """With a palette, which packs several times faster than full colour, and smaller."""
    if image.mode != "P":
        # One pixel in nine gives as good a palette, in a third of the time.
        sample = image.resize((image.width // 3, image.height // 3), Image.Resampling.NEAREST)
        palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
        image = image.quantize(palette=palette, dither=Image.Dither.NONE)
    image.save(file := io.BytesIO(), "PNG", compress_level=2)
    return file.getvalue()


class Canvas:
    """A picture being drawn. Text that would be too small for a phone is drawn larger."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = round(width), round(height)
        self.least_size = least_size(self.width)
        self._image = Image.new("RGB", (self.width, self.height), PAPER)

    def image(self) -> Image.Image:
        return self._image

    def png(self) -> bytes:
        return as_png(self._image)

    def measure(self, text: str, size: float, bold: bool = False) -> float:
        return width_of(text, max(size, self.least_size), bold)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = INK,
        *,
        bold: bool = False,
        anchor: str = "mm",
        fit: float | None = None,
    ) -> None:
        """Text wider than `fit` shrinks, as far as it can still be read, and then wraps."""
        if fit and (width := width_of(text, size, bold)) > fit:
            size *= fit / width
        lines = wrap(text, self.least_size, fit, bold) if fit else text.splitlines()
        size = max(size, self.least_size)
        above = {"a": 0, "m": 0.5}.get(anchor[1], 1) * (len(lines) - 1)
        for number, line in enumerate(lines):
            y = at[1] + (number - above) * size * LEADING
            write(self._image, (at[0], y), line, size, colour, bold, anchor)

    def box(
        self, box: Box, radius: float, fill: str | None, outline: str | None = None, line: float = 0
    ) -> None:
        if fill and not (radius or outline):
            # On whole pixels, so that no seam shows between two squares.
            left, top, right, bottom = map(round, box)
            self._image.paste(fill, (left, top, max(right, left + 1), max(bottom, top + 1)))
        else:
            self._fill_and_outline(masks.box, box, fill, outline, line, radius)

    def oval(self, box: Box, fill: str | None, outline: str | None = None, line: float = 0) -> None:
        self._fill_and_outline(masks.oval, box, fill, outline, line)

    def _fill_and_outline(
        self,
        shape: masks.Shape,
        box: Box,
        fill: str | None,
        outline: str | None,
        line: float,
        radius: float = 0,
    ) -> None:
        corners = (box[:2], box[2:])
        if fill:
            masks.paint(self._image, fill, shape, corners, 0, radius)
        if outline and line:
            masks.paint(self._image, outline, shape, corners, line, radius)

    def disc(
        self,
        at: Point,
        radius: float,
        fill: str | None,
        outline: str | None = None,
        line: float = 0,
    ) -> None:
        x, y = at
        self.oval((x - radius, y - radius, x + radius, y + radius), fill, outline, line)

    def stroke(self, points: Sequence[Point], colour: str, line: float) -> None:
        masks.paint(self._image, colour, masks.stroke, points, line)

    def shape(
        self, points: Sequence[Point], fill: str, outline: str | None = None, line: float = 0
    ) -> None:
        masks.paint(self._image, fill, masks.polygon, points)
        if outline:
            self.stroke([*points, points[0]], outline, line)

    def dashed_ring(self, at: Point, radius: float, colour: str, line: float) -> None:
        x, y = at
        corners = (x - radius, y - radius), (x + radius, y + radius)
        masks.paint(self._image, colour, masks.dashed_oval, corners, line)

    def arrow(self, start: Point, tip: Point, colour: str, line: float) -> None:
        """An arrow with a thin white edge, so that it shows against anything under it."""
        length = math.dist(start, tip)
        dx, dy = (tip[0] - start[0]) / length, (tip[1] - start[1]) / length
        head, wing = 7 + line * 1.4, 4 + line
        neck = (tip[0] - dx * head, tip[1] - dy * head)
        barbs = [(neck[0] - dy * side, neck[1] + dx * side) for side in (wing, -wing)]
        self.stroke([start, neck], WHITE, line + 3)
        self.shape([tip, *barbs], WHITE, WHITE, 3)
        self.stroke([start, neck], colour, line)
        self.shape([tip, *barbs], colour)

    def bead(self, at: Point, radius: float, colour: str, label: str) -> None:
        """A labelled bead, which stretches sideways if its label needs the room."""
        x, y = at
        size, stretch = self.bead_label(radius, label)
        self.lozenge(at, radius, stretch, blend(colour, INK, 0.3))
        self.lozenge((x - radius * 0.03, y - radius * 0.05), radius * 0.91, stretch, colour)
        if label:
            shine = (x - stretch - radius * 0.47, y - radius * 0.52)
            self.disc(shine, radius * 0.13, blend(colour, WHITE, 0.6))
            self.text(at, label, size, ink_on(colour), bold=True)

    def bead_label(self, radius: float, label: str) -> tuple[float, float]:
        """The size of a bead's label, and how far the bead must stretch each way to hold it."""
        size = max(radius * (1.1 if len(label) < 2 else 0.9), self.least_size)
        return size, max(self.measure(label, size, bold=True) / 2 - radius * 0.78, 0)

    def lozenge(self, at: Point, radius: float, stretch: float, fill: str) -> None:
        x, y = at
        self.box((x - radius - stretch, y - radius, x + radius + stretch, y + radius), radius, fill)

    def missing_bead(self, at: Point, radius: float, label: str) -> None:
        self.disc(at, radius, CARD)
        self.dashed_ring(at, radius, MUTED, max(radius / 10, 1.5))
        self.text(at, label, self.bead_label(radius, label)[0], MUTED)

    def star(self, at: Point, radius: float) -> None:
        reaches = [(radius * (0.45 if n % 2 else 1), n * math.pi / 5) for n in range(10)]
        points = [(at[0] + r * math.sin(turn), at[1] - r * math.cos(turn)) for r, turn in reaches]
        self.shape(points, STAR, INK, radius / 8)

    def pill(self, at: Point, text: str, size: float) -> None:
        """A line or more on a rounded ground."""
        (x, y), size, lines = at, max(size, self.least_size), text.splitlines()
        radius, widest = size * 0.7, max(self.measure(line, size, True) for line in lines)
        across = radius + max(widest - radius, 0) / 2
        down = radius + (len(lines) - 1) * size * LEADING / 2
        self.box((x - across, y - down, x + across, y + down), radius, INK)
        self.text(at, text, size, WHITE, bold=True)
