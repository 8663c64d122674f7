"""The path through the machines: where each mission is played, and which game completes it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cache

from engine.assessment import Condition, Report
from engine.evidence import BeadLesson, Forecast, Pattern, Prospect, Shape
from engine.game import Result, Seat
from engine.games import GAMES
from engine.games.lines import THREE_ON_FIFTEEN
from engine.learner import Learner
from engine.learners import new_matchbox
from engine.learners.teachable.bot import TeachableBot
from engine.learners.teachable.lessons import Entry, Source
from engine.learners.teachable.settings import Settings
from engine.match import Match

PRACTICE_GAMES = 1000
# A taught bot has played this many games, and has this strength. A blank one's is about 12, and
# many never get past 70.
BOT_GAMES, BOT_STRENGTH = 3, 50
# From these a gambler knows how to finish a line, and thinks little of blocking one.
_GAMBLERS_PAST = ("1 5 15 6 13 4", "8 7 9 6 10")
_BLUNDERS = (Pattern.THEY_CAN_FORK, Pattern.THEY_WIN_NEXT)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A game that a person, in `seat`, has finished."""

    match: Match
    seat: Seat
    # Their opponent's name if it is built in, or else what the game did to their learner.
    player: str | None
    report: Report | None

    @property
    def won(self) -> bool:
        return self.match.result_for(self.seat) == Result.WIN


@dataclass(frozen=True, slots=True)
class Mission:
    # Stored, and sent in buttons.
    name: str
    game: str
    is_met: Callable[[Attempt], bool]
    # It starts with the person's learner of this rule, or with one made for the purpose.
    rule: str | None = None
    newcomer: Callable[[], TeachableBot] | None = None
    # Whether it starts with training, and not with a game.
    trains: bool = False
    options: Mapping[str, str] = field(default_factory=dict)
    # Whether games other than the one that it starts count too.
    any_game: bool = False


def gambler() -> TeachableBot:
    """A bot that cares only for winning, and so is easy to con."""
    bot = TeachableBot(THREE_ON_FIFTEEN, Settings(offense=1.0))
    empty = Match.begin(bot.game, bot.game.start())
    bot.study(Entry.of(empty.with_moves(each.split()), Source.STUDIED) for each in _GAMBLERS_PAST)
    return bot


def is_gambler(learner: Learner) -> bool:
    """Whether it began as a `gambler`, whatever it has learned since."""
    past = learner.log[: len(_GAMBLERS_PAST)] if isinstance(learner, TeachableBot) else ()
    return tuple(each.moves for each in past if each.source == Source.STUDIED) == _GAMBLERS_PAST


def _made_unbeatable(attempt: Attempt) -> bool:
    return attempt.report is not None and attempt.report.condition == Condition.UNBEATABLE


def _beat_perfect_play(attempt: Attempt) -> bool:
    return attempt.player == "perfect" and attempt.won


def _taught_by_winning(attempt: Attempt) -> bool:
    report = attempt.report
    if not (attempt.won and report and isinstance(report.lesson, BeadLesson)):
        return False
    return bool(report.lesson.changes) and _watches(attempt.match.game.name, report.rule)


@cache
def _watches(game: str, rule: str) -> bool:
    return new_matchbox(GAMES[game], rule).watches


def _cracked_every_pile(attempt: Attempt) -> bool:
    report = attempt.report
    return report is not None and report.cracked == report.to_crack


def _played_after_practice(attempt: Attempt) -> bool:
    report = attempt.report
    return bool(report and report.lesson and report.record.games > PRACTICE_GAMES)


def _guessed_a_line(attempt: Attempt) -> bool:
    lesson = attempt.report.lesson if attempt.report else None
    theory = lesson.theory if isinstance(lesson, BeadLesson) else None
    return theory is not None and any(map(_is_line, theory.held.shapes))


def _is_line(shape: Shape) -> bool:
    return len(shape) == 3 and all(a + c == 2 * b for a, b, c in zip(*sorted(shape), strict=True))


def _taught_a_bot(attempt: Attempt) -> bool:
    if not ((report := attempt.report) and report.meter and report.rule == TeachableBot.rule):
        return False
    strong = report.meter.points >= BOT_STRENGTH
    return strong and report.record.games >= BOT_GAMES and not attempt.won


def _conned_a_bot(attempt: Attempt) -> bool:
    forecasts = (turn.why for turn in attempt.match.turns if isinstance(turn.why, Forecast))
    return attempt.won and any(_is_bait(each.prospects[0]) for each in forecasts)


def _is_bait(chosen: Prospect) -> bool:
    """Habit alone can't put a remembered move's chance over a half, so this one has won before."""
    return chosen.pattern in _BLUNDERS and chosen.seen > 0 and chosen.chance(Result.WIN) > 0.5


def _won_a_whole_game(attempt: Attempt) -> bool:
    match = attempt.match
    return attempt.won and not attempt.player and match.start == match.game.start()


PATH = (
    Mission("unbeatable", "hexapawn", _made_unbeatable, rule="prune"),
    Mission("mend", "nim", _taught_by_winning, rule="hindsight"),
    Mission("piles", "nim", _cracked_every_pile, rule="hindsight"),
    Mission("crack", "nim", _beat_perfect_play, options={"pile": "20", "opponent": "perfect"}),
    Mission(
        "menace",
        "tictactoe",
        _played_after_practice,
        rule="menace",
        trains=True,
        options={"games": str(PRACTICE_GAMES)},
        any_game=True,
    ),
    Mission("guess", "tictactoe", _guessed_a_line, rule="goal"),
    Mission("teach", "3on15line", _taught_a_bot, rule="teachable", any_game=True),
    Mission("con", "3on15line", _conned_a_bot, newcomer=gambler, any_game=True),
    Mission("checkers", "checkers", _won_a_whole_game, options={"level": "easy"}),
)
MISSIONS = {mission.name: mission for mission in PATH}


def met_by(attempt: Attempt) -> list[str]:
    """The names of the missions whose goal this game meets."""
    game = attempt.match.game.name
    return [m.name for m in PATH if (m.any_game or m.game == game) and m.is_met(attempt)]


def following(done: Collection[str], after: str | None = None) -> Mission | None:
    """The first one left to do, looking on from `after` and then from the start."""
    at = PATH.index(MISSIONS[after]) if after else 0
    return next((each for each in (*PATH[at:], *PATH[:at]) if each.name not in done), None)
