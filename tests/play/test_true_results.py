"""Whatever a result says of the meter or the hunt is borne out, whoever plays and by any rule."""

import re
from functools import partial
from random import Random

import pytest

import engine
from bot.play.screens import condition, hunt, meter
from engine.assessment import teach_and_measure
from engine.exact import is_unbeatable
from engine.game import SEATS, Result
from engine.learners import KINDS
from engine.learners.matchbox import Matchbox
from engine.match import Choice, Match
from engine.meter import SCALE, Meter
from engine.strength import Strength, strength

CASES = [
    (game, rule)
    for game in ("nim", "lastwins", "hexapawn")
    for rule in engine.rules_for(game)
    if issubclass(KINDS[rule], Matchbox)
]


def person(game, slips, position, rng):
    slipped = rng.random() < slips
    moves = game.moves(position) if slipped else engine.solve(game).best_moves(position)
    return Choice(rng.choice(moves))


def cannot_lose(learner, node, moves_first):
    return is_unbeatable(learner.beads, node, moves_first)


def check(said, learner, match, seat, strengths, results):
    """Tests each claim against the history, and returns the kinds that were made."""
    start = learner.graph.locate(match.start).node
    then, now = (Strength(value).points for value in strengths[-2:])
    shown, change = re.search(r"Strength [▰▱]{10} (\d+) \((.\d+)\)", said).groups()
    assert (int(shown), int(change.replace("−", "-").lstrip("±"))) == (now, now - then)

    def is_slow(games):
        return strengths[-1] - strengths[-1 - int(games)] < 0.01

    def is_cracked(count):
        piles = [node for node in learner.graph.cups if len(node.moves) > 1]
        sure = sum(cannot_lose(learner, node, True) for node in piles)
        return int(count) <= sure

    def is_lost():
        value = engine.solve(match.game).value(match.start)
        return value.for_seat(seat) == Result.LOSS

    claims = {
        r"less than a point in (\d+) games": is_slow,
        r"lost (\d+) in a row": lambda games: set(results[-int(games) :]) == {Result.LOSS},
        r"next to nothing left to gain": lambda: now >= 99,
        r"can win only if you slip": lambda: is_lost() and results[-1] == Result.LOSS,
        r"only from its own moves": lambda: not learner.watches,
        r"It is unbeatable": lambda: cannot_lose(learner, start, seat == SEATS[0]),
        r"It has died": lambda: any(
            not any(learner.beads(node)) for node in (start, *start.children) if node.has_cup
        ),
        r"Piles cracked: (\d+) of 15": is_cracked,
    }
    made = {claim: found for claim in claims if (found := re.search(claim, said))}
    for claim, found in made.items():
        assert claims[claim](*found.groups()), said
    return set(made)


def simulate(game, rule, slips, rng):
    learner, made = engine.new_learner(game, rule), set()
    game, strengths, results, report = learner.game, [strength(learner).value], [], None
    roams, start, seat = rng.random() < 0.5, game.start(), rng.choice(SEATS)
    for _ in range(20):
        if roams:
            start, seat = rng.choice(game.starts()), seat.other
        players = {seat: learner.choose, seat.other: partial(person, game, slips)}
        match = Match.begin(game, start).played_on(players, rng)
        last = (report.losing_streak, report.meter) if report else (0, None)
        was_cracking = report is None or report.is_cracking
        report = teach_and_measure(learner, match, seat, *last)
        strengths.append(strength(learner).value)
        results.append(match.result_for(seat))
        parts = (
            meter.meaning(report.meter),
            meter.news(report.meter),
            meter.stall(report.meter),
            condition.explained(report, match, seat),
            hunt.explained(report),
        )
        said = "\n".join(str(part) for part in parts if part)
        made |= check(said, learner, match, seat, strengths, results)
        if report.is_cracking or report.weak_beads:
            assert not report.meter.brakes
        if report.cracked is not None:
            assert report.hunt_over == (was_cracking and report.cracked == 15)
    return made


def test_every_claim_is_true_and_each_kind_is_made():
    made = set()
    for game, rule in CASES:
        for slips in (0, 0.25, 0.5, 1):
            made |= simulate(game, rule, slips, Random(f"{game}/{rule}/{slips}"))
    assert len(made) == 8


@pytest.mark.parametrize(
    ("after", "shown"),
    [(0.6, "60 (no clear change)"), (0.35, "35 (no clear change)"), (0.75, "75 (+25)")],
)
def test_a_change_that_luck_could_make_is_no_gain_or_loss(after, shown):
    assert str(meter.show(Meter(0.5, after, margin=0.2, scale=SCALE))).endswith(shown)
