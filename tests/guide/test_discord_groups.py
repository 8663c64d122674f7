"""A shared board, and Share, as Discord shows them."""

import asyncio
import copy
import re

from tests.support.people import displayed

NAME = "@everyone <@1> **hi**"


async def test_the_first_press_is_one_edit_and_the_second_is_told_in_private(discord):
    group, fake = discord.group(), discord.bot.discord
    people = [discord.person(NAME, group), discord.person(f"{NAME}2", group)]
    board = await people[0].say("/together")
    shown, mark = copy.copy(board.message), len(fake.calls)
    await asyncio.gather(*map(fake.press, [each.user for each in people], [shown] * 2, board.moves))
    await discord.bot.settle()

    answers = [call.body for call in fake.calls[mark:] if call.method != "WS"]
    assert sorted(each["type"] for each in answers) == [4, 7]
    assert all(each["data"]["allowed_mentions"]["parse"] == [] for each in answers)
    public, private = fake.messages(group)
    assert (public.id, private.ephemeral) == (shown.id, True)
    assert NAME in displayed(public.content)
    assert not re.search(r"@everyone|<@1>|\*\*hi", public.content + private.content)
    assert discord.bot.query("SELECT count(*) FROM group_moves") == [(1,)]


async def test_share_gives_a_message_that_a_friend_can_use_even_after_a_restart(discord):
    ann, bob = discord.person("Ann"), discord.person("Bob")
    for line in ("/duel nim", "/duel nim machine"):
        offer = await ann.say(line)
        await discord.bot.restart()
        shared = await ann.press("Share", on=offer)
        assert not shared.edited
        assert not shared.message.ephemeral, "or it could not be forwarded"
        assert "https://discord.com/oauth2/authorize?client_id=" in shared.text
        assert (await bob.say(re.search(r"/join \w+", shared.text)[0])).buttons
    assert discord.bot.query("SELECT kind FROM matches ORDER BY id") == [("remote",), ("frozen",)]
