from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.options import read_words
from bot.features import ROUTER
from bot.school.classes.rules.deadlines import BadDeadline, read_deadline
from bot.school.classes.rules.zones import find_zone, zones_meant

LONDON = ZoneInfo("Europe/London")
# A Wednesday.
NOW = datetime(2026, 12, 16, 10, 0, tzinfo=LONDON).timestamp()
THE_15TH = (
    "15.01.|15.1.|15.1|15. 1.|15. 1. 2027|15.01.27|15-01|15-01-2027|27/01/15|2027. 01. 15."
    "|2027.01.15.|15. Januar 2027|15 janvier|15 de enero de 2027|15-Jan-2027|Jan. 15|15 jan."
    "|2027年1月15日|1월 15일|١٥/٠١/٢٠٢٧|１５．０１．|friday 15.01."
)
AT_HALF_PAST_FIVE = (
    "15.01. 17.30|15.01 17:30|17.30 15.01.|15.01.2027, 17:30 Uhr|15/01 17h30|1月15日17時30分"
    "|15 jan 5:30 p. m.|Jan 15, 5:30\u202fPM"
)


def read(text):
    return [
        f"{datetime.fromtimestamp(at, LONDON):%m-%d %H:%M}"
        for at in read_deadline(text, NOW, LONDON)
    ]


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("15m", ["12-16 10:15"]),
        ("in 20 minutes", ["12-16 10:20"]),
        ("1h30m", ["12-16 11:30"]),
        ("1h30", ["12-16 11:30"]),
        ("+1.5 hours", ["12-16 11:30"]),
        ("for half an hour", ["12-16 10:30"]),
        ("17h00", ["12-16 17:00", "12-17 03:00"]),
        ("a week", ["12-23 10:00"]),
        ("by the 15th", ["01-15 23:59"]),
        ("friday the 18th at 17:00", ["12-18 17:00"]),
        ("the 15th of March", ["03-15 23:59"]),
        ("until 15", ["12-16 15:00", "01-15 23:59"]),
        ("until 15 jan", ["01-15 23:59"]),
        ("until 5 pm", ["12-16 17:00"]),
        ("until 15 9am", ["01-15 09:00"]),
        ("until 28", ["12-28 23:59"]),
        ("friday next week", ["12-18 23:59", "12-25 23:59"]),
        ("in two weeks", ["12-30 10:00"]),
        ("One hour and fifteen minutes", ["12-16 11:15"]),
        ("Friday 17:00", ["12-18 17:00"]),
        ("5 PM on fri", ["12-18 17:00"]),
        ("friday 17.30", ["12-18 17:30"]),
        ("wednesday 09:00", ["12-23 09:00"]),
        ("tomorrow noon", ["12-17 12:00"]),
        ("tonight", ["12-16 23:59"]),
        ("09:00", ["12-17 09:00"]),
        ("2027-01-15", ["01-15 23:59"]),
        ("2027-01-15T08:30", ["01-15 08:30"]),
        ("friday 2027-01-15 17:00", ["01-15 17:00"]),
        ("15 jan", ["01-15 23:59"]),
        ("January 15th, 2027 9am", ["01-15 09:00"]),
        ("15.1.2027", ["01-15 23:59"]),
        ("1/15", ["01-15 23:59"]),
        ("01/02/2027", ["01-02 23:59", "02-01 23:59"]),
        ("friday 5:00", ["12-18 05:00", "12-18 17:00"]),
        ("friday at 5", ["12-18 05:00", "12-18 17:00"]),
        ("next friday", ["12-18 23:59", "12-25 23:59"]),
        ("2027-10-31 01:30", ["10-31 01:30", "10-31 01:30"]),
        *((text, ["01-15 23:59"]) for text in THE_15TH.split("|")),
        *((text, ["01-15 17:30"]) for text in AT_HALF_PAST_FIVE.split("|")),
        ("15.01", ["12-16 15:01", "01-15 23:59"]),
        ("01.02.", ["02-01 23:59"]),
        ("1月2日", ["01-02 23:59"]),
        ("26/12/27", ["12-27 23:59", "12-26 23:59"]),
        ("tomorrow 15.01.", ["12-17 15:01"]),
        ("friday 17.30.", ["12-18 17:30"]),
        ("friday 17.05", ["12-18 17:05"]),
        ("15.01 Uhr", ["12-16 15:01"]),
        ("friday 9h", ["12-18 09:00"]),
        ("friday 24:00", ["12-18 23:59"]),
        ("15.01. 12.10", ["01-15 12:10"]),
    ],
)
def test_deadlines_as_people_type_them(text, meanings):
    assert read(text) == meanings
    options = ROUTER.commands["challenge extend"].options
    for line in (f"{text} 10 Brave Otter", f"Brave Otter 10 games {text}"):
        given = dict(read_words(options, line).values)
        assert (read(given.pop("deadline")), given) == (
            meanings,
            {"games": "10", "student": "Brave Otter"},
        )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("soon", "can't read"),
        ("friday saturday", "can't read"),
        ("0m", "already passed"),
        ("2020-01-01", "already passed"),
        ("today 09:00", "already passed"),
        ("2027-02-30", "no such date"),
        ("25:00", "no such time"),
        ("9999-01-01", "more than a year"),
        ("monday 2027-01-15", "is a Friday"),
        ("monday 15.01.", "is a Friday"),
        ("31.02.", "no such date"),
        ("15.01.20", "already passed"),
        ("5pm EST", "a zone"),
        ("friday 17:00 UTC+1", "a zone"),
        ("2027-01-15T08:30Z", "a zone"),
        ("2027-01-15T08:30-05:00", "a zone"),
    ],
)
def test_bad_deadlines_name_their_cause(text, cause):
    with pytest.raises(BadDeadline, match=cause):
        read(text)


PIECES = st.sampled_from(
    [*"0123456789:/-. ", "9999", "12", "31", "jan", "fri", "pm", "next ", "h", "at "]
)


@given(st.text() | st.lists(PIECES, max_size=9).map("".join))
def test_any_text_is_a_coming_moment_or_refused(text):
    with suppress(BadDeadline):
        assert min(read_deadline(text, NOW, LONDON)) > NOW


def test_time_zones_by_name_or_city():
    typed = ["europe/london", "New York", "utc", "GMT+1", "../etc"]
    assert list(map(find_zone, typed)) == ["Europe/London", "America/New_York", "UTC", None, None]


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("EST", "America/New_York"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("IST", "Asia/Kolkata Europe/Dublin Asia/Jerusalem"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Brasília", "America/Sao_Paulo"),
        ("horário de Brasília", "America/Sao_Paulo"),
        ("Port-au-Prince", "America/Port-au-Prince"),
        ("india", "Asia/Kolkata"),
        ("Germany", "Europe/Berlin"),
        ("Brazil", "America/Sao_Paulo America/Noronha America/Campo_Grande America/Eirunepe"),
        ("Spain", "Europe/Madrid Atlantic/Canary"),
        ("Etc/GMT-1", "Etc/GMT-1"),
        ("Etc/GMT+1", "Etc/GMT+1"),
        ("UTC−5", ""),
    ],
)
def test_time_zones_by_abbreviation_or_country(typed, zones):
    assert list(zones_meant(typed)) == zones.split()


async def test_a_teacher_is_asked_about_a_zone_that_could_be_several(chat):
    teacher = chat.person()
    await teacher.say("/class new Year 9")
    assert "keeps America/New_York time" in (await teacher.say("/class zone EST")).said
    assert "when your clocks change" in (await teacher.say("/class zone GMT+1")).said
    assert "Leave out the time zone" in (await teacher.say("/challenge coach 5pm EST")).said
    asked = await teacher.say("/class zone IST")
    assert "keeps Europe/Dublin time" in (await teacher.press(asked.buttons[1])).said
