import re

from tests.school.rooms import Room


async def class_at_work(chat, *names):
    """The pupils of a new class that has a challenge open."""
    teacher = chat.person(f"Teacher of {names[0]}")
    card = await teacher.say("/class new Year 9")
    await teacher.say("/challenge coach")
    room = Room(chat, teacher, re.search(r"Code: (\w+)", card.text)[1])
    return [await room.student(name) for name in names]
