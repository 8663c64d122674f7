"""The room against the machine, on the quick conversation."""

import asyncio
from functools import partial

import pytest

from bot.school.voting import operations
from bot.school.voting.commands import pacing
from bot.school.voting.screens import chat as screens
from bot.school.voting.screens import wall
from storage import room_games
from storage.room_games import Stage
from tests.school.postbag import Postbag
from tests.school.rooms import open_room
from tests.support.talk import check_fits

TAKES = [f"Take {n}" for n in range(1, 6)]


class Game:
    def __init__(self, chat, room, students):
        self.chat, self.room, self.teacher, self.students = chat, room, room.teacher, students
        self.services = chat.conversation.services
        [(self.class_id,)] = chat.query("SELECT id FROM classes")

    async def state(self):
        return await self.services.database.read(lambda tx: operations.current(tx, self.class_id))

    async def wall(self):
        state = await self.state()
        check_fits(screens.in_group(state))
        check_fits(device := screens.on_device(state, None))
        assert not ("Pile: 0" in str(device.text) and "Now watch" in str(device.text))
        return wall.panel(state).data

    async def vote(self, *labels):
        for student, label in zip(self.students, labels, strict=False):
            await student.say("/together")
            await student.press(label)

    async def advance(self):
        await pacing.advance(self.services, self.class_id)
        return await self.wall()

    async def play_out(self, pick=0):
        """Returns each thing that the wall showed."""
        shown = [await self.wall()]
        while shown[-1].stage != Stage.FINISHED:
            if shown[-1].stage == Stage.VOTING:
                await self.vote(*[shown[-1].options[pick].label] * len(self.students))
                shown.append(await self.wall())
            else:
                shown.append(await self.advance())
        return shown


@pytest.fixture
async def game(chat):
    room = await open_room(chat)
    game = Game(chat, room, await room.students(3))
    await room.teacher.say("/together nim")
    return game


async def test_every_student_is_sent_the_board_with_its_moves(game):
    got = await Postbag(game.chat).deliver()
    for student in game.students:
        assert "Pile: 10" in got[student.name][-1].text
        assert got[student.name][-1].buttons == TAKES


async def test_the_last_vote_closes_it_and_the_wall_shows_one_thing_at_a_time(game):
    await game.vote("Take 3", "Take 1")
    voting = await game.wall()
    assert (voting.detail, [each.votes for each in voting.options]) == (
        "2 of 3 voted.",
        [1, 0, 1, 0, 0],
    )
    await game.vote("Take 3", "Take 1", "Take 3")
    counted = await game.wall()
    assert (counted.headline, counted.detail) == (
        "The class plays: Take 3",
        "It had 2 of the 3 votes.",
    )
    opened = await game.advance()
    [(saved,)] = game.chat.query("SELECT move FROM turns WHERE ply = 1")
    assert (opened.headline, opened.size) == ("The machine opens cup 7", "Pile: 7")
    assert not any(colour.drawn for colour in opened.cups[0].colours)
    drawn = await game.advance()
    assert [each.move for each in drawn.cups[0].colours if each.drawn] == [f"take {saved}"]
    assert drawn.size == f"Pile: {7 - int(saved)}"
    assert (await game.advance()).detail == "0 of 3 voted."


async def test_a_tie_goes_to_one_of_the_top_moves_and_says_so(game):
    await game.vote("Take 2", "Take 4")
    await game.teacher.press("Close the vote")
    counted = await game.wall()
    assert counted.headline[-6:] in ("Take 2", "Take 4")
    assert "tied" in counted.detail


async def test_a_vote_with_no_votes_is_closed_only_on_purpose(game):
    asked = await game.teacher.press("Close the vote")
    assert "Nobody has voted yet" in asked.text
    assert (await game.wall()).stage == Stage.VOTING
    await game.teacher.press("Pick at random")
    assert (await game.wall()).detail == "Nobody voted, so it was picked at random."
    while (await game.advance()).stage != Stage.VOTING:
        pass
    await game.teacher.press("Pick at random", on=asked)
    assert (await game.wall()).stage == Stage.VOTING


async def test_a_close_and_a_draw_each_happen_once(game):
    await game.vote("Take 1", "Take 1")
    last, controls = game.students[2], game.teacher.last
    await last.say("/together")
    closes = (game.teacher.press("Close the vote", on=controls) for _ in range(2))
    await asyncio.gather(last.press("Take 1"), *closes)
    await asyncio.gather(*(pacing.advance(game.services, game.class_id) for _ in range(3)))
    assert game.chat.query("SELECT ply, seat FROM turns") == [(0, 0), (1, 1)]


async def test_a_latecomer_gets_the_board_and_is_waited_for(game):
    late = await game.room.student("Late")
    await game.vote("Take 1", "Take 1", "Take 1")
    assert (await game.wall()).detail == "3 of 4 voted."
    assert (await late.say("/together")).buttons == TAKES
    await late.press("Take 2")
    assert (await game.wall()).stage == Stage.COUNTED


@pytest.mark.parametrize("name", ["nim", "hexapawn"])
async def test_the_machine_keeps_what_each_game_teaches_it(game, name):
    await game.teacher.say(f"/together {name}")
    for number in range(1, 9):
        shown = await game.play_out(pick=-(number % 2))
        assert not any(student.name in repr(shown) for student in game.students)
        assert not any(cup.has_changed for each in shown[:-1] for cup in each.cups)
        report = (await game.state()).stored.seats[1].report
        assert report.record.games == number
        changed = {each.cup for each in report.lesson.changes}
        assert sum(cup.has_changed for cup in shown[-1].cups) == len(changed)
        await game.teacher.say("/together")
        await game.teacher.press("Play again")


async def test_stop_teaches_nothing_and_afresh_forgets(game):
    await game.play_out()
    await game.teacher.say("/together nim")
    await game.students[0].say("/together")
    assert "Play Nim" in (await game.teacher.press("Stop")).buttons
    assert "changed nothing" in (await game.students[0].press("Take 1")).notice
    assert game.chat.query("SELECT version FROM learners") == [(1,)]
    await game.teacher.say("/together afresh")
    await game.teacher.press("Nim")
    assert game.chat.query("SELECT version FROM learners") == [(0,)]


@pytest.mark.parametrize("label", ["Close the vote", "Stop"])
async def test_a_student_cannot_use_the_teachers_buttons(game, label):
    await game.vote("Take 1")
    await game.students[0].press(label, on=game.teacher.last)
    assert (await game.wall()).stage == Stage.VOTING


async def test_a_clock_that_is_put_back_does_not_hold_the_game(game):
    await game.vote("Take 1", "Take 1", "Take 1")
    for skip, due in ((0, []), (3, [game.class_id]), (-3600, [game.class_id])):
        find = partial(room_games.due, now=game.chat.now + skip, longest_wait=pacing.LONGEST_WAIT)
        assert await game.services.database.read(find) == due


async def test_it_all_goes_with_the_class(game):
    await game.play_out()
    await game.chat.change("DELETE FROM classes")
    for table in ("room_games", "groups", "learners", "matches", "ballots"):
        assert not game.chat.query(f"SELECT * FROM {table}")


async def test_a_demos_students_vote_by_themselves(chat):
    teacher = chat.person("Ms Teacher")
    await teacher.say("/class demo")
    await teacher.say("/together nim")
    [(class_id,)] = chat.query("SELECT class_id FROM room_games")
    for _ in range(25):
        await pacing.advance(chat.conversation.services, class_id)
    assert chat.query("SELECT stage FROM room_games") == [("finished",)]
