"""The k-in-a-row games, whose buttons are the grid itself."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from bot.chat.screen import Button, Rows, rows_of
from bot.chat.text import Text, block, fill, join, paragraphs
from bot.i18n import Words, _, either, lazy, translated
from bot.views.games import endings, labels
from bot.views.games.base import GameView, Keypad, Piece, Route, Scene, Square
from bot.views.games.endings import ByWinner, Reason
from bot.views.games.grid import lettered, text_board
from bot.views.games.tables import table
from bot.views.participants import Participant, Saying
from engine import line_solver
from engine.game import Ending, Move, Result
from engine.games.geometry import EMPTY, MARKS, Geometry
from engine.games.lines import (
    ACCEPT,
    DECLINE,
    FOUR_ON_SEVEN,
    OFFER,
    THREE_ON_FIFTEEN,
    LineGame,
    Marks,
    Offer,
)
from engine.games.tictactoe import BlindTicTacToe

DRAW_LABELS = {
    OFFER: lazy("Offer a draw"),
    ACCEPT: lazy("Accept draw"),
    # Translators: A button that declines a draw.
    DECLINE: lazy("Play on"),
}
DRAW_DEEDS = {
    OFFER: Saying(lazy("You offered a draw."), lazy("{who} offered a draw.")),
    # Translators: Accepted the offer of a draw.
    ACCEPT: Saying(lazy("You accepted."), lazy("{who} accepted.")),
    DECLINE: Saying(lazy("You declined the draw."), lazy("{who} declined the draw.")),
}
PIECES = {
    # Translators: The X of tic-tac-toe.
    "x": Piece("❌", lazy("cross"), 0),
    # Translators: The O of tic-tac-toe.
    "o": Piece("⭕", lazy("nought"), 1),
}
_THREE = ByWinner(
    # Translators: Why a game ended. It is given a capital unless it follows a colon.
    lazy("you made three in a line."),
    lazy("{who} made three in a line."),
    # Translators: "they" is one person, who has just been named.
    lazy("they made three in a line."),
)
_FOUR = ByWinner(
    lazy("you made four in a line."),
    lazy("{who} made four in a line."),
    # Translators: "they" is one person, who has just been named.
    lazy("they made four in a line."),
)
_BUMPED = Saying(
    # Translators: In blind tic-tac-toe, the square already held a hidden X or O.
    lazy("You bumped into a mark on {square}."),
    lazy("{who} bumped into a mark on {square}."),
)
_SOLVED = {
    Result.WIN: lazy("With perfect play it is a win."),
    Result.DRAW: lazy("With perfect play it is a draw."),
    Result.LOSS: lazy("With perfect play it is a loss."),
}


def squares_of(shape: Geometry, cells: str, pieces: Mapping[str, Piece]) -> list[Square]:
    return [
        Square(*divmod(cell, shape.width), shape.names[cell], pieces.get(mark))
        for cell, mark in enumerate(cells)
    ]


def keys_of(shape: Geometry, cells: str, button: Keypad) -> list[Button]:
    """A button for every square, which shows its mark once it has one."""
    squares = zip(shape.names, cells, strict=True)
    return [button(name, name if mark == EMPTY else mark.upper()) for name, mark in squares]


class LineView(GameView):
    game: LineGame
    buttons_wide = 3
    squares_are_keys = True
    seldom_played = (OFFER,)
    reasons = MappingProxyType(
        {Ending.AGREED: endings.AGREED, Ending.FULL_BOARD: endings.FULL_BOARD}
    )

    def board(self, position: Marks, last_move: Move | None) -> Text:
        return text_board(position.cells, last_move)

    def prompt(self, position: Marks) -> str:
        if position.offer == Offer.OFFERED:
            return _("A draw is on offer. Do you accept?")
        # Translators: {mark} is X, O or Y.
        return _("Your move. You are {mark}.", mark=MARKS[position.turn].upper())

    def reason_for(self, ending: Ending) -> Reason:
        if ending == Ending.LINE:
            return _FOUR if self.game.geometry.length == 4 else _THREE
        return super().reason_for(ending)

    def label(self, move: Move) -> str:
        return str(DRAW_LABELS.get(move, move))

    def played(self, move: Move, who: Participant) -> Text:
        return DRAW_DEEDS[move].about(who) if move in DRAW_DEEDS else super().played(move, who)

    def allowed(self, moves: Sequence[Move]) -> str:
        return super().allowed(moves) if len(moves) <= 15 else _("You can mark any free square.")

    def keypad(self, position: Marks, button: Keypad) -> Rows:
        draws = [
            button(move, self.label(move))
            for move in self.game.moves(position)
            if move in DRAW_LABELS
        ]
        if position.offer == Offer.OFFERED:
            return [draws]
        grid = keys_of(self.game.geometry, position.cells, button)
        return [*rows_of(grid, self.buttons_wide), *rows_of(draws, 1)]

    def squares(self, scene: Scene) -> Sequence[Square]:
        return squares_of(self.game.geometry, scene.position.cells, PIECES)

    def route(self, position: Marks, move: Move) -> Route:
        return (move,) if move in self.game.geometry.cells else ()


class ThreeOnFifteenView(LineView):
    game, buttons_wide = THREE_ON_FIFTEEN, 5
    title = translated("Three on a line", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("three in a row on one line, against a bot that you teach.")
    rules = translated("Take turns to mark one of 15 squares in a line. Three side by side wins.")

    def board(self, position: Marks, last_move: Move | None) -> Text:
        """One line of 15 with its numbers would wrap on a phone, so the numbers take two rows."""
        names = self.game.geometry.names
        marks = " ".join(lettered(mark, False).strip() for mark in position.cells)
        pointer = [" " * 2 * names.index(last_move) + "v"] if last_move in names else []
        odd = "".join(f"{name:<4}" for name in names[::2])
        return block([*pointer, marks, odd, "  " + "".join(f"{name:<4}" for name in names[1::2])])

    def unsolved(self) -> Text:
        start = self.game.start()

        def holds(opening: Move) -> tuple[str, str]:
            replies = line_solver.best_moves(self.game.play(start, opening))
            return opening, _("any", context="reply") if len(replies) == 14 else either(replies)

        found: list[Words] = [
            # Translators: "It" is a game.
            _("It has too many positions to list, so I searched it instead."),
            _SOLVED[line_solver.value(start)],
            _("These replies to each opening don't lose:"),
        ]
        headings = (
            _("opening", context="column: first move"),
            _("reply", context="column: second move"),
        )
        return paragraphs(
            join(" ", found),
            block(table(headings, map(holds, self.game.geometry.names[:8]), "<8 <0")),
            _("Openings 9 to 15 are the same, mirrored."),
        )


class FourOnSevenView(LineView):
    game, buttons_wide = FOUR_ON_SEVEN, 7
    pictured_if_cramped = True
    title = translated("Four on a grid", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("four in a row on a 7×7 board, against a bot that you teach.")
    rules = translated(
        "Take turns to mark any free square. Four in a line wins. You may offer a draw."
    )

    def board(self, position: Marks, last_move: Move | None) -> Text:
        shape = self.game.geometry
        cells = [
            lettered(m, name == last_move)
            for name, m in zip(shape.names, position.cells, strict=True)
        ]
        rows = (f"{7 - row} {''.join(cells[7 * row : 7 * row + 7])}" for row in range(7))
        return block([*rows, "   " + "  ".join("abcdefg")])

    def group_of(self, move: Move) -> str | None:
        # Not translated: an id, which is in buttons that have been sent.
        return None if move in DRAW_LABELS else f"Column {move[0]}"

    def group_label(self, move: Move) -> str:
        return labels.column(move[0])

    def draw_board(self, scene: Scene) -> bytes:
        from bot.views.pictures.lines import draw_board

        shape = self.game.geometry
        last = next((move for _before, move in reversed(scene.steps) if move in shape.cells), None)
        return draw_board(shape.names, scene.position.cells, shape.width, last, scene.picked)


class BlindView(LineView):
    game = BlindTicTacToe()
    title = translated("Blind tic-tac-toe", context="game")
    # Translators: Never shown: other names that people type for this game, with commas between.
    other_names = translated("blind noughts and crosses", context="typed")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("you can't see the other side's marks.")
    rules = translated(
        "Three in a line wins, but the other side's marks are hidden. "
        "Bump into one, and you see it and lose your turn."
    )

    def told(self, move: Move, after: Marks, who: Participant) -> Text:
        if move in after.found:
            return _BUMPED.about(who, square=move)
        return super().told(move, after, who)

    def unsolved(self) -> Text:
        return fill(
            "Working backward needs both sides to see the board. With hidden marks the best play "
            "mixes its moves by chance, and I don't compute that, so there is "
            "no perfect player here."
        )
