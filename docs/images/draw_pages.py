"""Photographs the page, the projector and a teacher's pages in Chromium, with scripted players.

.venv/bin/python -m docs.images.draw_pages [SCENE ...]
"""

import asyncio
import io
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from itertools import cycle
from pathlib import Path
from random import Random

import aiohttp
from PIL import Image

from bot.school.classes.screens.projected import OpenLab
from tests.browser.classroom import InBrowsers
from tests.browser.window import Computers, Window, launched
from tests.conftest import running
from tests.school.unit import STUDENTS, VOTE, Unit
from tests.support.bots import InProcess
from tests.support.games import perfectly
from tests.support.visitors import WebPerson

GAMES_EACH = 5
FIRST_NAMES = "Amara Ben Chloé Dev Elif Finn Grace Hiro Isla Jamal"
LAST_NAMES = "Okafor Novak Silva Khan Murphy Chen Haddad"


async def photograph(window: Window, name: str) -> None:
    image = Image.open(io.BytesIO(await window.page.screenshot()))
    few_colours = image.quantize(256, Image.Quantize.FASTOCTREE)
    few_colours.save(Path(__file__).with_name(name), optimize=True)


async def a_game_won(computers: Computers) -> None:
    window = await computers.open(size=(1200, 600))
    await window.tap("Play")
    while not await window.game.locator(".lost").count():
        if await window.button("Play again").count():
            await window.tap("Play again")
        await window.tap("Hint")
        move = await window.read(r"Try (\w\d[-x]\w\d)")
        for square in (move[:2], move[3:]):
            await window.tap(window.game.locator(f"button[data-name='{square}']"))
    await photograph(window, "page.png")


async def a_challenge(computers: Computers) -> None:
    teacher, rng = WebPerson(computers.bot, "Teacher"), Random(1)
    code = re.search(r"Code: (\w+)", (await teacher.say("/class new Year 9")).text)[1]
    await teacher.say("/class zone Europe/London")
    names = zip(sorted(FIRST_NAMES.split() * 3), cycle(LAST_NAMES.split()))
    students = [WebPerson(computers.bot, " ".join(name)) for name in names]
    for student in students:
        await student.say(f"/join {code}")
    await teacher.say("/class teams 6")
    await teacher.say("/challenge coach 40 teams 12m")
    for student in students:
        for _ in range(rng.randint(2, GAMES_EACH)):
            # One slip, and then perfect play.
            await student.press(rng.choice((await student.say("/challenge")).moves))
            await student.finish(perfectly)
    link = re.search(r"http\S+", (await teacher.say("/class screen")).text)[0]
    screen = await computers.open(link, size=(1280, 720))
    await screen.shows(re.compile(r"\d:\d\d"))
    own = await computers.open(size=(1280, 800))
    await teacher.sit_at(own.page)
    await own.visit("/classes/1")
    await own.tap("My code is safe")
    await own.page.locator("#notice").wait_for()
    await photograph(screen, "projector.png")
    await photograph(await own.reload(), "class.png")


async def a_lesson(computers: Computers) -> None:
    room = InBrowsers(computers)
    await room.set_up()
    unit = Unit(room)
    await room.open_lesson(1)
    for _ in range(STUDENTS):
        await unit.admit()
    await room.tap("Next")
    await unit.vote(unit.pupils[:25], VOTE, Counter())
    await room.shows(f"25 of {STUDENTS} voted")
    await room.desk.shows(f"25 of {STUDENTS} voted")
    await photograph(room.wall, "room-vote.png")
    await photograph(room.desk, "lesson-step.png")

    await room.teacher.press("100 vs random", await room.teacher.forge(OpenLab(1).encode()))
    computers.bot.skipped += 60
    await room.shows("of 100")
    await photograph(room.wall, "bead-lab.png")


SCENES = {"game": a_game_won, "challenge": a_challenge, "lesson": a_lesson}


async def main(scenes: Iterable[str]) -> None:
    no_jar = aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(cookie_jar=no_jar) as http, launched() as browser:
        for scene in scenes:
            with tempfile.TemporaryDirectory() as folder:
                async with running(InProcess(Path(folder, "matchbox.db"), http=http)) as bot:
                    computers = Computers(browser, bot)
                    await SCENES[scene](computers)
                    await computers.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or SCENES))
