"""The room against the machine: its games, how a vote is decided, and the pace of a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.evidence import BeadDraw
from engine.game import Move, Seat
from engine.match import Match
from storage.ballots import Tally
from storage.matches import StoredMatch
from storage.room_games import RoomGame, Stage

# The name of its ballots, and of its exhibit. Both are stored.
NAME = "votes"
# Each game's rule is the one that the lessons teach.
RULES = {"nim": "cups", "hexapawn": "gardner"}
CLASS_SEAT, MACHINE_SEAT = Seat.FIRST, Seat.SECOND
# How long the room has to look. A vote is timed only in a demo class, whose students then vote.
SECONDS = {Stage.VOTING: 3.0, Stage.COUNTED: 2.5, Stage.OPENED: 2.5, Stage.DRAWN: 3.0}


@dataclass(frozen=True, slots=True)
class State:
    """All that any screen shows of a class's game."""

    game: RoomGame
    stored: StoredMatch
    # Of the newest ballot.
    tally: Tally

    @property
    def match(self) -> Match:
        return self.stored.match

    @property
    def options(self) -> Sequence[Move]:
        return options(self.match, self.game.ply)

    @property
    def is_forced(self) -> bool:
        return len(self.options) == 1


def options(match: Match, ply: int) -> Sequence[Move]:
    """The class's moves in that turn, in the order of the ballot."""
    return match.game.moves(match.seen_by(CLASS_SEAT, ply))


def leaders(tally: Tally) -> list[int]:
    """The options with the most votes. With no votes, that is all of them."""
    return [at for at, count in enumerate(tally.counts) if count == max(tally.counts)]


def winner(moves: Sequence[Move], tally: Tally, rng: Random) -> Move:
    return moves[rng.choice(leaders(tally))]


def has_opened_a_cup(match: Match, ply: int) -> bool:
    """Whether the machine did so in reply to the class's move in that turn."""
    return any(isinstance(turn.why, BeadDraw) for turn in match.turns[ply:])
