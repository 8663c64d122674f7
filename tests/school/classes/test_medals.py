"""Gold takes more than luck, whatever the number of games."""

import re

import pytest

from benchmarks.medals import scores, share_from
from bot.school.formats import FORMATS
from bot.school.medals import Doubt, fair_budgets, thresholds
from bot.school.scripts import COACHES, TAPPER
from tests.classroom.rooms import open_room

# None of these made the table.
FRESH_SEEDS = range(10_000, 10_120)


@pytest.mark.parametrize(
    ("name", "budgets"),
    [("coach", (16, 25, 40, 65)), ("bughunt", (27, 40)), ("ladder", (40, 55))],
)
def test_tappers_seldom_get_gold_and_most_coaches_do(name, budgets):
    rules = FORMATS[name]
    tapped = scores(rules, TAPPER, budgets, FRESH_SEEDS)
    coached = scores(rules, COACHES[name], budgets, FRESH_SEEDS[:50])
    for games, lucky, skilled in zip(budgets, tapped, coached, strict=True):
        gold = thresholds(rules, games).gold
        assert share_from(gold, lucky) < 0.1, games
        assert share_from(gold, skilled) > 0.5, games


@pytest.mark.parametrize("name", COACHES)
def test_every_budget_has_rising_medals_or_a_warning(name):
    rules = FORMATS[name]
    every = {games: thresholds(rules, games) for games in rules.budgets}
    assert (every[rules.games].gold, every[rules.games].silver) == rules.medals
    assert [games for games, each in every.items() if not each.doubt] == [*fair_budgets(rules)]
    golds = [every[games].gold for games in fair_budgets(rules)]
    assert golds == sorted(golds)
    assert all(each.silver <= each.gold for each in every.values() if each.gold)
    assert every[1].doubt == Doubt.TOO_FEW


def medals_on(screen):
    return tuple(map(int, re.search(r"Gold from (\d+), silver from (\d+)", screen.text).groups()))


def fitting(games, name="coach"):
    found = thresholds(FORMATS[name], games)
    return found.gold, found.silver


async def test_a_teams_budget_sets_its_medals(chat):
    room = await open_room(chat)
    await room.students(4)
    await room.teacher.say("/class teams 2")
    opened = await room.teacher.say("/challenge coach 40 teams")
    assert medals_on(opened) == fitting(40) > (50, 45)
    assert "luck" not in opened.text


async def test_more_games_raise_the_medals_until_the_teacher_sets_them(chat):
    say = (await open_room(chat)).teacher.say
    assert medals_on(await say("/challenge coach")) == (50, 45)
    raised = await say("/challenge extend 20")
    assert medals_on(raised) == fitting(40)
    assert "/challenge medals 50 45 puts them back" in raised.text
    await say("/challenge medals {} {}".format(*fitting(40)))
    assert medals_on(await say("/challenge extend 20")) == fitting(40)


async def test_a_repeat_has_the_medals_of_its_own_budget(chat):
    say = (await open_room(chat)).teacher.say
    for line in ("/challenge coach 30", "/challenge extend 30", "/challenge end"):
        await say(line)
    assert medals_on(await say("/challenge repeat")) == fitting(30)


async def test_the_teacher_hears_when_luck_and_skill_look_alike(chat):
    say = (await open_room(chat)).teacher.say
    assert (
        "With 5 games, a score can't tell luck from skill" in (await say("/challenge coach 5")).text
    )
    long = await say("/challenge bughunt 200")
    assert "no gold or silver" in long.text
    assert "random tapping can reach the top score" in long.text
    assert medals_on(await say("/challenge medals 12 10 bughunt")) == (12, 10)


async def test_more_games_never_abolish_gold(chat):
    say = (await open_room(chat)).teacher.say
    await say("/challenge bughunt")
    longer = await say("/challenge extend 200")
    assert medals_on(longer)[0] == 12
    assert "can't tell luck from skill" in longer.text
