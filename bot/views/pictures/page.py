"""The heading, key and footer around a sheet of cups."""

import io

from PIL import Image

from bot.views.pictures.blocks import LARGE, MARGIN, ROOM, WIDTH, Block, compose, paragraph
from bot.views.pictures.canvas import FAINT, GLOW, GOLD, MUTED, Canvas, Point, as_png
from bot.views.pictures.sheet import Sheet

TOP = 110


def page(sheet: Sheet, body_height: float, how_to_read: str) -> Canvas:
    """A canvas whose body runs from TOP for `body_height`, between the margins."""
    notes = [Block(TOP - MARGIN + body_height), paragraph(sheet.subtitle, bold=True)]
    if sheet.has_changes:
        notes.append(paragraph(sheet.change_key, icon=_swatch))
    if sheet.marked:
        key = "a best move (none: the position is lost)"
        notes.append(paragraph(key, icon=lambda canvas, at: canvas.star(at, 21)))
    canvas = compose([*notes, paragraph(how_to_read), paragraph(sheet.footer, colour=MUTED)])
    canvas.text((MARGIN, TOP / 2), sheet.title, LARGE, bold=True, anchor="lm", fit=ROOM)
    return canvas


def _swatch(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.box((x - 18, y - 18, x + 18, y + 18), 9, GLOW, GOLD, 5)


def scale_of(sheet: Sheet, most_drawn: int) -> int:
    """How many beads one drawn bead stands for. It is the same for every cup on the sheet."""
    counts = (n for cup in sheet.cups for n in (*cup.beads.values(), *cup.before.values()))
    return max(-(-max(counts, default=1) // most_drawn), 1)


def scale_in_words(scale: int) -> str:
    return f" In every cup, one bead drawn stands for up to {scale:,}." if scale > 1 else ""


def stacked(upper: bytes, lower: bytes) -> bytes:
    """Two pages as one picture."""
    above, below = (Image.open(io.BytesIO(png)) for png in (upper, lower))
    both = Image.new("RGB", (WIDTH, above.height + 4 + below.height), FAINT)
    both.paste(above)
    both.paste(below, (0, above.height + 4))
    return as_png(both)


def brief(count: int) -> str:
    """Short enough for a bead. The exact counts are in the text."""
    for size, unit in ((10**12, "T"), (10**9, "G"), (10**6, "M"), (10**3, "k")):
        if count >= 10 * size:
            return f"{count // size}{unit}"
    return str(count)


def signed(change: int) -> str:
    return f"{'+' if change > 0 else '−'}{brief(abs(change))}"
