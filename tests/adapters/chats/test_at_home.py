"""What each platform offers beyond messages: menus, suggestions, mentions and user installs."""

import re

import pytest

from bot.adapters.discord.markup import markdown
from bot.adapters.discord.mentions import Mentions
from bot.chat.screen import Screen
from bot.chat.text import block, lines, quoted
from bot.features import ROUTER
from tests.program.test_operating import matchbox
from tests.support.bots import Served, until


async def test_telegram_gets_descriptions_and_a_menu_for_each_audience(telegram):
    fake = telegram.bot.telegram
    await until(lambda: len(fake.profile) == 2)
    menus = {scope: [c["command"] for c in menu] for scope, menu in fake.menus.items()}
    assert menus["all_private_chats"][:2] == ["start", "play"]
    assert {"machines", "privacy", "help"} <= set(menus["all_private_chats"]) <= set(ROUTER.menu)
    assert max(len(menus[scope]) for scope in ("all_private_chats", "default")) <= 10
    assert "forget" not in menus["all_group_chats"]
    assert set(menus["all_chat_administrators"]) - set(menus["all_group_chats"]) == {"class"}


async def test_a_refused_menu_stops_neither_the_rest_nor_the_bot(telegram):
    fake = telegram.bot.telegram
    await telegram.bot.stop()
    fake.menus.clear(), fake.profile.clear()
    fake.fail("setMyCommands", 400, "Bad Request: BOT_COMMAND_INVALID")
    await telegram.bot.start()
    await until(lambda: len(fake.profile) == 2)
    assert len(fake.menus) == 3
    assert (await telegram.person().say("nim")).moves


@pytest.mark.parametrize(("refusals", "installs"), [(1, [0]), (2, [0, 1])])
async def test_discord_is_served_when_it_refuses_the_commands(discord, refusals, installs):
    fake = discord.bot.discord
    for _ in range(refusals):
        fake.fail_next("PUT applications", 400, 50035)
    await discord.bot.restart()
    assert fake.commands["nim"]["integration_types"] == installs
    assert (await discord.person().say("/nim")).moves


async def test_suggestions_are_the_senders_own(discord):
    fake, (teacher, ann, bob) = discord.bot.discord, map(discord.person, ("Tess", "Ann", "Bob"))

    async def offered(person, *form):
        return await fake.complete(person.user, person.where, *form)

    await teacher.say("/class new Year 9")
    [(code,)] = discord.bot.query("SELECT code FROM classes")
    for student in (ann, bob):
        await student.say(f"/join {code}")
    await ann.say("/bot new 3on15line Rusty")
    await ann.say("/nim")
    assert list(await offered(ann, "move", "move")) == ["1", "2", "3", "4", "5"]
    assert list(await offered(ann, "bot select", "name", "rus")) == ["Rusty"]
    [alias] = await offered(teacher, "class student", "student", "ann (")
    assert "Ann" in (await teacher.say(f"/class student {alias}")).text
    for form in (("move", "move"), ("bot select", "name"), ("class student", "student")):
        assert await offered(bob, *form) == {}
    assert len(await offered(bob, "class zone", "zone")) == 25
    assert "Europe/London" in await offered(bob, "class zone", "zone", "lond")


def test_every_suggester_is_for_an_option_that_exists():
    for command, option in ROUTER.suggesters:
        assert option in [each.name for each in ROUTER.commands[command].options]


async def test_commands_can_be_clicked_and_deadlines_count_down(discord):
    fake, teacher = discord.bot.discord, discord.person()
    assert f"</nim:{fake.commands['nim']['id']}>" in (await teacher.say("/help")).message.content
    await teacher.say("/class new Year 9")
    await teacher.say("/challenge coach 15m")
    [(deadline,)] = discord.bot.query("SELECT deadline FROM challenges")
    shown = (await teacher.say("/class show")).message.content
    assert re.search(rf"Open until .* UTC \(<t:{int(deadline)}:R>\)", shown)


def test_only_our_own_words_become_mentions_and_only_while_they_fit():
    mentions = Mentions.of(ROUTER, {"nim": 7, "class": 8})

    def shown(*parts):
        return markdown(mentions.in_screen(Screen(lines(*parts))).text)

    assert shown("[/nim 12], `/class new`, [/class] or [/cups]") == (
        "</nim:7> 12, </class new:8>, </class show:8> or /cups"
    )
    assert "<" not in shown(quoted("[/nim]"), block(["[/nim]"]), "and/nim, /nimble or /nim/x")
    crowded = shown(*["[/nim]"] * 380)
    assert (len(crowded) <= 2000, crowded.count("/nim"), crowded[0]) == (True, 380, "<")


@pytest.mark.parametrize("server", [True, False])
async def test_a_user_install_plays_anywhere_and_keeps_secrets(discord, server):
    ann = discord.person("Ann", discord.bot.discord.elsewhere(server))
    await ann.say("/nim")
    assert "Ann" in (await ann.press("Take 1")).text
    assert "card can't go here" in (await ann.say("/class new Year 9")).said
    assert discord.bot.query("SELECT * FROM classes") == []
    await ann.say("/class new Year 9", ann.private_chat)
    assert (await ann.say("/class show")).private


@pytest.mark.parametrize("server", [True, False])
async def test_a_friends_press_is_no_sign_that_the_bot_is_there(discord, server):
    fake = discord.bot.discord
    ann = discord.person("Ann", fake.elsewhere(server))
    bob = discord.person("Bob", ann.where)
    bob.make_admin(ann.where)
    bob.last = await ann.say("/nim")
    assert "card can't go here" in (await bob.forge("run:/class new Year 9")).said
    assert discord.bot.query("SELECT * FROM classes") == []


async def test_a_server_that_has_the_bot_takes_a_card_whoever_authorised_the_press(discord):
    fake = discord.bot.discord
    ann = discord.person("Ann", fake.elsewhere(server=True))
    ann.make_admin(ann.where)
    await fake.add_bot(ann.where)
    await ann.say("/class new Year 9")
    assert discord.bot.query("SELECT chat FROM cards") == [(ann.where.id,)]


@pytest.mark.parametrize(
    ("scopes", "custom", "code"),
    [
        (["applications.commands"], None, 1),
        (["applications.commands", "bot"], None, 0),
        (["applications.commands"], "https://school.example/add", 0),
        (None, None, 0),
    ],
)
async def test_doctor_notices_an_install_link_that_adds_no_bot(
    tmp_path, fake_discord, scopes, custom, code
):
    link = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}} if scopes else {}
    fake_discord.portal = {"integration_types_config": {"0": link}, "custom_install_url": custom}
    found, output = await matchbox(Served(tmp_path / "matchbox.db", discord=fake_discord), "doctor")
    assert (found, "Default Install Settings" in output) == (code, bool(code))
    assert "scope=bot+applications.commands" in output
