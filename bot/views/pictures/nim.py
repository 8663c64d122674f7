"""Nim's cups: one for each pile, holding a column of numbered beads for each take."""

import math
from collections.abc import Sequence

from bot.views.pictures.canvas import BEADS, CARD, FAINT, GLOW, GOLD, INK, MUTED, Canvas, blend
from bot.views.pictures.page import MARGIN, TOP, WIDTH, brief, page, signed
from bot.views.pictures.sheet import DrawnCup, Sheet

# Lengths are in bead widths.
COLUMN, WALL, GAP = 1.12, 0.5, 0.42
STACK, HEADROOM, LABEL = 4.6, 1.0, 1.45
ROW = HEADROOM + STACK + LABEL
# Past this many, a column is drawn to scale instead of bead by bead.
TALLEST = 16


def draw_cups(sheet: Sheet) -> bytes:
    rows = _rows(sheet.cups)
    bead = (WIDTH - 2 * MARGIN) / max(map(_row_width, rows))
    canvas = page(
        sheet,
        len(rows) * ROW * bead,
        "It opens the cup for the pile in front of it, draws a bead, and takes that many. "
        "×3 means three beads of that number.",
    )
    for number, row in enumerate(rows):
        spare = (WIDTH - 2 * MARGIN - _row_width(row) * bead) / len(row)
        left = MARGIN + spare / 2
        for cup in row:
            _draw_cup(canvas, cup, left, TOP + number * ROW * bead, bead)
            left += (_width(cup) + GAP) * bead + spare
    return canvas.png()


def _width(cup: DrawnCup) -> float:
    return max(len(cup.beads), 1.5) * COLUMN + 2 * WALL


def _row_width(row: Sequence[DrawnCup]) -> float:
    return sum(_width(cup) + GAP for cup in row) - GAP


def _rows(cups: Sequence[DrawnCup]) -> list[list[DrawnCup]]:
    """In order, in rows of nearly equal width that together make a landscape page."""
    total = _row_width(cups)
    count = max(round(math.sqrt(total / ROW * 0.52)), 1)
    rows: list[list[DrawnCup]] = [[] for _ in range(count)]
    used = 0.0
    for cup in cups:
        rows[min(int((used + _width(cup) / 2) / total * count), count - 1)].append(cup)
        used += _width(cup) + GAP
    return rows


def _draw_cup(canvas: Canvas, cup: DrawnCup, left: float, top: float, bead: float) -> None:
    right, floor = left + _width(cup) * bead, top + (HEADROOM + STACK + 0.25) * bead
    rim, taper, middle = top + 0.2 * bead, 0.3 * bead, (left + right) / 2
    fill, edge, line = (GLOW, GOLD, 0.1 * bead) if cup.before else (CARD, FAINT, 0.05 * bead)
    shadow = (left + taper / 2, floor - 0.12 * bead, right - taper / 2, floor + 0.2 * bead)
    canvas.oval(shadow, blend(FAINT, CARD, 0.5))
    outline = [(left, rim), (right, rim), (right - taper, floor), (left + taper, floor)]
    canvas.shape(outline, fill, edge, line)
    lip = (left - 0.1 * bead, rim - 0.11 * bead, right + 0.1 * bead, rim + 0.11 * bead)
    canvas.box(lip, 0.11 * bead, edge)
    name = f"{cup.name}: empty" if cup.is_empty else cup.name
    canvas.text((middle, floor + 0.62 * bead), name, 0.56 * bead, bold=True, fit=right - left)

    most = max(*cup.beads.values(), *cup.before.values(), 1)
    for number, move in enumerate(cup.beads):
        x = middle + (number - (len(cup.beads) - 1) / 2) * COLUMN * bead
        _draw_column(canvas, cup, move, (x, floor - 0.62 * bead), bead, most)


def _draw_column(
    canvas: Canvas, cup: DrawnCup, move: str, base: tuple[float, float], bead: float, most: int
) -> None:
    count, before = cup.beads[move], cup.before.get(move, cup.beads[move])
    # One scale for the whole cup, so that heights compare as the chances do.
    shown, was, tallest = (math.ceil(n * min(TALLEST / most, 1)) for n in (count, before, most))
    step = min(0.98, (STACK - 1.15) / max(tallest - 1, 1)) * bead
    x, y = base
    for level in reversed(range(shown, max(was, 1))):
        canvas.missing_bead((x, y - level * step), 0.46 * bead, move)
    for level in range(shown):
        at = (x, y - level * step)
        if level >= was:
            canvas.disc(at, 0.56 * bead, GOLD)
        label = move if step > 0.7 * bead or level == shown - 1 else ""
        canvas.bead(at, 0.48 * bead, BEADS[int(move) - 1], label)
    above = (x, y - (max(shown, was, 1) - 1) * step - 0.9 * bead)
    canvas.text(
        above, f"×{brief(count)}", 0.42 * bead, INK if count else MUTED, bold=True, fit=1.05 * bead
    )
    if move in cup.best:
        canvas.star((x, y + 0.58 * bead), 0.34 * bead)
    if count != before:
        rim = y - (HEADROOM + STACK - 0.57) * bead
        canvas.pill((x, rim), signed(count - before), 0.42 * bead, fit=COLUMN * bead)
