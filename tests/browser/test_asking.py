"""A question goes from the class's page to each student's, and to the wall."""

import pytest
from playwright.async_api import expect

from tests.browser.test_classes import join, open_class, open_projector

pytestmark = pytest.mark.asyncio(loop_scope="session")
WHY = "Every move from there leaves a winning pile."


async def test_a_question_interrupts_a_game_and_leads_back_to_it(computers):
    teacher, code = await open_class(computers)
    wall = await open_projector(computers, teacher)
    await teacher.type("/challenge coach")
    student = await join(computers, code, "Ann")
    await student.tap("Play", "Take 1")
    board = await student.board()
    form = teacher.page
    await form.goto(f"{form.url.rstrip('/')}/classes/1/ask")
    await form.get_by_label("Question").fill("Which <b>pile</b> loses?")
    await form.get_by_label("Answer A").fill("6")
    await form.get_by_label("Answer C").fill("7")
    await form.get_by_label("C is right").check()
    await form.get_by_label("Why").fill(WHY)
    await form.get_by_role("button", name="Ask", exact=True).click()
    await expect(student.card).to_contain_text("Which <b>pile</b> loses?")
    await expect(student.game).to_be_hidden()
    await student.reload()
    await student.tap("B")
    await expect(wall.page.locator(".poster")).to_contain_text("1 of 1")
    await expect(wall.page.locator(".votes")).to_have_count(0)
    await form.get_by_role("button", name="Show the bars").click()
    await expect(wall.page.locator(".votes")).to_have_text(["0", "1"])
    await expect(student.card).to_contain_text("Answers: 1 of 1")
    for page in (wall.page, student.page, form):
        assert WHY not in await page.content()
        await expect(page.locator(".right, .tile.good")).to_have_count(0)
    await form.get_by_role("button", name="Show the answer").click()
    await expect(wall.page.locator(".right")).to_contain_text("7")
    await expect(student.card).to_contain_text(WHY)
    await student.tap("Back to my work")
    assert await student.board() == board
