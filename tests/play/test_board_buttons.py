"""Picking a piece up, a hint's marks, Resign, and how little a finished board says."""

from bot.views.actions import Resign
from tests.play.test_boards import tap_key


async def test_a_tap_on_a_pawn_with_one_move_only_picks_it_up(ann):
    await ann.say("/hexapawn")
    held = await tap_key(ann, 2, 0)
    assert "You played" not in held.text
    assert "(♙)" in held.buttons
    assert "You played a1-a2" in (await tap_key(ann, 1, 0)).text


async def test_a_hint_marks_both_ends_of_its_move_on_the_keys(ann):
    await ann.say("/hexapawn")
    hinted = await ann.press("Hint")
    column = "abc".index(hinted.text.partition("Try ")[2][0])
    marked = {at: label for at, label in enumerate(hinted.buttons) if "★" in label}
    assert marked == {3 + column: "★", 6 + column: "★♙"}


async def test_resign_asks_first(ann):
    assert "Resign" not in (await ann.say("/nim 20")).buttons
    board = await ann.press("Take 1")
    assert (await ann.press("Resign")).buttons == ["Yes, resign", "Keep playing"]
    assert (await ann.press("Keep playing")).text == board.text
    await ann.press("Resign")
    assert (await ann.press("Yes, resign")).is_over


async def test_resign_works_under_a_picture(ann):
    await ann.say("/play checkers easy")
    board = await ann.press("11-15")
    await ann.press("Resign")
    assert ann.drawing_of(await ann.press("Keep playing")) == ann.drawing_of(board)


async def test_nobody_resigns_by_another_persons_button(telegram):
    ann, ben = telegram.person(), telegram.person("Ben")
    await ann.say("/nim")
    await ben.say("/nim")
    [(anns_id,), _] = telegram.bot.query("SELECT id FROM people ORDER BY id")
    [_, (bens_match,)] = telegram.bot.query("SELECT id FROM matches ORDER BY id")
    assert (await ben.forge(Resign(bens_match, anns_id).encode())).notice
    assert not (await ben.say("/nim")).is_over
    assert len(telegram.bot.query("SELECT id FROM matches")) == 2


async def test_a_finished_board_leaves_the_machines_thinking_to_why(telegram):
    ann = telegram.person()
    await ann.say("/hexapawn")
    assert "← picked" in (await ann.press("a1-a2")).text
    result = await ann.finish()
    assert "← picked" not in result.text
    assert "Why?" in result.buttons
