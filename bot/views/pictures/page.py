"""The heading, key and footer around a sheet of cups."""

from bot.views.pictures.canvas import GLOW, GOLD, INK, MUTED, Canvas
from bot.views.pictures.sheet import Sheet

WIDTH, MARGIN = 1920, 56
TOP, BOTTOM = 170, 124


def page(sheet: Sheet, body_height: float, how_to_read: str) -> Canvas:
    """A canvas whose body runs from TOP for `body_height`, between the margins."""
    canvas = Canvas(WIDTH, TOP + body_height + BOTTOM)
    room = WIDTH - 2 * MARGIN
    canvas.text((MARGIN, 64), sheet.title, 52, bold=True, anchor="lm", fit=room * 0.7)
    canvas.text((MARGIN, 124), sheet.subtitle, 30, MUTED, anchor="lm", fit=room * 0.7)
    if sheet.has_changes:
        right = WIDTH - MARGIN
        left = right - canvas.measure(sheet.change_key, 26) - 54
        canvas.box((left, 46, left + 38, 84), 9, GLOW, GOLD, 5)
        canvas.text((right, 65), sheet.change_key, 26, anchor="rm")
    canvas.text((MARGIN, canvas.height - 86), how_to_read, 26, INK, anchor="lm", fit=room)
    canvas.text((MARGIN, canvas.height - 46), sheet.footer, 26, MUTED, anchor="lm", fit=room)
    return canvas


def signed(change: int) -> str:
    return f"{change:+,}".replace("-", "−")
