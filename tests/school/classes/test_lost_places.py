"""Cards and reveals when the platform is down, or their place has gone away."""

import asyncio

import pytest

from bot.chat.groups import Change
from bot.school.classes.commands.posting import RETRY_SECONDS
from tests.school.conftest import open_school
from tests.standins.discord.model import Place as OnDiscord
from tests.standins.telegram.model import Place as OnTelegram
from tests.support.bots import until

TOPIC = 77


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr("bot.chat.noticeboard.CARD_SECONDS", 0.05)
    monkeypatch.setattr("bot.adapters.telegram.outbox.back_off", lambda: iter([0] * 99))


async def with_challenge(world):
    school = await open_school(world)
    await school.teacher.say("/challenge coach 10 minutes")
    await school.shows("Coach")
    return school


def pass_the_deadline(school):
    school.world.bot.skipped += 3600


async def told_how_to_move(teacher):
    return await until(lambda: teacher.showing("send /class card", teacher.private_chat))


async def move_and_get_the_reveal(school):
    school.group = school.world.group()
    school.teacher.make_admin(school.group)
    await school.teacher.say("/class card", school.group)
    await school.shows("the reveal")
    await until(lambda: not school.world.bot.query("SELECT 1 FROM reveals"))
    assert school.world.bot.query("SELECT manual FROM cards") == [(0,)]


@pytest.mark.parametrize("status", [502, 401])
async def test_telegram_being_down_only_delays_the_card_and_the_reveal(telegram, status):
    school, fake = await with_challenge(telegram), telegram.bot.telegram
    for method in ("sendPhoto", "editMessageText") * 5:
        fake.fail(method, status)
    pass_the_deadline(school)
    await school.shows("the reveal")
    await until(lambda: "Results" in school.teacher.showing("Code: ", school.group).buttons)
    assert sum("the reveal" in each.text for each in fake.messages(school.group)) == 1


async def test_discord_being_down_only_delays_the_card_and_the_reveal(discord):
    school, fake = await with_challenge(discord), discord.bot.discord
    fake.outage = 503
    pass_the_deadline(school)
    await until(lambda: sum(call.method == "POST" and call.status == 503 for call in fake.calls))
    fake.outage = None
    await school.shows("the reveal")
    await until(lambda: "Results" in school.teacher.showing("Code: ", school.group).buttons)


async def test_an_archived_thread_is_reopened_by_a_new_card(discord):
    school = await with_challenge(discord)
    old = school.teacher.showing("Code: ", school.group)
    discord.bot.discord.places[school.group] = OnDiscord.ARCHIVED
    await school.student()
    assert (await school.shows("1 student joined")).message.id != old.message.id
    discord.bot.discord.places[school.group] = OnDiscord.ARCHIVED
    pass_the_deadline(school)
    await school.shows("the reveal")


@pytest.mark.parametrize("place", [each for each in OnDiscord if each != OnDiscord.ARCHIVED])
async def test_on_discord_the_reveal_waits_for_the_card_to_be_moved(discord, place):
    school = await with_challenge(discord)
    discord.bot.discord.places[school.group] = place
    pass_the_deadline(school)
    assert "Year 9 on Discord" in (await told_how_to_move(school.teacher)).text
    await move_and_get_the_reveal(school)


@pytest.mark.parametrize("place", [OnTelegram.KICKED, OnTelegram.DELETED, OnTelegram.MUTED])
async def test_on_telegram_a_later_reveal_waits_too_and_only_teachers_are_told(telegram, place):
    school, fake = await with_challenge(telegram), telegram.bot.telegram
    fake.places[school.group, None] = place
    ann = await school.student()
    await told_how_to_move(school.teacher)
    pass_the_deadline(school)
    await until(lambda: telegram.bot.query("SELECT 1 FROM reveals"))
    await telegram.bot.restart()
    await move_and_get_the_reveal(school)
    assert not ann.showing("/class card")
    assert sum("send /class card" in each.text for each in fake.messages(school.teacher.id)) == 1


@pytest.mark.parametrize("place", [OnTelegram.TOPIC_CLOSED, OnTelegram.TOPIC_DELETED])
async def test_a_card_leaves_a_topic_for_the_main_part_of_its_group(telegram, place):
    school, fake = await with_challenge(telegram), telegram.bot.telegram
    teacher, group = school.teacher, school.group
    await teacher.watch(group, lambda: fake.say(teacher.id, group, "/class card", TOPIC))
    assert teacher.showing("Code: ", group).message.thread == TOPIC
    fake.places[group, TOPIC] = place
    pass_the_deadline(school)
    assert (await school.shows("the reveal")).message.thread is None
    await until(lambda: teacher.showing("Code: ", group).message.thread is None)


async def set_bot_in_group(school, is_in):
    if fake := school.world.bot.telegram:
        old, new = ("kicked", "member") if is_in else ("member", "kicked")
        fake.set_bot_status(school.teacher.id, school.group, old, new)
    else:
        fake = school.world.bot.discord
        await (fake.add_bot if is_in else fake.remove_bot)(school.group)


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_card_comes_back_to_life_when_the_bot_is_added_again(world, monkeypatch, restarted):
    monkeypatch.setattr("bot.school.classes.commands.posting.RETRY_SECONDS", 86_400)
    school, heard = await with_challenge(world), []
    card = school.teacher.showing("Code: ", school.group).message
    noticeboard = world.bot.conversation.noticeboard
    group_changed = noticeboard.group_changed
    noticeboard.group_changed = lambda news: heard.append(news.change) or group_changed(news)
    if world.bot.discord:
        await world.bot.adapters[0].client.wait_until_ready()
    await set_bot_in_group(school, True)
    await until(lambda: heard)
    await set_bot_in_group(school, False)
    await told_how_to_move(school.teacher)
    assert heard == [Change.ADDED, Change.REMOVED]

    await school.student()
    pass_the_deadline(school)
    await until(lambda: world.bot.query("SELECT 1 FROM reveals"))
    if restarted:
        await world.bot.restart()
    await set_bot_in_group(school, True)
    await school.shows("the reveal")
    assert (await school.shows("1 student joined")).message.id == card.id
    await school.student("Bob")
    await school.shows("2 students joined")


async def test_a_card_comes_back_when_the_bot_is_no_longer_muted(telegram):
    school, fake = await with_challenge(telegram), telegram.bot.telegram
    fake.set_bot_status(school.teacher.id, school.group, "member", "restricted")
    await school.student()
    await told_how_to_move(school.teacher)
    fake.set_bot_status(school.teacher.id, school.group, "restricted", "member")
    await until(lambda: school.teacher.showing("1 student joined", school.group), seconds=20)


async def test_a_place_that_reopens_unannounced_is_found_by_quiet_tries(world):
    school, bot = await with_challenge(world), world.bot
    fake = bot.telegram or bot.discord
    # A read-only channel takes the card's edits, and refuses only the reveal.
    place = (
        {(school.group, None): OnTelegram.MUTED}
        if bot.telegram
        else {school.group: OnDiscord.READ_ONLY}
    )
    fake.places |= place
    pass_the_deadline(school)
    await told_how_to_move(school.teacher)

    async def after_a_try():
        async with asyncio.timeout(60):
            while not bot.query("SELECT 1 FROM cards WHERE manual AND shown = revision"):
                bot.skipped += RETRY_SECONDS
                await asyncio.sleep(0.05)
        await bot.settle()
        return [(call.method, call.error) for call in fake.calls if call.error]

    await school.student()
    refusals = await after_a_try()
    bot.skipped += RETRY_SECONDS
    await asyncio.sleep(0.2)
    assert await after_a_try() == refusals

    fake.places.clear()
    await school.student("Bob")
    bot.skipped += RETRY_SECONDS
    await school.shows("the reveal")
    await school.shows("2 students joined")
    assert (
        sum("To move the card" in str(m) for m in fake.messages(school.teacher.private_chat)) == 1
    )


async def test_a_deleted_card_is_posted_anew_unless_it_is_retired(world):
    school = await open_school(world)
    fake, group = world.bot.telegram or world.bot.discord, school.group
    fake.forget(school.teacher.showing("Code: ", group).message)
    await school.student()
    fake.forget((await school.shows("1 student joined")).message)
    await school.teacher.say("/class card")
    await until(lambda: not world.bot.query("SELECT 1 FROM cards WHERE class_id IS NULL"))
    assert not school.teacher.showing("no longer in use", group)
