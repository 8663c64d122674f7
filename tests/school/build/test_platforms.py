"""/build through each front end, and in a demo class."""

from bot.school.build.rules.cases import CASES
from tests.school.demo.test_demo import marks, start
from tests.support.build_student import run_test, write_prompt


async def test_a_bare_page_leads_to_its_tests(ann):
    seen = await ann.upload("Nim1.html", "<html>\r\n<script>fetch(x)</script>".encode("utf-16"))
    assert "Line 2, a network call: fetch" in seen.text
    await ann.press("Check my prompt")
    await write_prompt(ann)
    assert f"Test 2 of {len(CASES)}" in (await run_test(ann)).text


async def test_a_demos_students_are_marked_as_they_are_named(chat):
    teacher = chat.person()
    rows = await marks(teacher, await start(teacher, "Build"))
    assert (rows["Always Right 1"]["score"], rows["Always Wrong"]["score"]) == ("100", "20")
