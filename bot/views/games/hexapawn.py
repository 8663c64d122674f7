from collections.abc import Mapping, Sequence
from types import MappingProxyType

from bot.chat.screen import Rows, rows_of
from bot.chat.text import Text
from bot.i18n import _, lazy, translated
from bot.views.games import endings
from bot.views.games.base import Keypad, Piece, Route, Scene, Shelf, Square
from bot.views.games.endings import ByWinner, Reason
from bot.views.games.grid import GridView, text_board
from bot.views.games.labels import from_square
from bot.views.pictures.sheet import Sheet
from engine.game import Ending, Move
from engine.games.grid import SQUARES
from engine.games.hexapawn import Hexapawn, Pawns
from engine.learners.matchbox import Cup

# The variation selector keeps a phone from drawing the black pawn alone as an emoji.
PIECES = {"w": Piece("♙", lazy("white pawn"), 0), "b": Piece("♟\ufe0e", lazy("black pawn"), 1)}
_REASONS: Mapping[Ending, Reason] = {
    Ending.FAR_ROW: ByWinner(
        # Translators: Why a game ended. It is given a capital unless it follows a colon.
        lazy("you reached the far row."),
        lazy("{who} reached the far row."),
        # Translators: "they" is one person, who has just been named.
        lazy("they reached the far row."),
    ),
    Ending.ALL_CAPTURED: ByWinner(
        lazy("you captured every pawn."),
        lazy("{who} captured every pawn."),
        # Translators: "they" is one person, who has just been named.
        lazy("they captured every pawn."),
    ),
    Ending.NO_MOVE: endings.NO_MOVE,
}


class HexapawnView(GridView):
    game = Hexapawn()
    title = translated("Hexapawn", context="game")
    sides = MappingProxyType({"w": lazy("White on {squares}"), "b": lazy("Black on {squares}")})
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("three pawns a side. Each time you win, it throws out a bad move.")
    rules = translated(
        "Pawns step forward and capture diagonally. Reach the far row, or leave the other side "
        "no move, to win."
    )
    cups_pictured = 19
    reasons = _REASONS
    how_to_tap = translated("Tap a pawn, then where it goes.")

    def board(self, position: Pawns, last_move: Move | None) -> Text:
        return text_board(position.cells, last_move and last_move[-2:])

    def prompt(self, position: Pawns) -> str:
        if position.turn:
            return _("Your move. You are Black {pawn}, moving down.", pawn=PIECES["b"].mark)
        return _("Your move. You are White {pawn}, moving up.", pawn=PIECES["w"].mark)

    def keypad(self, position: Pawns, button: Keypad) -> Rows:
        return rows_of([button(move, move) for move in self.game.moves(position)], widest=4)

    def group_of(self, move: Move) -> str:
        # Not translated: an id, which is in buttons that have been sent.
        return f"From {move[:2]}"

    def group_label(self, move: Move) -> str:
        return from_square(move[:2])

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
            Shelf(lazy("Boxes for moving second"), [cup for cup in ordered if cup.depth % 2]),
            Shelf(lazy("Boxes for moving first"), [cup for cup in ordered if not cup.depth % 2]),
        ]

    def draw(self, sheet: Sheet) -> bytes:
        from bot.views.pictures.hexapawn import draw_boxes

        return draw_boxes(sheet)
