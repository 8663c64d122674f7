"""A class's language, and what is typed or named in one, by small catalogues made here."""

import re
from contextlib import suppress
from datetime import datetime
from random import Random

import pytest
from babel.messages import Catalog
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.chat.options import read_words
from bot.features import ROUTER
from bot.i18n import LANGUAGES, Language, reading_in
from bot.i18n.__main__ import written
from bot.school.classes.commands import cards
from bot.school.classes.commands.challenges import MORE_GAMES, STUDENT
from bot.school.classes.commands.options import DEADLINE
from bot.school.classes.rules import names, teams
from bot.school.classes.rules.deadlines import BadDeadline
from bot.school.classes.rules.zones import zones_meant
from bot.school.classes.screens import phrases
from bot.views import deadline_words as words
from tests.school.classes.spoken import DEADLINES, assert_reads_as, read
from tests.school.classes.test_deadlines import LONDON, NOW

LISTS = {**words.MEANINGS, **words.AFTER_A_NUMBER} | {
    "a": words.ONE,
    "at": words.AT,
    "th": words.ORDINAL,
    "fillers": words.FILLERS,
    "from": words.FROM,
    "until": words.UNTIL,
    "adjectives": names._ADJECTIVES,
    "animals": names._ANIMALS,
    "teams": teams._NAMES,
}
CATALOGUES = {
    "es": "tomorrow=mañana|overmorrow=pasado mañana|next=próximo, que viene|h=hora, horas, h"
    "|days=día, días|weeks=semana|pm=de la tarde|a=un, una|at=a las, a la|fillers=el, de, en, la"
    "|from=desde|until=hasta|teams=Cometas, Órbitas|animals=Zorro, Lobo; Nutria"
    "|adjectives={animal} Ágil, {animal} Listo/{animal} Lista",
    "pt_BR": "tomorrow=amanhã|friday=sexta|h=hora, horas, h|days=dia, dias"
    "|at=às|fillers=de, em, na",
    "de": "tomorrow=morgen|next=nächsten|min=Minuten, Min|h=Stunde, Std|days=Tage, Tagen"
    "|o'clock=Uhr|a=einer|at=um|fillers=am, in|until=bis",
    "ru": "today=сегодня|tomorrow=завтра|friday=пятницу, пятницы|h=час, часов|days=дня|weeks=неделю"
    "|pm=вечера|at=в|fillers=через, г|until=до|th=го, е",
}


@pytest.fixture(autouse=True)
def _small_catalogues(tmp_path, monkeypatch):
    for code, entries in CATALOGUES.items():
        catalogue = Catalog(code, header_comment="# Small")
        for name, translation in (each.split("=") for each in entries.split("|")):
            catalogue.add(LISTS[name].message, translation, context=LISTS[name].context)
        (path := tmp_path / f"{code}.po").write_bytes(written(catalogue))
        monkeypatch.setitem(LANGUAGES, code, Language(code, path))


@pytest.mark.parametrize(("code", "typed", "english"), DEADLINES)
def test_a_deadline_is_read_in_the_readers_language(code, typed, english):
    assert_reads_as(code, typed, english)


@pytest.mark.parametrize("code", CATALOGUES)
@pytest.mark.parametrize("typed", ["friday 9 am", "a week", "mar 5", "15m", "2027-01-15T08:30"])
def test_english_is_read_from_everyone(code, typed):
    assert_reads_as(code, typed, typed)


@pytest.mark.parametrize("code", CATALOGUES)
def test_a_date_that_is_shown_can_be_typed(code):
    for month in range(1, 13):
        moment = datetime(2027, month, 9, 15, 30, tzinfo=LONDON).timestamp()
        with reading_in(code):
            assert read(phrases.when(moment, LONDON).rpartition(" ")[0]) == [moment]


def test_another_readers_words_are_not_read():
    with reading_in("de"), pytest.raises(BadDeadline):
        read("viernes")


SCRAPS = [*"159:. İ", "mar", "de", "a las", "días", "h", "hora", "que viene"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(SCRAPS)))
def test_any_words_are_a_coming_moment_or_refused(parts):
    with reading_in("es"), suppress(BadDeadline):
        assert min(read("".join(parts))) > NOW


def test_a_name_keeps_its_small_words():
    with reading_in("es"):
        found = read_words([DEADLINE, MORE_GAMES, STUDENT], "3 días 5 Ana de la Cruz")
    assert found.values == {"deadline": "3 días", "games": "5", "student": "Ana de la Cruz"}


@pytest.mark.parametrize("typed", ["5-го января", "5го января", "5 го января", "5-е января"])
def test_a_day_may_have_an_ending(typed):
    assert_reads_as("ru", typed, "5 january")
    with reading_in("ru"):
        found = read_words([DEADLINE, MORE_GAMES], f"20 {typed}")
    assert found.values == {"games": "20", "deadline": typed}


def test_an_opening_is_told_from_a_deadline():
    options = ROUTER.commands["challenge coach"].options
    with reading_in("es"):
        found = read_words(options, "20 desde el lunes a las 9 hasta el viernes")
    assert found.values == {
        "games": "20",
        "opens": "desde el lunes a las 9",
        "deadline": "hasta el viernes",
    }


def test_a_zone_is_found_by_what_the_reader_calls_its_place():
    with reading_in("ru"):
        assert list(zones_meant("Москва")) == ["Europe/Moscow"]
    with reading_in("es"):
        assert list(zones_meant("japon")) == ["Asia/Tokyo"]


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
