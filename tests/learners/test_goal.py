"""The goal learner's guess, as a person sees it."""

import io

from PIL import Image

from tests.support.games import perfectly


async def test_one_game_gives_it_a_guess_that_why_and_cups_show(ann):
    await ann.say("/rule nim goal")
    assert "It has no guess" in (await ann.say("/cups")).text
    await ann.say("/nim")
    guess = "It thinks whoever has no move left wins."
    assert "It now thinks whoever has no move left wins." in (await ann.finish(perfectly)).text

    cups = await ann.say("/cups")
    assert guess in cups.text
    assert Image.open(io.BytesIO(cups.file.data)).format == "PNG"
    assert "Tap a cup" in (await ann.press("Its beads")).text
    assert guess in (await ann.press("Its guess")).text

    await ann.say("/nim")
    await ann.press("Take 3")
    why = await ann.say("/why")
    assert guess in why.text
    assert why.file.data == cups.file.data


async def test_what_it_thought_before_the_end_is_marked_as_earlier(chat):
    ann = chat.person("Ann")
    await ann.say("/rule nim goal")
    await ann.say("/nim 6")
    assert "Earlier" not in (await ann.say("1")).text + (await ann.say("/why")).text
    await ann.say("/nim")
    while "Take 1" in ann.last.buttons:
        await ann.press("Take 1")
    now, _, earlier = (await ann.say("/why")).text.partition("Earlier, during the game")
    assert ("It thinks whoever" in now, "no guess" in now) == (True, False)
    assert "It has no guess" in earlier


async def test_it_says_when_a_guess_is_refuted(chat):
    ann, ends = chat.person("Ann"), []
    await ann.say("/rule tictactoe goal")
    for _ in range(8):
        seen = await ann.say("/play tictactoe")
        while moves := [label for label in seen.buttons if label[1:].isdecimal()]:
            seen = await ann.press(moves[0])
        ends.append((why := await ann.say("/why")).text)
    assert any("but a game showed otherwise" in end for end in ends)
    assert "Refuted" in why.text
    assert "Refuted" in (await ann.say("/cups")).text
    assert "Box" in (await ann.press("Counts as text")).text
