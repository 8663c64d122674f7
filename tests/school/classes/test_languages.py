"""A class's language, and the aliases and teams' names that it gives."""

import re
from random import Random

import pytest
from babel.messages import Catalog

from bot.i18n import LANGUAGES, Language, reading_in
from bot.i18n.__main__ import written
from bot.school.classes.commands import cards
from bot.school.classes.rules import names, teams

SMALL_SPANISH = (
    (teams._NAMES, "Cometas, Órbitas"),
    (names._ANIMALS, "Zorro, Lobo; Nutria"),
    (names._ADJECTIVES, "{animal} Ágil, {animal} Listo/{animal} Lista"),
)


@pytest.fixture(autouse=True)
def _small_spanish(tmp_path, monkeypatch):
    catalogue = Catalog("es", header_comment="# Small")
    for english, translation in SMALL_SPANISH:
        catalogue.add(english.message, translation, context=english.context)
    (path := tmp_path / "es.po").write_bytes(written(catalogue))
    monkeypatch.setitem(LANGUAGES, "es", Language("es", path))


def test_an_alias_agrees_with_its_animal():
    assert set(names.free_aliases((), "es")) == {
        *("Zorro Ágil", "Lobo Ágil", "Nutria Ágil"),
        *("Zorro Listo", "Lobo Listo", "Nutria Lista"),
    }


def test_english_makes_up_for_too_few_names():
    taken = names.free_aliases((), "es")
    assert names.new_alias(taken, Random(1), "es") in names.aliases()
    assert len(names.free_aliases((), "es", names.MOST_MEMBERS)) >= names.MOST_MEMBERS
    with reading_in("es"):
        assert len(set(teams.new_names(teams.MOST, (), Random(1)))) == teams.MOST


def english_in(text):
    return set(re.findall(r"(?<![\w/])[a-z]{3,}\b", text))


async def a_class(chat, language="en"):
    teacher = chat.person("Teacher", language)
    await teacher.say("/class new 9B")
    [(code,)] = chat.query("SELECT code FROM classes")
    return teacher, code


def language_of_class(chat):
    return chat.query("SELECT language FROM classes")[0][0]


async def test_a_class_takes_its_founders_language_and_names_members_in_it(chat):
    _, code = await a_class(chat, "es")
    await chat.person("Ann").say(f"/join {code}")
    assert language_of_class(chat) == "es"
    given_out = {alias for (alias,) in chat.query("SELECT alias FROM members")}
    assert len(given_out & set(names.free_aliases((), "es"))) == 2


@pytest.mark.parametrize(
    ("typed", "code"),
    [("pt", "pt_BR"), ("PT-br", "pt_BR"), ("deutsch", "de"), ("espanol", "es"), ("Russian", "ru")],
)
async def test_a_language_is_set_by_its_code_or_its_name(chat, typed, code):
    teacher, _ = await a_class(chat)
    aliases = chat.query("SELECT alias FROM members")
    await teacher.say(f"/class language {typed}")
    assert language_of_class(chat) == code
    assert chat.query("SELECT alias FROM members") == aliases


async def test_a_language_is_set_by_taps(chat):
    teacher, _ = await a_class(chat)
    await teacher.say("/class")
    for label in ("Settings", "Language", "Deutsch"):
        await teacher.press(label)
    assert language_of_class(chat) == "de"


async def test_only_a_teacher_sets_it_and_only_to_a_known_language(chat):
    (teacher, code), ann = await a_class(chat), chat.person("Ann")
    await ann.say(f"/join {code}")
    assert "Only a class's teachers" in (await ann.say("/class language de")).notice
    assert "I don't speak “Klingon”" in (await teacher.say("/class language Klingon")).notice
    assert language_of_class(chat) == "en"


async def test_the_card_is_in_the_classs_language_whoever_asks(chat, pseudo):
    teacher, _ = await a_class(chat)
    await teacher.say("/challenge coach 15m")
    assert "The language of 9B" in (await teacher.say(f"/class language {pseudo}")).text
    card = await cards.card(chat.conversation.services, 1)
    assert card.language == pseudo
    assert english_in(str(card.text)) <= {"join"}


async def test_a_file_of_marks_is_the_same_for_every_reader(chat, pseudo):
    teacher, code = await a_class(chat)
    await chat.person("Ann").say(f"/join {code}")
    await teacher.say("/challenge coach")
    lines = "/class export", "/class export students"
    english = [(await teacher.say(line)).file for line in lines]
    await teacher.say(f"/language {pseudo}")
    assert [(await teacher.say(line)).file for line in lines] == english
