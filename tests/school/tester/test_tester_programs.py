"""The tester's programs and marks, with no conversation."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.features import FORMATS
from bot.school.tester.rules.dealing import RUNS, SUSPECTS, TYPING_PILES, deal
from bot.school.tester.rules.faults import Fault, variants
from bot.school.tester.rules.inputs import Area, choices, inputs, should
from bot.school.tester.rules.programs import Program, dumps, loads, score
from bot.school.tester.screens import phrases
from tests.support.tester_student import expectation

TESTER = FORMATS["tester"]


def every_input(pile):
    return [each for area in Area for each in inputs(area, pile)]


def failing(program):
    runs = (program.run(each, 0) for each in every_input(program.pile))
    return {run.given for run in runs if not run.passed}


@pytest.mark.parametrize("pile", TYPING_PILES)
def test_each_form_of_each_fault_fails_just_where_it_says(pile):
    sound = Program(1, pile, RUNS, (), None)
    forms = [form for fault in Fault for form in variants(fault, pile)]
    assert not failing(sound)
    for form in forms:
        assert failing(replace(sound, slips=form)) == {slip.given for slip in form}
    assert not [pair for pair in combinations(forms, 2) if set(pair[0]) & set(pair[1])]
    assert all(SUSPECTS * len(variants(fault, pile)) <= RUNS for fault in Fault)
    assert len(set(every_input(pile))) == 37


@pytest.mark.parametrize("pile", TYPING_PILES)
def test_the_right_expectation_is_on_offer_and_is_what_a_student_works_out(pile):
    for given in every_input(pile):
        assert should(given, pile) in choices(given)
        assert phrases.output(should(given, pile)) == expectation(phrases.situation(given, pile))


def test_the_other_version_aims_for_2_5_and_11():
    [form] = variants(Fault.OTHER_VERSION, 10)
    assert {slip.actual for slip in form if slip.given.value not in ("5", "11")} == {2, 5, 11}


def test_most_programs_have_a_fault_and_every_fault_is_met():
    faults = Counter()
    for seed in range(40):
        dealt = deal(seed, TESTER.games)
        assert dealt == deal(seed, TESTER.games) == [loads(dumps(each)) for each in dealt]
        assert sum(each.fault is None for each in dealt) in (1, 2)
        assert {suspect.fault for each in dealt for suspect in each.suspects} == set(Fault)
        for each in filter(lambda each: each.fault, dealt):
            assert each.fault in [suspect.fault for suspect in each.suspects]
            assert each.proof.given in failing(each)
        faults.update(each.fault for each in dealt)
    assert set(faults) == {None, *Fault}


def guessed(program, rng):
    """The luckiest way to know no Nim: make the tests that the screen asks for, and guess."""
    for suspect in program.suspects:
        for form in suspect.shown_by:
            if not any(run.given in form for run in program.runs):
                given = rng.choice(form)
                program = program.after(given, rng.choice(choices(given)))
    return program.judged(program.fault)


@pytest.mark.parametrize("budget", TESTER.budgets)
def test_guessed_expectations_rarely_earn_a_medal_even_with_every_verdict_right(budget):
    rng, (gold, silver) = Random(budget), TESTER.medals
    scores = [
        score([guessed(each, rng) for each in deal(seed, budget)], budget) for seed in range(100)
    ]
    assert sum(each >= gold for each in scores) <= 1
    assert sum(each >= silver for each in scores) < 10
