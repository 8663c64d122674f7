"""Matchboxes, each with a 3×3 board on its lid, set out in rows."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.i18n import _
from bot.views.pictures.blocks import LINE, MARGIN, MEDIUM, ROOM, SMALL, WIDTH
from bot.views.pictures.canvas import CARD, GLOW, GOLD, MUTED, Canvas, Point, blend
from bot.views.pictures.lettering import width_of, wrap
from bot.views.pictures.page import MARKS, TOP, brief, page
from bot.views.pictures.sheet import EMPTY_NOTE, DrawnCup, Sheet
from engine.games.grid import CELLS

STRIKER = "#9c5b43"
EDGE = blend(STRIKER, CARD, 0.6)
# Lengths are in board squares.
BOX_WIDTH, BOX_HEIGHT, GAP, HEADING_WIDTH = 3.9, 4.3, 0.16, 3.5
COLUMNS, MOST_LABELLED, LARGEST_SQUARE = 2, 4, 190
# In pixels, at a glance: between boxes, round a board, and above it.
SPACE, PADDING, HEADING = 12, 15, 54
# The room that a verdict's mark takes beside a name.
MARK = 44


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
    above = LINE * max(len(_name(cup, square)[1:]) for cup in sheet.cups)
    below = LINE * max(len(_note(cup, square)[1:]) for cup in sheet.cups)
    across, down = (BOX_WIDTH + GAP) * square, (BOX_HEIGHT + GAP) * square + above + below
    canvas = page(sheet, math.ceil(len(sheet.cups) / columns) * down, how_to_read)
    left = (WIDTH - columns * across + GAP * square) / 2
    for number, cup in enumerate(sheet.cups):
        row, column = divmod(number, columns)
        lid = _draw_box(canvas, cup, left + column * across, TOP + row * down, square, above, below)
        draw_lid(canvas, lid, cup)
    return canvas.png()


def _draw_at_a_glance(sheet: Sheet, how_to_read: str, glance: Glance) -> bytes:
    """Small boxes, without the names of their squares."""
    width = (ROOM + SPACE) / glance.columns - SPACE
    square = (width - 2 * PADDING) / 3
    names = [_small_name(cup, 3 * square) for cup in sheet.cups]
    above = HEADING + (max(map(len, names)) - 1) * LINE
    height = above + 3 * square + glance.below + PADDING
    rows = math.ceil(len(sheet.cups) / glance.columns)
    canvas = page(sheet, rows * (height + SPACE) + SPACE, how_to_read)
    for number, (cup, name) in enumerate(zip(sheet.cups, names, strict=True)):
        row, column = divmod(number, glance.columns)
        left, top = MARGIN + column * (width + SPACE), TOP + row * (height + SPACE)
        fill, edge, line = (GLOW, GOLD, 8) if cup.before else (CARD, EDGE, 3)
        canvas.box((left, top, left + width, top + height), 16, fill, edge, line)
        heading = top + above - HEADING / 2 + 2
        for up, words in enumerate(reversed(name)):
            canvas.text((left + PADDING, heading - up * LINE), words, SMALL, bold=True, anchor="lm")
        MARKS[cup.verdict](canvas, (left + width - PADDING - 18, heading))
        glance.draw_lid(canvas, Lid(left + PADDING, top + above, square), cup)
    return canvas.png()


def _small_name(cup: DrawnCup, room: float) -> list[str]:
    """The lines of its name, of which the last leaves room for a mark."""
    if width_of(cup.name, SMALL, bold=True) <= room - MARK:
        return [cup.name]
    *first, last = cup.name.split()
    return [*wrap(" ".join(first), SMALL, room, True), *wrap(last, SMALL, room - MARK, True)]


def _draw_box(
    canvas: Canvas,
    cup: DrawnCup,
    left: float,
    top: float,
    square: float,
    above: float,
    below: float,
) -> Lid:
    """`above` and `below` are the extra room for names and notes of more than one line."""
    right, bottom = left + BOX_WIDTH * square, top + BOX_HEIGHT * square + above + below
    fill, edge, line = (GLOW, GOLD, 0.09 * square) if cup.before else (CARD, EDGE, 0.03 * square)
    corner, middle = 0.16 * square, (left + right) / 2
    canvas.box((left, top, right, bottom), corner, fill, edge, line)
    lid = Lid(left + 0.5 * square, top + 0.52 * square + above, square)
    _draw_heading(canvas, cup, (left + 0.2 * square, top + 0.29 * square + above / 2), square)
    MARKS[cup.verdict](canvas, (right - 8, top + 8))
    for n in range(3):
        along = (n + 0.5) * square
        canvas.text((lid.left - 0.22 * square, lid.top + along), "321"[n], SMALL, MUTED)
        canvas.text((lid.left + along, lid.top + 3.15 * square), "abc"[n], SMALL, MUTED)
    if note := _note(cup, square):
        canvas.pill((middle, bottom - 0.27 * square - below / 2), "\n".join(note), SMALL)
    return lid


def _draw_heading(canvas: Canvas, cup: DrawnCup, at: Point, square: float) -> None:
    """Its name, and which move it is for if that fits beside it."""
    # Translators: Which move of the game a box is for. Very little room.
    room, move = HEADING_WIDTH * square, _("move {move}", context="on a box", move=cup.depth + 1)
    beside = width_of(move, SMALL) + SMALL
    if width_of(cup.name, SMALL, bold=True) <= room - beside:
        canvas.text((at[0] + room, at[1]), move, SMALL, MUTED, anchor="rm")
        room -= beside
    canvas.text(at, cup.name, MEDIUM, bold=True, anchor="lm", fit=room)


def _name(cup: DrawnCup, square: float) -> list[str]:
    return wrap(cup.name, SMALL, HEADING_WIDTH * square, bold=True)


def _note(cup: DrawnCup, square: float) -> list[str]:
    """The lines under its board, if any."""
    if len(cup.before) > 1:
        was, now = sum({**cup.beads, **cup.before}.values()), sum(cup.beads.values())
        # Translators: The number of beads in a box, before and after a game.
        note = _("beads: {before} → {after}", before=brief(was), after=brief(now))
    elif cup.before:
        [(move, was)] = cup.before.items()
        note = f"{move}: {brief(was)} → {brief(cup.beads[move])}"
    else:
        note = str(EMPTY_NOTE) if cup.is_empty else ""
    return wrap(note, SMALL, BOX_WIDTH * square - 1.5 * SMALL, bold=True)
