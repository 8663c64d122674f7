"""The strategies of the secret games. Each goes only by how it sees the others at its table."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from engine.causes import PlayerCause
from engine.game import Game, GameError, Move, Position, Seat
from engine.games.social.choices import HELP, SHIRK
from engine.match import Choice, Match, Moody, Player
from engine.social.company import PlayerType


@dataclass(frozen=True, slots=True)
class Norm:
    # It makes its other move if anyone at the table is one of these.
    heeds: Collection[PlayerType]
    # By game: its usual move, and its other one.
    moves: Mapping[str, tuple[Move, Move]]

    def move(self, game: Game[Position], seen: Collection[PlayerType]) -> Move:
        usual, other = self.moves[game.name]
        return other if any(each in self.heeds for each in seen) else usual


_GIVE_OR_TAKE = {"volunteer": (HELP, SHIRK), "shopping9": ("4", "5")}
NORMS = {
    "caste": Norm({PlayerType.RICHER}, _GIVE_OR_TAKE),
    "turns": Norm({PlayerType.POORER, PlayerType.ANTISOCIAL}, _GIVE_OR_TAKE),
    "hunter": Norm({PlayerType.RANDOM}, {"shopping9": ("6", "4")}),
    "giver": Norm({PlayerType.RANDOM}, {"shopping9": ("3", "4")}),
    "fair": Norm({PlayerType.ANTISOCIAL, PlayerType.RANDOM}, {"dilemma": (HELP, SHIRK)}),
}


@dataclass(frozen=True)
class Follower(Moody):
    """A player that follows a norm. Among strangers it makes its usual move."""

    game: Game[Position]
    norm: Norm

    def __call__(self, position: Position, rng: Random) -> Choice:
        return Choice(self.norm.move(self.game, ()))

    def seated(self, match: Match, seat: Seat) -> Player:
        choice = Choice(self.norm.move(self.game, match.types_seen_by(seat).values()))
        return lambda position, rng: choice

    def wanted(self, match: Match, position: Position) -> Sequence[Move]:
        """Each move that it might make at that point of that match."""
        return [self.norm.move(self.game, match.types_seen_by(self.game.turn(position)).values())]


def follower_of(name: str) -> Callable[[Game[Position]], Player]:
    def follower(game: Game[Position]) -> Player:
        if game.name not in NORMS[name].moves:
            raise GameError(PlayerCause.NORM_IS_FOR_OTHER_GAMES, player=name)
        return Follower(game, NORMS[name])

    return follower
