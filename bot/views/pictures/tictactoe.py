"""MENACE's matchboxes: the position on the lid, with a counted bead on each square it may take."""

from bot.chat.machine import TALLEST_STACK, stack_height
from bot.i18n import _
from bot.views.pictures.boxes import Glance, Lid, draw_shelf
from bot.views.pictures.canvas import BEADS, FAINT, GOLD, INK, Canvas
from bot.views.pictures.page import brief
from bot.views.pictures.sheet import DrawnCup, Sheet
from engine.games.grid import CELLS, SQUARES
from engine.games.tictactoe import TicTacToe


def draw_boxes(sheet: Sheet) -> bytes:
    return draw_shelf(
        sheet,
        _("A number counts that square's beads. A blank square shares those of its mirror image."),
        _draw_lid,
        Glance(3, _draw_lid),
    )


def _draw_lid(canvas: Canvas, lid: Lid, cup: DrawnCup) -> None:
    size = lid.square
    for n in (size, 2 * size):
        near, far = 0.05 * size, 2.95 * size
        canvas.stroke(
            [(lid.left + n, lid.top + near), (lid.left + n, lid.top + far)], FAINT, size / 22
        )
        canvas.stroke(
            [(lid.left + near, lid.top + n), (lid.left + far, lid.top + n)], FAINT, size / 22
        )
    for square, mark in zip(SQUARES, TicTacToe().read_position(cup.key).cells, strict=True):
        (x, y), reach = lid.centre(square), 0.24 * size
        if mark == "x":
            for lean in (reach, -reach):
                canvas.stroke([(x - reach, y - lean), (x + reach, y + lean)], INK, size / 9)
        elif mark == "o":
            canvas.disc((x, y), 0.32 * size, None, INK, size / 9)
    for move, count in cup.beads.items():
        (x, y), fullness = lid.centre(move), stack_height(count, cup.most) / TALLEST_STACK
        radius = (0.25 + 0.19 * fullness) * size
        if move in cup.before:
            stretch = canvas.bead_label(radius, brief(count))[1]
            canvas.lozenge((x, y), radius + 0.06 * size, stretch, GOLD)
        if count:
            canvas.bead((x, y), radius, BEADS[CELLS[move]], brief(count))
        else:
            canvas.missing_bead((x, y), radius, "0")
        if move in cup.best:
            canvas.star((x + 0.3 * size, y - 0.3 * size), 0.2 * size)
