"""Scripted students: ways of playing a challenge, which set the medals and fill a demo class."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from bot.school.format import Assignment, Format
from bot.school.formats.ladder import WINNABLE
from engine.game import Position
from engine.games.nim import Pile
from engine.lab.opponents import OPPONENTS, Opponent
from engine.learners.matchbox import Matchbox

# However large the budget, so that a demo takes seconds.
MOST_GAMES = 40
GAMES_BEFORE_STOPPING = 3


@dataclass(frozen=True)
class Student:
    plays: Callable[[Matchbox], Opponent]
    # The start of the game with this number, if not a random one.
    picks: Callable[[int], Position] | None = None

    def start(self, rules: Format, game: int, rng: Random) -> Position:
        wanted = self.picks(game) if self.picks else None
        return wanted if wanted in rules.starts else rng.choice(rules.starts)


def slipping_once(learner: Matchbox) -> Opponent:
    """A wrong first move, and then perfect play."""
    start, perfect = learner.graph.locate(learner.game.start()).node, OPPONENTS["perfect"](learner)
    replies = [perfect.replies[node.index] for node in learner.graph.nodes]
    replies[start.index] = [each for each in start.children if each not in replies[start.index]]
    return Opponent(replies)


def throwing(learner: Matchbox) -> Opponent:
    """A worse move than the best, wherever there is one."""
    best, legal = OPPONENTS["perfect"](learner).replies, OPPONENTS["random"](learner).replies
    each = [(legal[node.index], best[node.index]) for node in learner.graph.nodes]
    return Opponent([[to for to in moves if to not in good] or moves for moves, good in each])


def small_piles_first(game: int) -> Position:
    """Ten games for each pile. The first three take turns, which suits a short challenge."""
    return WINNABLE[game % 3 if game < 30 else game // 10 % len(WINNABLE)]


TAPPER = Student(OPPONENTS["random"])
HUNTER = Student(OPPONENTS["punisher"])
COACHES: Mapping[str, Student] = {
    "coach": Student(slipping_once),
    "bughunt": HUNTER,
    "ladder": Student(OPPONENTS["perfect"], small_piles_first),
}


class Habit(Enum):
    COACHES = auto()
    TAPS = auto()
    PLAYS_TO_WIN = auto()
    THROWS = auto()
    STOPS_EARLY = auto()
    ABSENT = auto()

    def student(self, rules: Format) -> Student:
        match self:
            case Habit.COACHES:
                return COACHES.get(rules.name, HUNTER)
            case Habit.PLAYS_TO_WIN:
                # Whoever moves from a pile of 7 is lost.
                return Student(OPPONENTS["perfect"], lambda game: Pile(7))
            case Habit.THROWS:
                return Student(throwing)
        return TAPPER

    @property
    def accuracy(self) -> float | None:
        """How often it is right, where there are questions to answer. None if it guesses."""
        return {Habit.COACHES: 1.0, Habit.PLAYS_TO_WIN: 0.7, Habit.THROWS: 0.0}.get(self)

    def starts(self, rules: Assignment, budget: int) -> int:
        """How many games, questions or programs it starts."""
        budget = min(budget, MOST_GAMES)
        match self:
            case Habit.PLAYS_TO_WIN if rules.needs_wins:
                # The roster warns only of those who have yet to finish.
                return budget - 1
            case Habit.STOPS_EARLY:
                return min(GAMES_BEFORE_STOPPING, budget)
        return 0 if self == Habit.ABSENT else budget


def move_of(player: Opponent, learner: Matchbox, position: Position, rng: Random) -> str:
    place = learner.graph.locate(position)
    wanted = rng.choice(player.replies[place.node.index])
    return next(move for move, to in place.colours.items() if place.node.children[to] is wanted)
