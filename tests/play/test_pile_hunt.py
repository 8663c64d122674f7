"""Nim is a hunt for piles to crack, and Play again leads through it."""

import contextlib
import re
import sqlite3
from random import Random

import pytest

import engine
from engine import hunt
from engine.learners import load_learner
from tests.play.nim import beat_it, pile_in, play_out
from tests.support.audit import audit


def starts(chat):
    """Each game's pile, and whether the person began."""
    with contextlib.closing(sqlite3.connect(chat.path)) as database:
        rows = database.execute(
            "SELECT start, seat FROM matches JOIN seats ON id = match_id"
            " WHERE person_id ORDER BY id"
        )
        return [(int(start), seat == 0) for start, seat in rows]


@pytest.mark.parametrize(("game", "lost"), [("nim", {7, 15}), ("lastwins", {5, 11})])
def test_there_are_fifteen_piles_to_crack(game, lost):
    piles = {int(node.key) for node in hunt.winnable_piles(engine.GAMES[game])}
    assert piles == set(range(4, 21)) - lost


@pytest.mark.parametrize("game", ["nim", "lastwins"])
async def test_play_again_leads_to_the_end_of_the_hunt(chat, game):
    ann, rng = chat.person(), Random(2)
    seen = await play_out(ann, await ann.say(f"/play {game}"), rng, game)
    while "cracked every pile" not in seen.text:
        learner = load_learner(await ann.learner(game))
        assert f"Piles cracked: {hunt.cracked(learner)} of 15" in seen.text
        judged = learner.dump()["judged"]
        seen = await ann.press("Play again", on=seen)
        assert str(starts(chat)[-1][0]) not in judged
        assert len(starts(chat)) < 40
        seen = await play_out(ann, seen, rng, game)
    played = starts(chat)
    assert played[0] == (10, True)
    assert [began for _, began in played] == [n % 2 == 0 for n in range(len(played))]
    assert f"It took {len(played)} games" in seen.text
    assert "Next mission" in seen.buttons

    again = await play_out(ann, await ann.press("Play again", on=seen), rng, game)
    assert "Piles cracked: 15 of 15" in again.text
    assert "You did it" not in again.text
    audit(chat.path)


@pytest.mark.parametrize(
    ("line", "start"),
    [("/nim 10", (10, True)), ("/nim 17 second", (17, False)), ("/nim second", (10, False))],
)
async def test_a_chosen_start_stays_until_they_ask_for_others(chat, line, start):
    ann = chat.person()
    seen = await beat_it(ann, line)
    for _ in range(2):
        seen = await play_out(ann, await ann.press("Play again", on=seen))
    assert starts(chat) == [start] * 3
    seen = await play_out(ann, await ann.press("Try other piles", on=seen))
    assert starts(chat)[-1][1] != start[1]
    assert "Try other piles" not in seen.buttons


async def test_the_classic_cups_are_one_tap_away_and_keep_their_start(chat):
    ann = chat.person()
    hunted = await beat_it(ann)
    board = await ann.press("Play the classic cups")
    assert "you v your machine (Classic cups)" in board.text
    classic = await play_out(ann, board)
    assert classic.text.startswith("Nim · Classic cups")
    assert "Piles cracked" not in classic.text
    assert (await ann.learner("nim"))["rule"] == "cups"

    await play_out(ann, await ann.press("Play again", on=hunted))
    assert (await ann.learner("nim"))["rule"] == "hindsight"
    classic = await play_out(ann, await ann.press("Play again", on=classic))
    assert starts(chat)[-1] == (10, True)
    assert sum((await ann.learner("nim"))["record"].values()) == 2
    await ann.press("Back to Hindsight", on=classic)
    assert (await ann.learner("nim"))["rule"] == "hindsight"


async def test_a_friend_who_is_dared_gets_the_start_that_cannot_be_won(chat):
    ann, bob = chat.person("Ann"), chat.person("Bob")
    seen = await beat_it(ann, "/nim 12 second prover")
    while "Dare a friend" not in seen.buttons:
        assert len(starts(chat)) < 60
        seen = await play_out(ann, await ann.press("Play again", on=seen))
    assert "It is unbeatable from 12, moving first." in seen.text
    invitation = await ann.press("Dare a friend")
    board = await bob.say(re.search(r"/(?:join|duel|start) \w+", invitation.text)[0])
    assert pile_in(board) == 7
    assert "You win" not in (await play_out(bob, board)).text


@pytest.mark.parametrize(("opened", "asked"), [("/nim 15", "/nim"), ("/nim", "/nim 10")])
async def test_a_new_game_in_place_of_an_open_one_varies_only_if_unchosen(chat, opened, asked):
    ann = chat.person()
    await ann.say(opened)
    await ann.say(asked)
    seen = await play_out(ann, await ann.press("New game"))
    assert ("Try other piles" in seen.buttons) == (asked == "/nim 10")
