"""/build on a small phone."""

import pytest

from tests.support.build_student import GAPS

pytestmark = pytest.mark.asyncio(loop_scope="session")
PAGE = (
    b"<html>\n<script src='https://cdn.example.com/libs/confetti/1.9.2/confetti.min.js'></script>"
)


async def test_a_page_is_asked_for_sent_and_tested(computers):
    phone = await computers.open(size=(360, 640))
    await phone.type("/build")
    gaps = [phone.card.get_by_role("button", name=label) for label in GAPS]
    await phone.sees(*gaps)
    await phone.tap(*gaps)
    await phone.sees("Copy", "Test my page")
    await phone.tap("Check my file")
    async with phone.page.expect_file_chooser() as chooser:
        await phone.tap("Choose my file")
    await (await chooser.value).set_files(
        {"name": "Nim1.html", "mimeType": "text/html", "buffer": PAGE}
    )
    await phone.shows("Line 2, an address: https://cdn.example.com")
    assert not await phone.page.locator("a[href*='example.com']").count()
    assert await phone.fits_across()
    await phone.tap("Test my page", "Asks again", "It accepted")
    await phone.shows("Your page failed")
