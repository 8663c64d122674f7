"""Nim's cups: one for each pile, holding a column of numbered beads for each take."""

from bot.views.pictures.blocks import MARGIN, MEDIUM, ROOM, SMALL
from bot.views.pictures.canvas import (
    BEADS,
    CARD,
    FAINT,
    GLOW,
    GOLD,
    INK,
    MUTED,
    Canvas,
    Point,
    blend,
)
from bot.views.pictures.page import TOP, brief, page, scale_in_words, scale_of, signed
from bot.views.pictures.sheet import DrawnCup, Sheet, in_rows, share_of_row

BEAD, COLUMN, WALL, GAP = 30, 97, 24, 12
# From the top of a row: the rim and its badges, the stacks and their counts, the cup's name.
HEADROOM, STACK, LABEL = 78, 208, 72
ROW = HEADROOM + STACK + LABEL
# Past this many, columns are drawn to scale instead of bead by bead.
TALLEST = 16
AS_NEW = (
    " “As new”: no game has changed it. It opens a cup only on its own turn, so moving second "
    "leaves the starting cup as new."
)


def draw_cups(sheet: Sheet) -> bytes:
    rows, scale = in_rows(sheet.cups, share_of_row, sheet.paired), scale_of(sheet, TALLEST)
    most = max((_most(cup) for cup in sheet.cups), default=1)
    step = min(2 * BEAD, (STACK - 2 * BEAD - 48) / max(-(-most // scale) - 1, 1))
    canvas = page(
        sheet,
        len(rows) * ROW,
        "It draws a bead from its pile's cup, and takes that many. ×3 means three such beads."
        + scale_in_words(scale)
        + AS_NEW * any(cup.as_new for cup in sheet.cups),
    )
    for number, row in enumerate(rows):
        spare = (ROOM + GAP - sum(_width(cup) + GAP for cup in row)) / len(row)
        left = MARGIN + spare / 2
        for cup in row:
            floor = TOP + number * ROW + HEADROOM + STACK
            _draw_cup(canvas, cup, left, floor)
            for column, move in enumerate(cup.beads):
                x = left + _width(cup) / 2 + (column - (len(cup.beads) - 1) / 2) * COLUMN
                _draw_column(canvas, cup, move, (x, floor - BEAD - 12), scale, step)
                _draw_change(canvas, cup, move, (x, floor - STACK - HEADROOM + 24))
            left += _width(cup) + GAP + spare
    return canvas.png()


def _most(cup: DrawnCup) -> int:
    return max(*cup.beads.values(), *cup.before.values(), 1)


def _width(cup: DrawnCup) -> float:
    return max(len(cup.beads), 2) * COLUMN + 2 * WALL


def _draw_cup(canvas: Canvas, cup: DrawnCup, left: float, floor: float) -> None:
    right, rim, taper = left + _width(cup), floor - STACK - HEADROOM + 24, 20
    fill, edge, line = (GLOW, GOLD, 8) if cup.before else (CARD, FAINT, 4)
    canvas.oval((left + 8, floor - 8, right - 8, floor + 13), blend(FAINT, CARD, 0.5))
    outline = [(left + 6, rim), (right - 6, rim), (right - taper, floor), (left + taper, floor)]
    canvas.shape(outline, fill, edge, line)
    canvas.box((left, rim - 7, right, rim + 7), 7, edge)
    name = f"{cup.name}: empty" if cup.is_empty else cup.name
    name = f"{name}: as new" if cup.as_new else name
    room = max(right - left + GAP, canvas.measure(name, SMALL, bold=True))
    canvas.text(((left + right) / 2, floor + 40), name, MEDIUM, bold=True, fit=room)


def _draw_column(
    canvas: Canvas, cup: DrawnCup, move: str, base: Point, scale: int, step: float
) -> None:
    count, (x, y) = cup.beads[move], base
    shown, was = (-(-n // scale) for n in (count, cup.before.get(move, count)))
    for level in reversed(range(shown, max(was, 1))):
        canvas.missing_bead((x, y - level * step), BEAD - 1, "" if level else move)
    for level in range(shown):
        at = (x, y - level * step)
        if level >= was:
            canvas.disc(at, BEAD + 6, GOLD)
        canvas.bead(at, BEAD, BEADS[int(move) - 1], move if level == shown - 1 else "")
    # Four figures fill a column's width by themselves.
    total = brief(count) if len(brief(count)) > 3 else f"×{brief(count)}"
    above = (x, y - (max(shown, was, 1) - 1) * step - BEAD - 26)
    canvas.text(above, total, SMALL, INK if count else MUTED, bold=len(total) < 4)
    if move in cup.best:
        canvas.star((x, y + BEAD + 9), 21)


def _draw_change(canvas: Canvas, cup: DrawnCup, move: str, rim: Point) -> None:
    """A badge on the rim. If the cup's are wider than its columns, every other one hangs lower."""
    badges = {each: signed(cup.beads[each] - was) for each, was in cup.before.items()}
    if move in badges:
        lower = max(map(len, badges.values())) > 3 and int(move) % 2 == 0
        canvas.pill((rim[0], rim[1] + 48 * lower), badges[move], SMALL)
