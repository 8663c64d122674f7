"""Deadlines and time zones as teachers type them in each language."""

from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.options import read_words
from bot.features import ROUTER
from bot.i18n import reading_in
from bot.school.classes.commands.challenges import MORE_GAMES, STUDENT
from bot.school.classes.commands.options import DEADLINE
from bot.school.classes.rules.deadlines import BadDeadline, read_deadline
from bot.school.classes.rules.zones import zones_meant
from bot.school.classes.screens import phrases
from bot.views.deadline_words import EXAMPLE, EXAMPLE_WITH_OPENING
from tests.languages.english import COMPLETE
from tests.school.classes.test_deadlines import LONDON, NOW

_IN_ENGLISH = {
    "es": {
        "viernes 15:00": "friday 15:00",
        "mañana": "tomorrow",
        "MANANA": "tomorrow",
        "pasado mañana": "2026-12-18",
        "el miercoles a las 15": "wednesday 15:00",
        "mañana a las 5 de la tarde": "tomorrow 17:00",
        "el viernes que viene": "next friday",
        "mar 15:00": "tuesday 15:00",
        "5 de mar. de 2027": "2027-03-05",
        "en 3 días": "3d",
        "una semana": "1w",
        "dentro de dos semanas": "two weeks",
        "mañana a las diez de la mañana": "tomorrow 10am",
        "cinco de marzo": "2027-03-05",
        "para el 20": "2026-12-20",
        "hasta el día 15 a las 10 y media": "2027-01-15 10:30",
        "el 15 de marzo": "2027-03-15",
        "1 día 8 horas": "32h",
        "hora y media": "90m",
        "dos días más": "2d",
        "vie. 15:30 h": "friday 15:30",
    },
    "pt_BR": {
        "sexta 14h": "friday 14:00",
        "sexta-feira às 14h30": "friday 14:30",
        "amanha": "tomorrow",
        "às 14h": "14:00",
        "dia 5 de março": "2027-03-05",
        "em 2 horas": "2h",
        "daqui a duas semanas": "2w",
        "dez minutos": "10m",
        "até o dia 15": "2027-01-15",
        "até dia oito às 18h": "2027-01-08 18:00",
        "até sexta dia 8": "2027-01-08",
        "dia 1º": "2027-01-01",
        "dia 15/01": "2027-01-15",
        "até 15": "until 15",
        "até 15h": "15:00",
        "até 14h30": "14:30",
        "por mais uma hora e meia": "90m",
        "duas horas e meia": "150m",
        "terça às oito e meia": "tuesday 8:30",
        "dez de dez de 2027": "2027-12-10",
    },
    "de": {
        "Freitag 15 Uhr": "friday 15:00",
        "bis Fr. um 15:30 Uhr": "friday 15:30",
        "am 5. März": "2027-03-05",
        "5. marz 2027": "2027-03-05",
        "morgen um 14": "tomorrow 14:00",
        "nächsten Montag": "next monday",
        "in 3 Tagen": "3d",
        "in zwei Wochen": "2w",
        "bis zum 15.": "2027-01-15",
        "bis 20.": "2026-12-20",
        "am 15. um 14 Uhr": "2027-01-15 14:00",
        "am 15. 1.": "2027-01-15",
        "bis 15 Uhr": "15:00",
        "Freitag um halb acht": "friday 7:30",
        "nächste Woche Freitag": "next friday",
        "noch anderthalb Stunden": "90m",
        "dreißig Minuten": "30m",
        "1 Std. 30 Min.": "90m",
    },
    "ru": {
        "в пятницу": "friday",
        "завтра": "tomorrow",
        "3 дня": "3d",
        "через две недели": "2w",
        "до 15 часов": "15:00",
        "до 15-го": "2027-01-15",
        "до 20 числа": "2026-12-20",
        "к 20-му числу": "2026-12-20",
        "два с половиной часа": "150m",
        "до трех часов дня": "3pm",
        "через час": "1h",
        "через неделю": "1w",
        "до пятницы 15:00": "friday 15:00",
        "сегодня в 15 часов": "today 15:00",
        "завтра в 5 часов вечера": "tomorrow 17:00",
        "5 марта 2027 г.": "2027-03-05",
    },
}
DEADLINES = [(code, *pair) for code, pairs in _IN_ENGLISH.items() for pair in pairs.items()]


def read(typed):
    return read_deadline(typed, NOW, LONDON)


def assert_reads_as(code, typed, english):
    """Alone, and among a command's other options."""
    meant, options = read(english), ROUTER.commands["challenge extend"].options
    with reading_in(code):
        assert read(typed) == meant
        found = read_words(options, f"Ann {typed} +7").values
        assert (found["student"], found["games"], read(found["deadline"])) == ("Ann", "7", meant)


@pytest.mark.parametrize(("code", "typed", "english"), DEADLINES)
def test_a_deadline_is_read_in_the_readers_language(code, typed, english):
    assert_reads_as(code, typed, english)


@pytest.mark.parametrize("code", COMPLETE)
@pytest.mark.parametrize(
    "typed", ["by the 8th", "friday 9 am", "a week", "mar 5", "15m", "2027-01-15T08:30"]
)
def test_english_is_read_from_everyone(code, typed):
    assert_reads_as(code, typed, typed)


@pytest.mark.parametrize("code", COMPLETE)
def test_a_date_that_is_shown_can_be_typed(code):
    for month in range(1, 13):
        moment = datetime(2027, month, 9, 15, 30, tzinfo=LONDON).timestamp()
        with reading_in(code):
            assert read(phrases.when(moment, LONDON).rpartition(" ")[0]) == [moment]


def test_another_readers_words_are_not_read():
    with reading_in("de"), pytest.raises(BadDeadline):
        read("viernes")


SCRAPS = [*"159:. İ", "mar", "de", "a las", "días", "h", "hora", "que viene"]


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


@pytest.mark.parametrize(
    ("code", "typed", "games"),
    [
        ("en", "until 15", None),
        ("en", "20 by the 15", "20"),
        ("es", "hasta el 15 20", "20"),
        ("pt_BR", "até dia 8", None),
        ("de", "bis zum 15.", None),
        ("ru", "до 15", None),
        ("ru", "через день 20", "20"),
    ],
)
def test_a_deadlines_number_is_never_taken_for_games(code, typed, games):
    with reading_in(code):
        found = read_words(ROUTER.commands["challenge coach"].options, typed).values
        assert found.get("games") == games
        assert read(found["deadline"])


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


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("en", "twenty-five minutes"),
        ("es", "treinta y cinco minutos"),
        ("es", "veinte 2 horas"),
        ("pt_BR", "vinte e quatro horas"),
        ("ru", "двадцать четыре часа"),
        ("de", "um viertel vor drei"),
        ("ru", "двадцать пять минут"),
    ],
)
async def test_a_number_is_never_read_in_part(chat, code, typed):
    teacher = chat.person("Teacher", code)
    await teacher.say("/class new 9B")
    assert typed in (await teacher.say(f"/challenge coach {typed}")).notice
    assert chat.query("SELECT id FROM challenges") == []


@pytest.mark.parametrize("code", ["en", *COMPLETE])
async def test_the_examples_can_be_typed(chat, code):
    with reading_in(code):
        assert len(read(str(EXAMPLE))) == 1
        example = str(EXAMPLE_WITH_OPENING)
    teacher = chat.person("Teacher", code)
    await teacher.say("/class new 9B")
    await teacher.say(f"/challenge coach {example}")
    [(opens, deadline)] = chat.query("SELECT opened_at, deadline FROM challenges")
    assert chat.now < opens < deadline
