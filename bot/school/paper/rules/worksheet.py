"""The paper worksheet's exercises. Every answer is worked out by the engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from engine.evidence import BeadLesson
from engine.game import Move, Result, Seat
from engine.games import GAMES
from engine.games.nim import Nim, Pile
from engine.learners import new_matchbox
from engine.match import Match
from engine.players import random_player
from engine.solver import solve

# Fixed, so that a key printed today fits a worksheet printed last term.
SEED = 1
PILES = range(1, 17)
# Piles on which programs that people ask a chatbot for go wrong.
TEST_PILES = (2, 13, 19, 20)


@dataclass(frozen=True)
class Example:
    """A game in which a new learner moved second, and what it learned."""

    match: Match
    lesson: BeadLesson
    # Its cups afterwards.
    cups: Mapping[str, Mapping[Move, int]]


def winning_takes(piles: Sequence[int], last_piece_wins: bool = False) -> dict[int, Move | None]:
    """The take that wins from each pile, or None if the player to move loses."""
    solution = solve(Nim(last_piece_wins))
    return {
        pile: solution.best_moves(Pile(pile))[0]
        if solution.value(Pile(pile)) == Result.WIN
        else None
        for pile in piles
    }


def example(game: str, rule: str, result: Result) -> Example:
    """A game with this result for the learner, in which it made two different choices."""
    rng = Random(SEED)
    while True:
        learner = new_matchbox(GAMES[game], rule)
        players = {Seat.FIRST: random_player(learner.game), Seat.SECOND: learner.choose}
        match = Match.begin(learner.game, learner.game.start()).played_on(players, rng)
        lesson = learner.learn(match, Seat.SECOND)
        assert lesson
        cups = {cup.key: cup.beads for cup in learner.describe()}
        chosen = [
            each.move for each in (*lesson.changes, *lesson.unchanged) if len(cups[each.cup]) > 1
        ]
        if lesson.result == result and len(chosen) == len(set(chosen)) == 2:
            return Example(match, lesson, cups)
