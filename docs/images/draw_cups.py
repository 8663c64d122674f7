"""Saves the pictures that /cups sends, after scripted games.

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
from tests.support.talk import Talker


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


async def main() -> None:
    scenes = {"nim-cups.png": nim, "hexapawn-cups.png": hexapawn}
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(database=Path(folder, "matchbox.db"))
        async with app.open_conversation(settings, seed=4, limited=False) as talk:
            for name, scene in scenes.items():
                Path(__file__).with_name(name).write_bytes(await scene(talk, Random(1)))


if __name__ == "__main__":
    asyncio.run(main())
