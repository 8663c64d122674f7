"""From a pasted list to a student signed in by their card."""

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_pasted_student_signs_in_by_their_card(computers):
    teacher = await computers.open()
    await teacher.type("/class new Year 9")
    await teacher.visit("/classes/1/list")
    await teacher.page.get_by_label("Paste their names").fill("Year 9\nLee, Ann\nLi, Bo\nFox, Cy")
    await teacher.button("Check the names").click()
    for words, onward in ("Ann Lee", "Add these students"), ("Not yet", "Print sign-in cards"):
        await teacher.shows(words)
        assert (await teacher.fits_across(), await teacher.barriers()) == (True, [])
        await teacher.button(onward).click()
    code = await teacher.read(r"([A-Z0-9]{5}-[A-Z0-9]{5})")
    assert (await teacher.fits_across(), await teacher.barriers()) == (True, [])

    student = await computers.open(f"/start/join-{code.replace('-', '')}")
    await student.shows("This is the card of Ann Lee")
    async with student.page.expect_navigation():
        await student.button("That's me: sign in").click()
    await student.page.locator("#student", has_text="Ann Lee").wait_for(state="attached")
