"""The conversation, through each real library."""

import re

import pytest

from bot.features import ROUTER
from tests.support.bots import until
from tests.support.games import hunter, perfectly


async def test_the_first_minute(ann):
    welcome = await ann.say("/start")
    assert len(re.findall(r"[.!?]", welcome.text)) == 2
    assert welcome.buttons == ["Play", "I'm a teacher", "🌐 Language"]

    board = await ann.press("Play")
    assert board.buttons[:9] == ["♟\ufe0e"] * 3 + ["·"] * 3 + ["♙"] * 3
    assert sorted(board.buttons[9:]) == ["Cups", "Hint", "a1-a2", "b1-b2", "c1-c2"]
    assert "|" not in board.text

    board = await ann.press("b1-b2")
    assert board.edited
    drawn = re.search(r"opened box 2.*^(\S+) ● 1 ← picked", board.text, re.S | re.M)[1]
    assert "You played b1-b2." in board.text
    assert f"It played {drawn}." in board.text

    end = await ann.finish()
    assert re.search(r"(You win!|Your machine wins:) \w+ (reached|captured|had no move)", end.text)
    assert end.buttons[9:11] == ["Play again", "Cups"]
    assert not end.moves
    again = await ann.press("Play again")
    assert (again.edited, again.moves) == (False, ["a1-a2", "b1-b2", "c1-c2"])


async def test_the_beads_shown_are_the_beads_stored(ann):
    expected = {}
    for _ in range(6):
        await ann.say("/nim cups")
        await ann.finish()
        why = await ann.press("Why?")
        for cup, take, before, after in re.findall(
            r"Cup (\d+), take (\d+): (\d+) → (\d+)", why.text
        ):
            assert expected.get((cup, take), 3) == int(before)
            expected[cup, take] = int(after)
    learner = await ann.learner("nim")
    stored = {(cup, take): n for cup, beads in learner["cups"].items() for take, n in beads.items()}
    assert expected
    assert {k: n for k, n in stored.items() if n != 3} == {
        k: n for k, n in expected.items() if n != 3
    }
    assert sum(learner["record"].values()) == 6


async def test_play_alone_is_a_menu(ann):
    assert {"Hexapawn", "Nim"} <= set((await ann.say("/play")).buttons)
    board = await ann.press("Nim")
    assert "Pile: 10" in board.text
    assert board.moves == [f"Take {n}" for n in range(1, 6)]


@pytest.mark.parametrize("line", ["/nim 12 second perfect", "/NIM Perfect SECOND 12"])
async def test_options_in_any_order_and_case(ann, line):
    assert "The perfect player took 5." in (await ann.say(line)).text
    end = await ann.finish()
    assert "The perfect player wins: you took the last piece." in end.text
    assert "never learns" in end.text
    assert "took 5" in (await ann.press("Play again")).text


async def test_the_biggest_pile_and_beating_the_perfect_player(ann):
    assert len((await ann.say("/nim 20 perfect")).moves) == 10
    assert "You win! It took the last piece." in (await ann.finish(perfectly)).text


async def test_moving_second_in_hexapawn(ann):
    assert "You are Black ♟\ufe0e, moving down." in (await ann.say("/hexapawn second random")).text
    assert "You win" in (await ann.finish(perfectly)).text


async def test_typed_moves(ann):
    await ann.say("/nim 20")
    assert "You took 1." in (await ann.say("take 1")).text
    await ann.say("/hexapawn")
    assert "You played a1-a2." in (await ann.say("A1a2")).text
    assert "You took 2." in (await ann.say("/move nim 2")).text


async def test_an_open_game_is_shown_again_and_can_be_left_for_a_new_one(ann):
    await ann.say("/nim 20")
    old = await ann.press("Take 1")
    again = await ann.say("/nim 12")
    assert (again.edited, again.moves) == (False, old.moves)
    assert "Pile: 12" in (await ann.press("New game")).text
    assert "left unfinished" in (await ann.press("Take 1", on=old)).notice
    assert "Pile: 12" in (await ann.press("New game", on=again)).text
    assert (await ann.learner("nim"))["record"] == {"wins": 0, "losses": 0, "draws": 0}


async def test_games_against_different_opponents_stay_open(ann):
    first = await ann.say("/nim 20")
    assert "Pile: 12" in (await ann.say("/nim 12 random")).text
    assert "You took 1." in (await ann.press("Take 1", on=first)).text
    assert "Your machine wins: you resigned." in (await ann.say("/resign")).text


async def test_resigning_teaches_nothing(ann):
    await ann.say("/hexapawn")
    await ann.press("b1-b2")
    end = await ann.say("/resign")
    assert "Your machine wins: you resigned." in end.text
    assert "teaches it nothing" in end.text
    assert (await ann.learner("hexapawn"))["cups"] == {}


async def test_it_explains_why_perfect_play_teaches_nothing(ann):
    for _ in range(12):
        await ann.say("/nim cups")
        end = await ann.finish(perfectly)
    assert "No beads changed" in end.text
    why = await ann.press("Why?")
    assert "No beads changed: each bead it drew was the last of its colour" in why.text
    assert "lost 12 in a row" in why.text
    assert "opened cup 10" in (await ann.press("Let it go first")).text


async def test_it_says_when_it_has_died(ann):
    for _ in range(20):
        await ann.say("/hexapawn second")
        if "has died" in (end := await ann.finish(perfectly)).text:
            break
    assert "lost against perfect play" in (await ann.press("Why?")).text
    assert {"Reset it", "Swap seats"} <= set(end.buttons)
    assert "You win! Your machine resigned." in (await ann.press("Play again", on=end)).text
    assert "and it was empty" in (await ann.press("Why?")).text


async def test_a_hunter_makes_it_unbeatable_within_16_wins_across_a_restart(world, ann):
    wins = 0
    for number in range(100):
        choose = hunter(await ann.learner("hexapawn"))
        await ann.say("/hexapawn")
        if number == 3:
            await world.bot.restart()
        end = await ann.finish(choose)
        wins += "You win" in end.text
        if "unbeatable" in end.text:
            break
    # It follows the result, once its picture is drawn.
    end = await until(lambda: ann.showing("It has become unbeatable."))
    assert {"Dare a friend", "Try Nim"} <= set(end.buttons)
    assert wins <= 16
    assert (await ann.learner("hexapawn"))["record"]["losses"] == wins


async def test_bad_moves_name_the_cause_and_change_nothing(world, ann):
    assert "no game open" in (await ann.say("/move 3")).text
    await ann.say("/nim")
    before = world.bot.dump()
    for text, cause in [
        ("6", "more than half of 10"),
        ("0", "at least 1"),
        ("lots", "whole number"),
    ]:
        said = (await ann.say(text)).text
        assert cause in said
        assert "You can take 1 to 5." in said
    assert "Hexapawn has no pile" in (await ann.say("/play hexapawn 12")).text
    assert world.bot.dump() == before


async def test_help_fits_a_phone_and_leads_to_every_command(world, ann):
    basics = await ann.say("/help")
    assert len(basics.text.splitlines()) <= 14
    more = await ann.press("More commands")
    assert "last piece loses" in (await ann.press("Rules")).text
    pages = [basics, more, *[await ann.press(each) for each in ("Classes", "Challenges", "Bots")]]
    listed = {name for page in pages for name in re.findall(r"^/(\w+)", page.text, re.MULTILINE)}
    assert listed == set(ROUTER.menu)
    if telegram := world.bot.telegram:
        assert {each["command"] for each in telegram.commands} <= listed
    elif discord := world.bot.discord:
        assert set(discord.commands) == listed


async def test_options_given_without_a_game_carry_into_the_menu(ann):
    await ann.say("/play 12 second perfect")
    assert "The perfect player took 5." in (await ann.press("Nim")).text
