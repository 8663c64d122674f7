"""Marks and a student's pages, on a phone."""

import pytest
from playwright.async_api import expect

from tests.browser.window import PHONE
from tests.conftest import World
from tests.school.rooms import open_room, play_out
from tests.support.quiz_student import mistaken, take_quiz
from tests.support.visitors import WebPerson

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_marks_are_live_hide_names_and_have_no_barriers(computers):
    room = await open_room(World(computers.bot, WebPerson))
    ada, _ = await room.student("Ada Lovelace"), await room.student("Bo Peep")
    await room.teacher.say("/challenge bughunt")
    await ada.say("/challenge")
    await play_out(ada, lambda board: board.moves[0])
    await room.teacher.say("/challenge end")
    await room.teacher.say("/challenge quiz")

    window = await computers.open(size=PHONE)
    page = window.page
    await page.context.clear_cookies()
    await page.context.add_cookies(
        [{"name": "matchbox", "value": room.teacher.cookie, "url": computers.bot.url}]
    )
    [(class_id,)] = computers.bot.query("SELECT id FROM classes")
    await page.goto(f"/classes/{class_id}/marks")
    await ada.say("/challenge")
    await take_quiz(ada, mistaken, most=1)
    await window.shows("in progress: 1 of 8 questions")
    await window.shows("Commonest mistake")

    for link in (None, "Ada Lovelace", "Bug hunt"):
        if link:
            await page.get_by_role("link", name=link).click()
        await expect(page.get_by_text("Ada Lovelace").first).to_be_visible()
        assert await window.fits_across()
        assert await window.barriers() == []
        await page.get_by_label("Hide names").check()
        shown = await page.inner_text("body")
        assert not [each for each in ("Ada", "Peep", ada.alias) if each in shown]
        await page.get_by_label("Hide names").uncheck()

    await page.get_by_role("link", name="Ada Lovelace").click()
    await expect(page.get_by_label("More games")).to_be_hidden()
    await page.locator("[name=challenge]").select_option(index=1)
    await expect(page.get_by_label("More games")).to_be_visible()
