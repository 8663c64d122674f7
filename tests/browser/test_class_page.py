"""A teacher's classes, Now and Set work, in a real browser."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.window import CHROMEBOOK, PHONE
from tests.support.visitors import WebPerson

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def make_class(computers, **options):
    window = await computers.open("/classes", **{"size": CHROMEBOOK, **options})
    await window.page.get_by_label("Class name").fill("Year 9")
    await window.tap("Create")
    window.code = await window.page.locator("#joining .code").inner_text()
    return window


async def join(computers, window, *names):
    students = [WebPerson(computers.bot, name) for name in names]
    for each in students:
        await each.say(f"/join {window.code}")
    return students


async def follow(window, *names):
    for name in names:
        await window.page.get_by_role("link", name=name, exact=True).click()


async def test_a_new_teacher_gets_their_zone_and_their_code_which_signs_them_in(computers):
    window = await make_class(computers, timezone_id="Asia/Tokyo")
    await window.shows("Time zone: Asia/Tokyo")
    code = await window.read(r"Your personal code: (\S+)")
    await window.reload()
    await window.shows("only your personal code brings")
    assert code not in await window.page.content()
    await window.tap("My code is safe")
    await window.shows("That code signs you in")
    await expect(window.page.locator("#reminder")).to_have_count(0)

    other = await computers.open(window.page.url)
    assert "Year 9" not in await other.page.content()
    await other.page.get_by_label("Personal code").fill(code)
    await other.page.get_by_role("button", name="Sign in", exact=True).click()
    await expect(other.page.get_by_role("heading", name="Year 9")).to_be_visible()
    computers.excuse("404")


async def test_the_form_says_what_will_happen_and_back_repeats_nothing(computers):
    window = await make_class(computers)
    page = window.page
    await join(computers, window, "Ann", "Wolfeschlegelsteinhausenbergerdorff Hubert")
    await follow(window, "Set work")
    await page.locator("a[href$='=coach']").click()
    await page.get_by_label("Number of games").fill("40")
    await page.get_by_label("In teams").check()
    await window.tap("As homework")
    await expect(page.locator("#summary")).to_contain_text("23:59")
    await page.get_by_label("Deadline", exact=True).select_option("minutes-30")
    await expect(page.locator("#summary")).to_contain_text(re.compile("30 minutes.*shares 40"))
    await window.tap("Start", "Pause", "Resume")
    await window.shows("30 min left")
    await page.set_viewport_size({"width": 360, "height": 640})
    table, card = [await page.locator(each).bounding_box() for each in ("#roster", "#students")]
    assert table["x"] + table["width"] < card["x"] + card["width"]
    await page.go_back()
    await page.reload()
    assert computers.bot.query("SELECT games, in_teams, paused FROM challenges") == [(40, 1, 0)]


async def test_now_is_live_and_leaves_alone_what_the_teacher_is_doing(computers):
    window = await make_class(computers, size=PHONE)
    page = window.page
    [ann] = await join(computers, window, "Ann")
    await follow(window, "Set work")
    await page.locator("a[href$='=coach']").click()
    await window.tap("Start")
    await page.get_by_label("Hide names").check()
    await window.tap("Extend")
    games = page.get_by_label("More games")
    await games.fill("7")
    await join(computers, window, "Abe", "Zoe", "Zoe")
    await ann.say("/challenge")
    await ann.finish()
    await expect(page.locator("tbody tr")).to_have_count(4)
    await expect(page.locator("tbody tr").nth(1)).to_contain_text("1/30")
    await expect(games).to_be_focused()
    await expect(games).to_have_value("7")
    assert not re.search("Ann|Abe|Zoe", await page.inner_text("body"))

    await games.press("Enter")
    await window.shows("1/37")
    assert not re.search("Ann|Abe|Zoe", await page.inner_text("body"))
    await page.get_by_label("Hide names").uncheck()
    assert await page.locator("tbody bdi").all_inner_texts() == ["Abe", "Ann", "Zoe", "Zoe"]
    assert await window.fits_across()
    assert not await window.barriers()

    await page.context.set_offline(True)
    await expect(page.locator("#trouble")).to_be_visible()
    await page.context.set_offline(False)
    await expect(page.locator("#trouble")).to_be_hidden()
    computers.excuse("DISCONNECTED")
