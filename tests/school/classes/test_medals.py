"""Gold takes more than luck, whatever the number of games."""

import re
import shutil

import pytest

from benchmarks.medals import FIRST_FRESH_SEED, sat, scores, share_from
from bot import app
from bot.config import Settings
from bot.features import FORMATS
from bot.school.classes.rules.medals import Doubt, fair_budgets, thresholds
from bot.school.teaching.scripts import COACHES, TAPPER
from tests.school.classes.test_released_class import stored_person
from tests.school.rooms import open_room
from tests.storage.test_released_formats import WRITTEN_AT
from tests.support.shared import ROOT


def fresh(runs):
    """Seeds that did not make the table."""
    return range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + runs)


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name, each in FORMATS.items() if each.medals])
def test_default_medals_take_more_than_luck_and_good_play_earns_gold(name):
    rules = FORMATS[name]
    gold, silver = rules.medals
    tapped = sat(rules, rules.games, False, fresh(100 if name == "ladder" else 400))
    assert share_from(gold, tapped) < 0.03
    assert share_from(silver, tapped) < 0.1
    assert share_from(gold, sat(rules, rules.games, True, fresh(80))) >= 0.7


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "budgets"),
    [("coach", (22, 25, 40, 65)), ("bughunt", (22, 27, 40)), ("ladder", (40, 55))],
)
def test_other_fair_budgets_take_more_than_luck_too(name, budgets):
    rules = FORMATS[name]
    for games, tapped in zip(budgets, scores(rules, TAPPER, budgets, fresh(400)), strict=True):
        bar = thresholds(rules, games)
        assert not bar.doubt
        assert share_from(bar.gold, tapped) < 0.03, games
        assert share_from(bar.silver, tapped) < 0.1, games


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
    return tuple(
        map(int, re.search(r"Gold from a score of (\d+), silver from (\d+)", screen.text).groups())
    )


def fitting(games, name="coach"):
    found = thresholds(FORMATS[name], games)
    return found.gold, found.silver


async def test_a_teams_budget_sets_its_medals(chat):
    room = await open_room(chat)
    await room.students(4)
    await room.teacher.say("/class teams 2")
    opened = await room.teacher.say("/challenge coach 40 teams")
    assert medals_on(opened) == fitting(40) > (61, 57)
    assert "luck" not in opened.text


async def test_more_games_raise_the_medals_until_the_teacher_sets_them(chat):
    say = (await open_room(chat)).teacher.say
    assert medals_on(await say("/challenge coach")) == (61, 57)
    raised = await say("/challenge extend 10")
    assert medals_on(raised) == fitting(40)
    assert "/challenge medals 61 57 puts them back" in raised.text
    await say("/challenge medals {} {}".format(*fitting(40)))
    assert medals_on(await say("/challenge extend 20")) == fitting(40)


async def test_a_repeat_has_the_medals_of_its_own_budget(chat):
    say = (await open_room(chat)).teacher.say
    for line in ("/challenge coach 25", "/challenge extend 30", "/challenge end"):
        await say(line)
    assert medals_on(await say("/challenge repeat")) == fitting(25)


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
    assert "Gold from a score of 12, no silver" in longer.text
    assert "can't tell luck from skill" in longer.text


async def test_a_challenge_set_by_the_last_release_keeps_its_medals():
    settings = Settings()
    shutil.copyfile(ROOT / "tests" / "fixtures" / "schema-23.db", settings.database)
    async with app.open_conversation(settings, clock=lambda: WRITTEN_AT + 1) as conversation:
        say = stored_person(conversation, "4", "Teacher").say
        # It has closed, and its medals followed its 40 games.
        for line in ("extend 1h", "pause", "resume", "extend 20"):
            assert medals_on(await say(f"/challenge {line} coach")) == (69, 59)
