"""Codes, seats and signing in, at computers that are shared or wiped."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def new_teacher(computers, **options):
    teacher = await computers.open(**options)
    await teacher.tap("Class")
    await teacher.type("Year 9", into="A new class, such as Year 9")
    [(code,)] = computers.bot.query("SELECT code FROM classes")
    return teacher, f"/join/{code}"


async def test_a_teacher_copies_their_code_and_is_reminded_until_it_is_safe(computers):
    teacher, _ = await new_teacher(
        computers, timezone_id="America/New_York", permissions=["clipboard-read"]
    )
    code = await teacher.read(r"personal code: (\S+)")
    await teacher.sees("Copy", "Print", "My code is safe")
    assert not await teacher.barriers()
    await teacher.tap("Copy")
    assert await teacher.page.evaluate("navigator.clipboard.readText()") == code
    assert computers.bot.query("SELECT time_zone FROM classes") == [("America/New_York",)]

    await teacher.reload()
    await teacher.tap("My code", "Get a new code")
    code = await teacher.read(r"personal code: (\S+)")
    await teacher.reload()
    assert code not in await teacher.page.content()
    assert code not in await teacher.page.evaluate("JSON.stringify(sessionStorage)")
    await teacher.tap("My code", "My code is safe")
    await teacher.reload()
    await expect(teacher.page.locator("#reminder")).to_be_hidden()


async def test_the_next_student_takes_a_seat_and_the_last_gets_theirs_back(computers):
    teacher, link = await new_teacher(computers)
    shared = await computers.open(link)
    await shared.type("Ann Lee", into="Your name")
    alias = await shared.read(r"You are in Year 9 as (\w+ \w+)")
    await shared.visit(link)
    await shared.shows("Signed in here: Ann Lee")
    async with shared.page.expect_navigation():
        await shared.button("Not you?").click()
    await shared.settled()
    await shared.type("Bob", into="Your name")
    await shared.shows("You are in Year 9")
    assert "Ann" not in await shared.page.content()
    await shared.type("/nim")
    await shared.reload()
    await shared.sees(shared.page.locator("#student", has_text="Bob"), "Not you?")

    wiped = await computers.open(link)
    await wiped.tap("I was here before")
    await wiped.sees("Ask my teacher")
    await wiped.type("ann lee", into="Your name")
    await teacher.shows(await wiped.read(r"this word:\s+(\w+ \d+)"))
    await teacher.tap("Give the seat back")
    await wiped.shows(f"You are in Year 9 as {alias}")


async def test_signing_in_over_a_class_asks_first(computers):
    teacher, link = await new_teacher(computers)
    await (await computers.open(link)).type("Ann", into="Your name")
    await teacher.type("/class seat Ann")
    seat = await teacher.read(r"\(Ann\): (\S+)")
    await teacher.tap("More")
    await teacher.type(seat, into="Personal code")
    await teacher.shows("The class Year 9, which you teach")
    await teacher.sees("Sign in anyway")
    await teacher.tap("Sign in anyway")
    await teacher.shows("You are in Year 9 as")
    computers.excuse("409")


async def test_forgetting_empties_the_persons_other_tabs(computers):
    _, link = await new_teacher(computers)
    pupil = await computers.open(link)
    await pupil.type("Zebulon", into="Your name")
    other = await pupil.second_tab()
    await other.shows("Zebulon")
    await pupil.type("/forget")
    await pupil.tap("Yes, delete everything")
    await expect(other.page.locator("body")).not_to_contain_text("Zebulon")
    assert "Year 9 as" not in await other.page.content()
