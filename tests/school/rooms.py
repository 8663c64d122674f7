"""A class on the quick conversation, for dialogues in which no platform matters."""

import re
from dataclasses import dataclass

from bot.school.classes.commands import cards
from storage import challenges
from tests.school.conftest import rows_of
from tests.support.games import perfectly


@dataclass
class Room:
    chat: object
    teacher: object
    code: str

    async def student(self, name):
        person = self.chat.person(name)
        person.name = name
        person.alias = re.search(r" as (\w+ \w+)\.", (await person.say(f"/join {self.code}")).text)[
            1
        ]
        return person

    async def students(self, count):
        return [
            await self.student(f"Pupil{chr(97 + n // 26)}{chr(97 + n % 26)}") for n in range(count)
        ]

    async def rows(self, **wanted):
        rows = rows_of((await self.teacher.say("/class export")).file)
        return [row for row in rows if wanted.items() <= row.items()]

    async def card(self):
        [(class_id,)] = self.chat.query(f"SELECT id FROM classes WHERE code = '{self.code}'")
        return await cards.card(self.chat.conversation.services, class_id)

    async def announce(self):
        """What the noticeboard does when a deadline has passed."""
        database = self.chat.conversation.services.database
        await database.write(lambda tx: challenges.announce_deadlines(tx, self.chat.now))


async def open_room(chat, name="Year 9"):
    teacher = chat.person("Ms Teacher")
    card = await teacher.say(f"/class new {name}")
    return Room(chat, teacher, re.search(r"Code: (\w+)", card.text)[1])


async def play_out(person, choose=perfectly):
    while person.last.moves:
        await person.press(choose(person.last))
    return person.last


async def play_all(person, choose=perfectly):
    """Every game that the student has, from the board that is showing."""
    while "Play again" in (await play_out(person, choose)).buttons:
        await person.press("Play again")
    return person.last
