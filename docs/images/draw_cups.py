"""Saves the pictures that /cups and a challenge's reveal send, after scripted games.

.venv/bin/python -m docs.images.draw_cups
"""

import asyncio
import re
import tempfile
from pathlib import Path
from random import Random

from bot import app
from bot.chat.conversation import Conversation
from bot.config import Settings
from tests.support.games import perfectly
from tests.support.talk import Talker

STUDENTS, GAMES_EACH = 12, 20


async def nim(talk: Conversation, rng: Random) -> bytes:
    person = Talker(talk, "Nim player")
    await person.say("/rule nim cups")
    for _ in range(14):
        await person.say("/nim 10")
        while not person.last.is_over:
            await person.press(rng.choice(person.last.moves))
    return (await person.say("/cups")).file.png


async def hexapawn(talk: Conversation, _rng: Random) -> bytes:
    person = Talker(talk, "Hexapawn player")
    for _ in range(6):
        await person.say("/hexapawn")
        while not person.last.is_over:
            await person.press(re.findall(r"Try (\S+)", (await person.press("Hint")).text)[-1])
    return (await person.say("/cups")).file.png


async def reveal(talk: Conversation, rng: Random) -> bytes:
    teacher = Talker(talk, "Teacher")
    code = re.search(r"Code: (\w+)", (await teacher.say("/class new Year 9")).text)[1]
    students = [Talker(talk, f"Student {number}") for number in range(STUDENTS)]
    for student in students:
        await student.say(f"/join {code}")
    await teacher.say(f"/challenge coach {GAMES_EACH}")
    for student in students:
        slips = rng.random()
        for _ in range(GAMES_EACH):
            await student.say("/challenge")
            while (seen := student.last).moves:
                slip = rng.random() < slips
                await student.press(rng.choice(seen.moves) if slip else perfectly(seen))
    await teacher.say("/challenge end")
    return (await teacher.say("/challenge results")).file.png


async def main() -> None:
    scenes = {"nim-cups.png": nim, "hexapawn-cups.png": hexapawn, "reveal.png": reveal}
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(database=Path(folder, "matchbox.db"))
        async with app.open_conversation(settings, seed=4, limited=False) as talk:
            for name, scene in scenes.items():
                Path(__file__).with_name(name).write_bytes(await scene(talk, Random(1)))


if __name__ == "__main__":
    asyncio.run(main())
