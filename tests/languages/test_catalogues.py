"""The template and the catalogues, against the source."""

import ast
from collections import defaultdict

import pytest

from bot.i18n import ENGLISH, LANGUAGES, checks, extraction, reading_in
from bot.i18n.__main__ import TEMPLATE, read, written
from bot.views.summaries import OPTION_HELP, SUMMARIES
from tests.languages.english import COMPLETE
from tests.support.pseudo import template

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]


def test_the_template_is_up_to_date():
    is_current = TEMPLATE.read_bytes() == written(template())
    assert is_current, "Run `make translations`."


def test_no_message_is_both_a_plural_and_not():
    """A catalogue has one entry for a singular, so one of the two would stay English."""
    found = defaultdict(set)
    for path in extraction.SOURCE.rglob("*.py"):
        for each in extraction.marked(ast.parse(path.read_text())):
            found[each.forms[0], each.context].add(each.forms)
    assert not [forms for forms in found.values() if len(forms) > 1]


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_matches_its_english(code):
    catalogue = read(LANGUAGES[code].catalogue)
    assert not list(checks.faults(catalogue))
    assert {(each.id, each.context) for each in catalogue} == {
        (each.id, each.context) for each in template()
    }, "Run `make translations`."
    if code in COMPLETE:
        assert not [each.id for each in catalogue if not checks.is_translated(each)]


@pytest.mark.parametrize("code", TRANSLATED)
def test_discord_has_room_for_each_description(code):
    with reading_in(code):
        lines = map(str, (*SUMMARIES.values(), *OPTION_HELP.values()))
        assert not [line for line in lines if len(line) > 100]
