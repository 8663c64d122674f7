from collections.abc import Sequence
from types import MappingProxyType

from bot.i18n import lazy, translated
from bot.views.games.base import Shelf, Twin, in_pages
from bot.views.games.grid import GridView
from bot.views.games.lines import LineView
from bot.views.pictures.sheet import Sheet
from engine.games.tictactoe import TicTacToe
from engine.learners.matchbox import Cup

BOXES_PER_PAGE = 24


class TicTacToeView(LineView, GridView):
    game: TicTacToe = TicTacToe()
    title = translated("Tic-tac-toe", context="game")
    # Translators: Never shown: other names that people type for this game, with commas between.
    other_names = translated("noughts and crosses", context="typed")
    sides = MappingProxyType({"x": lazy("X on {squares}"), "o": lazy("O on {squares}")})
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("against matchboxes that have to guess how to win.")
    rules = translated("Take turns to mark a square. Three in a line wins.")
    cups_pictured = 9
    twin = Twin.TURNED
    # Michie's machine always opened.
    usual_seat = TicTacToe.learners_seat.other

    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        ordered = sorted(cups, key=lambda cup: self.box_numbers[cup.key])
        if last := [cup for cup in ordered if cup.key in used[:BOXES_PER_PAGE]]:
            shelves = [Shelf(lazy("Last game"), last)]
        else:
            shelves = [Shelf(lazy("First boxes"), [cup for cup in ordered if cup.depth in (0, 2)])]
        for depth in sorted({cup.depth for cup in cups}):
            boxes = [cup for cup in ordered if cup.depth == depth]
            # Translators: The boxes for the game's first move, its third, and so on.
            shelves += in_pages(lazy("Move {number}", number=depth + 1), boxes, BOXES_PER_PAGE)
        return shelves

    def draw(self, sheet: Sheet) -> bytes:
        from bot.views.pictures.tictactoe import draw_boxes

        return draw_boxes(sheet)
