"""A student who leaves by mistake."""

from bot.school.classes.commands.membership import UNDO_SECONDS
from tests.school.rooms import open_room, play_out


async def test_undo_brings_back_the_name_and_the_work_though_the_class_is_locked(chat):
    room = await open_room(chat)
    ann = await room.student("Ann")
    assert "leave" not in (await ann.say("/class")).text
    for line in ("/class lock", "/challenge coach"):
        await room.teacher.say(line)
    await ann.say("/challenge")
    await play_out(ann)
    before, left = await room.rows(), await ann.say("/class leave")
    assert not await room.rows(name="Ann")
    assert "locked" in (await ann.say(f"/join {room.code}")).notice
    assert (await chat.person("Bob").press("Undo", left)).notice
    await ann.press("Undo", left)
    assert await room.rows() == before

    left = await ann.say("/class leave")
    chat.now += UNDO_SECONDS
    assert "locked" in (await ann.press("Undo", left)).notice
