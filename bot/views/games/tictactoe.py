from collections.abc import Sequence

from bot.chat.screen import Button, Rows, rows_of
from bot.chat.text import Text
from bot.views.games.base import Keypad, Shelf
from bot.views.games.grid import GridView, text_board
from bot.views.pictures.sheet import Sheet
from engine.game import Ending, Move, Seat
from engine.games.grid import EMPTY, SQUARES
from engine.games.tictactoe import MARKS, Marks, TicTacToe
from engine.learners.matchbox import Cup

BOXES_PER_PAGE = 24


class TicTacToeView(GridView):
    game = TicTacToe()
    title = "Tic-tac-toe"
    pitch = "against MENACE, the 304 matchboxes of 1961."
    rules = "Take turns to mark a square. Three in a line wins."
    twin = "turned or mirrored"
    # Michie's machine always opened.
    usual_seat = Seat.SECOND

    def board(self, position: Marks, last_move: Move | None) -> Text:
        return text_board(position.cells, last_move)

    def prompt(self, position: Marks) -> str:
        return f"Your move. You are {MARKS[position.turn].upper()}."

    def ending(self, reason: Ending, winner: str, loser: str) -> str:
        return f"{winner} made three in a line" if reason == Ending.LINE else "the board is full"

    def keypad(self, position: Marks, button: Keypad) -> Rows:
        grid: list[Button] = [
            button(square, square if mark == EMPTY else mark.upper())
            for square, mark in zip(SQUARES, position.cells, strict=True)
        ]
        return rows_of(grid, widest=3)

    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        ordered = sorted(cups, key=lambda cup: self.box_numbers[cup.key])
        if last := [cup for cup in ordered if cup.key in used[:BOXES_PER_PAGE]]:
            shelves = [Shelf("Boxes last used or changed", last)]
        else:
            shelves = [Shelf("The first boxes", [cup for cup in ordered if cup.depth in (0, 2)])]
        for depth in sorted({cup.depth for cup in cups}):
            boxes = [cup for cup in ordered if cup.depth == depth]
            starts = range(0, len(boxes), BOXES_PER_PAGE)
            shelves += [
                Shelf(f"Move {depth + 1}", boxes[at : at + BOXES_PER_PAGE], page, len(starts))
                for page, at in enumerate(starts, start=1)
            ]
        return shelves

    def draw(self, sheet: Sheet) -> bytes:
        from bot.views.pictures.tictactoe import draw_boxes

        return draw_boxes(sheet)
