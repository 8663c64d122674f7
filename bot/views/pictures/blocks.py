"""A picture as blocks, one under another, so that wrapped text pushes down what follows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import Image

from bot.views.pictures.canvas import INK, MUTED, PAPER, Canvas, Point, as_png
from bot.views.pictures.lettering import LEADING, least_size, wrap

WIDTH, MARGIN = 1080, 30
ROOM = WIDTH - 2 * MARGIN
# Sizes of type, and the height of a line of the smallest.
SMALL, MEDIUM, LARGE = least_size(WIDTH), 38, 46
LINE = SMALL * LEADING


@dataclass(frozen=True, slots=True)
class Block:
    height: float
    # Is given the canvas, and how far down it the block begins.
    draw: Callable[[Canvas, float], None] = lambda _canvas, _top: None


def paragraph(
    text: str,
    size: float = SMALL,
    colour: str = INK,
    bold: bool = False,
    icon: Callable[[Canvas, Point], None] | None = None,
) -> Block:
    """Wrapped between the margins, after an `icon` if it is part of a key. No text, no height."""
    indent = 56 if icon else 0
    lines, step = wrap(text, size, ROOM - indent, bold), size * LEADING

    def draw(canvas: Canvas, top: float) -> None:
        if icon:
            icon(canvas, (MARGIN + 20, top + step / 2))
        for number, line in enumerate(lines):
            at = (MARGIN + indent, top + (number + 0.5) * step)
            canvas.text(at, line, size, colour, bold=bold, anchor="lm")

    return Block(len(lines) * step + 10 * bool(lines), draw)


def heading(title: str, subtitle: str) -> list[Block]:
    return [paragraph(title, LARGE, bold=True), paragraph(subtitle, colour=MUTED), Block(12)]


def compose(blocks: Sequence[Block]) -> Canvas:
    canvas = Canvas(WIDTH, sum(block.height for block in blocks) + 2 * MARGIN)
    top = float(MARGIN)
    for block in blocks:
        block.draw(canvas, top)
        top += block.height
    return canvas


def png_of(strips: Sequence[Sequence[Block]]) -> bytes:
    """Composes one strip at a time, and clips each to its own height."""
    heights = [round(sum(block.height for block in strip)) for strip in strips]
    picture, top = Image.new("RGB", (WIDTH, sum(heights) + 2 * MARGIN), PAPER), MARGIN
    for strip, height in zip(strips, heights, strict=True):
        picture.paste(compose(strip).image().crop((0, MARGIN, WIDTH, MARGIN + height)), (0, top))
        top += height
    return as_png(picture)
