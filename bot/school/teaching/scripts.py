"""Scripted students: ways of playing a challenge, which set the medals and fill a demo class."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from bot.school.classes.rules.format import Format
from bot.school.classes.rules.habits import Habit
from bot.school.teaching.formats.ladder import WINNABLE
from engine.game import Position
from engine.games.nim import Pile
from engine.lab.opponents import OPPONENTS, Opponent
from engine.learners.matchbox import Matchbox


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


def student_with(habit: Habit, rules: Format) -> Student:
    match habit:
        case Habit.COACHES:
            return COACHES.get(rules.name, HUNTER)
        case Habit.PLAYS_TO_WIN:
            # Whoever moves from a pile of 7 is lost.
            return Student(OPPONENTS["perfect"], lambda game: Pile(7))
        case Habit.THROWS:
            return Student(throwing)
    return TAPPER


def move_of(player: Opponent, learner: Matchbox, position: Position, rng: Random) -> str:
    place = learner.graph.locate(position)
    wanted = rng.choice(player.replies[place.node.index])
    return next(move for move, to in place.colours.items() if place.node.children[to] is wanted)
