"""The heading and the key around a sheet of cups, and the marks that the key explains."""

import io
from collections.abc import Callable, Mapping

from PIL import Image

from bot.chat.machine import Verdict
from bot.i18n import lazy
from bot.views.pictures.blocks import LARGE, MARGIN, ROOM, WIDTH, Block, compose, paragraph
from bot.views.pictures.canvas import FAINT, GLOW, GOLD, MUTED, WHITE, Canvas, Point, as_png
from bot.views.pictures.sheet import Sheet

TOP = 110
GREEN = "#1c7a45"
_UNITS = {
    # Translators: These four shorten a number on a bead, as in "12k". One or two letters at most.
    10**12: lazy("{count}T", context="short for millions of millions"),
    10**9: lazy("{count}G", context="short for thousands of millions"),
    10**6: lazy("{count}M", context="short for millions"),
    10**3: lazy("{count}k", context="short for thousands"),
}


def page(sheet: Sheet, body_height: float, *how_to_read: str) -> Canvas:
    """A canvas whose body runs from TOP for `body_height`, between the margins."""
    canvas = compose(
        [
            Block(TOP - MARGIN + body_height),
            paragraph(sheet.subtitle, bold=True),
            *(paragraph(meaning, icon=MARKS[name]) for name, meaning in sheet.key),
            *(paragraph(each, colour=MUTED) for each in how_to_read),
        ]
    )
    canvas.text((MARGIN, TOP / 2), sheet.title, LARGE, bold=True, anchor="lm", fit=ROOM)
    return canvas


def _swatch(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.box((x - 18, y - 18, x + 18, y + 18), 9, GLOW, GOLD, 5)


def _tick(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.disc(at, 21, GREEN)
    canvas.stroke([(x - 10, y + 1), (x - 3, y + 8), (x + 10, y - 8)], WHITE, 6)


def _cross(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.disc(at, 21, MUTED)
    for lean in (8, -8):
        canvas.stroke([(x - 8, y - lean), (x + 8, y + lean)], WHITE, 6)


MARKS: Mapping[str, Callable[[Canvas, Point], None]] = {
    "changed": _swatch,
    "best": lambda canvas, at: canvas.star(at, 21),
    Verdict.CRACKED: _tick,
    Verdict.LOST: _cross,
    Verdict.NONE: lambda _canvas, _at: None,
}


def stacked(upper: bytes, lower: bytes) -> bytes:
    """Two pages as one picture."""
    above, below = (Image.open(io.BytesIO(png)) for png in (upper, lower))
    both = Image.new("RGB", (WIDTH, above.height + 4 + below.height), FAINT)
    both.paste(above)
    both.paste(below, (0, above.height + 4))
    return as_png(both)


def brief(count: int, least: int = 10) -> str:
    """Short enough for a bead: in the largest unit of which it has at `least` so many."""
    for size, unit in _UNITS.items():
        if count >= least * size:
            return unit.format(count=count // size)
    return str(count)


def signed(change: int) -> str:
    return f"{'+' if change > 0 else '−'}{brief(abs(change))}"
