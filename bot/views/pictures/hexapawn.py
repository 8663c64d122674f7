"""Hexapawn's matchboxes: the position on the lid, with an arrow and a count for each move."""

import math

from bot.chat.machine import TALLEST_STACK, stack_height
from bot.i18n import _
from bot.views.pictures.boxes import Glance, Lid, draw_shelf
from bot.views.pictures.canvas import BEADS, GOLD, INK, WHITE, Canvas, Point
from bot.views.pictures.page import brief
from bot.views.pictures.sheet import DrawnCup, Sheet
from engine.games.grid import EMPTY, SQUARES
from engine.games.hexapawn import Hexapawn

LIGHT, DARK, RULED_OUT = "#f3e9d6", "#dfcdab", "#958c7d"
# The height of a line of beads under a small board.
TRAY = 56
# The right half of a pawn below its head, in squares from the centre.
PAWN = ((0.07, -0.08), (0.15, -0.04), (0.07, 0.0), (0.12, 0.17), (0.22, 0.23), (0.22, 0.3))


def draw_boxes(sheet: Sheet) -> bytes:
    how_to_read = _("An arrow is a move, and its number counts its beads. Grey moves have none.")
    lines = 2 if any(_beads_per_line(cup) < len(cup.beads) for cup in sheet.cups) else 1
    return draw_shelf(sheet, how_to_read, _draw_lid, Glance(4, _draw_small_lid, lines * TRAY))


def _draw_board(canvas: Canvas, lid: Lid, cup: DrawnCup) -> None:
    """The pawns, and an arrow for each move, thicker for more beads."""
    half = lid.square / 2
    for cell, piece in enumerate(Hexapawn().read_position(cup.key).cells):
        x, y = lid.centre(SQUARES[cell])
        canvas.box((x - half, y - half, x + half, y + half), 0, LIGHT if cell % 2 else DARK)
        if piece != EMPTY:
            _draw_pawn(canvas, (x, y), lid.square * 0.95, WHITE if piece == "w" else INK)
    for move, count in sorted(cup.beads.items(), key=lambda each: each[1]):
        line = 0.11 + 0.14 * stack_height(count, cup.most) / TALLEST_STACK if count else 0.05
        colour = _colours(cup)[move] if count else RULED_OUT
        start, tip = (0.36, 0.95) if "-" in move else (0.2, 0.9)
        canvas.arrow(_along(lid, move, start), _along(lid, move, tip), colour, line * lid.square)


def _draw_lid(canvas: Canvas, lid: Lid, cup: DrawnCup) -> None:
    _draw_board(canvas, lid, cup)
    for move in cup.beads:
        _draw_bead(canvas, cup, move, _along(lid, move, _bead_place(move, cup)), 0.23 * lid.square)


def _draw_small_lid(canvas: Canvas, lid: Lid, cup: DrawnCup) -> None:
    """Its beads lie under the board, where they hide no arrow."""
    _draw_board(canvas, lid, cup)
    per_line = min(_beads_per_line(cup), len(cup.beads))
    for number, move in enumerate(cup.beads):
        line, place = divmod(number, per_line)
        x = lid.left + 3 * lid.square * (place + 0.5) / per_line
        _draw_bead(canvas, cup, move, (x, lid.top + 3 * lid.square + (line + 0.6) * TRAY), 23)


def _beads_per_line(cup: DrawnCup) -> int:
    return 4 if max(cup.beads.values()) < 100 else 2


def _colours(cup: DrawnCup) -> dict[str, str]:
    return dict(zip(cup.beads, BEADS, strict=False))


def _draw_bead(canvas: Canvas, cup: DrawnCup, move: str, at: Point, radius: float) -> None:
    count = cup.beads[move]
    rim, edge = (1.24, GOLD) if move in cup.before else (1.08, WHITE)
    stretch = canvas.bead_label(radius, brief(count))[1]
    canvas.lozenge(at, radius * rim, stretch, edge)
    if count:
        canvas.bead(at, radius, _colours(cup)[move], brief(count))
    else:
        canvas.missing_bead(at, radius, "0")
    if move in cup.best:
        canvas.star((at[0] + stretch + 0.95 * radius, at[1] - 0.95 * radius), 0.75 * radius)


def _bead_place(move: str, cup: DrawnCup) -> float:
    """How far along its arrow a bead sits, clear of the pawns and of the other beads."""
    if "-" in move:
        return 1.1
    crossing = f"{move[3]}{move[1]}x{move[0]}{move[4]}"
    if crossing not in cup.beads:
        return 0.44
    # Long counts have no room side by side, so one goes past the crossing.
    is_long = max(cup.beads[move], cup.beads[crossing]) > 99
    return 0.74 if is_long and move > crossing else 0.26


def _draw_pawn(canvas: Canvas, at: Point, size: float, fill: str) -> None:
    x, y = at
    outline = [*PAWN, *((-dx, dy) for dx, dy in reversed(PAWN))]
    line = math.sqrt(size) / 4.5
    canvas.shape([(x + dx * size, y + dy * size) for dx, dy in outline], fill, INK, line)
    canvas.disc((x, y - 0.19 * size), 0.14 * size, fill, INK, line)


def _along(lid: Lid, move: str, share: float) -> Point:
    (x, y), (to_x, to_y) = lid.centre(move[:2]), lid.centre(move[3:])
    return x + (to_x - x) * share, y + (to_y - y) * share
