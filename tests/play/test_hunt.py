"""Hexapawn is a hunt: the count is exact, and hints finish it quickly."""

import re
from statistics import median

import pytest

import engine
from engine.hunt import weak_beads as counted
from engine.learners import load_learner
from tests.support.talk import Talker

GAME = engine.GAMES["hexapawn"]


def wins(position):
    """For the side to move, by plain search."""
    return any(not wins(GAME.play(position, move)) for move in GAME.moves(position))


def weak_beads(learner):
    """By walking real boards, and folding mirror images here."""
    found = set()

    def walk(position):
        for move in GAME.moves(position):
            after = GAME.play(position, move)
            if GAME.turn(position) == engine.Seat.SECOND:
                place = learner.graph.locate(position)
                if not learner.beads(place.node)[place.colours[move]]:
                    continue
                if wins(after):
                    twins = GAME.symmetries(position)
                    found.add(frozenset((twin, carry(move)) for twin, carry in twins))
            walk(after)

    walk(GAME.start())
    return len(found)


async def follow_hints(person):
    """Plays the open game out, and returns the last screen."""
    while "Hint" in person.last.buttons:
        hinted = await person.press("Hint")
        await person.press(re.search(r"Try (\S+)", hinted.text)[1])
    return person.last


async def hunt(person):
    """The games that it takes, checking the count after each."""
    await person.say("/start")
    await person.press("Play")
    left = 16
    for games in range(1, 60):
        await follow_hints(person)
        was, left = left, weak_beads(load_learner(await person.learner("hexapawn")))
        if not left:
            return games
        end = person.last
        assert re.search(rf"Weak beads left: {left}\b", end.text)
        why = await person.press("Why?")
        assert (f"That is {was - left} fewer" in why.text) == (was - left > 1)
        await person.press("Play again", on=end)
    raise AssertionError("It never became unbeatable.")


def test_a_new_learner_has_sixteen():
    learner = engine.new_learner("hexapawn")
    assert weak_beads(learner) == counted(learner, GAME.start(), engine.Seat.SECOND) == 16


@pytest.mark.long
async def test_hints_make_it_unbeatable_in_a_median_of_at_most_sixteen_games(chat):
    people = [Talker(chat.conversation, f"Player {number}") for number in range(7)]
    assert median([await hunt(person) for person in people]) <= 16
    for person in people:
        assert "You did it" in person.last.text
        assert person.last.file.name == "unbeatable.png"
    await people[0].say("/hexapawn")
    again = await follow_hints(people[0])
    assert "Weak beads left: 0" in again.text


async def test_a_resigned_game_has_the_count_too(chat):
    ann = chat.person()
    await ann.say("/hexapawn")
    assert "Weak beads left: 16" in (await ann.say("/resign")).text


async def test_other_games_have_no_count(chat):
    ann = chat.person()
    await ann.say("/nim")
    assert "Weak beads" not in (await ann.say("/resign")).text
