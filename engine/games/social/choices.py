"""Three games in which everyone makes one choice, unseen until the end."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import ClassVar, TypeAlias

from engine.causes import PlayCause
from engine.game import (
    THREE_SEATS,
    BadPosition,
    IllegalMove,
    Move,
    Outcome,
    Result,
    Seat,
    UnreadableMove,
)
from engine.games.social.base import SocialGame, won_by
from engine.games.typed import tidy
from engine.match import UNSEEN

HELP, SHIRK = "help", "shirk"
# The moves made so far, in the order of the seats, and then the roll.
Chosen: TypeAlias = tuple[Move, ...]
_NOTHING = "-"


class SecretGame(SocialGame[Chosen]):
    hides = True
    options: ClassVar[tuple[Move, ...]] = (HELP, SHIRK)
    # The faces of the die that is rolled last, if there is one.
    die: ClassVar[tuple[Move, ...]] = ()

    @abstractmethod
    def payoff(self, chosen: Chosen) -> Outcome:
        """The outcome, once everyone has chosen and any die has been rolled."""

    def start(self, size: int | None = None) -> Chosen:
        if size is not None:
            raise BadPosition(PlayCause.HAS_NO_PILE)
        return ()

    def turn(self, position: Chosen) -> Seat:
        return self.seats[len(position)] if len(position) < len(self.seats) else Seat.CHANCE

    def moves(self, position: Chosen) -> Sequence[Move]:
        if len(position) < len(self.seats):
            return self.options
        return self.die if len(position) == len(self.seats) else ()

    def play(self, position: Chosen, move: Move) -> Chosen:
        if move not in (moves := self.moves(position)):
            raise IllegalMove(PlayCause.MOVE_NOT_ALLOWED if moves else PlayCause.GAME_OVER)
        return (*position, move)

    def outcome(self, position: Chosen) -> Outcome | None:
        return None if self.moves(position) else _payoff(self, position)

    def view(self, position: Chosen, seat: Seat) -> Chosen:
        if not self.moves(position):
            return position
        return tuple(move if each == seat else UNSEEN for each, move in enumerate(position))

    def write_position(self, position: Chosen) -> str:
        return " ".join(position) or _NOTHING

    def read_position(self, text: str) -> Chosen:
        position = self.start()
        for move in tidy(text).removeprefix(_NOTHING).split():
            if move not in self.moves(position):
                raise BadPosition(PlayCause.NOT_A_POSITION)
            position = self.play(position, move)
        return position

    def read_move(self, text: str) -> Move:
        if (move := tidy(text).removeprefix("bid").strip()) not in (*self.options, *self.die):
            raise UnreadableMove(PlayCause.NOT_A_MOVE)
        return move


@cache
def _payoff(game: SecretGame, chosen: Chosen) -> Outcome:
    return game.payoff(chosen)


class Volunteer(SecretGame):
    """The volunteer's dilemma: helpers draw and shirkers win, but all lose if nobody helps."""

    name, seats = "volunteer", THREE_SEATS

    def payoff(self, chosen: Chosen) -> Outcome:
        shirkers = Result.WIN if HELP in chosen else Result.LOSS
        return Outcome.of(Result.DRAW if move == HELP else shirkers for move in chosen)


class Shopping(SecretGame):
    """Two bids that total over 9 both lose. Otherwise a bid wins if it reaches the roll."""

    name = "shopping9"
    options = die = tuple("123456789")
    budget = 9

    def payoff(self, chosen: Chosen) -> Outcome:
        *bids, roll = map(int, chosen)
        return won_by(sum(bids) <= self.budget and bid >= roll for bid in bids)


class Dilemma(SecretGame):
    """The prisoner's dilemma, with one die in place of the payoffs."""

    name, die = "dilemma", tuple("123456")
    # The highest roll that wins, by one's own choice and the other's.
    wins_up_to: ClassVar[dict[tuple[Move, Move], int]] = {
        (HELP, HELP): 4,
        (SHIRK, SHIRK): 2,
        (SHIRK, HELP): 5,
        (HELP, SHIRK): 1,
    }

    def payoff(self, chosen: Chosen) -> Outcome:
        first, second, roll = chosen
        pairs = (first, second), (second, first)
        return won_by(int(roll) <= self.wins_up_to[pair] for pair in pairs)
