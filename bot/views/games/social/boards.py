"""The games in which three players mark a small board."""

from collections.abc import Sequence

from bot.chat.screen import ROOM, Rows, rows_of
from bot.chat.text import Text
from bot.i18n import _, lazy, translated
from bot.views.games import lines
from bot.views.games.base import Keypad, Piece, Route, Scene, Square
from bot.views.games.grid import text_board
from bot.views.games.social.base import SocialGameView
from bot.views.participants import Participant, Saying
from engine.game import Move, Result, Seat
from engine.games.social.boards import (
    Grid,
    GridGame,
    Least,
    LongestLine,
    Misere,
    Most,
    Notakto,
    Wild,
    marked,
)
from engine.match import Match

PIECES = {**lines.PIECES, "y": Piece("Y", lazy("letter Y"), 2)}
_MADE_THE_LINE = Saying(
    lazy("You made three in a line: {squares}."), lazy("{who} made three in a line: {squares}.")
)
# Translators: {mark} is X, O or Y.
_PUT = Saying(lazy("You put {mark} on {square}."), lazy("{who} put {mark} on {square}."))
_MADE_A_LINE = {
    Result.WIN: Saying(
        # Translators: {length} is a number of marks.
        lazy("You made a line of {length} and won."),
        lazy("{who} made a line of {length} and won."),
    ),
    Result.LOSS: Saying(
        lazy("You made a line of {length} and lost."),
        lazy("{who} made a line of {length} and lost."),
    ),
}


class MarkingView(SocialGameView):
    game: GridGame
    usual_player = "cooperator"
    squares_are_keys = True
    pictured_if_cramped = True

    def board(self, position: Grid, last_move: Move | None) -> Text:
        last = self.route(position, last_move)[0] if last_move else None
        return text_board(position.cells, last, self.game.geometry.names)

    def keypad(self, position: Grid, button: Keypad) -> Rows:
        shape = self.game.geometry
        return rows_of(lines.keys_of(shape, position.cells, button), shape.width)

    def squares(self, scene: Scene) -> Sequence[Square]:
        return lines.squares_of(self.game.geometry, scene.position.cells, PIECES)

    def route(self, position: Grid, move: Move) -> Route:
        return (self.game.placing(position, move)[1],)

    def draw_board(self, scene: Scene) -> bytes:
        from bot.views.pictures.lines import draw_board

        shape = self.game.geometry
        last = self.route(*scene.steps[-1])[0] if scene.steps else None
        return draw_board(shape.names, scene.position.cells, shape.width, last, ())


class FirstLineView(MarkingView):
    def summing_up(self, match: Match, called: Sequence[Participant]) -> Text | str:
        cells, shape = match.positions[-1].cells, self.game.geometry
        held = [marked(cells, mark) for mark in self.game.marks]
        made = [line for line in shape.lines if any(line & each == line for each in held)]
        if not made:
            return _("The board is full, and has no line.")
        squares = sorted(name for cell, name in enumerate(shape.names) if made[0] >> cell & 1)
        return _MADE_THE_LINE.about(called[match.turns[-1].seat], squares=", ".join(squares))


class NotaktoView(FirstLineView):
    game = Notakto()
    title = translated("Dodge the line", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("whoever makes three in a line loses.")
    rules = translated(
        "Everyone marks X. Whoever makes three in a line loses, and the other two win."
    )

    def prompt(self, position: Grid) -> str:
        return _("Your move. Don't make three in a line.")


class MisereView(FirstLineView):
    game = Misere()
    title = translated("Finish the line", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("whoever makes three in a line wins.")
    rules = translated(
        "Everyone marks X. Whoever makes three in a line wins, and the other two lose."
    )

    def prompt(self, position: Grid) -> str:
        return _("Your move. Make three in a line, or don't set one up.")


class WildView(FirstLineView):
    game = Wild()
    title = translated("Wild marks", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("make three alike, with X, O or Y as you please.")
    rules = translated("Anyone may mark X, O or Y. Whoever makes a line of three alike wins.")
    squares_are_keys = False
    square_comes_first = True

    def prompt(self, position: Grid) -> str:
        return _("Your move. Pick a square, and a mark for it.")

    def second_prompt(self, square: str) -> str:
        return _("Which mark goes on {square}?", square=square)

    def mark_chosen(self, move: Move) -> str:
        return PIECES[move[0]].mark

    def played(self, move: Move, who: Participant) -> Text:
        return _PUT.about(who, mark=move[0].upper(), square=move[1:])

    def allowed(self, moves: Sequence[Move]) -> str:
        # Translators: {move} is what to type, such as "xa1".
        return _(
            "Any mark can go on any free square: {move} puts X on {square}.",
            move=moves[0],
            square=moves[0][1:],
        )

    def keypad(self, position: Grid, button: Keypad) -> Rows:
        moves = self.game.moves(position)
        by_mark = ([button(m, m) for m in moves if m[0] == mark] for mark in self.game.marks)
        return [row for keys in by_mark for row in rows_of(keys, ROOM)]

    def group_of(self, move: Move) -> str:
        return move[1:]


class LongestLineView(MarkingView):
    game: LongestLine

    def prompt(self, position: Grid) -> str:
        return _("Your move. You are {mark}.", mark=self.mark_of(position.turn))

    def mark_of(self, seat: Seat) -> str:
        return self.game.marks[seat].upper()

    def went(self, match: Match, seat: Seat, who: Participant) -> Text:
        length = self.game.scores(match.positions[-1])[seat]
        return _MADE_A_LINE[match.result_for(seat)].about(who, length=length)

    def summing_up(self, match: Match, called: Sequence[Participant]) -> str:
        scores = self.game.scores(match.positions[-1])
        return (
            _("It is a tie, so everyone wins.") if len(set(scores)) == 1 else self.decided(scores)
        )

    def decided(self, scores: Sequence[int]) -> str:
        return _("The longest line was {length}.", length=max(scores))


class MostView(LongestLineView):
    game = Most()
    title = translated("Longest line", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("fill the board, and the longest line wins.")
    rules = translated(
        "Fill the board. Whoever has the longest unbroken line wins, across, down or diagonally. "
        "A tie shares the win."
    )


class LeastView(LongestLineView):
    game = Least()
    title = translated("Not the shortest", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("fill the board, and the shortest line loses.")
    rules = translated(
        "Fill the board, and score your longest unbroken line, across, down or diagonally. "
        "The lowest score loses, and the rest win. If all tie, all win."
    )

    def decided(self, scores: Sequence[int]) -> str:
        return _("The lowest score was {score}.", score=min(scores))
