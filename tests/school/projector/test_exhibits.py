from bot.school.projector import operations as wall
from tests.school.projector.watching import as_teacher, give_a_group, look, posted


async def test_a_group_has_one_message_for_each_exhibit_edited_at_its_pace(room, chat):
    await give_a_group(room)
    students = await room.students(2)
    await as_teacher(room, wall.put_up, 1, "counts", 0)
    [first], sent_at = await posted(room), chat.now
    assert (first.message, "No counts" in str(first.screen.text)) == (None, True)
    for each in students:
        await each.say("/counts 4: 7 1")
        chat.now += 2
        assert not await posted(room)
    chat.now += 2
    [edit] = await posted(room)
    assert (edit.message, "2 sets" in str(edit.screen.text)) == (str(sent_at), True)
    chat.now += 60
    assert not await posted(room)
    await as_teacher(room, wall.discuss, 1, "Talk about it", "Is it just lucky?")
    [new] = await posted(room)
    assert (new.message, str(new.screen.text)) == (None, "Talk about it\nIs it just lucky?")
    assert str((await look(room)).exhibit.text) == "Is it just lucky?"


async def test_the_solutions(room):
    await as_teacher(room, wall.show_solution, 1, "nim")
    piles = (await look(room)).exhibit.data.positions
    assert [each.name for each in piles if each.is_lost] == ["1", "3", "7", "15"]
    assert piles[11].verdict == "Take 5"
    await as_teacher(room, wall.show_solution, 1, "hexapawn")
    assert [each.is_lost for each in (await look(room)).exhibit.data.positions] == [
        True,
        False,
        False,
    ]
