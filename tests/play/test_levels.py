"""Levels and draw offers at checkers."""

import re

import pytest

from engine import rules_for
from tests.play.test_checkers import moves
from tests.support.audit import audit

RULES = rules_for("checkers")


def heading(seen):
    return re.search(r"Checkers · .*", seen.text)[0]


async def test_a_level_is_a_tap_from_the_board_and_is_kept(ann):
    assert heading(await ann.say("/play checkers")).endswith("your machine")
    assert heading(await ann.press("Easy")).endswith("· Easy")
    assert "Hard" not in (await ann.press("11-15")).buttons
    await ann.say("/play checkers second")
    assert heading(await ann.press("New game")).endswith("· Easy")
    assert "You are White" in ann.last.text
    await ann.say("/resign")
    assert heading(await ann.press("Play again")).endswith("· Easy")
    await ann.say("/resign")
    assert heading(await ann.press("Normal")).endswith("· Normal")


async def test_a_level_is_a_tap_from_the_menu(chat):
    ann = chat.person()
    await ann.say("/play")
    await ann.press("More games")
    assert heading(await ann.press("Hard Checkers")).endswith("· Hard")
    bob = chat.person("Bob")
    await bob.say("/play EASY")
    assert heading(await bob.press("Checkers")).endswith("· Easy")


async def test_an_open_game_is_not_lost_to_another_level(chat):
    ann = chat.person()
    first = await ann.say("/play checkers easy")
    await ann.press("11-15")
    assert "earlier move" in (await ann.press("Hard", on=first)).notice
    seen = await ann.say("/play checkers hard")
    assert "tap New game for Hard" in seen.text
    assert heading(seen).endswith("· Easy")
    assert heading(await ann.press("New game")).endswith("· Hard")


@pytest.mark.parametrize("rule", RULES)
async def test_a_higher_level_searches_more(chat, rule):
    ann, searched = chat.person(), []
    await ann.say(f"/rule checkers {rule}")
    for level in ("easy", "normal"):
        await ann.say(f"/play checkers second {level}")
        why = await ann.say("/why")
        searched.append(int(re.search(r"([\d,]+) positions", why.text)[1].replace(",", "")))
        await ann.say("/resign")
    assert searched[0] < 100 < searched[1] < 10_000


async def test_a_level_is_refused_with_its_cause(chat):
    ann = chat.person()
    assert "Nim has no levels" in (await ann.say("/play nim easy")).notice
    assert "random player has no levels" in (await ann.say("/play checkers random hard")).notice
    assert "Easy" not in (await ann.say("/play checkers material")).buttons


@pytest.mark.parametrize("rule", RULES)
async def test_a_learner_says_why_it_declines_or_accepts(chat, rule):
    ann = chat.person()
    await ann.say(f"/rule checkers {rule}")
    await ann.say("/play checkers easy")
    seen = await ann.press("Offer a draw")
    assert "plenty left to play for.\nIt declined the draw." in seen.text
    assert len(moves(seen)) == 7
    assert "Offer a draw" not in seen.buttons
    assert "plenty left to play for" in (await ann.say("/why")).text
    assert "offer again: 5" in (await ann.say("/move draw")).notice
    await ann.say("/play checkers easy B:W29,30:B1,2,3,4,5")
    end = await ann.say("/move Offer a draw")
    assert "A draw: both sides agreed." in end.text
    assert "it is behind" in (await ann.press("Why?")).text


@pytest.mark.long
async def test_a_replay_and_pdn_leave_the_offer_out(chat):
    ann = chat.person()
    await ann.say("/play checkers easy")
    await ann.press("Offer a draw")
    for _ in range(7):
        await ann.press(moves(ann.last)[0])
    await ann.say("/resign")
    first = await ann.press((await ann.say("/stats")).buttons[0])
    assert "move 1 of 15\n\nYou played 9-13." in first.text
    assert b"\n1. 9-13 " in (await ann.say("/export pdn")).file.data
    assert audit(chat.path) == 1


async def test_friends_agree_a_draw(world):
    group = world.group()
    ann, bob = world.person("Ann", group), world.person("Bob", group)
    board = await bob.press("Accept", on=await ann.say("/duel checkers"))
    offered = await ann.press("Offer a draw", on=board)
    assert [label for label in offered.buttons if label[0].isalnum()] == [
        "Accept draw",
        "Play on",
        "Resign",
    ]
    assert "other player's turn" in (await ann.press("Accept draw")).notice
    board = await ann.press("11-15", on=await bob.press("Play on", on=offered))
    offered = await bob.press("Offer a draw", on=board)
    await world.bot.restart()
    assert "both sides agreed" in (await ann.press("Accept draw", on=offered)).text


@pytest.mark.parametrize(
    "kings", ["K6,K7,K8,K14", "K6,K7,K8,K14,K15", "K6,K7,K8,K14,K15,K16,K22,K23,K24"]
)
async def test_a_crowded_board_keeps_its_offer_and_hint(chat, kings):
    ann = chat.person()
    for _ in range(2):
        screen = (await ann.say(f"/play checkers second easy W:W{kings}:B1")).message
        labels = [button.label for row in screen.fewer_buttons or screen.buttons for button in row]
        assert {"Offer a draw", "Hint"} <= set(labels)
