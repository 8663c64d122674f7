"""A class's projector and its group's exhibit, on the quick conversation."""

import re

from bot.school.projector.commands import posting
from bot.school.projector.commands.projection import ClassProjector


async def look(room):
    """What a projector that has only just been opened shows."""
    last = room.teacher.last
    token = re.search(r"/screen/(\w+)", (await room.teacher.say("/class screen")).text)[1]
    room.teacher.last = last
    return await ClassProjector(room.chat.conversation.services, token).look()


async def as_teacher(room, operation, *values):
    [(teacher,)] = room.chat.query("SELECT person_id FROM members WHERE role = 'teacher'")
    database = room.chat.conversation.services.database
    return await database.write(lambda tx: operation(tx, teacher, *values, room.chat.now))


async def posted(room):
    """One round of the noticeboard. A new message is numbered by the time."""
    services, postings = room.chat.conversation.services, []

    async def post(each):
        postings.append(each)
        return each.message or str(room.chat.now)

    writes = await services.database.read(lambda tx: posting.due(services, tx, "test", post))
    for write in writes.values():
        await write()
    return postings


async def give_a_group(room):
    await room.chat.change("UPDATE cards SET chat = 'group', person_id = NULL")
