"""A full class's page, in Chromium, with the real `matchbox serve`. Linux only.

    .venv/bin/python -m benchmarks.class_page

The class has 300 members, who all played in 100 past challenges and in the open one. A page's time
runs from asking for it until it has been drawn. The lag runs from a student's seeing a game end
until the teacher's open page counts it. A stranger moves again and again: with no page open, then
beside the open page, and then while Marks and the workbook are fetched one after the other.
"""

import asyncio
import re
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from typing import Any

import aiohttp
from playwright.async_api import Page

from benchmarks.fairness import old_class
from benchmarks.support.crowd import Measured, matchbox_from
from benchmarks.support.running import Size, command_line, counted, report
from bot import app
from bot.config import Settings
from tests.browser.window import CHROMEBOOK, Computers, launched
from tests.support.talk import Talker
from tests.support.visitors import WebPerson

ROUNDS, GAMES, MOVING_SECONDS = 3, 10, 2
HOME, MARKS, WORKBOOK = "/classes/1", "/classes/1/marks", "/classes/1/marks.xlsx"
DRAWN = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
COUNTS = """([name, games]) => [...document.querySelectorAll("tbody tr")].some(
    row => row.textContent.includes(name) && row.textContent.includes(games))"""


class Answers(list[Any]):
    """A tab's messages, and when the last answer came. A picture that follows one is not timed."""

    latest = 0.0

    def append(self, message: Any) -> None:
        if "ref" in message:
            self.latest = time.monotonic()
        super().append(message)


async def fill(database: Path, size: Size) -> list[str]:
    """Makes the class. Returns the personal codes of its teacher and of Student 0."""
    settings = Settings(database=database)
    async with app.open_conversation(settings, seed=0, limited=False) as conversation:
        student, *_ = await old_class(conversation, size)
        teacher = Talker(conversation, "Teacher")
        assert not (await teacher.say(f"/challenge extend {GAMES}")).notice
        # Codes are given only where the page is served.
        conversation.services.site.url = "http://localhost"
        answers = [await each.say("/code") for each in (teacher, student)]
        return [re.findall(r"\w{5}-\w{5}", each.said)[0] for each in answers]


async def opening(page: Page, path: str) -> float:
    await page.goto("about:blank")
    began = time.monotonic()
    response = await page.goto(path)
    assert response.ok, path
    await page.evaluate(DRAWN)
    return time.monotonic() - began


async def lags(page: Page, student: WebPerson, games: int) -> list[float]:
    found, rng = [], Random(0)
    for _ in range(games):
        # So that games end at every point between two of the page's looks.
        await asyncio.sleep(rng.random() / 2)
        board = await student.say("/challenge")
        count = "/".join(re.findall(r"game (\d+) of (\d+)", board.text)[0])
        student.heard = heard = Answers()
        while board.moves:
            board = await student.press(board.moves[0])
        await page.wait_for_function(COUNTS, arg=["Student 0", count], polling=20)
        found.append(time.monotonic() - heard.latest)
    return found


async def moves_during(stranger: WebPerson, work: Callable[[], Awaitable[object]]) -> list[float]:
    """The milliseconds of each."""
    board, found = await stranger.say("/nim 20"), list[float]()
    working = asyncio.ensure_future(work())
    while not (found and working.done()):
        while not board.moves:
            board = await stranger.say("/nim 20")
        stranger.heard = heard = Answers()
        began, board = time.monotonic(), await stranger.press(board.moves[0])
        found.append(1000 * (heard.latest - began))
    await working
    return found


def report_seconds(what: str, seconds: list[float]) -> None:
    print(f"{what}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


async def beside_a_stranger(bot: Measured, page: Page, size: Size) -> None:
    async def wait() -> None:
        await asyncio.sleep(MOVING_SECONDS * size.share)

    async def fetch_marks() -> None:
        for path in (MARKS, WORKBOOK):
            assert (await page.request.get(path)).ok, path

    stranger = WebPerson(bot, "Stranger")
    idle, live, marking = ([] for _ in range(3))
    for _ in counted("round", range(size.of(ROUNDS))):
        await page.goto("about:blank")
        usual = statistics.median(alone := await moves_during(stranger, wait))
        idle.append((max(alone), usual))
        marking.append((max(await moves_during(stranger, fetch_marks)), usual))
        await opening(page, HOME)
        live.append((max(await moves_during(stranger, wait)), usual))
    report("A stranger's slowest move with no page open, and their usual (ms)", idle)
    report("The same, beside the open page", live)
    report("The same, during Marks and the workbook", marking)


async def measure(bot: Measured, computers: Computers, codes: list[str], size: Size) -> None:
    teacher, student = WebPerson(bot, ""), WebPerson(bot, "")
    for person, code in zip((teacher, student), codes, strict=True):
        assert (await person.sign_in(code)).ok
    page = (await computers.open(size=CHROMEBOOK)).page
    await teacher.sit_at(page)
    for what, path in (("Marks opens", MARKS), ("The class's page opens", HOME)):
        report_seconds(what, [await opening(page, path) for _ in range(size.of(ROUNDS))])
    report_seconds("It is behind by", await lags(page, student, size.of(GAMES)))
    await beside_a_stranger(bot, page, size)


async def main(size: Size) -> None:
    with tempfile.TemporaryDirectory() as folder:
        codes = await fill(database := Path(folder, "matchbox.db"), size)
        async with (
            aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http,
            launched() as browser,
        ):
            bot = Measured(database, http=http)
            bot.command = (*matchbox_from(Path(__file__).parent.parent), "serve")
            try:
                await bot.start()
                await measure(bot, Computers(browser, bot), codes, size)
            finally:
                await bot.stop()


if __name__ == "__main__":
    asyncio.run(main(**vars(command_line(__doc__).parse_args())))
