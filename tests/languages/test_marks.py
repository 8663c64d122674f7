"""The marks and formats, on a small catalogue of their own."""

import asyncio
import pickle
from datetime import datetime
from functools import partial

import pytest
from babel.messages import Catalog

from bot.chat.text import Span, Style, nfill, quoted
from bot.i18n import (
    LANGUAGES,
    Language,
    Noun,
    _,
    all_of,
    best_language,
    day_and_time,
    either,
    lazy,
    ngettext,
    number,
    reading_in,
    translated,
)
from bot.i18n.__main__ import written
from bot.i18n.checks import faults

BEADS = "{who} has {n} bead.", "{who} has {n} beads."


@pytest.fixture(autouse=True)
def _polish(tmp_path, monkeypatch):
    catalogue = Catalog("pl", header_comment="# Polish")
    catalogue.add("Back", "Wstecz")
    catalogue.add("Back", "Tył", context="of a card")
    catalogue.add("Next", "Dalej", flags=["fuzzy"])
    catalogue.add("It beat {who}.", "{who}: przegrana.")
    catalogue.add(BEADS, ("{who}: koralik.", "{who}: {n} koraliki.", "{who}: {n} koralików."))
    (path := tmp_path / "pl.po").write_bytes(written(catalogue))
    monkeypatch.setitem(LANGUAGES, "pl", Language("pl", path))


def test_what_is_missing_or_fuzzy_falls_back_on_english():
    with reading_in("pl"):
        assert [_("Back"), _("Back", context="of a card")] == ["Wstecz", "Tył"]
        assert [_("Next"), _("Cup {pile}", pile=7), _("")] == ["Next", "Cup 7", ""]
        assert [ngettext("{n} cup", "{n} cups", n) for n in (1, 2)] == ["1 cup", "2 cups"]
    with reading_in("gone"):
        assert _("Back") == "Back"


def test_a_missing_plural_follows_the_english_rule(tmp_path):
    catalogue = Catalog("fr", header_comment="# French")
    catalogue.add(("{n} cup", "{n} cups"), ("", "", ""))
    (path := tmp_path / "fr.po").write_bytes(written(catalogue))
    assert Language("fr", path).run(partial(ngettext, "{n} cup", "{n} cups", 0)) == "0 cups"


def test_a_plural_follows_the_languages_own_rule():
    with reading_in("pl"):
        said = [ngettext(*BEADS, n, who="Ala") for n in (1, 22, 25_000)]
        assert said == ["Ala: koralik.", "Ala: 22 koraliki.", "Ala: 25\xa0000 koralików."]
        assert nfill(*BEADS, 2, who=quoted("{n}")).spans[0] == Span("{n}", Style.QUOTED)


def test_a_noun_takes_a_capital_wherever_its_language_puts_it_first():
    assert _("It beat {who}.", who=Noun("the bot")) == "It beat the bot."
    with reading_in("pl"):
        assert _("It beat {who}.", who=Noun("twój bot")) == "Twój bot: przegrana."
        assert _("It beat {who}.", who="iPad") == "iPad: przegrana."


def test_a_constant_is_translated_when_it_is_read():
    class View:
        title = translated("Back")

    back = pickle.loads(pickle.dumps(lazy("Back")))
    assert (str(back), View().title) == ("Back", "Back")
    with reading_in("pl"):
        assert (f"{back}", View().title) == ("Wstecz", "Wstecz")


async def test_tasks_that_take_turns_keep_their_own_languages():
    async def read(code):
        with reading_in(code):
            await asyncio.sleep(0)
            return _("Back")

    assert await asyncio.gather(read("pl"), read("en"), read("pl")) == ["Wstecz", "Back", "Wstecz"]


def test_a_worker_is_sent_the_language_with_its_job():
    job = partial(LANGUAGES["pl"].run, partial(str, lazy("Back")))
    assert pickle.loads(pickle.dumps(job))() == "Wstecz"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["1,234.5", "7.5%", "1, 2 or 3", "1 and 2", "5 Mar"]),
        ("de", ["1.234,5", "7,5\xa0%", "1, 2 oder 3", "1 und 2", "5. März"]),
        ("ru", ["1\xa0234,5", "7,5\xa0%", "1, 2 или 3", "1 и 2", "5 мар."]),
    ],
)
def test_numbers_lists_and_dates(code, expected):
    with reading_in(code):
        day = day_and_time(datetime(2027, 3, 5), "MMMd")
        numbers = number(1234.5, ",.1f"), number(0.075, ".1%")
        assert [*numbers, either([1, 2, 3]), all_of([1, 2]), day] == expected


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["es-419"], "es"),
        (["pt-br"], "pt_BR"),
        (["pt-PT"], "pt_BR"),
        (["de_AT.UTF-8"], "de"),
        (["nl", "RU"], "ru"),
        (["en-US", "de"], "en"),
        (["nl", "*", ""], None),
    ],
)
def test_the_best_language_for_a_device(tags, code):
    assert best_language(*tags) == code


@pytest.mark.parametrize(
    ("code", "english", "translation", "fault"),
    [
        ("de", "Cup {pile}", "Becher {pile}", None),
        ("de", "Cup {pile}", "Becher {Haufen}", "The fields differ"),
        ("de", "Cup {pile}", "Becher", "The fields differ"),
        ("de", "{share:.0%} won", "{share} gewonnen", "The fields differ"),
        ("de", "Cup {pile}", "Becher {pile", "A brace is unmatched"),
        ("de", "Send [/play].", "Sende [/spielen].", "The commands differ"),
        ("es", "Type a /command", "Escribe un /comando", None),
        ("de", ("{n} cup", "{n} cups"), ("ein Becher", "{n} Becher"), None),
        ("ru", ("{n} cup", "{n} cups"), ("стакан", "{n} стакана", "{n} стаканов"), "The fields"),
        ("ru", ("{n} cup", "{n} cups"), ("{n} стакан", "{n} стакана", ""), "A plural form"),
    ],
)
def test_a_translation_is_checked_against_its_english(code, english, translation, fault):
    catalogue = Catalog(code)
    catalogue.add(english, translation)
    assert [each[: len(fault or "")] for each in faults(catalogue)] == ([fault] if fault else [])
