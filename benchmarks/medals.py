"""How often luck and good play earn each medal.

    python -m benchmarks.medals        measures the medals as they are
    python -m benchmarks.medals set    rewrites bot/school/classes/rules/medals.csv

No seed that sets a medal is used to measure one. A tapper takes any pile, move, choice or verdict
that a screen offers, each as often as the next.
"""

import csv
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, fields, replace
from functools import partial
from io import StringIO
from itertools import count
from math import ceil
from random import Random
from statistics import fmean, median
from typing import TypeVar

from benchmarks.support.running import Size, command_line, counted
from bot.features import FORMATS
from bot.school.build.rules.cases import CASES, PILE, Unlisted
from bot.school.build.rules.log import Log
from bot.school.classes.rules.format import Assignment, Format
from bot.school.classes.rules.medals import TABLE, Trial, fair_budgets, thresholds
from bot.school.quiz import format as quiz
from bot.school.quiz.rules.ideas import plan
from bot.school.quiz.screens.questions import pose
from bot.school.teaching.scripts import COACHES, TAPPER, Student, move_of
from bot.school.tester.rules import programs
from bot.school.tester.rules.dealing import deal
from bot.school.tester.rules.inputs import Area, choices, should
from engine.game import Result, Seat
from engine.graph import Node
from engine.lab.opponents import Opponent
from engine.learners.matchbox import Matchbox
from engine.match import Choice, Match

T = TypeVar("T")
SETTING_RUNS, MEASURING_RUNS = 4000, 2000
FIRST_FRESH_SEED = 1_000_000
# The promise: the shares of tappers who earn gold, and silver or better, stay under these, and at
# the default budget at least this share of good students earn gold.
LUCKY_GOLD, LUCKY_SILVER, SKILLED_GOLD = 0.03, 0.10, 0.70
# What the table aims for, to leave room for sampling error.
AIM_GOLD, AIM_SILVER = 0.02, 0.075
# How often a good student gives a wrong answer, expectation or verdict.
SLIPS = 0.05
# Close together while a few games make a difference.
BUDGETS = (*range(1, 50), *range(50, 100, 10), 100, 125, 150, 200, 300, 400, 500)


def taught(rules: Format, games: int, is_good: bool, rng: Random) -> int:
    """The score after whole matches, played as the bot plays them."""
    learner, student = rules.new_learner(), COACHES[rules.name] if is_good else TAPPER
    game, opponent = learner.game, student.plays(learner)

    def tap(position, rng):
        if is_good:
            return Choice(move_of(opponent, learner, position, rng))
        return Choice(rng.choice(game.moves(position)))

    for number in range(games):
        match = Match.begin(game, student.start(rules, number, rng))
        match = match.played_on({rules.seat: tap, rules.seat.other: learner.choose}, rng)
        learner.learn(match, rules.seat.other)
        opponent.watch([learner.graph.locate(each).node for each in match.positions])
    return rules.score(learner, 0, None)


def answer(right: T, offered: Sequence[T], is_good: bool, rng: Random) -> T:
    if not is_good:
        return rng.choice(offered)
    return (
        rng.choice([each for each in offered if each != right]) if rng.random() < SLIPS else right
    )


def quizzed(rules: Assignment, length: int, is_good: bool, rng: Random) -> int:
    asked = [pose(idea, rng) for idea in plan(length, rng)]
    right = (answer(q.right, range(len(q.choices)), is_good, rng) == q.right for q in asked)
    return quiz.score(sum(right), length)


def tested(rules: Assignment, budget: int, is_good: bool, rng: Random) -> int:
    dealt = deal(rng.getrandbits(63), budget)
    return programs.score([_judged(each, is_good, rng) for each in dealt], budget)


def _judged(program: programs.Program, is_good: bool, rng: Random) -> programs.Program:
    def run(given):
        return program.after(
            given, answer(should(given, program.pile), choices(given), is_good, rng)
        )

    if is_good:
        for form in (form for suspect in program.suspects for form in suspect.shown_by):
            if not any(each.given in form for each in program.runs):
                program = run(form[0])
    else:
        # The bench has a button for each part of the game that is left, and one for the verdict.
        while untried := rng.choice([*filter(None, map(program.untried, Area)), None]):
            program = run(rng.choice(untried))
    verdicts = [None, *(each.fault for each in program.suspects)]
    return program.judged(answer(program.fault, verdicts, is_good, rng))


def built(rules: Assignment, budget: int, is_good: bool, rng: Random) -> int:
    log = Log(has_page=True)
    for given in CASES:
        expected = answer(should(given, PILE), choices(given), is_good, rng)
        log = replace(log, expecting=expected).after(given, Unlisted.NOT_TRIED)
    return log.logged().score


SITTINGS: dict[str, Callable[..., int]] = dict.fromkeys(COACHES, taught) | {
    "build": built,
    "quiz": quizzed,
    "tester": tested,
}


def sat(rules: Assignment, budget: int, is_good: bool, seeds: range) -> list[int]:
    return [SITTINGS[rules.name](rules, budget, is_good, Random(seed)) for seed in seeds]


def play(learner: Matchbox, student: Opponent, node: Node, own_turn: bool, rng: Random) -> None:
    """One game on the graph, which is many times quicker than a `Match`."""
    path, draws = [node], []
    while node.result is None:
        cup = learner.cups[node.index]
        if not own_turn:
            node = rng.choice(student.replies[node.index])
        elif not any(cup):
            break
        else:
            [colour] = rng.choices(range(len(cup)), cup)
            draws += [(cup, colour)] if node.has_cup else []
            node = node.children[colour]
        path.append(node)
        own_turn = not own_turn
    ending = Result.LOSS if node.result is None else node.result
    result = Result(ending if own_turn else -ending)
    learner.study(path, draws, result)
    learner.record = learner.record.after(result)
    student.watch(path)


def run(rules: Format, student: Student, budgets: Sequence[int], rng: Random) -> Iterator[int]:
    """The score after each of `budgets`. The student never knows how many games they have."""
    learner = rules.new_learner()
    opponent = student.plays(learner)
    for game in range(max(budgets)):
        start = learner.graph.locate(student.start(rules, game, rng)).node
        play(learner, opponent, start, rules.seat != Seat.FIRST, rng)
        if game + 1 in budgets:
            yield rules.score(learner, 0, None)


def scores(
    rules: Format, student: Student, budgets: Sequence[int], seeds: range
) -> list[Sequence[int]]:
    """For each budget, a score for each seed."""
    return list(zip(*(run(rules, student, budgets, Random(seed)) for seed in seeds), strict=True))


def share_from(least: int, results: Sequence[int]) -> float:
    return fmean(score >= least for score in results)


def trial(rules: Format, games: int, tapped: Sequence[int], coached: Sequence[int]) -> Trial:
    """Gold is what three coaches in four reach, and silver is halfway there from the middle tapper.
    Each is raised until it is out of the reach of luck."""

    def beyond_luck(aim: float) -> int:
        return next(bar for bar in count() if share_from(bar, tapped) <= aim)

    gold = max(beyond_luck(AIM_GOLD), sorted(coached)[len(coached) // 4])
    silver = max(beyond_luck(AIM_SILVER), ceil((median(tapped) + gold) / 2))
    # The documented medals hold at the default, and more games never make a medal cheaper.
    assert rules.medals
    if games <= rules.games:
        gold, silver = map(min, (gold, silver), rules.medals)
    if games >= rules.games:
        gold, silver = map(max, (gold, silver), rules.medals)
    luck, skill = (round(100 * share_from(gold, results)) for results in (tapped, coached))
    return Trial(rules.name, games, gold, silver, luck, skill)


def set_medals(size: Size) -> None:
    """Prints the table, and at full size stores it."""
    trials, runs = [], size.of(SETTING_RUNS)
    for name, coach in counted("format", COACHES.items()):
        rules = FORMATS[name]
        assert isinstance(rules, Format)
        both = (scores(rules, each, BUDGETS, range(runs)) for each in (TAPPER, coach))
        trials += [trial(rules, *each) for each in zip(BUDGETS, *both, strict=True)]
    table = StringIO()
    rows = [[each.name for each in fields(Trial)], *map(astuple, trials)]
    csv.writer(table, lineterminator="\n").writerows(rows)
    print(table.getvalue())
    if size.is_full:
        TABLE.write_text(table.getvalue(), encoding="utf-8", newline="")


def luck_elsewhere(rules: Assignment, seeds: range) -> tuple[Sequence[int], float, float]:
    """The budgets that draw no warning, and the most tappers with gold, and silver, in any."""
    if isinstance(rules, Format):
        budgets = [games for games in fair_budgets(rules) if games <= 100 or games % 10 == 0]
        tapped = scores(rules, TAPPER, budgets, seeds)
    else:
        budgets = [*rules.budgets]
        tapped = [sat(rules, each, False, seeds) for each in budgets]
    bars = list(zip(map(partial(thresholds, rules), budgets), tapped, strict=True))
    gold = max(share_from(bar.gold, results) for bar, results in bars)
    return budgets, gold, max(share_from(bar.silver, results) for bar, results in bars)


def measure(size: Size) -> None:
    """Exits with an error if a full run breaks the promise."""
    seeds, broken = range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + size.of(MEASURING_RUNS)), []
    for rules in counted("format", [each for each in FORMATS.values() if each.medals]):
        gold, silver = rules.medals
        tapped, good = (sat(rules, rules.games, is_good, seeds) for is_good in (False, True))
        luck, skill = [share_from(bar, tapped) for bar in rules.medals], share_from(gold, good)
        budgets, *worst = luck_elsewhere(rules, seeds)
        print(
            f"{rules.name}, {rules.games} {rules.unit}s, gold {gold}, silver {silver}: tappers "
            f"{luck[0]:.1%} gold, {luck[1]:.1%} silver or better; good play {skill:.1%} gold. "
            f"With {budgets[0]} to {budgets[-1]}, at most {worst[0]:.1%} and {worst[1]:.1%}."
        )
        is_lucky = any(g >= LUCKY_GOLD or s >= LUCKY_SILVER for g, s in (luck, worst))
        broken += [rules.name] * (is_lucky or skill < SKILLED_GOLD)
    if broken and size.is_full:
        sys.exit(f"The medals are too easy or too hard in: {', '.join(broken)}")


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("set", nargs="?", choices=["set"])
    asked = parser.parse_args()
    (set_medals if asked.set else measure)(asked.size)
