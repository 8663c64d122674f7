from collections.abc import Mapping, Sequence
from itertools import product

from bot.chat.board import Layout, Trace
from bot.chat.screen import Rows, rows_of
from bot.chat.text import Part, Text, block, fill, lines
from bot.i18n import _, lazy, ngettext, translated
from bot.views.games import endings, labels
from bot.views.games.base import GameView, Keypad, Piece, Route, Scene, Square
from bot.views.games.endings import ByWinner, Reason
from bot.views.games.lines import DRAW_DEEDS, DRAW_LABELS
from bot.views.participants import Participant
from engine.game import SEATS, Ending, Move, Seat
from engine.games.checkers import QUIET_LIMIT, Checkers, Draughts
from engine.games.checkers.bitboard import jumpers, mask, squares
from engine.games.checkers.notation import from_black, options

GAME = Checkers()
# By seat: a man, then a king.
PIECES = (
    (Piece("⚫", lazy("black man", context="checkers"), 0), Piece("♚", lazy("black king"), 0)),
    (Piece("⚪", lazy("white man", context="checkers"), 1), Piece("♔", lazy("white king"), 1)),
)
_SIDES = (labels.BLACK, labels.WHITE)
_YOUR_MOVE = (lazy("Your move. You are Black."), lazy("Your move. You are White."))
_REASONS: Mapping[Ending, Reason] = {
    Ending.ALL_CAPTURED: ByWinner(
        # Translators: Why a game ended. It is given a capital unless it follows a colon.
        lazy("you took every piece."),
        lazy("{who} took every piece."),
        # Translators: "they" is one person, who has just been named.
        lazy("they took every piece."),
    ),
    Ending.NO_MOVE: endings.NO_MOVE,
    Ending.AGREED: endings.AGREED,
    Ending.REPETITION: endings.REPETITION,
    # Translators: Why a game of checkers ended. It follows "A draw:".
    Ending.NO_PROGRESS: lazy("40 moves each went by with no capture and no man moved."),
}


class CheckersView(GameView):
    title = translated("Checkers", context="game")
    # Translators: Never shown: other names that people type for this game, with commas between.
    other_names = translated("draughts, chequers", context="typed")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("against a machine that learns what each square is worth.")
    rules = translated(
        "Men step diagonally forward, and are crowned on the far row. If you can jump, you must. "
        "A side with no move loses."
    )
    takes_position = pictured = True
    layout = Layout.CHEQUERED
    reasons = _REASONS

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
        # Translators: The letters b and w are on the board, and stay as they are.
        return lines(block(rows), _("b is Black and w is White. Capitals are kings."))

    def prompt(self, position: Draughts) -> str:
        if position.offer:
            return _("A draw is on offer. Do you accept?")
        said = [str(_YOUR_MOVE[position.turn])]
        if jumpers(position.board):
            # Translators: To jump is to capture, in checkers.
            said.append(_("You must jump."))
        if (left := (QUIET_LIMIT - len(position.trail) + 1) // 2) <= 10:
            said.append(
                ngettext(
                    "A draw in {n} move, unless a man moves or a piece is taken.",
                    "A draw in {n} moves, unless a man moves or a piece is taken.",
                    left,
                )
            )
        return " ".join(said)

    def label(self, move: Move) -> str:
        return str(DRAW_LABELS.get(move, move))

    def played(self, move: Move, who: Participant) -> Text:
        return DRAW_DEEDS[move].about(who) if move in DRAW_DEEDS else super().played(move, who)

    def keypad(self, position: Draughts, button: Keypad) -> Rows:
        moves = GAME.moves(position)
        return rows_of(
            [button(move, self.label(move)) for move in moves], 4 if len(moves) <= 16 else 5
        )

    def group_of(self, move: Move) -> str:
        # Not translated: an id, which is in buttons that have been sent.
        return f"From {_start_of(move)}"

    def group_label(self, move: Move) -> str:
        return labels.from_square(_start_of(move))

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
        return _("Now: {position}", position=GAME.write_position(position))

    def unsolved(self) -> Text:
        return fill(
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
            men = board[seat].bit_count() - kings
            # Translators: Pieces that are not kings, in a caption: "White: 9 men".
            held = [ngettext("{n} man", "{n} men", men, context="checkers")]
            if kings:
                # Translators: In checkers, in a caption: "White: 9 men, 2 kings".
                held.append(ngettext("{n} king", "{n} kings", kings))
            return f"{_SIDES[seat]}: {', '.join(held)}"

        captions = (caption(scene.seat.other), caption(scene.seat))
        offered = [[*map(int, scene.choices[move])] for move in scene.picked or scene.choices]
        return draw_board(board, routes, scene.seat == SEATS[0], captions, offered)


def _start_of(move: Move) -> str:
    return move.replace("x", "-").partition("-")[0]
