from collections.abc import Mapping, Sequence
from itertools import product

from bot.chat.board import Layout, Trace
from bot.chat.screen import Rows, rows_of
from bot.chat.text import Part, Text, block, inline, lines
from bot.views.games.base import GameView, Keypad, Piece, Route, Scene, Square
from bot.views.games.lines import DRAW_DEEDS, DRAW_LABELS
from bot.views.words import count
from engine.game import SEATS, Ending, Move, Seat
from engine.games.checkers import QUIET_LIMIT, Checkers, Draughts
from engine.games.checkers.bitboard import jumpers, mask, squares
from engine.games.checkers.notation import COLOURS, from_black, options

GAME = Checkers()
# By seat: a man, then a king.
PIECES = (
    (Piece("⚫", "black man", 0), Piece("♚", "black king", 0)),
    (Piece("⚪", "white man", 1), Piece("♔", "white king", 1)),
)


class CheckersView(GameView):
    title = "Checkers"
    pitch = "against a machine that learns what each square is worth."
    rules = (
        "Men step diagonally forward, and are crowned on the far row. If you can jump, you must. "
        "A side with no move loses."
    )
    takes_position = pictured = True
    layout = Layout.CHEQUERED

    def board(self, position: Draughts, last_move: Move | None) -> Text:
        black, white, kings = from_black(position.board, position.turn)

        def square(number: int) -> str:
            bit = mask(number)
            letter = "b" if bit & black else "w" if bit & white else "·"
            return f"{number:>2}{letter.upper() if bit & kings else letter}"

        rows = (
            "   " * (1 - row % 2) + "   ".join(square(4 * row + n) for n in range(1, 5))
            for row in range(8)
        )
        return lines(block(rows), "b is Black and w is White. Capitals are kings.")

    def prompt(self, position: Draughts) -> str:
        if position.offer:
            return "A draw is on offer. Do you accept?"
        must = " You must jump." if jumpers(position.board) else ""
        left = (QUIET_LIMIT - len(position.trail) + 1) // 2
        warning = f" A draw in {count(left, 'move')}, unless a man moves or a piece is taken."
        return f"Your move. You are {COLOURS[position.turn]}.{must}{warning * (left <= 10)}"

    def ending(self, reason: Ending, winner: str, loser: str) -> str:
        return {
            Ending.ALL_CAPTURED: f"{winner} took every piece",
            Ending.NO_MOVE: f"{loser} had no move left",
            Ending.AGREED: "both sides agreed",
            Ending.REPETITION: "the same position came up three times",
            Ending.NO_PROGRESS: "40 moves each went by with no capture and no man moved",
        }[reason]

    def label(self, move: Move) -> str:
        return DRAW_LABELS.get(move, move)

    def did(self, move: Move) -> str:
        return DRAW_DEEDS.get(move) or super().did(move)

    def keypad(self, position: Draughts, button: Keypad) -> Rows:
        moves = GAME.moves(position)
        return rows_of(
            [button(move, self.label(move)) for move in moves], 4 if len(moves) <= 16 else 5
        )

    def group_of(self, move: Move) -> str:
        return f"From {move.replace('x', '-').partition('-')[0]}"

    def squares(self, scene: Scene) -> Sequence[Square]:
        *sides, kings = from_black(scene.position.board, scene.position.turn)

        def square(row: int, column: int) -> Square:
            if row % 2 == column % 2:
                return Square(row, column, "")
            number = 4 * row + column // 2 + 1
            number = 33 - number if scene.seat == Seat.FIRST else number
            bit = mask(number)
            held = (PIECES[seat][bool(bit & kings)] for seat in SEATS if bit & sides[seat])
            return Square(row, column, str(number), next(held, None))

        return [square(row, column) for row, column in product(range(8), repeat=2)]

    def route(self, position: Draughts, move: Move) -> Route:
        option = options(position.board, position.turn).get(move)
        return tuple(map(str, option.route)) if option else ()

    def traces(self, before: Draughts, move: Move) -> Mapping[str, Trace]:
        loser, after = before.turn.other, options(before.board, before.turn)[move].after
        was, now = from_black(before.board, before.turn)[loser], from_black(after, loser)[loser]
        taken = {str(number): Trace.TAKEN for number in squares(was & ~now)}
        return {**taken, **super().traces(before, move)}

    def spelled_out(self, position: Draughts) -> Part:
        return inline("Now: ", GAME.write_position(position))

    def unsolved(self) -> Text:
        return lines(
            "Checkers has about 500 billion billion positions, which is far too many for me. So "
            "there is no perfect player and no exact win chance here: its machines search a few "
            "moves ahead, and learn to guess the rest."
        )

    def draw_board(self, scene: Scene) -> bytes:
        from bot.views.pictures.checkers import draw_board

        position: Draughts = scene.position
        board = from_black(position.board, position.turn)
        routes = [options(before.board, before.turn)[move].route for before, move in scene.steps]

        def caption(seat: Seat) -> str:
            kings = (board[seat] & board[2]).bit_count()
            men = count(board[seat].bit_count() - kings, "man", "men")
            return f"{COLOURS[seat]}: {men}" + (f", {count(kings, 'king')}" if kings else "")

        captions = (caption(scene.seat.other), caption(scene.seat))
        offered = [[*map(int, scene.choices[move])] for move in scene.picked or scene.choices]
        return draw_board(board, routes, scene.seat == SEATS[0], captions, offered)
