"""A scripted mentor at 3on15line, who plays perfectly and knows a blunder when it sees one."""

from random import Random

from engine import line_solver
from engine.game import SEATS, Move, Result, Seat
from engine.games.lines import THREE_ON_FIFTEEN as GAME
from engine.games.lines import Marks
from engine.learners.teachable.bot import TeachableBot
from engine.match import Backdrop, Choice, Match
from engine.players.teachers import Sight, first_that_applies
from engine.teaching.correction import correct

START = Match.begin(GAME, GAME.start(), Backdrop(players=("mentor", "mentor")))


def mentor(position: Marks, rng: Random) -> Choice:
    """Perfect, and it wins as quickly as it can."""
    sight, best = Sight(GAME.geometry, position), line_solver.best_moves(position)
    sound, mine = sight.named(*best), sight.mine()
    return first_that_applies(sight, (mine.wins, mine.forks & sound, sound), rng)


def lesson_game(bot: TeachableBot, seat: Seat, rng: Random) -> Match:
    return START.played_on({seat: bot.choose, seat.other: mentor}, rng)


def reviewed_game(bot: TeachableBot, seat: Seat, rng: Random) -> Match:
    """A game against the mentor, who corrects each move that is not among the best."""
    match = START.played_on({seat.other: mentor}, rng)
    while not match.outcome:
        position = match.positions[-1]
        proposed, best = bot.choose(position, rng).move, line_solver.best_moves(position)
        chosen = proposed if proposed in best else rng.choice(best)
        correct(bot, match, proposed, chosen)
        match = match.with_moves([chosen]).played_on({seat.other: mentor}, rng)
    return match


def is_safe(match: Match, move: Move) -> bool:
    return line_solver.value(GAME.play(match.positions[-1], move)) != Result.WIN


def first_blunder(bot: TeachableBot, rng: Random) -> tuple[Match, Match]:
    """A game that it loses, and that game just before the move that lost it."""
    while True:
        lost = lesson_game(bot, seat := rng.choice(SEATS), rng)
        for ply, turn in enumerate(lost.turns):
            if turn.seat == seat and not is_safe(before := lost.rewound(ply), turn.move):
                return lost, before


def plays_safely(bot: TeachableBot, match: Match, rng: Random) -> bool:
    return is_safe(match, bot.choose(match.positions[-1], rng).move)


def undo_trial(seed: str) -> dict[str, float]:
    """Whether a blank bot avoids its blunder when the game is undone, with and without learning."""
    rng, bot = Random(seed), TeachableBot(GAME)
    lost, before = first_blunder(bot, rng)
    unlearned = plays_safely(bot, before, rng)
    bot.learn(lost, before.to_move)
    return {"learning on": plays_safely(bot, before, rng), "learning off": unlearned}
