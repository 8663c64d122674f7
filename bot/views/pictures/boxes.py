"""Matchboxes, each with a 3×3 board on its lid, set out in rows."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from bot.views.pictures.blocks import MARGIN, MEDIUM, ROOM, SMALL
from bot.views.pictures.canvas import CARD, GLOW, GOLD, MUTED, Canvas, Point, blend
from bot.views.pictures.page import TOP, brief, page
from bot.views.pictures.sheet import DrawnCup, Sheet
from engine.games.grid import CELLS

STRIKER = "#9c5b43"
EDGE = blend(STRIKER, CARD, 0.6)
# Lengths are in board squares.
BOX_WIDTH, BOX_HEIGHT, GAP = 3.9, 4.3, 0.16
COLUMNS = 2


@dataclass(frozen=True, slots=True)
class Lid:
    """Where a box's board lies on the canvas."""

    left: float
    top: float
    square: float

    def centre(self, square: str) -> Point:
        row, column = divmod(CELLS[square], 3)
        return self.left + (column + 0.5) * self.square, self.top + (row + 0.5) * self.square


def draw_shelf(
    sheet: Sheet, how_to_read: str, draw_lid: Callable[[Canvas, Lid, DrawnCup], None]
) -> bytes:
    square = ROOM / (COLUMNS * (BOX_WIDTH + GAP) - GAP)
    across, down = (BOX_WIDTH + GAP) * square, (BOX_HEIGHT + GAP) * square
    canvas = page(sheet, math.ceil(len(sheet.cups) / COLUMNS) * down, how_to_read)
    for number, cup in enumerate(sheet.cups):
        row, column = divmod(number, COLUMNS)
        lid = _draw_box(canvas, cup, MARGIN + column * across, TOP + row * down, square)
        draw_lid(canvas, lid, cup)
    return canvas.png()


def _draw_box(canvas: Canvas, cup: DrawnCup, left: float, top: float, square: float) -> Lid:
    right, bottom = left + BOX_WIDTH * square, top + BOX_HEIGHT * square
    fill, edge, line = (GLOW, GOLD, 0.09 * square) if cup.before else (CARD, EDGE, 0.03 * square)
    corner, middle = 0.16 * square, (left + right) / 2
    canvas.box((left, top, right, bottom), corner, fill, edge, line)
    lid = Lid(left + 0.5 * square, top + 0.52 * square, square)
    heading = top + 0.29 * square
    canvas.text((left + 0.2 * square, heading), cup.name, MEDIUM, bold=True, anchor="lm")
    if canvas.measure(cup.name, MEDIUM, bold=True) < 2.2 * square:
        at = (right - 0.2 * square, heading)
        canvas.text(at, f"move {cup.depth + 1}", SMALL, MUTED, anchor="rm")
    for n in range(3):
        along = (n + 0.5) * square
        canvas.text((lid.left - 0.22 * square, lid.top + along), "321"[n], SMALL, MUTED)
        canvas.text((lid.left + along, lid.top + 3.15 * square), "abc"[n], SMALL, MUTED)
    if note := _note(cup):
        canvas.pill((middle, bottom - 0.27 * square), note, SMALL)
    return lid


def _note(cup: DrawnCup) -> str | None:
    changes = [
        f"{move}: {brief(was)} → {brief(cup.beads[move])}" for move, was in cup.before.items()
    ]
    if len(changes) > 1:
        was, now = sum({**cup.beads, **cup.before}.values()), sum(cup.beads.values())
        return f"beads: {brief(was)} → {brief(now)}"
    return changes[0] if changes else "empty: it resigns" if cup.is_empty else None
