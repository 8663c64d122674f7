"""Auto-tune: climbs each slider a notch at a time, the algorithm's first and then personality."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from engine.games.lines import LineGame
from engine.jobs import Job, Step, TimeUp, retold
from engine.learners.teachable.bot import TeachableBot, studying
from engine.learners.teachable.habits import LABELS
from engine.learners.teachable.lessons import Entry
from engine.learners.teachable.settings import PERSONALITY, Settings
from engine.ratings import Ratings
from engine.teaching.curricula import as_studied
from engine.teaching.tournament import Played, Rules, tournament

FEWEST_LESSONS, MOST_LESSONS = 10, 200
DUEL_GAMES = 100


@dataclass(frozen=True, slots=True)
class Try:
    slider: str
    value: float
    # F1, or for personality by how many sigmas the fork was better rated.
    figure: float
    kept: bool


@dataclass(frozen=True, slots=True)
class Tuned:
    bot: TeachableBot
    tries: Sequence[Try]
    f1_before: float
    f1_after: float
    cut_short: bool


def tune(bot: TeachableBot, seed: int | str, duel: int = DUEL_GAMES) -> Job[Tuned]:
    """Search for better values of the unpinned sliders. When time is up, the best so far stand."""
    tries: list[Try] = []
    rng, settings, sample = Random(seed), bot.settings, as_studied(bot.log[-MOST_LESSONS:])
    rng.shuffle(sample)
    names = (*settings.parameters, *PERSONALITY)
    sliders = [name for name in names if name not in settings.pinned]

    best: float = yield Step(partial(held_out_f1, bot.game, settings, sample), 0, 1)
    first = best

    def told(step: Step, slider: str) -> Step:
        return replace(step, done=sliders.index(slider), total=len(sliders), findings=tuple(tries))

    def climb(slider: str, judge: Callable[[Settings], Job[tuple[float, bool]]]) -> Job[None]:
        nonlocal settings
        for direction in (1, -1):
            began = candidate = settings
            while further := candidate.nudged(slider, direction):
                tell, candidate = partial(told, slider=slider), further
                figure, better = yield from retold(judge(candidate), tell)
                tries.append(Try(slider, getattr(candidate, slider), figure, better))
                if better:
                    settings = candidate
                # Steps too small to learn anything all score 0, so it walks on across them.
                elif figure or slider != "step":
                    break
            if settings != began:
                return

    def by_f1(candidate: Settings) -> Job[tuple[float, bool]]:
        nonlocal best
        figure = yield Step(partial(held_out_f1, bot.game, candidate, sample), 0, 1)
        better, best = figure > best, max(figure, best)
        return figure, better

    def by_duel(candidate: Settings) -> Job[tuple[float, bool]]:
        both = {"current": settings, "fork": candidate}
        entrants = {name: bot.copy(each.but(learning=True)) for name, each in both.items()}
        rules = Rules(bot.game, duel, day=max(e.day for e in sample), opening=2)
        if len(games := (yield from tournament(entrants, rules, rng.getrandbits(64)))) < duel:
            raise TimeUp
        lead = yield Step(partial(_lead, games), 0, 1)
        # An identical twin is better rated half the time, so a lead must be clear.
        return lead, lead > 1

    cut_short = True
    with suppress(TimeUp):
        for slider in (name for name in sliders if name not in PERSONALITY):
            yield from climb(slider, by_f1)
        if not settings.learns_like(bot.settings):
            bot = yield from studying(TeachableBot(bot.game, settings), bot.log, tuple(tries))
        for slider in (name for name in sliders if name in PERSONALITY):
            yield from climb(slider, by_duel)
        cut_short = False
    if not settings.learns_like(bot.settings):
        bot = yield from studying(TeachableBot(bot.game, settings), bot.log, tuple(tries))
    return Tuned(bot.copy(settings), tries, first, best, cut_short)


def held_out_f1(game: LineGame, settings: Settings, entries: Sequence[Entry]) -> float:
    """Macro-F1 of habits learned from half of the games, on the moves of the other half.

    A label counts as predicted only when it is thought more likely than not. The likeliest label
    alone hardly depends on the step size, though how well the bot plays does.
    """
    from sklearn.metrics import f1_score

    bot, half = TeachableBot(game, settings), len(entries) // 2
    bot.study(entries[:half])
    examples = [example for entry in entries[half:] for example in entry.examples(game)]
    truth = [LABELS.index(label) for _, label in examples]
    guesses = [
        next((n for n, chance in enumerate(bot.habit(each)) if chance > 0.5), -1)
        for each, _ in examples
    ]
    labels = sorted(set(truth))
    return float(f1_score(truth, guesses, labels=labels, average="macro", zero_division=0))


def _lead(games: Sequence[Played]) -> float:
    ratings = Ratings()
    for game in games:
        ratings.note(*game.meeting)
    return (ratings["fork"].mu - ratings["current"].mu) / ratings["fork"].sigma
