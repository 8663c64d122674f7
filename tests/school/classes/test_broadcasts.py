"""Notices through the real libraries, and their pace."""

import asyncio
import time
from itertools import pairwise

from bot.chat import broadcast
from bot.chat.broadcast import Broadcast
from tests.school.conftest import open_school
from tests.standins.discord.model import Place as OnDiscord
from tests.standins.telegram.model import Place as OnTelegram
from tests.support.bots import until


async def test_notices_outlive_a_restart_and_the_teacher_hears_who_missed_them(
    world, school, monkeypatch
):
    monkeypatch.setattr(broadcast, "CAREFUL_SECONDS", 0.05)
    ann, bob = await school.student(), await school.student("Bob")
    if world.bot.telegram:
        world.bot.telegram.places[bob.id, None] = OnTelegram.KICKED
    else:
        world.bot.discord.places[bob.private_chat] = OnDiscord.HIDDEN
    await school.teacher.say("/challenge coach 14h")
    opening = await until(lambda: ann.showing("New challenge: Coach"))
    assert "Pile: 10" in (await ann.press("Play", opening)).text

    await world.bot.stop()
    world.bot.skipped += 15 * 3600
    await world.bot.start()
    summary = await until(lambda: school.teacher.showing("Closed: Coach"))
    assert f"Could not be reached: {bob.alias} (Bob)\n" in summary.text
    assert ann.showing("Your result: Coach")
    assert not ann.showing("Reminder")
    assert not school.teacher.showing("Bob", school.group)
    if fake := world.bot.telegram:
        [result] = [c for c in fake.calls if str(c.params.get("chat_id")) == str(ann.id)][-1:]
        assert result.params["disable_notification"] == "true"
    else:
        [result] = [c for c in world.bot.discord.calls if str(ann.private_chat.id) in c.path][-1:]
        assert result.body["flags"] & 1 << 12


async def test_being_told_to_open_dms_more_slowly_loses_no_notice(discord, monkeypatch):
    monkeypatch.setattr("bot.chat.noticeboard.CARD_SECONDS", 0.05)
    monkeypatch.setattr(broadcast, "CAREFUL_SECONDS", 0.05)
    school = await open_school(discord)
    ann = await school.student()
    discord.bot.discord.fail_next("POST channels/.*/messages|POST users/@me/channels", 400, 40003)
    await school.teacher.say("/challenge coach")
    await until(lambda: ann.showing("New challenge"))
    assert any(call.status == 400 for call in discord.bot.discord.calls)


async def test_messages_are_spaced_and_a_small_class_does_not_wait_for_a_big_one(monkeypatch):
    monkeypatch.setattr(broadcast, "CAREFUL_SECONDS", 0.01)
    paced, sent = Broadcast("discord"), []

    async def send(subject):
        async def compose():
            sent.append((subject, time.monotonic()))
            return "a screen"

        async with paced.turn(subject, compose):
            pass

    await asyncio.gather(*map(send, ["big"] * 20 + ["small"] * 2))
    assert [subject for subject, _ in sent[:4]] == ["big", "small"] * 2
    assert all(later - earlier >= 0.009 for (_, earlier), (_, later) in pairwise(sent))
