from collections.abc import Sequence
from types import MappingProxyType

from bot.views.games.base import Shelf, in_pages
from bot.views.games.grid import GridView
from bot.views.games.lines import LineView
from bot.views.pictures.sheet import Sheet
from engine.games.tictactoe import TicTacToe
from engine.learners.matchbox import Cup

BOXES_PER_PAGE = 24


class TicTacToeView(LineView, GridView):
    game: TicTacToe = TicTacToe()
    title = "Tic-tac-toe"
    sides = MappingProxyType({"x": "X", "o": "O"})
    pitch = "against matchboxes that have to guess how to win."
    rules = "Take turns to mark a square. Three in a line wins."
    cups_pictured = 9
    twin = "turned or mirrored"
    twin_shapes = "the same shapes turned or mirrored"
    # Michie's machine always opened.
    usual_seat = TicTacToe.learners_seat.other

    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        ordered = sorted(cups, key=lambda cup: self.box_numbers[cup.key])
        if last := [cup for cup in ordered if cup.key in used[:BOXES_PER_PAGE]]:
            shelves = [Shelf("Last game", last)]
        else:
            shelves = [Shelf("First boxes", [cup for cup in ordered if cup.depth in (0, 2)])]
        for depth in sorted({cup.depth for cup in cups}):
            boxes = [cup for cup in ordered if cup.depth == depth]
            shelves += in_pages(f"Move {depth + 1}", boxes, BOXES_PER_PAGE)
        return shelves

    def draw(self, sheet: Sheet) -> bytes:
        from bot.views.pictures.tictactoe import draw_boxes

        return draw_boxes(sheet)
