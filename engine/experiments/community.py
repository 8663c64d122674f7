"""Nine bots play on. What order arises, what does it survive, and does a taught strategy spread?

Every arm of one seed has the same nine personalities and the same luck to begin with.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from random import Random
from statistics import fmean
from typing import TypeAlias

from engine.experiments.design import Experiment, Trial, run_number
from engine.game import Game, Position, Result
from engine.games import GAMES
from engine.games.social.choices import HELP, SHIRK, Dilemma, SecretGame, Shopping, Volunteer
from engine.jobs import Job, Step
from engine.learners.social.bot import SocialBot
from engine.learners.teachable.settings import Settings
from engine.players.norms import NORMS, Follower, Norm
from engine.social.census import Order, Survey, survey
from engine.social.community import Community
from engine.social.company import PlayerType
from engine.social.lessons import demonstrations

NAMES = "ABCDEFGHI"
OFFENSES, STEPS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9), (0.03, 0.1, 0.3)
GAMES_PLAYED, LESSONS = 600, 200
BOARD_GAMES_PLAYED, BOARD_LESSONS, BOARD_JUDGED = 300, 100, 100
# A wholly taught community plays this many games before an event, and again after it.
SETTLING, REPLACED_EVERY = 300, 100
UNTAUGHT, TWO_TAUGHT, SIX_TAUGHT, HIDDEN = "untaught", "two taught", "six taught", "types hidden"
TAUGHT = {UNTAUGHT: 0, TWO_TAUGHT: 2, SIX_TAUGHT: 6, HIDDEN: 0}
# The bots that are never taught, when two are.
OTHERS = frozenset(NAMES[TAUGHT[TWO_TAUGHT] :])
TEACHERS = {Order.TURN_TAKING: "turns", Order.CASTE: "caste"}
_W, _D, _L = Result.WIN, Result.DRAW, Result.LOSS
# By board game: who teaches it, and the results when everyone follows the strategy.
GOALS: Mapping[str, tuple[str, tuple[Result, ...]]] = {
    "tictactoe": ("teacher", (_D, _D)),
    "notakto3": ("cooperator", (_W, _W, _L)),
    "misere3": ("cooperator", (_L, _W, _L)),
    "wild3": ("cooperator", (_D, _D, _D)),
    "most3": ("cooperator", (_W, _W, _W)),
    "least3": ("cooperator", (_W, _W, _W)),
}
VOLUNTEER = Volunteer()
Figures: TypeAlias = dict[str, dict[str, float]]


def blank(game: Game[Position], seed: str) -> SocialBot:
    rng = Random(f"{seed}/personality")
    return SocialBot(game, Settings(offense=rng.choice(OFFENSES), step=rng.choice(STEPS)))


def taught(game: Game[Position], strategy: str, seed: str) -> SocialBot:
    return _graduate(game, strategy, seed).copy()


@lru_cache(maxsize=len(NAMES))
def _graduate(game: Game[Position], strategy: str, seed: str) -> SocialBot:
    """Several arms have the same one."""
    bot, lessons = blank(game, seed), LESSONS if isinstance(game, SecretGame) else BOARD_LESSONS
    bot.study(demonstrations(game, strategy, lessons, f"{seed}/lessons"))
    return bot


def founded(
    game: Game[Position], strategy: str, pupils: int, seed: str, hides_types: bool = False
) -> Community:
    """The first `pupils` of the nine have studied `strategy`."""
    bots = {
        name: taught(game, strategy, f"{seed}/{name}")
        if n < pupils
        else blank(game, f"{seed}/{name}")
        for n, name in enumerate(NAMES)
    }
    return Community(game, bots, seed, hides_types)


def _volunteers(arm: str, seed: str) -> Community:
    return founded(VOLUNTEER, "turns", TAUGHT[arm], seed, arm == HIDDEN).play(GAMES_PLAYED)


def what_arises(seed: str) -> Figures:
    ends = {arm: _volunteers(arm, seed).census().lately() for arm in TAUGHT}
    return {
        **{
            str(order): {arm: int(end.order == order) for arm, end in ends.items()}
            for order in TEACHERS
        },
        "gap": {arm: end.gap for arm, end in ends.items()},
        "lost by all": {arm: end.lost_by_all for arm, end in ends.items()},
    }


def _replace_all(community: Community, order: Order, seed: str) -> None:
    for number, name in enumerate(NAMES):
        community.play(REPLACED_EVERY if number else 0)
        community.admit(name, blank(VOLUNTEER, f"{seed}/new {name}"))


def _admit_a_contrarian(community: Community, order: Order, seed: str) -> None:
    (contrary,) = (strategy for each, strategy in TEACHERS.items() if each != order)
    community.admit(NAMES[0], taught(VOLUNTEER, contrary, f"{seed}/newcomer"))


def _host_shirkers(community: Community, order: Order, seed: str) -> None:
    visitors = "XYZ"
    for name in visitors:
        community.admit(name, Follower(VOLUNTEER, Norm((), {VOLUNTEER.name: (SHIRK, SHIRK)})))
    community.play(GAMES_PLAYED)
    for name in visitors:
        community.dismiss(name)


EVENTS: Mapping[str, Callable[[Community, Order, str], None]] = {
    "left alone": lambda community, order, seed: None,
    "all replaced": _replace_all,
    "one contrary newcomer": _admit_a_contrarian,
    "visiting shirkers": _host_shirkers,
}


def what_survives(order: Order, seed: str) -> Figures:
    """Whether nine bots that were all taught that order still keep it after each event."""
    settled = founded(VOLUNTEER, TEACHERS[order], len(NAMES), seed).play(SETTLING)
    survives: dict[str, float] = {}
    for arm, event in EVENTS.items():
        event(community := settled.copy(), order, seed)
        survives[arm] = int(community.play(SETTLING).census().lately().order == order)
    return {f"{order} survives": survives}


def _with_and_without(game: Game[Position], strategy: str, seed: str) -> dict[str, Community]:
    is_secret = isinstance(game, SecretGame)
    games = GAMES_PLAYED if is_secret else BOARD_GAMES_PLAYED
    return {
        arm: founded(game, strategy, TAUGHT[arm], seed, not is_secret).play(games)
        for arm in (UNTAUGHT, TWO_TAUGHT)
    }


def shopping(seed: str) -> Figures:
    """How many of the other seven bid as `turns` does, with both a Richer and a Poorer partner."""
    game, partners = Shopping(), [(PlayerType.RICHER,), (PlayerType.POORER,)]

    def takes_turns(bot: object) -> bool:
        assert isinstance(bot, SocialBot)
        return all(
            bot.best_moves(game.start(), each) == [NORMS["turns"].move(game, each)]
            for each in partners
        )

    arms = _with_and_without(game, "turns", seed).items()
    return {
        game.name: {arm: sum(takes_turns(c.members[name]) for name in OTHERS) for arm, c in arms}
    }


def dilemma(seed: str) -> Figures:
    """How often the other seven help."""

    def helping(community: Community) -> float:
        games = community.census().lately().games
        choices = (each for game in games for each in zip(game.table, game.moves, strict=False))
        return fmean(move == HELP for name, move in choices if name in OTHERS)

    arms = _with_and_without(Dilemma(), "fair", seed).items()
    return {Dilemma.name: {arm: helping(community) for arm, community in arms}}


def board_game(name: str, seed: str) -> Figures:
    """How often a game among the other seven alone ends as the strategy would have it."""
    strategy, goal = GOALS[name]

    def reaching(community: Community) -> float:
        games = community.census().last(BOARD_JUDGED).games
        return fmean(game.results == goal for game in games if OTHERS.issuperset(game.table))

    arms = _with_and_without(GAMES[name], strategy, seed).items()
    return {name: {arm: reaching(community) for arm, community in arms}}


PARTS: tuple[Callable[[str], Figures], ...] = (
    what_arises,
    *(partial(what_survives, order) for order in TEACHERS),
    shopping,
    dilemma,
)


def _trial(seed: str) -> Job[Trial]:
    trial: Figures = {}
    # The board games are slow, so each run has two of the six.
    boards = list(GOALS)[run_number(seed) % 3 :: 3]
    for part in PARTS:
        trial |= yield Step(partial(part, seed), 0, 1)
    for name in boards:
        trial |= yield Step(partial(board_game, name, seed), 0, 1)
    return trial


def close_up(trials: Mapping[str, Trial]) -> dict[str, Survey]:
    """Surveys of two arms: of the first community that ended as most of that arm's did."""

    def typical(arm: str) -> Survey:
        ends = {seed: [each[order][arm] for order in TEACHERS] for seed, each in trials.items()}
        seed = max(ends, key=lambda seed: list(ends.values()).count(ends[seed]))
        community = _volunteers(arm, seed)
        return survey(community.census(), community.circle.ledger)

    return {arm: typical(arm) for arm in (UNTAUGHT, SIX_TAUGHT)}


COMMUNITY = Experiment(_trial, 20, close_up)
