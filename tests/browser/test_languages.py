"""The page and a teacher's pages in each language, on a phone."""

import re

import pytest
from playwright.async_api import expect

from bot.i18n import language_called, reading_in
from bot.views.page import WORDS
from tests.browser.window import CHROMEBOOK
from tests.languages.english import COMPLETE, english_in
from tests.support.pseudo import PSEUDO
from tests.support.visitors import WebPerson

pytestmark = pytest.mark.asyncio(loop_scope="session")

LINES = (
    *("/play", "/missions", "/help", "/hexapawn", "/resign", "/nim", "1", "/hint", "/resign"),
    *(
        "/why",
        "/play checkers",
        "/machines",
        "/rule nim",
        "/quiz",
        "/bot new",
        "/bot set",
        "/privacy",
    ),
    *("/duel nim", "/language"),
)
TEACHERS_PAGES = (
    "work work/new?format=coach list cards students/{student} marks marks/1 "
    "lessons lessons/1 lab ask together"
)
# Whatever is wider than its own box, and neither scrolls nor ends in an ellipsis.
_SPILLING = """() => [...document.querySelectorAll("button:not(.cell), .button, nav, h1, h2")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1)
  .filter((it) => getComputedStyle(it).overflowX === "visible")
  .map((it) => it.textContent)"""


async def send(window, line):
    await window.page.locator("#line").fill(line)
    await window.page.locator("#line").press("Enter")
    await window.settled()


async def teacher_of_a_class(bot, tag):
    teacher = WebPerson(bot, "Я").with_device_in(tag)
    await teacher.say("/class new 9B")
    [(code,)] = bot.query("SELECT code FROM classes")
    await WebPerson(bot, "Ю").say(f"/join {code}")
    await teacher.say("/challenge quiz")
    return teacher, re.search(r"/screen/\w+", (await teacher.say("/class screen")).text)[0]


@pytest.mark.parametrize("code", [*COMPLETE, PSEUDO])
async def test_nothing_is_english_or_wider_than_a_phone(computers, pseudo, code):
    window, faults = await computers.open(locale=(tag := language_called(code).tag)), []
    page = window.page

    async def look(at):
        await expect(page.locator("html")).to_have_attribute("lang", tag)
        spoken = await page.locator("[aria-label]").evaluate_all(
            "all => all.map(it => it.ariaLabel)"
        )
        english = english_in([await page.inner_text("body"), *spoken], code)
        across, spilling = (await window.overflow())[0], await page.evaluate(_SPILLING)
        if english or across or spilling:
            faults.append(f"{at}: {english}, {across} px, {spilling}")

    await look("the welcome")
    if code != PSEUDO:  # a second row would push a game's buttons off the screen
        assert (await page.locator("nav").bounding_box())["height"] < 50
    for menu in ("class-menu", "more-menu"):
        await window.tap(page.locator(f"[data-opens={menu}]"))
        await look(menu)
        await page.keyboard.press("Escape")
    for line in LINES:
        await send(window, line)
        await look(line)
    teacher, projector = await teacher_of_a_class(computers.bot, tag)
    await teacher.sit_at(page)
    [(student,)] = computers.bot.query("SELECT id FROM members WHERE role = 'student'")
    tabs = TEACHERS_PAGES.format(student=student).split()
    for path in ("", "/1", *(f"/1/{each}" for each in tabs)):
        assert (await page.goto(f"/classes{path}")).ok, path
        await look(path)
    await window.visit(projector)
    await look("the projector")
    assert not faults, "\n".join(faults)


async def test_choosing_a_language_changes_the_whole_page_for_good(computers):
    window = await computers.open()
    await window.tap("More", "🌐 Language")
    async with window.page.expect_navigation():
        await window.button("Deutsch").click()
    with reading_in("de"):
        more = str(WORDS["more_menu"])
    for _visit in range(2):
        await expect(window.page.locator("html")).to_have_attribute("lang", "de")
        await window.sees(more)
        await window.reload()


async def test_an_open_projector_follows_its_class(computers):
    teacher, projector = await teacher_of_a_class(computers.bot, "es")
    wall = await computers.open(projector, CHROMEBOOK, locale="de")
    await expect(wall.page.locator("html")).to_have_attribute("lang", "es")
    await teacher.say("/class language ru")
    await expect(wall.page.locator("html")).to_have_attribute("lang", "ru")
