"""A machine's screens, and the engine's errors, in the reader's language."""

import json
import re

import pytest

from bot.i18n import reading_in
from bot.views.errors import sentence
from bot.views.errors.faults import fault
from bot.views.jobs import Unit
from engine.fields import Count, FileError, checked
from engine.files import read_learner_file
from engine.game import GameError
from engine.games import GAMES
from tests.support.pseudo import plain_words

# A line for the bot to run, or a word of three plain letters or more.


@pytest.mark.parametrize("game", ["nim", "hexapawn"])
async def test_looking_after_a_machine_shows_no_english(chat, pseudo, game):
    ann = chat.person("Ann", pseudo)
    for command in ("cups", "stats", "rule", "solve", "reset", "export", "train"):
        seen = await ann.say(f"/{command} {game}")
        assert not plain_words(seen.text), command
        assert not plain_words(" ".join(seen.buttons)), command


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("checkers", "B:W21-40:B1-12"),
        ("churrpurr", "0" * 24 + "x19999mNN"),
        ("nim", "nonsense"),
    ],
)
def test_a_refused_position_is_explained_in_their_language(pseudo, game, position):
    with pytest.raises(GameError) as refused:
        GAMES[game].read_position(position)
    with reading_in(pseudo):
        assert not plain_words(sentence(refused.value))


@pytest.mark.parametrize(("game", "move"), [("checkers", "40-44"), ("hexapawn", "a1-a9")])
def test_a_move_off_the_board_names_its_ends_in_their_language(pseudo, game, move):
    with pytest.raises(GameError) as refused:
        GAMES[game].play(GAMES[game].start(), move)
    assert re.fullmatch(r"The squares run from \w+ to \w+\.", sentence(refused.value))
    with reading_in(pseudo):
        assert " to " not in sentence(refused.value)


@pytest.mark.parametrize(
    "content",
    [
        '{"format":\n oops}',
        json.dumps(
            {"format": "matchbox-learner", "version": 1, "game": "nim", "rule": "cups"}
            | {"cups": {"5": [1]}}
        ),
    ],
)
def test_a_refused_file_is_explained_in_their_language(pseudo, content):
    with pytest.raises(FileError) as refused:
        read_learner_file("a.json", content.encode())
    with reading_in(pseudo):
        assert not plain_words(sentence(refused.value))


@pytest.mark.parametrize("value", [-1, 10**30, 1.5, "x", None])
def test_what_pydantic_finds_is_translated(pseudo, value):
    with pytest.raises(FileError) as refused:
        checked(Count, value)
    assert sentence(refused.value) == f"The file: {refused.value.facts['detail']}."
    with reading_in(pseudo):
        assert not plain_words(sentence(refused.value))


def test_a_rare_fault_is_shown_as_it_was_reported():
    assert fault("Something {new}") == "Something {new}"


@pytest.mark.parametrize("unit", Unit)
def test_a_job_counts_in_whole_phrases(unit):
    assert unit.counted(0, 1) == f"0 of 1 {unit.name.lower()}"
    assert unit.counted(1000, 2000) == f"1,000 of 2,000 {unit.name.lower()}s"
