"""Cups to read and to update, each taken from a game that a real learner has just played."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import TypeAlias

from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.rules.options import Options, options
from engine.evidence import BeadDraw, BeadLesson
from engine.game import Move, Position, Result, Seat
from engine.games import GAMES
from engine.learners import new_matchbox
from engine.match import Match
from engine.players import random_player

Counts: TypeAlias = tuple[int, ...]
LEARNER = Seat.SECOND
# A learner is young enough for its beads to be counted at a glance, but no longer blank.
AGES = range(3, 16)
# In points of percentage, so that rounding never decides an answer.
LEAST_GAP = 4


@dataclass(frozen=True)
class Draw:
    position: Position
    # As it is on the board, which may be the mirror image of the cup's.
    move: Move
    cup: BeadDraw


@dataclass(frozen=True)
class Played:
    rule: str
    match: Match
    lesson: BeadLesson

    @property
    def draws(self) -> list[Draw]:
        return [
            Draw(position, turn.move, turn.why)
            for position, turn in self.match.history(LEARNER)
            if isinstance(turn.why, BeadDraw)
        ]


@dataclass(frozen=True)
class Update:
    played: Played
    draw: Draw
    counts: Options[Counts]


@dataclass(frozen=True)
class Chance:
    cup: BeadDraw
    move: Move
    percentages: Options[int]


@dataclass(frozen=True)
class BeadOut:
    played: Played
    # Each answer is the moves whose beads go.
    beads: Options[tuple[Move, ...]]


def update(result: Result, rng: Random) -> Update:
    # One loss in three turns on the rule that a colour keeps its last bead.
    is_the_last = result == Result.LOSS and rng.random() < 1 / 3
    played, draw = next(
        (played, draw)
        for played in _games("nim", "cups", rng)
        if played.lesson.result == result and len(played.draws) == 2
        for draw in played.draws
        if len(draw.cup.beads) > 1 and (draw.cup.beads[draw.move] == 1) == is_the_last
    )
    changed = {each.move: each.after for each in played.lesson.changes if each.cup == draw.cup.cup}
    right = tuple((draw.cup.beads | changed).values())
    return Update(played, draw, options(right, _bad_updates(draw, result), sum, rng))


def _bad_updates(draw: Draw, result: Result) -> list[tuple[Counts, Mistake]]:
    def after(drawn: int, others: int = 0) -> Counts:
        return tuple(
            max(count + (drawn if move == draw.move else others), 1)
            for move, count in draw.cup.beads.items()
        )

    if result == Result.WIN:
        return [
            (after(0), Mistake.NO_CHANGE),
            (after(1), Mistake.WRONG_AMOUNT),
            (after(3), Mistake.WRONG_AMOUNT),
            (after(-1), Mistake.WRONG_WAY),
            (after(2, 2), Mistake.WHOLE_CUP),
            (after(2, -1), Mistake.RIVALS_TOO),
        ]
    emptied = tuple((draw.cup.beads | {draw.move: 0}).values())
    return [
        (after(0), Mistake.NO_CHANGE),
        (emptied, Mistake.EMPTIES),
        (after(-2), Mistake.WRONG_AMOUNT),
        (after(2), Mistake.WRONG_WAY),
        (after(-1, -1), Mistake.WHOLE_CUP),
        (after(-1, 1), Mistake.RIVALS_TOO),
    ]


def chance(rng: Random) -> Chance:
    draws = (draw for played in _games("nim", "cups", rng) for draw in played.draws)
    while True:
        cup = next(draw.cup for draw in draws if len(draw.cup.beads) > 2)
        move = rng.choice(list(cup.beads))
        own, total = cup.beads[move], sum(cup.beads.values())
        if list(cup.beads.values()).count(own) > 1:
            continue
        shares = [
            (1 / len(cup.beads), Mistake.COUNTS_COLOURS),
            (own == max(cup.beads.values()), Mistake.PLAYS_ITS_FAVOURITE),
            (1 - own / total, Mistake.COUNTS_THE_OTHERS),
            (own / (total - own), Mistake.LEAVES_ITS_OWN_OUT),
            (1 / total, Mistake.COUNTS_ONE_BEAD),
        ]
        mistaken = [(round(100 * share), mistake) for share, mistake in shares if share <= 1]
        right = round(100 * own / total)
        every = [right, *(percentage for percentage, _ in mistaken)]
        if all(abs(one - other) >= LEAST_GAP for one, other in combinations(every, 2)):
            return Chance(cup, move, options(right, mistaken, float, rng))


def bead_out(rng: Random) -> BeadOut:
    # Sometimes it has won, so that "none" is worth a thought.
    result = Result.WIN if rng.random() < 1 / 4 else Result.LOSS
    played = next(
        played
        for played in _games("hexapawn", "gardner", rng)
        if played.lesson.result == result and len(played.draws) > 1
    )
    changed = {each.cup for each in played.lesson.changes}
    right = tuple(draw.move for draw in played.draws if draw.cup.cup in changed)
    own = tuple(draw.move for draw in played.draws)
    yours = tuple(turn.move for turn in played.match.turns if turn.seat != LEARNER)
    lost = result == Result.LOSS
    mistaken = [
        ((), Mistake.NO_CHANGE),
        (own[-1:], Mistake.BLAMES_A_WIN),
        (own[:1], Mistake.BLAMES_THE_FIRST if lost else Mistake.BLAMES_A_WIN),
        (own, Mistake.BLAMES_THEM_ALL if lost else Mistake.BLAMES_A_WIN),
        (yours[-1:], Mistake.BLAMES_YOURS),
    ]
    return BeadOut(played, options(right, mistaken, lambda _: 0, rng))


def _games(name: str, rule: str, rng: Random) -> Iterator[Played]:
    """The endless games of one young learner after another, against the random player."""
    game = GAMES[name]
    while True:
        learner = new_matchbox(game, rule)
        players = {LEARNER: learner.choose, LEARNER.other: random_player(game)}
        for age in range(AGES.stop):
            match = Match.begin(game, game.start()).played_on(players, rng)
            lesson = learner.learn(match, LEARNER)
            if lesson and age in AGES and not match.resigned_by(LEARNER):
                yield Played(rule, match, lesson)
