from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from types import MappingProxyType

from bot.chat.board import Layout, Trace
from bot.chat.screen import Rows, rows_of
from bot.chat.text import Text, bold, lines
from bot.i18n import _, lazy, translated
from bot.views.games.base import Keypad, MatchboxGameView, Piece, Route, Scene, Shelf, Square
from bot.views.games.endings import ByLoser, ByWinner
from bot.views.games.solutions import Worked, for_nim, next_losing_pile
from bot.views.participants import Participant, Saying
from bot.views.pictures.sheet import Sheet
from engine.game import Ending, Move
from engine.games.lastwins import LastWins
from engine.games.nim import Nim, Pile
from engine.learners.matchbox import Cup

USUAL_PILE = 10
PIECE = Piece("●", lazy("piece", context="in a pile"))
# Translators: {count} is a number of pieces, in Nim.
_TOOK = Saying(lazy("You took {count}."), lazy("{who} took {count}."))
_TOOK_THE_LAST = ByWinner(
    # Translators: Why a game ended. It is given a capital unless it follows a colon.
    lazy("you took the last piece."),
    lazy("{who} took the last piece."),
    # Translators: "they" is one person, just named: "Ann wins: they took the last piece."
    lazy("they took the last piece."),
)


class NimView(MatchboxGameView):
    title = translated("Nim", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("don't take the last piece. It learns from every game.")
    rules = translated(
        "Take at least 1 piece and at most half the pile. Whoever takes the last piece loses."
    )
    rows_pictured = 4
    cups_pictured = 19
    layout = Layout.PILE
    reasons = MappingProxyType(
        {Ending.LAST_PIECE: ByLoser(_TOOK_THE_LAST.you, _TOOK_THE_LAST.other)}
    )

    def board(self, position: Pile, last_move: Move | None) -> Text:
        fives = ("●" * min(5, position.pieces - at) for at in range(0, position.pieces, 5))
        return lines(bold(_("Pile: {pile}", pile=position.pieces)), "  ".join(fives))

    def prompt(self, position: Pile) -> str:
        if position.pieces == 1:
            return _("Your move: you must take the last piece.")
        if position.most > 2:
            return _("Your move: take 1 to {most}.", most=position.most)
        return _("Your move: take 1 or 2.") if position.most == 2 else _("Your move: take 1.")

    def label(self, move: Move) -> str:
        # Translators: A button, five to a row, so keep it short. {count} is a number of pieces.
        return _("Take {count}", count=move)

    def played(self, move: Move, who: Participant) -> Text:
        return _TOOK.about(who, count=move)

    def allowed(self, moves: Sequence[Move]) -> str:
        if len(moves) > 2:
            return _("You can take 1 to {most}.", most=len(moves))
        return _("You can take 1 or 2.") if len(moves) == 2 else _("You can take 1.")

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
            _("If the last piece loses"): Nim(),
            _("If the last piece wins"): Nim(last_piece_wins=True),
        }

    def worked_solution(self, game: Nim) -> Worked:
        return for_nim(game)

    def size_of(self, start: Pile) -> int:
        return start.pieces

    def cup_id(self, key: str) -> str:
        return key

    def bead_name(self, move: Move) -> str:
        # Translators: The name of a move, and of the bead that stands for it. Keep it short.
        return _("take {count}", count=move)

    def shelves(self, cups: Sequence[Cup], used: Sequence[str]) -> list[Shelf]:
        ordered = sorted(cups, key=lambda cup: int(cup.key))
        largest = max([USUAL_PILE, *(int(c.key) for c in cups if c.touched or c.key in used)])
        met = [cup for cup in ordered if int(cup.key) <= largest]
        return [
            Shelf(lazy("Cups {first} to {last}", first=on[0].key, last=on[-1].key), on)
            for on in (met, ordered)
        ]

    def draw(self, sheet: Sheet) -> bytes:
        from bot.views.pictures.nim import draw_cups

        return draw_cups(sheet)


class LastWinsView(NimView):
    title = translated("Last Wins", context="game")
    # Translators: In the menu, after the game's name and a colon.
    pitch = translated("Nim turned round: take the last piece to win.")
    rules = translated(
        "Take at least 1 piece and at most half the pile. Whoever takes the last piece wins."
    )
    reasons = MappingProxyType({Ending.LAST_PIECE: _TOOK_THE_LAST})

    def prompt(self, position: Pile) -> str:
        if position.pieces == 1:
            return _("Your move: take the last piece, and win.")
        return super().prompt(position)

    @property
    def variations(self) -> Mapping[str, Nim]:
        return {_("If the last piece wins"): LastWins()}

    def worked_solution(self, game: Nim) -> Worked:
        worked = for_nim(game)
        # Translators: The next losing pile.
        beyond = _("With more pieces, the next would be {pile}.", pile=next_losing_pile(game))
        return replace(worked, summary=lines(worked.summary, beyond))


@cache
def _pile(pieces: int, places: int) -> Sequence[Square]:
    return tuple(
        Square(n // 5, n % 5, str(n + 1), PIECE if n < pieces else None) for n in range(places)
    )
