"""Where each front end learns its reader's language, and what it tells the platform."""

import os
import subprocess

import pytest

from bot.i18n import LANGUAGES, _, reading_in
from bot.views import voice
from bot.views.summaries import OPTION_HELP, SUMMARIES
from tests.languages.english import COMPLETE
from tests.program.test_cli import MATCHBOX
from tests.support.bots import until


def said_in(code, words):
    with reading_in(code):
        assert code == "en" or str(words) != words.message
        return str(words)


async def reads(person, code):
    await person.say("/nim")
    with reading_in(code):
        again = _("Play again")
    return again in (await person.say("/resign")).buttons


@pytest.fixture(params=["telegram", "discord", "web"])
def world(request):
    return request.getfixturevalue(request.param)


async def test_each_person_is_answered_in_their_devices_language_until_they_choose(world):
    people = {
        code: world.person().with_device_in(LANGUAGES[code].tag) for code in ("en", *COMPLETE)
    }
    for code, person in people.items():
        assert await reads(person, code)
    await people["de"].say("/language ru")
    await world.bot.restart()
    assert await reads(people["de"], "ru")


async def test_a_language_that_we_lack_gets_english(world):
    assert (await world.person().with_device_in("fi").say("/nim")).moves


async def test_telegram_has_each_languages_menus_and_descriptions(telegram):
    fake = telegram.bot.telegram
    await until(lambda: "short_description" in fake.localised[list(LANGUAGES)[-1][:2]])
    for code in COMPLETE:
        localised = fake.localised[code[:2]]
        assert localised["description"] == said_in(code, voice.DESCRIPTION)
        assert localised["short_description"] == said_in(code, voice.SHORT_DESCRIPTION)
        for scope, menu in fake.menus.items():
            names = [each["command"] for each in menu]
            assert localised[scope] == [
                {"command": name, "description": said_in(code, SUMMARIES[name])} for name in names
            ]


async def test_discord_has_each_languages_descriptions_and_english_names(discord):
    play = discord.bot.discord.commands["play"]
    locales = {"es-ES": "es", "es-419": "es", "pt-BR": "pt_BR", "de": "de", "ru": "ru"}
    for node, words in ((play, SUMMARIES["play"]), (play["options"][0], OPTION_HELP["game"])):
        assert node["description"] == words.message
        for locale, code in locales.items():
            assert node["description_localizations"][locale] == said_in(code, words)
        assert not node.get("name_localizations")


async def test_the_page_and_its_refusals_are_in_the_browsers_language(web):
    async def get(path, **headers):
        async with web.bot.http.get(web.bot.url + path, headers=headers) as response:
            return await response.text()

    for path in ("/", "/classes", "/nowhere"):
        assert '<html lang="pt-BR">' in await get(path, **{"Accept-Language": "pt-PT,en;q=0.5"})
        assert '<html lang="en">' in await get(path)
    await (ann := web.person()).say("/language de")
    assert '<html lang="de">' in await get("/", Cookie=f"matchbox={ann.cookie}")


def test_the_terminal_follows_its_locale_and_the_command_line_does_not(tmp_path):
    def run(*arguments):
        german = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "de_DE.UTF-8"}
        env = {**os.environ, **german, "MATCHBOX_DATABASE": str(tmp_path / "matchbox.db")}
        command = [MATCHBOX, *arguments]
        return subprocess.check_output(command, input="/nim\n/resign", env=env, text=True)

    with reading_in("de"):
        assert f"[{_('Play again')}]" in run("chat")
    assert "1 run of 10 games" in run("lab", "nim", "--games", "10", "--runs", "1")


@pytest.mark.parametrize(
    ("tag", "typed", "game"),
    [
        ("es", "Tres en raya", "tictactoe"),
        ("es", "/play damas", "checkers"),
        ("pt-br", "jogo da velha", "tictactoe"),
        ("de", "Dame", "checkers"),
        ("ru", "Крестики-нолики", "tictactoe"),
        ("ru", "/play ним", "nim"),
        ("ru", "/play крестики-нолики", "tictactoe"),
        ("ru", "noughts and crosses", "tictactoe"),
    ],
)
async def test_a_games_name_can_be_typed_in_the_readers_language(chat, tag, typed, game):
    await chat.person(language=tag).say(typed)
    assert chat.query("SELECT game FROM matches") == [(game,)]


async def test_a_number_can_be_typed_as_it_is_shown(chat):
    assert "1.000" in (await chat.person(language="de").say("/train nim 1.000")).text


@pytest.mark.parametrize(("tag", "typed"), [("es", "Idioma"), ("de", "/sprache"), ("ru", "язык")])
async def test_the_word_for_language_offers_the_languages(chat, tag, typed):
    assert "English" in (await chat.person(language=tag).say(typed)).buttons
