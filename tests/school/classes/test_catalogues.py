"""What the real catalogues must give a class: aliases and teams' names."""

import pytest

from bot.chat.options import read_words
from bot.features import FORMATS, ROUTER
from bot.i18n import ENGLISH, reading_in
from bot.school.classes.rules import deadlines, names, teams
from bot.school.classes.screens import casts
from engine.keyboards import name_key
from tests.languages.english import COMPLETE


@pytest.fixture(params=("en", *COMPLETE))
def code(request):
    return request.param


def test_there_are_aliases_for_the_largest_class_and_as_many_leavers(code):
    with reading_in(code):
        aliases = names.aliases()
    assert len(set(map(name_key, aliases))) == len(aliases) >= 2 * names.MOST_MEMBERS
    assert all(len(each.split()) == 2 and len(each) <= 26 for each in aliases)
    if code != ENGLISH:
        assert not set(aliases) & set(names.aliases())


def test_no_alias_is_taken_for_a_deadline(code):
    options = ROUTER.commands["challenge extend"].options
    with reading_in(code):
        for word in {word for alias in names.aliases() for word in alias.split()} - set(FORMATS):
            assert not deadlines.pieces().search(word)
            assert read_words(options, f"10m {word}").values["student"] == word


def test_each_team_is_one_word_of_its_own(code):
    with reading_in(code):
        listed = teams.team_names()
        in_aliases = {word for alias in names.aliases() for word in alias.split()}
    assert len(set(map(name_key, listed))) == len(listed) >= teams.MOST
    assert all(each.isalpha() and each not in in_aliases for each in listed)
    assert code == ENGLISH or not set(teams.team_names()) <= set(listed)


@pytest.mark.parametrize("cast", [casts.PLAYERS, casts.ANSWERERS, casts.BOT_TEACHERS])
def test_scripted_students_are_told_apart(code, cast):
    with reading_in(code):
        called = [str(alias) for team in cast for alias in team]
    assert len(set(called)) == len(called)
