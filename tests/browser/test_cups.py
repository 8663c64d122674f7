"""/cups as the page draws it."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")
MOVING = "it => it.getAnimations({subtree: true}).length"


async def test_the_page_draws_the_cups_and_one_can_be_tapped(computers):
    window = await computers.open()
    await window.type("/nim 20")
    await window.finish()
    await window.type("/cups")
    await expect(window.card.locator("button.one-cup")).to_have_count(19)
    await expect(window.card.get_by_role("button", name="Cup 20")).to_have_count(1)
    await expect(window.card.locator("img")).to_have_count(0)
    assert await window.fits_across()
    await window.sees("Then and now")
    assert not await window.barriers()

    await window.tap("Cup 2", "Then and now")
    then, now = await window.card.locator(".one-cup").all()
    await expect(then.locator(".beads i")).to_have_count(3)
    await expect(now.locator(".beads i")).to_have_count(5)
    await expect(now.locator(".gained")).to_have_count(2)

    await window.page.emulate_media(reduced_motion="no-preference")
    assert await now.evaluate(MOVING)
    await window.page.emulate_media(reduced_motion="reduce")
    assert not await now.evaluate(MOVING)
