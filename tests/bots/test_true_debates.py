"""What a debate says is true, and it always gives the person a turn."""

import re
from random import Random

import pytest

from engine.game import Result, Seat
from engine.games import GAMES
from engine.match import Match

WENT = {"won": Result.WIN, "drew": Result.DRAW, "lost": Result.LOSS}


def wish(seen):
    return re.search(r"(now |still )?wants to (?:play )?([\w ]+)\.", seen.text).groups()


def marks(seen):
    return {cell.name: cell.side for cell in seen.message.board.cells if cell.mark}


def real_moves(chat):
    latest = "SELECT max(id) FROM matches"
    return [
        m for (m,) in chat.query(f"SELECT move FROM turns WHERE match_id = ({latest}) ORDER BY ply")
    ]


async def steer(person, rng):
    """Plays a rehearsal out at random, and returns the squares that the person chose."""
    chosen = []
    while "Finish without me" in person.last.buttons:
        free = [cell.name for cell in person.last.message.board.cells if not cell.mark]
        free = [name for name in free if name in person.last.buttons]
        chosen += [move := rng.choice(free)] if free else []
        await person.press(move if free else "Agree")
    return chosen


def result_on_the_board(game, seen):
    """The first player's result, from the marks on show and nothing else."""
    shape = game.geometry
    for mark, result in ((Seat.FIRST, Result.WIN), (Seat.SECOND, Result.LOSS)):
        held = sum(1 << shape.cells[name] for name, each in marks(seen).items() if each == mark)
        if any(line & held == line for line in shape.lines):
            return result
    return Result.DRAW


@pytest.mark.parametrize("learning", ["on", "off"])
@pytest.mark.parametrize("seed", range(4))
async def test_all_that_a_debate_says_is_true(chat, seed, learning):
    ann, rng, game = chat.person(), Random(seed), GAMES["3on15line"]
    await ann.say("/bot new 3on15line")
    await ann.say(f"/bot set learning {learning}")
    await ann.say("/bot debate random")
    lessons = 0
    while not ann.last.is_over:
        for label in ("Debate", "Debate again"):
            before = wish(ann.last)[1]
            if label not in ann.last.buttons:
                assert "That ends the game" in ann.last.text
                assert (
                    Match.begin(game, game.start()).with_moves([*real_moves(chat), before]).outcome
                )
                break
            assert "Finish without me" in (await ann.press(label)).buttons
            chosen, end = await steer(ann, rng), ann.last
            assert all(marks(end)[move] == Seat.SECOND for move in chosen)
            went = re.search(r"Your bot (\w+) the rehearsal", end.text)[1]
            assert WENT[went] == result_on_the_board(game, end)
            change, after = wish(end)
            assert change == ("still " if after == before else "now ")
            assert ("taught it nothing" in end.text) == (learning == "off")
            lessons += learning == "on"
            assert len((await ann.learner("3on15line"))["lessons"]) == lessons
        wanted, ply = wish(ann.last)[1], len(real_moves(chat))
        await ann.press("Let it move")
        assert real_moves(chat)[ply] == wanted.replace(" a draw", "")


@pytest.mark.parametrize(
    ("line", "taps"), [("/bot review", []), ("/bot debate", ["Debate"]), ("/bot con", ["For real"])]
)
async def test_the_proposed_square_is_marked(chat, line, taps):
    ann = chat.person()
    await ann.say(line)
    for label in taps:
        await ann.press(label)
    marked = [cell.name for cell in ann.last.message.board.cells if cell.is_suggested]
    assert marked == re.findall(r"play (\d+)\.", ann.last.text) != []


async def test_the_field_for_a_new_name_renames_the_bot_that_asked(chat):
    ann = chat.person()
    await ann.say("/bot new 3on15line Ada")
    field = (await ann.say("/bot rename")).message.asks_text
    await ann.say("/bot new 3on15line Bea")
    await ann.say(f"{field.line} Big Cat")
    listed = (await ann.say("/bot")).text
    assert ("Big Cat" in listed, "Bea" in listed, "Ada" in listed) == (True, True, False)
