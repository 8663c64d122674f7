"""A student's page follows their class with no tap, and the projector has room for them all."""

import pytest
from playwright.async_api import expect

from bot.school.classes.rules.names import new_alias
from storage import classes, people
from storage.classes import Role
from tests.browser.test_classes import join, open_class, open_projector

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_board_pauses_and_comes_back_by_itself_even_with_notices_off(computers):
    teacher, code = await open_class(computers)
    await teacher.type("/challenge coach")
    student = await join(computers, code, "Ann")
    await student.tap("Play", "Take 1")
    board = await student.board()
    await teacher.type("/class notices off")
    await teacher.type("/challenge pause")
    await expect(student.game).to_contain_text("Paused")
    await expect(student.game.locator(".playing")).to_have_count(0)
    await teacher.type("/challenge resume")
    await expect(student.game).not_to_contain_text("Paused")
    await student.sees("Take 1")
    await expect(student.page.locator("#news > *")).to_have_count(0)
    assert await student.board() == board


async def test_after_an_absence_homework_leads_and_only_a_teacher_has_their_controls(computers):
    teacher, code = await open_class(computers)
    student = await join(computers, code, "Ann")
    await student.tap("Class")
    await expect(student.page.get_by_text("For teachers")).to_be_hidden()
    await student.page.goto("about:blank")
    for line in ("bughunt 6d", "ladder 9d", "coach 12m", "end coach"):
        await teacher.type(f"/challenge {line}")
    computers.bot.skipped += 3600
    student = await student.second_tab()
    await student.shows("Your result: Coach")
    await student.sees("Bug hunt")
    await expect(student.page.get_by_role("link", name="My classes")).to_have_count(0)
    await expect(teacher.page.get_by_role("link", name="My classes")).to_have_attribute(
        "href", "/classes"
    )


async def test_a_communitys_step_gives_way_at_the_close(computers):
    teacher, code = await open_class(computers)
    await teacher.type("/challenge community")
    student = await join(computers, code, "Ann")
    await student.tap("Play")
    await teacher.type("/challenge end")
    await expect(student.card).to_contain_text("the bots are playing")


async def test_the_projector_shows_a_whole_class_and_counts_the_rest_of_a_crowd(computers):
    teacher, code = await open_class(computers)
    screen = await open_projector(computers, teacher)
    await screen.page.set_viewport_size({"width": 1280, "height": 720})
    services, aliases = computers.bot.conversation.services, screen.page.locator(".roll li:visible")

    async def fill_to(count):
        def add(tx):
            class_id = classes.with_code(tx, code).id
            taken = {each.alias for each in classes.members(tx, class_id)}
            for number in range(len(taken), count + 1):
                taken.add(alias := new_alias(taken, services.rng))
                person = people.ensure(tx, "script", str(number))
                classes.add_member(tx, class_id, person.id, Role.STUDENT, alias, alias)

        await services.database.write(add)
        await screen.shows(f"{count} students joined")

    async def sees_every_alias():
        await expect(aliases).to_have_count(32)
        await screen.sees(aliases.last)

    await fill_to(32)
    await sees_every_alias()
    await teacher.type("/challenge coach 12m")
    await screen.shows("Time left")
    await sees_every_alias()
    await fill_to(299)
    assert int(await screen.read(r"and (\d+) more")) + await aliases.count() == 299
    await screen.sees(aliases.last, screen.page.locator(".more"))


async def test_a_newcomer_types_a_code_at_once_or_says_that_they_teach(computers):
    _, code = await open_class(computers)
    newcomer = await computers.open()
    await newcomer.sees("I'm a teacher")
    await newcomer.tap("I have a class or game code")
    await newcomer.page.keyboard.type(f"{code}\n")
    await newcomer.sees("Join")


@pytest.mark.parametrize("notices", ["on", "off"])
async def test_a_quizs_question_gives_way_at_the_close(computers, notices):
    teacher, code = await open_class(computers)
    await teacher.type(f"/class notices {notices}")
    await teacher.type("/challenge quiz")
    student = await join(computers, code, "Ann")
    await student.tap("Play", "A", "Next question")
    await student.reload()
    await teacher.type("/challenge end")
    await expect(student.card).to_contain_text("1 of 8")
    await expect(student.page.locator("#cards .exercise")).to_have_count(0)
    await student.reload()
    await expect(student.page.locator("#cards .exercise")).to_have_count(0)


async def test_homework_offers_a_code_to_a_browser_that_has_none(computers):
    teacher, code = await open_class(computers)
    student = await join(computers, code, "Ann")
    await teacher.type("/challenge ladder 9d")
    await expect(student.card).to_contain_text("New challenge")
    await student.tap("Get my code")
    await student.shows("Your personal code")


async def test_a_screen_that_asks_for_words_has_the_focus_in_its_field(computers):
    window = await computers.open()
    await window.type("/help teacher")
    await window.tap("New class")
    await expect(window.card.get_by_label("Class name")).to_be_focused()


async def test_the_wall_has_a_pile_on_one_line_and_no_buttons_for_one_slide(computers):
    teacher, code = await open_class(computers)
    await join(computers, code, "Ann")
    screen = await open_projector(computers, teacher)
    await teacher.type("/class language de")
    await teacher.type("/challenge quiz")
    await teacher.type("/challenge end")
    await expect(screen.page.locator("#reveal .slide")).to_have_count(1)
    await expect(screen.page.locator(".steps")).to_be_hidden()
    await teacher.type("/together nim")
    await expect(size := screen.page.locator(".size")).to_have_text("Haufen: 10")
    assert await size.evaluate(
        "it => it.scrollWidth <= it.clientWidth"
        " && it.clientHeight < 2 * parseFloat(getComputedStyle(it).fontSize)"
    )
