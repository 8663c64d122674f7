"""Choosing a language, being offered one, and what is kept of the choice."""

import contextlib
import sqlite3

import pytest

from bot.guide.commands.language import owed_offer
from bot.guide.screens.menus import HELP_PAGES
from bot.views.actions import HelpPage
from bot.views.language import LANGUAGE
from storage import owed_messages
from tests.support.bots import until
from tests.support.pseudo import plain_words
from tests.support.pseudo import pseudo as translated

BUTTON = "🌐 Language"
STORED = "SELECT language, language_source FROM people"


def english_in(seen):
    return plain_words(seen.text, *seen.buttons)


async def from_before(chat, language):
    """Someone who played before there were languages."""
    await chat.person("Ann").say("/nim")
    await chat.change("UPDATE people SET language_source = 'not offered'")
    ann = chat.person("Ann", language)
    chat.conversation.services.readers.changed(ann.sender)
    return ann


async def offers(chat):
    services = chat.conversation.services
    owed = await services.database.read(lambda tx: owed_messages.due(tx, "test"))
    return [await owed_offer(services, each) for each in owed]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((each, "pt_BR") for each in ("pt", "PT-br", "pt_BR", "portugues", "Portuguese")),
        *((each, "de") for each in ("de", "de-AT", "deutsch", "GERMAN")),
        *((each, "ru") for each in ("russian", "Русский")),
        ("english", "en"),
        ("klingon", None),
    ],
)
def test_a_language_is_typed_as_its_tag_or_its_name(typed, code):
    assert LANGUAGE.read(typed) == code


async def test_a_newcomer_goes_from_the_welcome_to_a_game_in_their_language(chat, pseudo):
    ann = chat.person()
    await ann.say("/start")
    choice = await ann.press(BUTTON)
    assert (choice.buttons[0], choice.buttons[-1]) == ("✓ English", "Esperanto")
    assert not chat.query(STORED)

    chosen = await ann.press("Esperanto")
    assert (english_in(chosen), chosen.buttons) == (set(), [translated("Play")])
    assert (await ann.press(translated("Play"))).message.is_board
    assert "✓ Esperanto" in (await ann.say("/language")).buttons


async def test_a_choice_outranks_the_device_and_leads_back_to_the_game(chat, pseudo):
    ann = chat.person("Ann", pseudo)
    await ann.say("/nim")
    assert (await ann.say("/language English")).buttons == ["Carry on"]
    assert "Take 1" in (await ann.press("Carry on")).buttons
    assert BUTTON in (await ann.say("/start")).buttons
    assert chat.query(STORED) == [("en", "chosen")]


async def test_an_unknown_language_is_answered_with_those_there_are(chat, pseudo):
    assert "Esperanto" in (await chat.person().say("/language klingon")).notice
    assert not chat.query(STORED)


async def test_help_lists_it(chat):
    assert "/language" in (await chat.person().say("/help")).text


async def test_someone_from_before_keeps_english_and_is_offered_theirs_once(chat, pseudo):
    ann = await from_before(chat, pseudo)
    for _ in range(2):
        assert "Your machine" in (await ann.say("/machines")).text
    (offer,) = await offers(chat)
    assert offer.language == pseudo
    assert [each.action.line for each in offer.buttons[0]] == ["/language eo", "/language en"]

    await ann.say("/language en")
    assert await offers(chat) == [None]


async def test_the_offer_arrives_by_itself(pseudo, telegram):
    ann, bot = telegram.person(), telegram.bot
    await ann.say("/nim")
    await bot.stop()
    with contextlib.closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE people SET language_source = 'not offered'")
    await bot.start()
    await ann.with_device_in(pseudo).send("/machines")
    offer = await until(lambda: ann.showing("/language"))
    await bot.settle()
    assert (await ann.press("Esperanto", on=offer)).buttons == [translated("Carry on")]


async def test_forgetting_someone_forgets_their_choice(chat, pseudo):
    ann = chat.person()
    await ann.say("/language eo")
    await ann.say("/forget")
    assert not english_in(await ann.press(translated("Yes, delete everything")))
    assert BUTTON in (await ann.say("/start")).buttons


async def test_the_guide_and_the_privacy_notice_have_no_english_and_fit(chat, pseudo):
    ann = chat.person("Ann", pseudo)
    await ann.say("/nim")
    for line in ("/start", "/missions", "/forget", "/duel offers", "/privacy"):
        assert not english_in(await ann.say(line)), line
    assert not english_in(await ann.press(translated("For how long")))
    for page in HELP_PAGES:
        assert not english_in(await ann.forge(HelpPage(page).encode())), page


async def test_the_note_for_parents_is_in_the_classs_language(chat, pseudo):
    teacher = chat.person("Ms Teacher")
    assert "your child" in (await teacher.say("/privacy parents")).text
    await teacher.say("/class new Year 9")
    await chat.change(f"UPDATE classes SET language = '{pseudo}'")
    assert "your child" not in (await teacher.say("/privacy parents")).text
    assert "your child" in (await teacher.press("English")).text
    assert "What I keep" in (await teacher.say("/privacy")).text


async def test_a_teacher_taps_for_the_note_for_parents_in_any_language(chat):
    teacher = chat.person("Ms Teacher")
    assert "Note for parents" not in (await teacher.say("/privacy")).buttons
    await teacher.say("/class new Year 9")
    await teacher.say("/privacy")
    assert "your child" in (await teacher.press("Note for parents")).text
    russian = await teacher.press("Русский")
    assert "ребён" in russian.text
    assert russian.message.copies == russian.text
    assert (await teacher.say("/privacy parents ru")).text == russian.text
    assert "your child" not in (await teacher.say("/privacy parents klingon")).said
