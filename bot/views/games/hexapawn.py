from collections.abc import Sequence
from types import MappingProxyType

from bot.chat.screen import Rows, rows_of
from bot.chat.text import Text
from bot.views.games.base import Keypad, Piece, Route, Scene, Shelf, Square
from bot.views.games.grid import GridView, text_board
from bot.views.pictures.sheet import Sheet
from engine.game import Ending, Move
from engine.games.grid import SQUARES
from engine.games.hexapawn import Hexapawn, Pawns
from engine.learners.matchbox import Cup

# The variation selector keeps a phone from drawing the black pawn alone as an emoji.
PIECES = {"w": Piece("♙", "white pawn", 0), "b": Piece("♟\ufe0e", "black pawn", 1)}


class HexapawnView(GridView):
    game = Hexapawn()
    title = "Hexapawn"
    sides = MappingProxyType({"w": "White", "b": "Black"})
    pitch = "three pawns a side. Each time you win, it throws out a bad move."
    rules = (
        "Pawns step forward and capture diagonally. Reach the far row, or leave the other side "
        "no move, to win."
    )
    cups_pictured = 19
    how_to_tap = "Tap a pawn, then where it goes."

    def board(self, position: Pawns, last_move: Move | None) -> Text:
        return text_board(position.cells, last_move and last_move[-2:])

    def prompt(self, position: Pawns) -> str:
        if position.turn:
            return f"Your move. You are Black {PIECES['b'].mark}, moving down."
        return f"Your move. You are White {PIECES['w'].mark}, moving up."

    def ending(self, reason: Ending, winner: str, loser: str) -> str:
        return {
            Ending.FAR_ROW: f"{winner} reached the far row",
            Ending.ALL_CAPTURED: f"{winner} captured every pawn",
            Ending.NO_MOVE: f"{loser} had no move left",
        }[reason]

    def keypad(self, position: Pawns, button: Keypad) -> Rows:
        return rows_of([button(move, move) for move in self.game.moves(position)], widest=4)

    def group_of(self, move: Move) -> str:
        return f"From {move[:2]}"

    def squares(self, scene: Scene) -> Sequence[Square]:
        return [
            Square(cell // 3, cell % 3, SQUARES[cell], PIECES.get(pawn))
            for cell, pawn in enumerate(scene.position.cells)
        ]

    def route(self, position: Pawns, move: Move) -> Route:
        return move[:2], move[3:]

    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        ordered = sorted(cups, key=lambda cup: self.box_numbers[cup.key])
        return [
            Shelf("Boxes for moving second", [cup for cup in ordered if cup.depth % 2]),
            Shelf("Boxes for moving first", [cup for cup in ordered if not cup.depth % 2]),
        ]

    def draw(self, sheet: Sheet) -> bytes:
        from bot.views.pictures.hexapawn import draw_boxes

        return draw_boxes(sheet)
