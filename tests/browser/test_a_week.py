"""A teacher's week on the class's page, typing nothing but names and numbers."""

import io

import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from bot.features import PAGES
from tests.adapters.web.test_every_route import CLASS_NAME, FIELDS, NAME, furnish
from tests.browser.test_class_page import follow, join
from tests.browser.window import CHROMEBOOK
from tests.school.rooms import play_out

pytestmark = pytest.mark.asyncio(loop_scope="session")
NAMES = ("Ann", "Bo", "Cy", "Di")
DAY = 24 * 3600


async def test_from_a_new_class_to_its_marks(computers):
    window, bot = await computers.open("/classes", size=CHROMEBOOK), computers.bot
    page = window.page
    await page.get_by_label("Class name").fill("Year 9")
    await window.tap("Create", "My code is safe")
    window.code = await page.locator("#joining .code").inner_text()
    ann, *_ = await join(computers, window, *NAMES)
    await expect(page.locator("tbody bdi")).to_have_text(NAMES)

    await page.get_by_label("How many").fill("2")
    await window.tap("Deal teams")
    await window.shows("The teams are dealt")

    await follow(window, "Set work", "Bug hunt")
    await page.get_by_role("combobox", name="Deadline").select_option("days-2")
    await window.tap("Start")
    await window.shows("Bug hunt is set")
    await follow(window, "Set work")
    await page.get_by_role("link", name="Coach").click()
    await page.get_by_label("Number of games").fill("40")
    await page.get_by_label("In teams").check()
    await page.get_by_role("combobox", name="Deadline").select_option(label="After 20 minutes")
    await window.tap("Start")
    await window.shows("in teams is set")
    homework, lesson = bot.query(
        "SELECT format, games, in_teams, deadline - opened_at FROM challenges ORDER BY id"
    )
    assert homework[:3] == ("bughunt", 30, 0)
    assert 2 * DAY < homework[3] < 3 * DAY
    assert lesson == ("coach", 40, 1, 20 * 60)

    coach = next(each for each in (await ann.say("/challenge")).buttons if "Coach" in each)
    board = await ann.press(coach)
    await window.tap("Pause")
    await expect(window.button("Resume")).to_be_visible()
    assert "paused" in (await ann.press(board.moves[0], on=board)).said.lower()
    await window.tap("Resume")
    await expect(window.button("Pause")).to_be_visible()
    await ann.press(board.moves[0], on=board)
    await play_out(ann)
    await expect(page.get_by_role("row", name="Ann")).to_contain_text("1/20")

    await follow(window, "Bo")
    await page.get_by_role("combobox", name="Work").select_option("1")
    await page.get_by_label("More time").select_option(label="1 day")
    await window.tap("Extend")
    await window.shows("Extended until")
    assert bot.query(
        "SELECT name, format, entries.deadline - challenges.deadline FROM entries"
        " JOIN members ON members.id = member_id JOIN challenges ON challenges.id = challenge_id"
        " WHERE entries.deadline"
    ) == [("Bo", "bughunt", DAY)]

    await follow(window, "Now")
    await window.tap("End")
    await follow(window, "See the marks")
    [(score,)] = bot.query("SELECT score FROM entries WHERE finished")
    await expect(page.get_by_role("row", name="Ann")).to_contain_text(f"{score} unfinished")
    async with page.expect_download() as coming:
        await follow(window, "Download for Excel")
    workbook = load_workbook(io.BytesIO((await (await coming.value).path()).read_bytes()))
    rows = [row for row in workbook.worksheets[0].values if row[0] in NAMES]
    assert [(row[0], score in row) for row in rows] == [(name, name == "Ann") for name in NAMES]


async def test_no_page_has_a_barrier_or_is_too_wide_for_a_phone(computers):
    target = await furnish(computers.bot, CLASS_NAME, NAME)
    window = await computers.open("/classes/1")
    computers.excuse("404")
    found = {"signed out": await window.barriers()}
    await target.teacher.sit_at(window.page)
    for path in [each.path for each in PAGES if each.method == "GET" and "." not in each.path]:
        address = f"{path}?format=coach&other={{other}}".format_map(FIELDS | target.ids)
        assert (await window.page.goto(address)).ok, path
        found[path] = await window.barriers() + ["too wide"] * (not await window.fits_across())
    assert {path: faults for path, faults in found.items() if faults} == {}
