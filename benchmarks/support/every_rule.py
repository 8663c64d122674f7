"""How much each rule improves in 5, 10 and 20 games against an opponent who slips.

Each figure is the mean share of the points, where a draw is half a point. The opponent makes one
move in four at random. Otherwise it is perfect where there is a perfect player, and else the
teacher, the blocker or, at checkers, the material player, who slips one move in twenty.
"""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from statistics import fmean

import engine
from benchmarks.support.running import Size, progress
from engine.game import SEATS, Game, Position, Seat
from engine.games.checkers import Checkers
from engine.lab.run import Plan, Progress, Run
from engine.learner import Learner, Record
from engine.learners.matchbox import Matchbox
from engine.match import Backdrop, Level, Match, Player
from engine.players import PLAYERS, players_for
from engine.players.slipping import SLIPS, slipping
from engine.strength import exact_strength

AFTER = (0, 5, 10, 20)
# Learners, and for those with no exact figure the test games of each.
EXACT_RUNS, TESTED_RUNS, TEST_GAMES = 200, 5, 40
CHECKERS_RUNS, CHECKERS_TEST_GAMES, CHECKERS_SLIPS = 3, 20, 0.05


def opponent(game: Game[Position]) -> Player:
    name = next(n for n in ("perfect", "teacher", "blocker", "material") if n in players_for(game))
    slips = CHECKERS_SLIPS if isinstance(game, Checkers) else SLIPS
    return slipping(game, PLAYERS[name](game), slips)


def play_and_learn(learner: Learner, seat: Seat, other: Player, rng: Random) -> None:
    """As in a chat. Checkers is played at the normal level."""
    game = learner.game
    backdrop = Backdrop(0, rng.getrandbits(32), ("person", "person"), Level.NORMAL)
    match = Match.begin(game, game.start(), backdrop)
    match = match.played_on({seat: learner.player(match, seat), seat.other: other}, rng)
    learner.learn(match, seat)
    if learner.rehearses:
        learner.rehearse(match, seat)


def strength(learner: Learner, seat: Seat, other: Player, seed: str, size: Size) -> float:
    game = learner.game
    if isinstance(learner, Matchbox):
        start = learner.graph.locate(game.start()).node
        return exact_strength(game, learner.beads, start, game.turn(game.start()) == seat)
    record = Record()
    for number in range(size.of(CHECKERS_TEST_GAMES if isinstance(game, Checkers) else TEST_GAMES)):
        rng = Random(f"test/{seed}/{number}")
        record = record.after(learner.trial(other, seat, Backdrop(0, rng.getrandbits(32)), rng))
    return record.score


def curve(game: Game[Position], rule: str, seed: int, size: Size) -> list[float]:
    learner, other, rng = engine.new_learner(game, rule), opponent(game), Random(seed)
    seat, points = SEATS[1] if learner.usual_seat is None else learner.usual_seat, []
    for before, after in pairwise((0, *size.first(AFTER, least=2))):
        for _ in range(before, after):
            play_and_learn(learner, seat, other, rng)
        points.append(strength(learner, seat, other, str(seed), size))
    return points


def watch_after_defeats(runs: int) -> float:
    """Its mean exact win chance against random at Nim 10, second, after 20 sure defeats."""
    chances = []
    for seed in range(runs):
        learner = engine.new_learner("nim", "watch")
        assert Run(learner, Plan(20, "perfect"), Progress.seeded(seed)).play().record.losses == 20
        chances.append(engine.win_chance(learner))
    return fmean(chances)


def compare(wanted: Sequence[str], size: Size) -> None:
    """Prints a row for each GAME[:RULE], or for every rule of every game."""
    wanted = wanted or size.first([*engine.GAMES], least=2)
    watching = watch_after_defeats(size.of(EXACT_RUNS))
    print(f"watch, after 20 defeats by the perfect player: {watching:.1%}")
    for name, _, only in (each.partition(":") for each in wanted):
        game = engine.GAMES[name]
        for rule in [only] if only else engine.rules_for(game):
            runs = EXACT_RUNS if engine.new_learner(game, rule).exact else TESTED_RUNS
            runs = CHECKERS_RUNS if isinstance(game, Checkers) else runs
            progress(f"{name}, {rule}")
            curves = [curve(game, rule, seed, size) for seed in range(size.of(runs))]
            means = (f"{fmean(column):.0%}" for column in zip(*curves, strict=True))
            print(f"| {name} | `{rule}` | {' | '.join(means)} |")
