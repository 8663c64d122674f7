"""Teach a lesson, in a real browser."""

import pytest
from playwright.async_api import expect

from tests.browser.test_class_page import follow, join, make_class

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_second_device_follows_the_lesson_and_a_reload_repeats_nothing(computers):
    window = await make_class(computers)
    await join(computers, window, "Ann", "Bo", "Cy", "Di")
    await window.tap("My code is safe")
    await follow(window, "Teach a lesson")
    async with window.page.expect_download() as sheets:
        await follow(window, "Sheets to print")
    assert (await sheets.value).suggested_filename.endswith(".pdf")
    await window.tap("Start lesson 2")
    other = await window.second_tab()
    await other.visit(window.page.url)
    await window.tap("Next")
    await window.shows("Next closes the question")
    await window.tap(*["Skip"] * 4, "Next", "Next", "Pause")
    await window.reload()
    await expect(other.page.locator("#step h2")).to_have_text("Coach")
    assert computers.bot.query("SELECT format, paused FROM challenges") == [("coach", 1)]
    await window.page.set_viewport_size({"width": 360, "height": 640})
    assert await window.fits_across()
    assert not await window.barriers()


async def test_the_note_for_parents_is_printed_alone_in_any_language(computers):
    window = await make_class(computers)
    await follow(window, "Teach a lesson")
    await window.shows("Page 6 has the answers")
    await follow(window, "Note for parents")
    await window.shows("your child")
    await follow(window, "Русский")
    assert "ребён" in await window.button("Copy").get_attribute("data-copies")
    assert not await window.barriers()
    await window.page.evaluate("() => { window.print = () => {}; }")
    await window.page.locator("#note").get_by_role("button", name="Print").click()
    await window.page.emulate_media(media="print")
    await expect(window.page.locator("main > :visible")).to_have_id("note")
