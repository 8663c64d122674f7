"""Rules and boxes go by the names that people see elsewhere, and not by their ids."""

import pytest

from bot.views.games import MATCHBOX_VIEWS


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/rule checkers gardner", "Checkers has no Learn by losing rule. You can have "),
        ("/rule checkers gardner", "Book learner"),
        ("/rule nim rule:zzzzzz", "Classic cups"),
    ],
)
async def test_a_refusal_names_rules_plainly(chat, line, words):
    assert words in (await chat.person().say(line)).said


@pytest.mark.parametrize(
    ("game", "key", "words"),
    [
        ("hexapawn", ".b./wb./... b", "(White on a2, Black on b2 b3)"),
        ("tictactoe", ".../.../... x", "(empty board)"),
        ("tictactoe", "x../.../... o", "(X on a3)"),
    ],
)
def test_a_box_says_where_the_pieces_are(game, key, words):
    assert MATCHBOX_VIEWS[game].cup_heading(key).endswith(words)
