from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from bot.chat.board import Layout, Trace
from bot.chat.screen import Rows, rows_of
from bot.chat.text import Text, bold, lines
from bot.views.games.base import Keypad, MatchboxGameView, Piece, Route, Scene, Shelf, Square
from bot.views.games.solutions import Worked, for_nim, next_losing_pile
from bot.views.pictures.sheet import Sheet
from engine.game import Ending, Move
from engine.games.lastwins import LastWins
from engine.games.nim import Nim, Pile
from engine.learners.matchbox import Cup

USUAL_PILE = 10
PIECE = Piece("●", "piece")


class NimView(MatchboxGameView):
    title = "Nim"
    pitch = "don't take the last piece. It learns from every game."
    rules = "Take at least 1 piece and at most half the pile. Whoever takes the last piece loses."
    rows_pictured = 4
    cups_pictured = 19
    layout = Layout.PILE

    def board(self, position: Pile, last_move: Move | None) -> Text:
        fives = ("●" * min(5, position.pieces - at) for at in range(0, position.pieces, 5))
        return lines(bold(f"Pile: {position.pieces}"), "  ".join(fives))

    def prompt(self, position: Pile) -> str:
        if position.pieces == 1:
            return "Your move: you must take the last piece."
        return f"Your move: take {_range(position.most)}."

    def ending(self, reason: Ending, winner: str, loser: str) -> str:
        return f"{loser} took the last piece"

    def label(self, move: Move) -> str:
        return f"Take {move}"

    def did(self, move: Move) -> str:
        return f"took {move}"

    def allowed(self, moves: Sequence[Move]) -> str:
        return f"You can take {_range(len(moves))}."

    def keypad(self, position: Pile, button: Keypad) -> Rows:
        return rows_of([button(move, self.label(move)) for move in Nim().moves(position)], widest=5)

    def squares(self, scene: Scene) -> Sequence[Square]:
        """The pieces, and then the places of those that were taken last."""
        before = scene.steps[-1][0] if scene.steps else scene.position
        return _pile(scene.position.pieces, before.pieces)

    def route(self, position: Pile, move: Move) -> Route:
        """A tap takes that piece and all that come after it."""
        return (str(position.pieces - int(move) + 1),)

    def traces(self, before: Pile, move: Move) -> Mapping[str, Trace]:
        return {str(before.pieces - n): Trace.TAKEN for n in range(int(move))}

    @property
    def variations(self) -> Mapping[str, Nim]:
        return {
            "If the last piece loses": Nim(),
            "If the last piece wins": Nim(last_piece_wins=True),
        }

    def worked_solution(self, game: Nim) -> Worked:
        return for_nim(game)

    def size_of(self, start: Pile) -> int:
        return start.pieces

    def cup_name(self, key: str) -> str:
        return f"cup {key}"

    def bead_name(self, move: Move) -> str:
        return f"take {move}"

    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        ordered = sorted(cups, key=lambda cup: int(cup.key))
        largest = max([USUAL_PILE, *(int(c.key) for c in cups if c.touched or c.key in used)])
        met = [cup for cup in ordered if int(cup.key) <= largest]
        return [Shelf(f"Cups {on[0].key} to {on[-1].key}", on) for on in (met, ordered)]

    def draw(self, sheet: Sheet) -> bytes:
        from bot.views.pictures.nim import draw_cups

        return draw_cups(sheet)


class LastWinsView(NimView):
    title = "Last Wins"
    pitch = "Nim turned round: take the last piece to win."
    rules = "Take at least 1 piece and at most half the pile. Whoever takes the last piece wins."

    def prompt(self, position: Pile) -> str:
        if position.pieces == 1:
            return "Your move: take the last piece, and win."
        return super().prompt(position)

    def ending(self, reason: Ending, winner: str, loser: str) -> str:
        return f"{winner} took the last piece"

    @property
    def variations(self) -> Mapping[str, Nim]:
        return {"If the last piece wins": LastWins()}

    def worked_solution(self, game: Nim) -> Worked:
        worked = for_nim(game)
        beyond = f"With more pieces, the next would be {next_losing_pile(game)}."
        return replace(worked, summary=lines(worked.summary, beyond))


@cache
def _pile(pieces: int, places: int) -> Sequence[Square]:
    return tuple(
        Square(n // 5, n % 5, str(n + 1), PIECE if n < pieces else None) for n in range(places)
    )


def _range(most: int) -> str:
    return {1: "1", 2: "1 or 2"}.get(most, f"1 to {most}")
