"""A group is greeted once when it adds the bot, and otherwise only when someone asks."""

import asyncio
from datetime import UTC, datetime

import pytest
from telegram import ChatMemberAdministrator

from tests.standins.discord.model import APP_ID, BOT, Place
from tests.standins.telegram.model import BOT as TELEGRAM_BOT
from tests.support.bots import until

BUTTONS = ["Play together", "Challenge someone", "🌐 Language"]
OWED = "SELECT 1 FROM greetings WHERE chat IS NOT NULL"


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr("bot.guide.commands.greeting.PAUSE_SECONDS", 0.3)
    monkeypatch.setattr("bot.chat.noticeboard.TICK_SECONDS", 0.02)
    monkeypatch.setattr("bot.chat.noticeboard.CARD_SECONDS", 0.1)


def said_in(bot, group):
    if bot.telegram:
        return [m.text for m in bot.telegram.messages(group) if m.sender == TELEGRAM_BOT["id"]]
    return [m.content for m in bot.discord.messages(group)]


async def add_bot(person, **how):
    if fake := person.bot.telegram:
        fake.add_bot(person.id, person.where)
    else:
        await person.bot.adapters[0].client.wait_until_ready()
        await person.bot.discord.add_bot(person.where, **how)


async def all_is_said(bot):
    await until(lambda: not (bot.telegram and bot.telegram.pending))
    await asyncio.sleep(0.15)
    await until(lambda: not bot.query(OWED), every=0.02)
    await bot.settle()


def promote(fake, user, group):
    rights = {name: False for name in ChatMemberAdministrator.__slots__ if name != "custom_title"}
    fake.push(
        my_chat_member={
            "chat": {"id": group, "type": "supergroup"},
            "from": {"id": user, "is_bot": False, "first_name": "Ann"},
            "date": 1,
            "old_chat_member": {"user": TELEGRAM_BOT, "status": "member"},
            "new_chat_member": {"user": TELEGRAM_BOT, "status": "administrator"} | rights,
        }
    )


def migrate(fake, user, old, new):
    """The two notices of a group's becoming a supergroup."""
    for chat, other in ((old, {"migrate_to_chat_id": new}), (new, {"migrate_from_chat_id": old})):
        sender = {"id": user, "is_bot": False, "first_name": "Ann"}
        where = {"id": chat, "type": "supergroup"}
        fake.push(message={"message_id": 1, "date": 1, "chat": where, "from": sender} | other)


async def test_it_greets_once_in_two_lines(world, caplog):
    ann, bot = world.person(where=world.group()), world.bot
    await add_bot(ann)
    greeting = await until(lambda: ann.showing("Hello"))
    assert (len(greeting.text.splitlines()), greeting.buttons) == (2, BUTTONS)

    await add_bot(ann)  # the same news again
    if bot.telegram:
        promote(bot.telegram, ann.id, ann.where)
    await all_is_said(bot)
    await bot.restart()
    if bot.discord:
        await bot.adapters[0].client.wait_until_ready()
    await all_is_said(bot)
    assert len(said_in(bot, ann.where)) == 1
    assert "Skipped an update" not in caplog.text

    assert (await ann.say("/start")).text == greeting.text
    assert (await ann.press("Play together", on=greeting)).moves
    assert "Hexapawn" in (await ann.press("Challenge someone", on=greeting)).buttons
    assert "Play together" in (await ann.say("/help")).buttons


async def test_a_greeting_outlasts_an_outage_and_a_restart(discord):
    ann, bot = discord.person(where=discord.group()), discord.bot
    bot.discord.outage = 503
    await add_bot(ann)
    await until(lambda: any(call.status == 503 for call in bot.discord.calls))
    await bot.stop()
    bot.discord.outage = None
    await bot.start()
    await all_is_said(bot)
    assert len(said_in(bot, ann.where)) == 1


async def test_adding_it_by_a_start_link_greets_once(telegram):
    ann = telegram.person(where=telegram.group())
    await add_bot(ann)
    assert (await ann.say("/start true")).buttons == BUTTONS
    await asyncio.sleep(0.5)
    await all_is_said(telegram.bot)
    assert len(said_in(telegram.bot, ann.where)) == 1


@pytest.mark.parametrize("is_new", [False, True])
async def test_a_supergroup_is_owed_only_what_its_group_was(telegram, is_new):
    ann, new, fake = (
        telegram.person(where=telegram.group()),
        telegram.group(),
        telegram.bot.telegram,
    )
    if is_new:
        await add_bot(ann)
    fake.add_bot(ann.id, new)
    await until(lambda: telegram.bot.query(OWED))
    migrate(fake, ann.id, ann.where, new)
    await all_is_said(telegram.bot)
    assert (said_in(telegram.bot, ann.where), len(said_in(telegram.bot, new))) == ([], is_new)


async def test_on_discord_it_greets_only_where_it_may_write(discord):
    fake, bot = discord.bot.discord, discord.bot
    servers = [[first := fake.channel(), fake.channel(first.guild_id)] for _ in range(3)]
    usual, muted, shut = servers
    fake.places |= dict.fromkeys([muted[1], *shut], Place.READ_ONLY)
    for first, system in servers:
        await add_bot(discord.person(where=first), system=system)
    await all_is_said(bot)
    greeted = [each for server in servers for each in server if said_in(bot, each)]
    assert greeted == [usual[1], muted[0]]
    assert not [call for call in fake.calls if call.status == 403]


async def test_at_start_up_only_a_server_that_has_just_added_it_is_greeted(discord):
    fake, bot, old, new = discord.bot.discord, discord.bot, discord.group(), discord.group()
    await bot.stop()
    await fake.add_bot(old)
    await fake.add_bot(new, joined_at=datetime.fromtimestamp(bot.now() - 60, UTC).isoformat())
    for _ in range(2):
        await bot.start()
        await bot.adapters[0].client.wait_until_ready()
        await all_is_said(bot)
        assert (len(said_in(bot, old)), len(said_in(bot, new))) == (0, 1)
        await bot.stop()
    await bot.start()


async def test_on_discord_only_a_person_who_names_it_is_answered(discord):
    ann, bot, fake = discord.person(where=discord.group()), discord.bot, discord.bot.discord
    fake.places[muted := fake.channel(ann.where.guild_id)] = Place.READ_ONLY
    await add_bot(ann)
    await all_is_said(bot)
    await fake.say(ann.user, ann.where, "@everyone look")
    await fake.say(ann.user, ann.where, "nice one", replying=True)
    await fake.say(BOT, ann.where, f"<@{APP_ID}>")
    await fake.say(ann.user, muted, f"<@{APP_ID}>")
    await all_is_said(bot)
    assert len(said_in(bot, ann.where)) == 1
    assert not [call for call in fake.calls if call.status == 403]

    for _ in range(8):
        await fake.say(ann.user, ann.where, f"hey <@{APP_ID}>")
    await all_is_said(bot)
    first, *answers = said_in(bot, ann.where)
    assert answers == [first] * 5


async def test_a_class_is_greeted_as_one(world):
    teacher = world.person(where=world.group())
    teacher.make_admin(teacher.where)
    await teacher.say("/class new Year *8*")
    greeting = await teacher.say("/start")
    assert greeting.text.startswith("Hello, Year *8*!")
    assert greeting.buttons == ["Class challenge", "Challenge someone", "🌐 Language"]
    assert "Play together" not in (await teacher.say("/help")).buttons
