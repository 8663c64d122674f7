"""What friends share is in one language whoever presses, and the rest is in each one's own."""

import pytest

from storage.retention import GROUPS
from tests.guide.test_greeting import add_bot, all_is_said, migrate
from tests.guide.test_language import english_in
from tests.privacy.test_groups import remove_bot
from tests.support.ageing import run_for
from tests.support.bots import until
from tests.support.pseudo import pseudo as translated

NAMES = {"Ann", "Bob"}
STORED = "SELECT chat, language FROM group_languages"


@pytest.fixture(autouse=True)
def _brisk(monkeypatch, pseudo):
    monkeypatch.setattr("bot.guide.commands.greeting.PAUSE_SECONDS", 0)


@pytest.fixture
async def pair(world, pseudo):
    """Ann, who reads the pseudo-language, and Bob, who reads English, in one group."""
    group = world.group()
    ann, bob = world.person("Ann", group), world.person("Bob", group)
    await ann.say(f"/language {pseudo}", ann.private_chat)
    return ann, bob


async def test_a_duel_is_in_the_language_of_whoever_first_shared_something(pair):
    ann, bob = pair
    offer = await ann.say("/duel nim")
    board = await bob.press(translated("Accept"), on=offer)
    assert english_in(board) == NAMES
    assert "turn" in (await bob.press(board.buttons[0])).notice
    board = await ann.press(board.buttons[0], on=board)
    assert english_in(await bob.press(board.buttons[0], on=board)) == NAMES

    assert english_in(await bob.say("/duel nim")) == {"Bob"}
    assert english_in(await bob.say("/duel nim machine")) == {"Bob"}
    assert "Take 1" in (await bob.say("/nim")).buttons


async def test_a_table_is_in_the_groups_language(pair):
    ann, bob = pair
    await ann.say("/together")
    assert english_in(await bob.say("/duel dilemma")) == {"Bob"}
    board = await ann.press(translated("Take a seat"), on=bob.last)
    # A list's "and" is Babel's, and so is real Esperanto.
    assert english_in(board) == {*NAMES, "kaj"}


async def test_the_groups_board_keeps_its_language_until_an_admin_changes_it(pair):
    ann, bob = pair
    board = await bob.say("/together nim")
    assert "Ann moved last" in (await ann.press("Take 1", on=board)).text
    assert "Change the group's" not in (await bob.say("/language")).buttons

    bob.make_admin(bob.where)
    await bob.say("/language")
    choice = await bob.press("Change the group's")
    refused = await ann.press("Esperanto", on=choice)
    assert refused.notice
    assert not refused.edited
    assert english_in(await bob.press("Esperanto", on=choice)) == {"Esperanto"}
    assert english_in(await bob.say("/together nim")) == {"Ann"}
    assert "Take 1" in (await bob.say("/nim")).buttons


async def test_choosing_in_a_group_changes_only_ones_own(pair):
    ann, bob = pair
    greeting = await ann.say("/start")
    choice = await bob.press(translated("🌐 Language"), on=greeting)
    chosen = await bob.press("✓ English", on=choice)
    assert "for shared boards: Esperanto" in chosen.notice
    assert not chosen.edited


async def test_by_code_each_player_has_their_own(world, pseudo):
    ann, bob = world.person("Ann"), world.person("Bob")
    await bob.say(f"/language {pseudo}")
    await ann.say("/duel nim")
    ((code,),) = world.bot.query("SELECT code FROM invitations")
    assert not english_in(await bob.say(f"/join {code}"))
    assert "Take 1" in (await until(lambda: ann.showing("The duel is on"))).buttons


@pytest.mark.parametrize(("query", "title"), [("nim", "Accept"), ("nim machine", "Play it")])
async def test_an_inline_board_stays_in_its_senders_language(telegram, pseudo, query, title):
    ann, bob = telegram.person("Ann").with_device_in(pseudo), telegram.person("Bob")
    offer = await ann.post_inline(query, next(iter(await ann.inline_results(query))), -77)
    assert english_in(await bob.press(translated(title), on=offer)) == NAMES

    await run_for(telegram.bot, GROUPS.days + 1)
    assert not telegram.bot.query(STORED)


async def test_it_comes_with_the_bot_follows_the_chat_and_goes_after_the_bot(telegram, pseudo):
    ann, bot = telegram.person(where=telegram.group()).with_device_in(pseudo), telegram.bot
    await add_bot(ann)
    greeting = await until(
        lambda: ann.showing(translated("Beat it together while you still can, or play each other."))
    )
    assert translated("🌐 Language") in greeting.buttons

    bob = telegram.person("Bob", telegram.group()).with_device_in("en")
    await add_bot(bob)
    migrate(bot.telegram, ann.id, ann.where, bob.where)
    await all_is_said(bot)
    await run_for(bot, GROUPS.days + 1)
    assert bot.query(STORED) == [(str(bob.where), pseudo)]

    await remove_bot(bob)
    await until(lambda: bot.query(f"{STORED} WHERE is_removed"))
    await run_for(bot, GROUPS.days + 1)
    assert not bot.query(STORED)
