"""Matchboxes, each with a 3×3 board on its lid, set out in rows."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.views.pictures.blocks import MARGIN, MEDIUM, ROOM, SMALL, WIDTH
from bot.views.pictures.canvas import CARD, GLOW, GOLD, MUTED, Canvas, Point, blend
from bot.views.pictures.page import MARKS, TOP, brief, page
from bot.views.pictures.sheet import DrawnCup, Sheet
from engine.games.grid import CELLS

STRIKER = "#9c5b43"
EDGE = blend(STRIKER, CARD, 0.6)
# Lengths are in board squares.
BOX_WIDTH, BOX_HEIGHT, GAP = 3.9, 4.3, 0.16
COLUMNS, MOST_LABELLED, LARGEST_SQUARE = 2, 4, 190
# In pixels, at a glance: between boxes, round a board, and above it.
SPACE, PADDING, HEADING = 12, 15, 54


@dataclass(frozen=True, slots=True)
class Lid:
    """Where a box's board lies on the canvas."""

    left: float
    top: float
    square: float

    def centre(self, square: str) -> Point:
        row, column = divmod(CELLS[square], 3)
        return self.left + (column + 0.5) * self.square, self.top + (row + 0.5) * self.square


DrawLid: TypeAlias = Callable[[Canvas, Lid, DrawnCup], None]


@dataclass(frozen=True, slots=True)
class Glance:
    """How a game's boxes are drawn when there are many."""

    columns: int
    draw_lid: DrawLid
    # The room that `draw_lid` needs under the board.
    below: float = 0


def draw_shelf(sheet: Sheet, how_to_read: str, draw_lid: DrawLid, glance: Glance) -> bytes:
    if len(sheet.cups) > MOST_LABELLED and not sheet.paired:
        return _draw_at_a_glance(sheet, how_to_read, glance)
    columns = min(len(sheet.cups), COLUMNS)
    square = min(ROOM / (columns * (BOX_WIDTH + GAP) - GAP), LARGEST_SQUARE)
    across, down = (BOX_WIDTH + GAP) * square, (BOX_HEIGHT + GAP) * square
    canvas = page(sheet, math.ceil(len(sheet.cups) / columns) * down, how_to_read)
    left = (WIDTH - columns * across + GAP * square) / 2
    for number, cup in enumerate(sheet.cups):
        row, column = divmod(number, columns)
        lid = _draw_box(canvas, cup, left + column * across, TOP + row * down, square)
        draw_lid(canvas, lid, cup)
    return canvas.png()


def _draw_at_a_glance(sheet: Sheet, how_to_read: str, glance: Glance) -> bytes:
    """Small boxes, without the names of their squares."""
    width = (ROOM + SPACE) / glance.columns - SPACE
    square = (width - 2 * PADDING) / 3
    height = HEADING + 3 * square + glance.below + PADDING
    rows = math.ceil(len(sheet.cups) / glance.columns)
    canvas = page(sheet, rows * (height + SPACE) + SPACE, how_to_read)
    for number, cup in enumerate(sheet.cups):
        row, column = divmod(number, glance.columns)
        left, top = MARGIN + column * (width + SPACE), TOP + row * (height + SPACE)
        fill, edge, line = (GLOW, GOLD, 8) if cup.before else (CARD, EDGE, 3)
        canvas.box((left, top, left + width, top + height), 16, fill, edge, line)
        heading = top + HEADING / 2 + 2
        canvas.text((left + PADDING, heading), cup.name, SMALL, bold=True, anchor="lm")
        MARKS[cup.verdict](canvas, (left + width - PADDING - 18, heading))
        glance.draw_lid(canvas, Lid(left + PADDING, top + HEADING, square), cup)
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
    MARKS[cup.verdict](canvas, (right - 8, top + 8))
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
