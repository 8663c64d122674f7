"""Ways to a class's page: by a link from a chat, and by making a class in a browser."""

import re

import pytest
from playwright.async_api import expect

from bot.chat.request import Pressed, Request, Sender, Typed

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def link_from_a_chat(bot):
    teacher = Sender("telegram", "7", "Ms Teacher")
    await bot.conversation.answer(Request(teacher, Typed("/class new Year 9")))
    [(class_id,)] = bot.query("SELECT max(id) FROM classes")
    reply = await bot.conversation.answer(Request(teacher, Pressed(f"pagelink:{class_id}")))
    return re.search(r"http\S+", str(reply.screen.text))[0], re.compile(f"/classes/{class_id}$")


async def test_a_link_opens_the_page_once_and_a_scanner_does_not_spend_it(computers, chromium):
    link, address = await link_from_a_chat(computers.bot)
    async with (
        await chromium.new_context() as own,
        await chromium.new_context() as other,
    ):
        assert (await other.request.get(link)).ok
        page = await own.new_page()
        for _ in range(2):
            await page.goto(link)
            await expect(page).to_have_url(address)
            await expect(page.get_by_role("heading", name="Year 9")).to_be_visible()
        page = await other.new_page()
        await page.goto(link)
        await expect(page.get_by_role("status")).to_contain_text("has been used")


async def test_a_link_asks_before_replacing_a_teacher_who_has_just_made_a_class(
    computers,
):
    first = await computers.open()
    await first.type("/class new Year 7")
    await first.button("My code is safe").click()
    await expect(first.page).to_have_url(re.compile("/classes/1$"))

    link, address = await link_from_a_chat(computers.bot)
    await first.page.goto(link)
    await expect(first.page.get_by_role("alert")).to_contain_text("Year 7")
    computers.excuse("409")
    assert "#" not in first.page.url
    assert not await first.barriers()
    await first.page.get_by_role("button", name="Sign in anyway").click()
    await expect(first.page).to_have_url(address)
