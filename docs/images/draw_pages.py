"""Photographs the page, the projector and a class's page in Chromium, with scripted players.

.venv/bin/python -m docs.images.draw_pages
"""

import asyncio
import io
import re
import tempfile
from itertools import cycle
from pathlib import Path
from random import Random

import aiohttp
from PIL import Image

from tests.browser.window import Computers, Window, launched
from tests.conftest import running
from tests.support.bots import InProcess
from tests.support.games import perfectly
from tests.support.visitors import WebPerson

PICTURES = "page.png", "projector.png", "class.png"
GAMES_EACH = 5
FIRST_NAMES = "Amara Ben Chloé Dev Elif Finn Grace Hiro Isla Jamal"
LAST_NAMES = "Okafor Novak Silva Khan Murphy Chen Haddad"


async def a_game_won(computers: Computers) -> Window:
    window = await computers.open(size=(1200, 600))
    await window.tap("Play")
    while not await window.game.locator(".lost").count():
        if await window.button("Play again").count():
            await window.tap("Play again")
        await window.tap("Hint")
        move = await window.read(r"Try (\w\d[-x]\w\d)")
        for square in (move[:2], move[3:]):
            await window.tap(window.game.locator(f"button[data-name='{square}']"))
    return window


async def a_lesson(computers: Computers) -> tuple[Window, Window]:
    """The projector, and the teacher's page."""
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
    return screen, await own.reload()


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http,
            running(InProcess(Path(folder, "matchbox.db"), http=http)) as bot,
            launched() as browser,
        ):
            computers = Computers(browser, bot)
            windows = await a_game_won(computers), *await a_lesson(computers)
            for name, window in zip(PICTURES, windows, strict=True):
                image = Image.open(io.BytesIO(await window.page.screenshot()))
                few_colours = image.quantize(256, Image.Quantize.FASTOCTREE)
                few_colours.save(Path(__file__).with_name(name), optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
