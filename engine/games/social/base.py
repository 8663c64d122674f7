from abc import ABC
from collections.abc import Iterable

from engine.game import SEATS, Ending, Game, Outcome, P, Position, Result


class SocialGame(Game[P], ABC):
    """Several seats can win, or all can lose, so it matters who is at the table."""


def is_head_to_head(game: Game[Position]) -> bool:
    """Whether it has two sides, and one's win is the other's loss."""
    return game.seats == SEATS and not isinstance(game, SocialGame)


def won_by(has_won: Iterable[bool], reason: Ending = Ending.BY_THE_RULES) -> Outcome:
    """The outcome in which these seats have won, and the others have lost."""
    return Outcome.of((Result.WIN if each else Result.LOSS for each in has_won), reason)
