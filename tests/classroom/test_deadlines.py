from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.options import read_words
from bot.commands import TABLE
from bot.school.deadlines import BadDeadline, find_zone, read_deadline

LONDON = ZoneInfo("Europe/London")
# A Wednesday.
NOW = datetime(2026, 12, 16, 10, 0, tzinfo=LONDON).timestamp()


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
    ],
)
def test_deadlines_as_people_type_them(text, meanings):
    assert read(text) == meanings
    options = TABLE.commands["challenge extend"].options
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
