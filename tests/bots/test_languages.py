"""A person's bots, in a language other than English."""

import re

import pytest

from bot.chat.text import Style
from bot.views import bot_names
from engine.games import GAMES
from engine.learners.social.bot import SocialBot
from engine.learners.teachable.bot import TeachableBot
from storage.bots import Listing
from tests.support.pseudo import pseudo as translated

COMMANDS = (Style.COMMAND, Style.SHORTCUT, Style.BLOCK)
ABBREVIATIONS = {"SVM", "svm"}


def english_in(seen):
    screen = seen.message.in_words()
    spans = (*screen.text.spans, *screen.text.details)
    written = [each.content for each in spans if each.style not in COMMANDS]
    words = re.findall(r"[^\W\d_]{3,}", " ".join([*written, *seen.buttons]))
    return {word for word in words if word.isascii()} - ABBREVIATIONS


@pytest.mark.parametrize(
    "lines",
    [
        ["", "more", "teach", "study", "study biography", "compete", "con", "rename", "delete"],
        ["set", "set algorithm", "set senses squares", "set offense 0,7", "set learning off"],
        ["tournament 2", "favouritism", "profile", "study tournament"],
        ["review itself", "debate random", "suggest teacher 45"],
        ["new dilemma", "teach", "study", "more", "set"],
    ],
)
async def test_no_english_is_left(chat, pseudo, lines):
    ann = chat.person("Ann", pseudo)
    await ann.say("/bot new 3on15line")
    assert {
        line: left for line in lines if (left := english_in(await ann.say(f"/bot {line}")))
    } == {}


async def test_a_translated_button_sets_what_it_says(chat, pseudo):
    ann = chat.person("Ann", pseudo)
    await ann.say("/bot set learning")
    seen = await ann.press(translated("off").capitalize())
    assert f"{translated('Learning')}: {translated('off')}" in seen.text
    await ann.say("/bot set offense")
    assert f"{translated('Offense')}: 1\n" in (await ann.press("1,0")).text


async def test_a_bot_keeps_the_name_that_it_got_in_its_makers_language(chat, pseudo):
    ann = chat.person("Ann", pseudo)
    await ann.say("/bot more")
    await ann.say("/bot new tictactoe")
    [(first,), (second,)] = chat.query("SELECT name FROM bots ORDER BY learner_id")
    assert (first, second.isascii()) == (translated("Liney"), False)
    in_english = (await chat.person("Ann", "en").say("/bot")).text
    assert all(each in in_english for each in ("Your bots", first, second))


def test_a_bot_that_was_stored_with_no_name_has_the_english_one():
    for name, game in GAMES.items():
        if isinstance(game, (TeachableBot.plays, SocialBot.plays)):
            assert Listing(1, 1, name, None, None, None, None).name == bot_names.first_for(name)
