"""Matchbox's games, learners and solver. Pure: no I/O, clock or global randomness.

    learner = engine.new_learner("nim", "cups")
    engine.train(learner, 500, against="random", seed=1)

`__all__` is what stays the same from release to release.
"""

from engine.evidence import Facts
from engine.fields import FileError
from engine.game import (
    BadPosition,
    Game,
    GameError,
    IllegalMove,
    Move,
    Outcome,
    Result,
    Seat,
    SmallGame,
    UnreadableMove,
)
from engine.games import GAMES
from engine.learner import Learner, Record
from engine.learners import new_learner, rules_for
from engine.learners.student import Student
from engine.match import Choice, Match
from engine.notebook import dumps, loads, play_match, solve, train, win_chance
from engine.plugins import NotInstalled

__all__ = [
    "GAMES",
    "BadPosition",
    "Choice",
    "Facts",
    "FileError",
    "Game",
    "GameError",
    "IllegalMove",
    "Learner",
    "Match",
    "Move",
    "NotInstalled",
    "Outcome",
    "Record",
    "Result",
    "Seat",
    "SmallGame",
    "Student",
    "UnreadableMove",
    "dumps",
    "loads",
    "new_learner",
    "play_match",
    "rules_for",
    "solve",
    "train",
    "win_chance",
]
