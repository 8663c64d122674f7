"""A race between curricula: blank bots learn equally many lessons, and then play each other."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from engine.jobs import Job, Step
from engine.lab.drill import Course, examine, practise
from engine.learner import Record
from engine.learners.student import ITSELF
from engine.learners.teachable.bot import TeachableBot, studying
from engine.learners.teachable.lessons import Entry
from engine.teaching.comparison import OPENING
from engine.teaching.curricula import Curriculum, gather, select
from engine.teaching.standings import League, league_of
from engine.teaching.tournament import Played, Rules, tournament

TAUGHT, SELF_TAUGHT = "taught", "self-taught"
# The two that are learned by playing, and against whom.
_PRACTICE = {TAUGHT: "teacher", SELF_TAUGHT: ITSELF}
# For each pairing, afterwards.
GAMES = 20


class Raced(NamedTuple):
    # How many each learned.
    lessons: int
    league: League
    # By curriculum: its bot's matches against its yardsticks.
    tests: Mapping[str, Mapping[str, Record]]
    # The curricula for which built-in players played games.
    supplied: Sequence[str]


def race(
    model: TeachableBot,
    curricula: Sequence[str],
    size: int,
    archive: Sequence[Played],
    day: int,
    seed: int,
) -> Job[Raced]:
    """Each bot has `model`'s settings, and `size` lessons or as many as the shortest syllabus."""
    syllabi, supplied = dict[str, Sequence[Entry]](), []
    for name in (Curriculum(each) for each in curricula if each not in _PRACTICE):
        syllabi[name] = yield Step(partial(select, name, archive), 0, 1)
        if len(syllabi[name]) < size:
            more = yield from gather(name, [], "", Rules(model.game, 2 * size, day=day), seed)
            syllabi[name] = [*more.entries, *syllabi[name]]
            supplied.append(name)
    size = min([size, *map(len, syllabi.values())])

    entrants, tests = dict[str, TeachableBot | None](), {}
    for each in curricula:
        if each in _PRACTICE:
            bot = yield from trained(model.blank(), Course(size, _PRACTICE[each], day=day), seed)
        else:
            bot = yield from studying(model.blank(), syllabi[each][len(syllabi[each]) - size :])
        entrants[each], tests[each] = bot, (yield from examine(bot, seed, day, size, size or 1))
    rules = Rules(model.game, GAMES, day=day, opening=OPENING, learning=False)
    played = yield from tournament(entrants | {"random": None}, rules, seed)
    league = yield Step(partial(league_of, played), len(played), len(played))
    return Raced(size, league, tests, supplied)


def trained(bot: TeachableBot, course: Course, seed: int | str) -> Job[TeachableBot]:
    """The bot after the course's games, with no tests along the way."""
    rng = Random(seed)
    for at in range(0, course.games, bot.pace):
        numbers = range(at, min(at + bot.pace, course.games))
        work = partial(practise, bot, course, numbers, rng.getrandbits(64))
        bot, _ = yield Step(work, at, course.games)
    return bot
