"""A group's data follows it, and goes after the bot has. A player's name goes with /forget."""

import logging

import pytest

from storage import backups
from storage.retention import GROUPS
from tests.guide.test_greeting import add_bot, all_is_said, migrate
from tests.privacy.test_forgetting import assert_gone, forget, found_in
from tests.program.test_restoring import BACKUP, restore_under
from tests.support.ageing import run_for
from tests.support.bots import until

NAME = "Zephyrine"
REMOVED = "SELECT 1 FROM groups WHERE is_removed"


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr("bot.guide.commands.greeting.PAUSE_SECONDS", 0)


async def player_in_a_group(world):
    """Someone who has moved on the group's board, and posted an invitation there."""
    zed = world.person(NAME, world.group())
    await add_bot(zed)
    await all_is_said(world.bot)
    await zed.say("/duel nim")
    board = await zed.say("/together")
    assert NAME in (await zed.press(board.moves[0])).text
    return zed


async def remove_bot(person):
    if fake := person.bot.telegram:
        fake.set_bot_status(person.id, person.where, "member", "kicked")
    else:
        await person.bot.discord.remove_bot(person.where)


async def test_a_forgotten_name_is_gone_even_after_a_restore(world, caplog):
    zed, bot = await player_in_a_group(world), world.bot
    await zed.finish()
    bob = world.person("Bob", zed.where)
    await bob.say("/together")
    await bob.finish()
    assert "shown only there" in (await zed.say("/privacy")).text
    backups.back_up(bot.database, BACKUP)
    assert found_in(bot.database.parent, NAME)
    aside = BACKUP.rename(bot.database.parent / "backups" / BACKUP.name)

    await forget(zed, zed.private_chat)
    await assert_gone(bot, caplog, [NAME, str(zed.id)])
    aside.rename(BACKUP)
    await restore_under(bot)
    BACKUP.unlink()
    await assert_gone(bot, caplog, [NAME, str(zed.id)])
    assert bot.query("SELECT name FROM group_players") == [("Bob",)]
    assert bot.query("SELECT version FROM learners WHERE group_id") == [(2,)]


async def test_a_group_goes_a_month_after_the_bot_unless_it_is_added_again(world, caplog):
    caplog.set_level(logging.INFO, "bot.housekeeping")
    zed, bot = await player_in_a_group(world), world.bot
    await remove_bot(zed)
    await until(lambda: bot.query(REMOVED))
    await run_for(bot, GROUPS.days - 1)
    await add_bot(zed)
    await until(lambda: not bot.query(REMOVED))
    await run_for(bot, GROUPS.days + 1)

    await remove_bot(zed)
    await until(lambda: bot.query(REMOVED))
    await run_for(bot, GROUPS.days - 1)
    assert bot.query("SELECT name FROM group_players") == [(NAME,)]
    await run_for(bot, 1)
    await assert_gone(bot, caplog, [NAME, str(getattr(zed.where, "id", zed.where))])
    assert not bot.query("SELECT 1 FROM learners UNION SELECT 1 FROM matches")
    assert "groups that the bot has left: 1" in caplog.text


async def test_a_server_that_removed_the_bot_while_it_was_off_goes_too(discord, caplog):
    zed, bot = await player_in_a_group(discord), discord.bot
    ann = discord.person("Ann", discord.group())
    await add_bot(ann)
    await ann.say("/together")
    await ann.say("/duel nim")
    await bot.stop()
    await remove_bot(zed)
    await bot.start()
    await until(lambda: bot.query(REMOVED), every=0.02)
    await run_for(bot, GROUPS.days)
    await assert_gone(bot, caplog, [NAME])
    assert bot.query("SELECT chat FROM groups") == [(ann.where.id,)]
    assert bot.query("SELECT name FROM posted_invitations") == [("Ann",)]


async def test_a_group_follows_into_a_supergroup_and_a_restore_keeps_it_there(telegram):
    zed, bot, new = await player_in_a_group(telegram), telegram.bot, telegram.group()
    await zed.finish()
    backups.back_up(bot.database, BACKUP)
    migrate(bot.telegram, zed.id, zed.where, new)
    await until(lambda: bot.query("SELECT 1 FROM groups WHERE chat = ?", str(new)))
    await restore_under(bot)
    await run_for(bot, GROUPS.days)
    assert bot.query("SELECT chat FROM groups UNION SELECT chat FROM posted_invitations") == [
        (str(new),)
    ]
    assert bot.query("SELECT name FROM group_players") == [(NAME,)]
    assert bot.query("SELECT version FROM learners WHERE group_id") == [(1,)]
