"""Every parser gives a value or its own refusal, whatever it is fed.

Moves and positions, learner files and deadlines have the same test beside their other tests.
"""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from telegram import Update

from bot.adapters.discord.markup import markdown
from bot.adapters.telegram.events import Event, event_in
from bot.adapters.telegram.markup import html
from bot.chat.actions import decode
from bot.chat.codes import read_code
from bot.chat.options import OptionError, read_named, read_words
from bot.chat.text import quoted
from bot.config import ConfigError, load_settings
from bot.features import ROUTER
from bot.school.classes.rules.zones import find_zone
from engine import textfile
from tests.adapters.chats.test_telegram import raw_message
from tests.standins.telegram.checks import strip_html
from tests.support.people import displayed

WORDS = st.sampled_from(
    [
        "nim",
        "12",
        "1,000",
        "2k",
        "-1",
        "pile",
        "pile:",
        "games",
        "=",
        "first",
        "fresh",
        "@a",
        "5pm",
        "²",
        ",",
        "seat=x",
    ]
)
LINES = st.lists(WORDS | st.text(max_size=5), max_size=6).map(" ".join)


@settings(max_examples=500)
@given(st.sampled_from(list(ROUTER.commands.values())), LINES)
def test_options(command, line):
    with suppress(OptionError):
        arguments = read_words(command.options, line)
        assert read_named(command.options, arguments.values) == arguments


@given(
    st.sampled_from(list(ROUTER.buttons)), st.lists(st.text("0129-x²:", max_size=20), max_size=5)
)
def test_buttons(kind, fields):
    action = decode(":".join([kind.code, *fields]), ROUTER.buttons)
    assert action is None or decode(action.encode(), ROUTER.buttons) == action


@given(st.binary())
def test_text_files(data):
    with suppress(ValueError):
        assert not {"\r", "\0"} & set(textfile.decode(data))


@given(st.text())
def test_class_codes_and_time_zones(text):
    assert " " not in read_code(text)
    assert (zone := find_zone(text)) is None or find_zone(zone)


KEYS = st.sampled_from(
    [
        "database",
        "contact",
        "time_zone",
        "telegram",
        "limits",
        "telegram.token",
        "discord.api_url",
        "x",
    ]
)
VALUES = st.sampled_from(
    ['""', '"x"', '"~nobody/x"', '"\\u0000"', "0", "1.5", "true", "[]", "{}", "2026-01-01"]
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.binary()
    | st.dictionaries(KEYS, VALUES).map(lambda d: "\n".join(map(" = ".join, d.items())).encode())
)
def test_settings_files(monkeypatch, content):
    monkeypatch.delenv("MATCHBOX_DATABASE", raising=False)
    Path("config.toml").write_bytes(content)
    with suppress(ConfigError):
        assert "\0" not in str(load_settings().database)


@given(
    st.sampled_from([7, -7]),
    st.sampled_from(["", "/nim", "/nim@bot", "/@"]),
    st.text(st.characters()),
)
def test_telegram_messages(chat, start, rest):
    raw = {"update_id": 1, "message": json.loads(json.dumps(raw_message(7, chat, start + rest)))}
    event = event_in(Update.de_json(raw), "bot", ROUTER.menu)
    assert event is None or Event.from_payload(event.letter(raw).payload) == event


@given(st.text(max_size=30) | st.text("<>&*_`\\@#[]()-:. 1", max_size=20))
def test_any_name_comes_through_both_markups_as_itself(name):
    text = quoted(name)
    assert strip_html(html(text)) == str(text)
    assert displayed(markdown(text)) == str(text).strip()
