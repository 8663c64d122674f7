"""Trials of a teachable bot, which the tests and `benchmarks.teachable` share."""

from dataclasses import dataclass, field
from random import Random

from engine import line_solver
from engine.experiments.mentoring import START, first_blunder, mentor, plays_safely
from engine.game import Move, Result
from engine.games.lines import THREE_ON_FIFTEEN as GAME
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.strategy import DELAY, Career
from engine.match import Match
from engine.ratings import Ratings
from engine.teaching.coaching import Coaching, Mode, rehearse


def rehearsed_with_mentor(
    bot: TeachableBot, real: Match, coaching: Coaching, rng: Random, first: Move | None = None
) -> Coaching:
    """One whole rehearsal. The mentor reviews every move, and begins with `first` if given."""
    coaching = rehearse(bot, real, coaching, None, False, rng)
    while match := coaching.rehearsed(real):
        move, first = first or mentor(match.positions[-1], rng).move, None
        coaching = rehearse(bot, real, coaching, move, False, rng)
    return coaching


def debate_trial(seed: str, debates: int = 2) -> bool:
    """Whether it plays safely, after some debates, where a blank bot has blundered."""
    rng, bot, coaching = Random(seed), TeachableBot(GAME), Coaching(Mode.DEBATE, 0)
    _, before = first_blunder(bot, rng)
    for _ in range(debates):
        coaching = rehearsed_with_mentor(bot, before, coaching, rng)
    return plays_safely(bot, before, rng)


def suggestion_trial(bot: TeachableBot, seed: str, good: bool) -> bool:
    """Whether it adopts, after one play-out, a winning or a losing move that it had passed over."""
    rng, bot = Random(seed), bot.copy()
    wanted, candidates, real = Result.LOSS if good else Result.WIN, list[Move](), START
    while not candidates:
        real = START.with_random_moves(rng.randint(2, 4), rng)
        position = real.positions[-1]
        values = {m: line_solver.value(GAME.play(position, m)) for m in GAME.moves(position)}
        ranked = bot.prospects(position)
        passed_over = [each.move for each in ranked if each.score < ranked[0].score]
        if len(set(values.values())) > 1:
            candidates = [move for move in passed_over if values[move] == wanted]
    move = rng.choice(candidates)
    rehearsed_with_mentor(bot, real, Coaching(Mode.SUGGEST, 0), rng, first=move)
    return bot.choose(real.positions[-1], rng).move == move


@dataclass
class ChapterCareer(Career):
    """A career that can also be judged by the chapter's rule, to compare that with ours."""

    near_top: list[bool] = field(default_factory=list)

    def note(self, player: str, result: Result, everyone: Ratings) -> None:
        super().note(player, result, everyone)
        self.near_top.append(everyone.is_near_top(player))

    def is_strategic_loss(self, game: int) -> bool:
        """Whether the chapter calls this loss strategic. It must be far enough back to judge."""
        later = game + DELAY - 2
        rise = self._around(later) - self._around(game)
        return rise >= 2 * self.ratings[later].sigma or self.near_top[later]
