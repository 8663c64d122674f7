"""The unit's data: its minutes, the docs' plans, and that each stated answer is true."""

from fractions import Fraction
from random import Random

import pytest

from bot.features import FORMATS
from bot.school.beadlab import rules as lab
from bot.school.lessons.screens.unit import UNIT
from bot.school.voting.rules import RULES
from engine.game import Result, Seat
from engine.games import GAMES
from engine.games.nim import Pile
from engine.learners import new_matchbox
from engine.match import Match
from engine.players import random_player
from engine.solver import solve
from storage.bead_labs import Batch
from tests.support.shared import ROOT

NIM = solve(GAMES["nim"])


def step(number, name):
    return UNIT[number].written_in("en").steps[UNIT[number].index_of(name)]


@pytest.mark.parametrize("lesson", UNIT.values(), ids=UNIT)
def test_a_lesson_takes_45_minutes_as_the_docs_say(lesson):
    for has_chatbot in (True, False):
        steps = lesson.for_class(has_chatbot).steps
        assert sum(each.minutes for each in steps) == 45
        assert len({each.name for each in steps}) == len(steps)
    plan = " · ".join(f"{each.title} ({each.minutes})" for each in lesson.steps)
    manual = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    assert f"| {lesson.number}. {lesson.title} | {plan} |" in manual


def test_the_lost_piles():
    lost = [pile for pile in range(1, 21) if NIM.value(Pile(pile)) == Result.LOSS]
    assert step(1, "solution").answer.endswith("plus 1: {}, {}, {} and {}.".format(*lost))
    assert lost[1:] == [2 * pile + 1 for pile in lost[:-1]]
    asked = step(1, "piles").activity
    assert [each for each in asked.options if int(each) in lost] == [asked.options[asked.right]]


def test_the_ceiling_against_a_random_player():
    ceiling = lab.best_possible("random")
    assert f"{ceiling:.1%}" in step(2, "lab-random").question
    odds = Fraction(1 - ceiling).limit_denominator(100)
    assert f"One time in {1 / odds}," in step(2, "lab-random").answer


@pytest.mark.parametrize("seed", range(3))
def test_a_perfect_player_gives_it_no_win_and_no_bead(seed):
    frames = lab.replay(seed, (Batch(100, "perfect"),))
    assert frames[-1].records["perfect"].wins == 0
    for before, after in zip(frames[0].cups, frames[-1].cups, strict=True):
        assert all(new <= old for old, new in zip(before, after, strict=True))
    assert step(2, "predict").answer.startswith("No. ")


def test_the_untaught_score_and_the_homeworks_budgets():
    assert f"about {FORMATS['coach'].untaught_score}?" in step(2, "coach").question
    ladder = FORMATS["ladder"]
    assert f"{ladder.games_a_day} games a day, so all {ladder.games}" in step(1, "ladder").say
    assert f"{FORMATS['bughunt'].games} games" in step(2, "bughunt").say


def test_the_first_player_loses_hexapawn():
    game = GAMES["hexapawn"]
    assert solve(game).value(game.start()) == Result.LOSS
    assert step(3, "solution").answer.startswith("No.")


@pytest.mark.parametrize(
    ("name", "won", "lost"), [("nim", {2}, {-1}), ("hexapawn", set(), {-1})], ids=str
)
def test_the_beads_change_as_the_steps_say(name, won, lost):
    changes, game = {Result.WIN: set(), Result.LOSS: set()}, GAMES[name]
    for seed in range(30):
        machine = new_matchbox(game, RULES[name])
        before = [count for cup in machine.cups for count in cup]
        players = {Seat.FIRST: random_player(game), Seat.SECOND: machine.choose}
        match = Match.begin(game, game.start()).played_on(players, Random(seed))
        machine.learn(match, Seat.SECOND)
        pairs = zip(before, (count for cup in machine.cups for count in cup), strict=True)
        changes[match.result_for(Seat.SECOND)] |= {new - old for old, new in pairs if new != old}
    assert changes == {Result.WIN: won, Result.LOSS: lost}
