"""A teacher and pupils who have no chat accounts, and the projector in front of them."""

import csv
import io
import re

import pytest
from playwright.async_api import expect

from tests.browser.window import CHROMEBOOK, PROJECTOR
from tests.support.visitors import WebPerson

pytestmark = pytest.mark.asyncio(loop_scope="session")
NAME = "<b>Zq</b> O'Hara"
SIGN_IN = "Been here before? Sign in"


async def open_class(computers, name="Year 9"):
    teacher = await computers.open(size=CHROMEBOOK)
    await teacher.tap("Class")
    await teacher.type(name, into="A new class, such as Year 9")
    return teacher, await teacher.read(r"Code: (\w+)")


async def join(computers, code, name):
    pupil = await computers.open(f"/join/{code}")
    await pupil.page.get_by_label("Your name").fill(name)
    await pupil.tap("Join")
    return pupil


async def open_projector(computers, teacher):
    await teacher.tap("Class", "Projector")
    link = await teacher.card.get_by_role("link").get_attribute("href")
    return await computers.open(link, size=PROJECTOR)


async def test_the_page_for_joining_has_no_barriers(computers):
    _, code = await open_class(computers)
    pupil = await computers.open(f"/join/{code}")
    await pupil.shows("Year 9")
    assert await pupil.fits_across()
    assert await pupil.barriers() == []


async def test_a_name_reaches_the_gradebook_unchanged_and_is_never_markup(computers):
    teacher, code = await open_class(computers, "<i>9</i> & co")
    await teacher.type("/challenge coach")
    pupil = await join(computers, code, NAME)
    await pupil.shows("<i>9</i> & co")
    await pupil.tap("Play")
    await pupil.finish()
    await teacher.type("/class")
    await teacher.shows(NAME)
    await expect(teacher.page.locator("b:text('Zq'), i:text('9')")).to_have_count(0)
    await teacher.visit("/")
    await teacher.tap("Class", "Marks")
    [row] = csv.DictReader(io.StringIO((await teacher.download()).decode("utf-8-sig")))
    assert (row["name"], row["games"]) == (NAME, "1")
    for window in (teacher, pupil):
        await expect(window.page.locator("b:text('Zq'), i:text('9')")).to_have_count(0)


async def test_a_pupil_who_is_waiting_is_offered_the_challenge(computers):
    teacher, code = await open_class(computers)
    pupil = await join(computers, code, "Ann")
    await teacher.type("/challenge coach")
    await pupil.sees("Play")
    await expect(pupil.page.get_by_text("No challenge is open yet")).to_be_hidden()
    await pupil.tap("Play")
    await pupil.shows("game 1 of")


async def test_a_pupil_who_followed_a_link_into_a_game_sees_play_too(computers):
    teacher, code = await open_class(computers)
    pupil = await join(computers, code, "Ann")
    await pupil.tap(pupil.page.get_by_role("link", name="/nim perfect"))
    await pupil.shows("perfect player")
    await teacher.type("/challenge tester")
    await pupil.sees("Play")


async def test_no_button_leads_back_to_a_closed_challenge(computers):
    teacher, code = await open_class(computers)
    await teacher.type("/challenge coach")
    pupil = await join(computers, code, "Ann")
    await pupil.tap("Play", "Missions")
    await pupil.sees("Back to your game")
    await teacher.type("/challenge end")
    await expect(pupil.button("Back to your game")).to_be_hidden()


async def test_a_pupil_gets_their_seat_back_at_another_computer(computers):
    teacher, code = await open_class(computers)
    pupil = await join(computers, code, "Ann")
    await teacher.type("/challenge coach")
    await pupil.tap("Play", "Take 1")
    board = await pupil.board()
    await teacher.type("/class seat Ann")
    seat = await teacher.read(r"(\w{5}-\w{5})")
    await teacher.type("/class lock")
    spare = await computers.open(f"/join/{code}")
    await spare.shows("locked")
    await spare.sees(SIGN_IN)
    await spare.tap(SIGN_IN)
    await spare.type(seat, into="Personal code")
    await spare.shows("Welcome back")
    await spare.sees("Get my code")
    assert await spare.board() == board


async def test_a_pupil_who_leaves_by_mistake_can_undo_it(computers):
    teacher, code = await open_class(computers)
    pupil = await join(computers, code, "Ann Zq")
    await teacher.type("/class lock")
    await pupil.type("/class leave")
    await pupil.tap("Undo")
    await pupil.page.get_by_label("Your name").fill("Ann Zq")
    await pupil.tap("Join")
    await teacher.type("/class")
    await teacher.shows("Ann Zq")


async def test_the_projector_follows_a_lesson_to_the_end_of_the_reveal(computers):
    teacher, code = await open_class(computers)
    screen = await open_projector(computers, teacher)
    await screen.shows(code)
    pupils = [WebPerson(computers.bot, f"Zq {number}") for number in range(32)]
    for pupil in pupils:
        welcome = await pupil.say(f"/join {code}")
    await screen.shows("32 students joined")
    assert await screen.page.locator(".roll li").first.inner_text() in welcome.text
    await expect(screen.page.locator(".roll li").last).to_be_in_viewport(ratio=0.99)

    await teacher.type("/class teams 6")
    await teacher.type("/challenge coach 40 teams 12m")
    await expect(screen.page.get_by_role("timer")).to_contain_text("11:")
    await expect(screen.page.locator(".brief")).to_be_in_viewport(ratio=0.99)
    for pupil in pupils[:8]:
        await pupil.say("/challenge")
        await pupil.finish()
        if pupil is pupils[0]:
            beads = await screen.page.locator(".cups").text_content()
    await screen.shows("played 8 of")
    assert await screen.page.locator(".cups").text_content() != beads
    assert "★" not in await screen.page.content()
    assert await screen.overflow() == [0, 0]
    assert await screen.barriers() == []

    await teacher.type("/challenge end")
    steps = int(await screen.read(r"1 of (\d+)\s+Next"))
    shown = []
    for step in range(1, steps + 1):
        await screen.shows(f"{step} of {steps}")
        shown.append(await screen.page.locator(".slide:visible").inner_text())
        assert await screen.overflow() == [0, 0]
        await screen.page.keyboard.press("PageDown")
    await expect(screen.button("Next")).to_be_disabled()
    assert len(set(shown)) == steps
    assert ["★" in each for each in shown[:3]] == [False, True, False]
    assert await screen.barriers() == []
    assert "Zq" not in re.sub(r"base64,[\w+/]+", "", await screen.page.content())


async def test_the_long_slide_of_a_quiz_fits_the_wall(computers):
    teacher = WebPerson(computers.bot, "Ms Teacher")
    await teacher.say("/class demo")
    await teacher.press("Quiz")
    await teacher.say("/challenge end")
    link = re.search(r"http\S+", (await teacher.say("/class screen")).text)[0]
    screen = await computers.open(link, size=PROJECTOR)
    words = await screen.page.locator(".slide:visible .shares li").last.bounding_box()
    assert words["y"] + words["height"] <= (await screen.button("Next").bounding_box())["y"]


async def test_each_reveal_opens_at_its_first_slide(computers):
    teacher = WebPerson(computers.bot, "Ms Teacher")
    for line in ("/class new Year 9", "/challenge coach", "/challenge bughunt"):
        await teacher.say(line)
    link = re.search(r"http\S+", (await teacher.say("/class screen")).text)[0]
    screen = await computers.open(link, size=PROJECTOR)
    for line in ("end bughunt", "results bughunt", "end coach", "results bughunt"):
        await teacher.say(f"/challenge {line}")
        await expect(screen.page.locator("#place")).to_contain_text("1 of")
        await screen.tap("Next", "Next")
        await expect(screen.page.locator("#place")).to_contain_text("3 of")


async def test_a_revoked_link_blanks_the_projector(computers):
    teacher, code = await open_class(computers)
    screen = await open_projector(computers, teacher)
    await teacher.tap("Revoke the link")
    await screen.shows("withdrawn")
    assert code not in await screen.page.content()
