import pytest

from bot.views.actions import AskHint
from engine import hints
from engine.games.lines import THREE_ON_FIFTEEN
from engine.match import Match
from tests.school.conftest import open_school
from tests.support.talk import InPlace


@pytest.mark.parametrize("line", ["/nim", "/hexapawn", "/play checkers easy", "/play churrpurr"])
async def test_a_hint_names_a_button_and_leaves_the_board_playable(ann, line):
    await ann.say(line)
    hint = await ann.press("Hint")
    assert hint.edited
    assert "You " in (await ann.say(f"/move {hint.text.rpartition('Try ')[2]}")).text


async def test_a_hint_is_the_only_move_marked_on_the_picture(chat, monkeypatch):
    jobs, execute = [], InPlace._execute
    monkeypatch.setattr(InPlace, "_execute", lambda own, job: jobs.append(job) or execute(own, job))
    ann = chat.person()
    await ann.say("/play checkers easy first")
    assert len(jobs[-1].args[0].choices) == 7
    hint = await ann.press("Hint")
    [marked] = jobs[-1].args[0].choices
    assert str(hint.message.text).endswith(f"Try {marked}")


def test_a_hint_at_three_on_a_line_blocks_a_threat():
    match = Match.begin(THREE_ON_FIFTEEN, THREE_ON_FIFTEEN.start()).with_moves(["1", "9", "2"])
    assert hints.hint(match) == "3"


async def test_hints_win_nim_against_the_perfect_player(chat):
    ann = chat.person()
    await ann.say("/nim 20 perfect")
    while not ann.last.is_over:
        await ann.press((await ann.say("/hint")).text.rpartition("Try ")[2])
    assert "You win" in ann.last.text
    assert "Hint" not in ann.last.buttons
    assert "is over" in (await ann.say("/hint")).notice


async def test_a_game_without_hints_says_so(chat):
    ann = chat.person()
    assert "no game open" in (await ann.say("/hint")).said
    assert "Hint" not in (await ann.say("/play blind random")).buttons
    assert "has no hints" in (await ann.say("/hint")).notice


async def refuses_hints(world, person, board):
    [(match_id,)] = world.bot.query("SELECT max(id) FROM matches")
    assert board.moves
    assert "Hint" not in board.buttons
    assert "Hints are off" in (await person.say("/hint")).said
    assert "Hints are off" in (await person.forge(AskHint(match_id).encode())).said


@pytest.mark.parametrize(
    ("line", "accept"), [("/duel nim", "Accept"), ("/duel nim machine", "Play it")]
)
async def test_hints_are_off_in_a_duel(world, line, accept):
    group = world.group()
    ann, bob = world.person("Ann", group), world.person("Bob", group)
    # On Telegram, a press is forged on a message in the private chat.
    await bob.say("/start", bob.id if world.bot.telegram else None)
    await refuses_hints(world, bob, await bob.press(accept, on=await ann.say(line)))


async def test_hints_are_off_in_a_challenge(world):
    school = await open_school(world)
    ann = await school.student()
    await school.teacher.say("/challenge coach", school.group)
    await refuses_hints(world, ann, await ann.say("/challenge play"))
