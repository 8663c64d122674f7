"""The live card, where the two platforms differ."""

import asyncio

import pytest

from tests.adapters.chats.test_telegram import raw_message
from tests.school.conftest import open_school
from tests.support.bots import until


async def test_the_card_waits_ten_seconds_and_then_shows_the_newest_state(school):
    for number in range(3):
        await school.student(f"P{number}")
    await asyncio.sleep(0.1)
    assert school.teacher.showing("0 students joined", school.group)
    assert (await school.shows("3 students joined")).message.id == school.teacher.showing(
        "Code: ", school.group
    ).message.id


@pytest.mark.parametrize("announced", [True, False])
async def test_a_group_becomes_a_supergroup_mid_challenge(telegram, announced):
    school, fake = await open_school(telegram), telegram.bot.telegram
    ann = await school.student()
    await school.teacher.say("/challenge coach")
    await ann.say("/challenge")
    await ann.finish()
    old, school.group = school.group, telegram.group()
    fake.say(ann.id, school.group, "hello")
    if announced:
        fake.push(message=raw_message(ann.id, old, "", migrate_to_chat_id=school.group))
    else:
        fake.fail(
            "editMessageText", 400, "group chat was upgraded", migrate_to_chat_id=school.group
        )
    assert school.code in (await school.shows("1 game played")).text
    onlooker = telegram.person("Onlooker", school.group)
    assert "1 game played" in (await onlooker.say("/leaderboard")).text


async def test_a_student_who_never_opened_the_bot_is_invited_to(telegram):
    school = await open_school(telegram)
    ann = telegram.person("Ann", school.group)
    assert "Open our private chat" in (await ann.say(f"/join {school.code}")).buttons


async def test_on_discord_the_card_is_an_ordinary_message_that_outlives_the_interaction(discord):
    discord.bot.discord.token_life = 5
    school = await open_school(discord)
    await school.student()
    await school.shows("1 student joined")
    calls = [
        (c.method, c.path.split("/")[0])
        for c in discord.bot.discord.calls
        if "Code: " in str(c.body)
    ]
    assert calls == [("POST", "channels"), ("PATCH", "channels")]


async def test_on_discord_without_permission_the_card_has_a_refresh_button(discord):
    fake = discord.bot.discord
    fake.fail_next("POST channels", 403, 50013)
    school = await open_school(discord)
    ann = await school.student()
    card = ann.showing("Code: ", school.group)
    assert "1 student joined" in (await ann.press("Refresh", on=card)).text
    await school.teacher.say("/challenge coach")
    reveal = await school.teacher.say("/challenge end", school.group)
    assert ("the reveal" in reveal.text, reveal.private) == (True, False)
    assert len([call for call in fake.calls if f"channels/{school.group.id}" in call.path]) == 1


async def test_on_discord_a_lost_permission_is_not_retried(discord):
    school, fake = await open_school(discord), discord.bot.discord
    fake.fail_next("PATCH channels", 403, 50013)
    await school.student()
    discord.bot.skipped += 10
    await until(lambda: discord.bot.query("SELECT 1 FROM cards WHERE manual"))
    await school.teacher.say("/challenge coach")
    assert (await (await school.student("Bob")).say("/challenge")).moves
    in_group = [call for call in fake.calls if call.path.startswith(f"channels/{school.group.id}")]
    assert [call.status for call in in_group] == [200, 403]
