"""The workbook, and marks in a chat."""

import io

from openpyxl import load_workbook

from tests.school.conftest import rows_of
from tests.school.rooms import open_room, play_all, play_out
from tests.support.quiz_student import mistaken, take_quiz

AWKWARD = ["=1+1", "007", "1-2", "+44 20", "@Ann", "a;=b", "TRUE", "<r>&</r>", "_x0041_", "李 明"]


async def marks(room):
    await room.teacher.say("/class")
    return await room.teacher.press("Marks")


async def sheet_of(room):
    file = (await room.teacher.say("/class export xlsx")).file
    assert file.name == f"marks-{room.code}.xlsx"
    return load_workbook(io.BytesIO(file.data))["Marks"]


async def test_a_workbook_keeps_every_name_as_text(chat):
    room = await open_room(chat)
    for name in AWKWARD:
        await room.student(name)
    sheet = await sheet_of(room)
    names = sheet["A"][1:]
    assert sorted(each.value for each in names) == sorted(AWKWARD)
    assert {(each.data_type, each.number_format) for each in names} == {("s", "@")}
    assert sheet.freeze_panes == "B2"


async def test_a_workbook_has_the_mark_books_scores_as_numbers_and_its_blanks_blank(chat):
    room = await open_room(chat)
    done, _ = [await room.student(name) for name in ("Ada", "Bo")]
    await room.teacher.say("/challenge coach 2")
    await done.say("/challenge")
    await play_all(done)
    headings, *rows = (await sheet_of(room)).values
    assert [(row[0], *row[2:4]) for row in rows] == [
        ("Ada", 26, "finished"),
        ("Bo", None, "not started"),
    ]
    in_csv = rows_of((await room.teacher.say("/class export students")).file)
    assert list(headings) == list(in_csv[0])


async def test_marks_shows_each_challenges_marks_by_name(chat):
    room = await open_room(chat)
    zoe, ada = [await room.student(name) for name in ("Zoe", "Ada")]
    assert "no marks yet" in (await marks(room)).text
    await room.teacher.say("/challenge coach 2")
    await zoe.say("/challenge")
    await play_out(zoe)
    await room.teacher.say("/challenge end")
    await room.teacher.say("/challenge quiz")
    await ada.say("/challenge")
    await take_quiz(ada)

    shown = await marks(room)
    assert "Ada: 100 🥇\nZoe: not started" in shown.text
    assert "Ideas missed" in shown.buttons
    shown = await room.teacher.press("Earlier work")
    assert "Ada: not started\nZoe: 26 (unfinished: 1 of 2 games)" in shown.text
    assert "Ada: 100" in (await room.teacher.press("Later work")).text
    assert (await room.teacher.press("Workbook")).file.name.endswith(".xlsx")


async def test_a_quiz_that_ended_stays_on_the_roster_while_homework_is_open(chat):
    room = await open_room(chat)
    ada = await room.student("Ada")
    await room.teacher.say("/challenge quiz")
    await ada.say("/challenge")
    await take_quiz(ada, mistaken, most=1)
    await room.teacher.say("/challenge ladder")
    await room.teacher.say("/challenge end quiz")
    await room.teacher.say("/class")
    await room.teacher.press("Students")
    await room.teacher.press("Quiz")
    assert "0 of 1" in (await room.teacher.press("Ideas missed")).text
    assert "Ideas missed" in (await room.teacher.press("Students")).buttons


async def test_a_reveal_says_how_many_ideas_it_leaves_out(chat):
    room = await open_room(chat)
    students = await room.students(4)
    await room.teacher.say("/challenge quiz")
    for student, most in zip(students, (3, 1, 1, 1), strict=True):
        await student.say("/challenge")
        await take_quiz(student, most=most)
    await room.teacher.say("/challenge end")
    text = (await room.teacher.say("/challenge results")).text
    assert "4 of 4" in text
    assert "Not shown: 2 ideas that fewer than 4 students answered." in text


async def test_results_say_that_they_wait_for_an_extension(chat):
    room = await open_room(chat)
    ada, bo = [await room.student(name) for name in ("Ada", "Bo")]
    await room.teacher.say("/challenge quiz")
    await ada.say("/challenge")
    await take_quiz(ada)
    await room.teacher.say("/challenge end")
    await room.teacher.say("/challenge extend 10m Bo")

    told = (await room.teacher.answer("/challenge results")).notice
    assert "someone has more time" in str(told.text)
    [[so_far]] = told.buttons
    assert "Ada: 100" in (await room.teacher.forge(so_far.action.encode())).text
    to_student = (await bo.answer("/challenge results")).notice
    assert (to_student.text, to_student.buttons) == (told.text, [])
    chat.now += 601
    assert "the reveal" in (await room.teacher.say("/challenge results")).text


async def test_a_large_classes_marks_come_in_pages_that_miss_nobody(chat):
    room = await open_room(chat)
    names = [f"Student {number:02} " + "_*" * 10 for number in range(40)]
    for name in names:
        await room.student(name)
    await room.teacher.say("/challenge coach")
    pages = [await marks(room)]
    while "Next" in pages[-1].buttons:
        pages.append(await room.teacher.press("Next"))
    listed = [line for page in pages for line in page.text.splitlines() if "_*" in line]
    assert len(pages) > 1
    assert listed == [f"{name}: not started" for name in names]
