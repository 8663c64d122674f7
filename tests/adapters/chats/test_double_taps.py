"""A double tap is one tap, and a quick player loses none."""

import asyncio
import re
from dataclasses import replace

import pytest

from bot.adapters import double_taps
from bot.chat.request import Pressed
from tests.school.conftest import open_school
from tests.support.bots import until
from tests.support.people import TelegramPerson
from tests.support.quiz_student import LETTERS

TOOLS = {"Cups", "Why?", "Hint", "Details"}


@pytest.fixture(autouse=True)
def _however_slow_the_machine(monkeypatch):
    monkeypatch.setattr(double_taps, "AFTER_ANSWER_SECONDS", 600)
    monkeypatch.setattr(double_taps, "LONGEST_SECONDS", 600)


@pytest.fixture
def presses(world, monkeypatch):
    """Those that reach the conversation."""
    heard, answer = [], world.bot.conversation.answer

    async def noting(request):
        heard.extend([request.input] * isinstance(request.input, Pressed))
        return await answer(request)

    monkeypatch.setattr(world.bot.conversation, "answer", noting)
    return heard


async def tap(person, seen, label):
    """Returns once the press is acknowledged, with its pop-up."""
    fake = person.fake
    if not isinstance(person, TelegramPerson):
        assert (await fake.press(person.user, seen.message, label)).latency is not None
        return None
    query = fake.press(person.id, seen.message, label)
    calls = await until(
        lambda: [c for c in fake.calls if query == c.params.get("callback_query_id")]
    )
    return calls[0].params.get("text")


@pytest.fixture(params=["at once", "after the answer"])
def twice(request, world, presses):
    """Taps a button twice as the person first saw it, and checks that once was heard."""

    async def twice(person, seen, label):
        before = len(presses)
        if request.param == "at once":
            pop_ups = await asyncio.gather(tap(person, seen, label), tap(person, seen, label))
        else:
            pop_ups = [await tap(person, seen, label)]
            await world.bot.settle()
            pop_ups += [await tap(person, seen, label)]
        await world.bot.settle()
        assert (pop_ups, len(presses) - before) == ([None, None], 1)

    return twice


def with_only(seen, label, data):
    """The same message, as if that were its one button."""
    if hasattr(seen.message, "keyboard"):
        buttons = {"keyboard": [[{"text": label, "callback_data": data}]]}
    else:
        buttons = {"components": [{"components": [{"type": 2, "label": label, "custom_id": data}]}]}
    return replace(seen, message=replace(seen.message, **buttons))


async def in_challenge(world, name):
    school = await open_school(world)
    ann = await school.student()
    await school.teacher.say(f"/challenge {name}")
    await ann.say("/challenge")
    return ann


async def test_a_move_and_a_command(ann, twice):
    await twice(ann, await ann.say("/nim 20"), "Take 1")
    assert ann.bot.query("SELECT plies FROM matches") == [(2,)]
    await twice(ann, await ann.say("/play"), "Hexapawn")
    assert len(ann.bot.query("SELECT * FROM matches")) == 2
    assert not ann.showing("earlier move")
    assert not ann.showing("still open")


async def test_picking_a_piece_up(telegram):
    """Discord has no room for a board with such a piece."""
    ann = telegram.person()
    board = await ann.say("/play checkers")
    [piece] = [
        (at, column)
        for at, row in enumerate(board.message.keyboard)
        for column, key in enumerate(row)
        if key["callback_data"].endswith("::11")
    ]
    assert await asyncio.gather(tap(ann, board, piece), tap(ann, board, piece)) == [None, None]
    await ann.bot.settle()
    assert sum(call.method.startswith("editMessage") for call in ann.fake.calls) == 1
    assert ":From 11:11'" in str(ann.fake.messages(ann.id)[-1].keyboard)


async def test_a_long_job_and_keeping_its_result(ann, twice):
    board = await ann.say("/nim")
    await twice(ann, with_only(board, "Train", "run:/train nim 20"), "Train")
    await twice(ann, ann.showing("Tap Keep to"), "Keep")
    assert sum("Tap Keep to" in str(each) for each in ann.fake.messages(ann.where)) == 1
    assert not ann.showing("already kept")


async def test_a_toggle(world, twice):
    ann = (await open_school(world)).teacher
    notices = await ann.say("/class notices")
    await twice(ann, notices, notices.buttons[0])


async def test_play_again_charges_one_game(world, twice):
    ann = await in_challenge(world, "coach")
    await twice(ann, await ann.finish(), "Play again")
    assert world.bot.query("SELECT started FROM entries") == [(2,)]


async def test_next_question_asks_once(world, twice):
    ann = await in_challenge(world, "quiz")
    await twice(ann, await ann.press("A"), "Next question")
    assert sum("question 2 of" in str(each) for each in ann.fake.messages(ann.where)) == 1


async def test_two_people_on_one_button_are_two_presses(world):
    ann = world.person("Ann", world.group())
    bob, games = world.person("Bob", ann.where), await ann.say("/play")
    await asyncio.gather(*(tap(each, games, "Nim") for each in (ann, bob, ann, bob)))
    await world.bot.settle()
    assert len(world.bot.query("SELECT * FROM matches")) == 2


async def test_a_quick_player_loses_no_press(ann, presses):
    """Not the same place on each new board, nor a button that its own answer offers again."""
    await ann.say("/nim 20")
    for label in ("Take 1", "Take 1", "Cups"):
        board = ann.showing("Pile: ")
        await tap(ann, board, label)
        await ann.bot.settle()
    await ann.say("/help")
    await tap(ann, board, "Cups")
    await ann.say("/hexapawn first")
    for _ in range(2):
        await tap(ann, ann.showing("Hexapawn · "), "Hint")
        await until(lambda: ann.showing("Try "))
    assert len(presses) == 6


async def test_a_refused_press_can_be_tried_again_at_once(world, presses):
    ann = world.person("Ann", world.group())
    bob, board = world.person("Bob", ann.where), await ann.say("/nim")
    for _ in range(2):
        await tap(bob, board, "Take 1")
    assert len(presses) == 2


@pytest.mark.parametrize("limit", ["AFTER_ANSWER_SECONDS", "LONGEST_SECONDS"])
async def test_later_the_same_press_is_a_new_one(ann, presses, monkeypatch, limit):
    monkeypatch.setattr(double_taps, limit, 0)
    board = await ann.say("/nim")
    for _ in range(2):
        await tap(ann, board, "Cups")
        await ann.bot.settle()
    assert len(presses) == 2


# When the answer gets there first, the second tap lands on it.


def rows(seen):
    if hasattr(message := seen.message, "keyboard"):
        return message.buttons
    return [[each["label"] for each in row["components"]] for row in message.components]


async def under_the_finger(person, label):
    """Presses, and gives the row of the answer that is then as far from the bottom."""
    height = next(at for at, row in enumerate(reversed(rows(person.last))) if label in row)
    upwards = rows(await person.press(label))[::-1]
    return upwards[height] if height < len(upwards) else []


async def test_no_answer_comes_up_under_next_question(world):
    ann = await in_challenge(world, "quiz")
    for number in range(1, 4):
        assert await under_the_finger(ann, "A") == ["Score so far"]
        assert re.search(rf"have \d of {number} right", (await ann.press("Score so far")).text)
        assert await under_the_finger(ann, "Next question") == []
        assert ann.last.buttons == LETTERS


@pytest.mark.parametrize(
    "game", ["nim", "nim 20", "hexapawn", "tictactoe", "3on15line", "checkers"]
)
async def test_no_move_comes_up_under_play_again(ann, game):
    await ann.say(f"/play {game}")
    await ann.say("/resign")
    assert set(await under_the_finger(ann, "Play again")) <= TOOLS


async def test_nor_in_a_challenge(world):
    ann = await in_challenge(world, "coach")
    await ann.finish()
    assert set(await under_the_finger(ann, "Play again")) <= TOOLS


async def test_no_answer_comes_up_under_keep(ann):
    trained = await ann.say("/train nim 20")
    await ann.say("/reset nim")
    await ann.press("Yes, reset it")
    ann.last = trained
    assert await under_the_finger(ann, "Keep") == ["Save a copy"]
    assert (await ann.press("Save a copy")).file


async def test_no_expectation_comes_up_under_a_testers_input(world):
    ann = await in_challenge(world, "tester")
    for area in ("Its move", "Your move", "The start", "The end"):
        for row in rows(await ann.press(area))[:-1]:
            assert await under_the_finger(ann, row[-1]) in ([], ["Back"])
            await ann.press("Back")
        await ann.press("Back")
