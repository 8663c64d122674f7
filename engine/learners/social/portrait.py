"""A snapshot of what a social bot knows, for its view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.evidence import Option
from engine.game import Game, Position
from engine.learners.social.mind import Chances
from engine.learners.social.senses import Types


@dataclass(frozen=True, slots=True)
class Portrait:
    game: Game[Position]
    # How many games of others it has studied.
    studied: int
    # Its first move's options, best first, by whom it sits with. The empty key is for strangers,
    # and is the only one in a board game.
    tables: Mapping[Types, Sequence[Option]]
    # In a board game: what its habits expect of each Effect and Place that it has met.
    habits: Mapping[str, Chances]
