"""The heading, key and footer around a sheet of cups."""

import io

from PIL import Image

from bot.views.pictures.canvas import FAINT, GLOW, GOLD, INK, MUTED, Canvas
from bot.views.pictures.sheet import Sheet

WIDTH, MARGIN = 1920, 56
TOP, BOTTOM = 170, 124


def page(sheet: Sheet, body_height: float, how_to_read: str) -> Canvas:
    """A canvas whose body runs from TOP for `body_height`, between the margins."""
    canvas = Canvas(WIDTH, TOP + body_height + BOTTOM)
    room = WIDTH - 2 * MARGIN
    canvas.text((MARGIN, 64), sheet.title, 52, bold=True, anchor="lm", fit=room * 0.7)
    canvas.text((MARGIN, 124), sheet.subtitle, 30, MUTED, anchor="lm", fit=room * 0.65)
    if sheet.has_changes:
        right = WIDTH - MARGIN
        left = right - canvas.measure(sheet.change_key, 26) - 54
        canvas.box((left, 46, left + 38, 84), 9, GLOW, GOLD, 5)
        canvas.text((right, 65), sheet.change_key, 26, anchor="rm")
    if sheet.marked:
        key = "a best move (none: the position is lost)"
        canvas.star((WIDTH - MARGIN - canvas.measure(key, 26) - 34, 122), 21)
        canvas.text((WIDTH - MARGIN, 124), key, 26, anchor="rm")
    canvas.text((MARGIN, canvas.height - 86), how_to_read, 26, INK, anchor="lm", fit=room)
    canvas.text((MARGIN, canvas.height - 46), sheet.footer, 26, MUTED, anchor="lm", fit=room)
    return canvas


def stacked(upper: bytes, lower: bytes, keep_footer: bool = False) -> bytes:
    """Two pages as one picture."""
    pages = [Image.open(io.BytesIO(png)) for png in (upper, lower)]
    seam = pages[0].height - (0 if keep_footer else BOTTOM - 16)
    both = Image.new("RGB", (WIDTH, seam + 4 + pages[1].height), FAINT)
    both.paste(pages[0].crop((0, 0, WIDTH, seam)))
    both.paste(pages[1], (0, seam + 4))
    both.save(file := io.BytesIO(), "PNG", compress_level=4)
    return file.getvalue()


def brief(count: int) -> str:
    """Short enough for a bead. The exact counts are in the text."""
    for size, unit in ((10**12, "T"), (10**9, "G"), (10**6, "M"), (10**3, "k")):
        if count >= 10 * size:
            return f"{count // size}{unit}"
    return str(count)


def signed(change: int) -> str:
    return f"{'+' if change > 0 else '−'}{brief(abs(change))}"
