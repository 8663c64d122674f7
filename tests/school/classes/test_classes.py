import re

import pytest

from bot.school.classes.screens.gradebook import as_text
from tests.school.conftest import open_school, rows_of
from tests.support.games import perfectly


async def test_joining_by_button_and_by_code(school, world):
    card = await school.shows("0 students joined")
    ann = world.person("Annabelle")
    joined = await ann.press("Join", on=card)
    assert joined.private
    assert "teachers see your name" in joined.said
    code = f"  {school.code[:3].lower()} {school.code[3:]} "
    assert "You are in Year 9" in (await world.person("Bob").say(f"/join {code}")).text
    assert (await ann.say(f"/join {school.code}")).text.strip() == joined.said.strip()
    assert "Annabelle" not in (await school.shows("2 students joined")).text
    assert "Annabelle" in (await school.teacher.say("/class")).text


async def test_a_class_in_a_group_takes_an_admin_but_in_private_takes_nobody(world):
    pupil = world.person("Pupil")
    assert "Only this group's admins" in (await pupil.say("/class new Mine", world.group())).text
    assert not world.bot.query("SELECT * FROM classes")
    await pupil.say("/class new Mine")
    assert "Join" in pupil.showing("0 students joined").buttons
    assert "Set work" in pupil.last.buttons


async def test_the_roster_is_private_even_when_asked_for_in_the_group(school, world):
    await school.student("Annabelle")
    await school.teacher.say("/start")
    for line in ("/class", "/class export", "/class student anna", "/class teacher"):
        await school.teacher.say(line, school.group)
    onlooker = world.person("Onlooker")
    assert not onlooker.showing("Annabelle", school.group)
    assert not onlooker.showing("one row", school.group)
    assert not onlooker.showing("colleague", school.group)
    assert school.teacher.showing("Annabelle") or school.teacher.showing("Annabelle", school.group)


async def test_guessing_codes_is_limited_however_they_are_sent(school, world):
    ann = world.person()
    await ann.say("/nim")
    for number in range(3):
        assert "No class has that code" in (await ann.say(f"/join AAAAA{number}")).text
    for action in ("enter:BBBBBB", "card:CCCCCC"):
        assert "No class has that code" in (await ann.forge(action)).said
    await ann.say("/forget")
    await ann.press("Yes, delete everything")
    assert "Too many wrong codes" in (await ann.say(f"/join {school.code}")).text
    assert await school.student("Bob")


async def test_locking_removing_and_readmitting(school, world):
    teacher, ann = school.teacher, await school.student()
    await teacher.say("/class lock")
    assert "locked" in (await world.person("Late").say(f"/join {school.code}")).text
    await teacher.say("/class unlock")
    await teacher.say("/challenge coach")
    board = await ann.say("/challenge")
    await teacher.say(f"/class remove {ann.alias.lower()}")
    assert "no longer a student" in (await ann.press("Take 1", on=board)).notice
    assert "were removed" in (await ann.say(f"/join {school.code}")).text
    assert not await school.rows()
    await teacher.say("/class readmit Ann")
    assert "game 1 of 30" in (await ann.say("/challenge")).text


async def test_a_co_teacher_and_handing_a_class_on(school, world):
    teacher, colleague = school.teacher, world.person("Mr Colleague")
    assert "only teacher" in (await teacher.say("/class leave")).text
    await teacher.press("Cancel")
    code = re.search(r"/join (\w+)", (await teacher.say("/class teacher")).text)[1]
    assert "You teach Year 9" in (await colleague.say(f"/join {code}")).text
    assert "No class has that code" in (await world.person("Sly").say(f"/join {code}")).text
    await teacher.say("/class leave")
    assert "You have left" in (await teacher.press("Yes, leave it")).text
    assert "Only a class's teachers" in (await teacher.say("/class lock")).text

    await colleague.say("/class leave")
    await colleague.press("Yes, delete it")
    assert not (await school.shows("no longer in use")).buttons
    assert not world.bot.query("SELECT id FROM classes UNION SELECT id FROM members")


async def test_someone_in_several_classes_is_asked_which(school, world):
    teacher = school.teacher
    second = await open_school(world, "Year 10", teacher, school.group)
    question = await teacher.say("/challenge coach 5 15m")
    assert question.buttons == ["Year 9", "Year 10", "Cancel"]
    assert "5 games each" in (await teacher.press("Year 10")).text
    assert "has been answered" in (await teacher.press("Year 9", on=question)).notice

    ann = await second.student()
    assert "game 1 of 5" in (await ann.say("/challenge")).text
    await ann.say(f"/join {school.code}")
    await ann.say("/challenge")
    assert "no challenge yet" in (await ann.press("Year 9")).text


async def test_a_student_gets_no_teachers_view(school, world):
    ann, bob = await school.student("Ann"), await school.student("Robert")
    await school.teacher.say("/challenge coach")
    await bob.say("/challenge")
    await bob.finish()
    await ann.say("/class new My own")
    await ann.say("/nim")
    before = world.bot.dump()
    [(learner,)] = world.bot.query("SELECT id FROM learners WHERE entry_id")
    for data in [
        "roster:1:0:0",
        "roster:1:0:1",
        "csv:1",
        "student:3:0",
        "games:3:1:0",
        "admit:3:0",
        "replay:1:1",
        "why:1",
        f"cups:{learner}",
        f"counts:{learner}:0:0:1",
    ]:
        seen = await ann.forge(data)
        assert re.search("Only a class's teachers|someone else's", seen.said), data
    for line in [
        "/challenge end",
        "/challenge extend 5",
        "/class export",
        "/class teacher",
        "/class remove Robert",
        "/class delete",
    ]:
        assert "Only a class's teachers" in (await ann.say(line, school.group)).text
    assert world.bot.dump() == before
    assert "Robert" not in (await bob.say("/class")).text


async def test_the_teacher_sees_who_is_stuck_and_their_cups_and_games(school, world):
    teacher, ann, bob = school.teacher, await school.student("Ann"), await school.student("Bob")
    await school.student("Cy")
    await teacher.say("/challenge coach")
    await bob.say("/challenge")
    world.bot.skipped += 300
    for _ in range(5):
        await ann.say("/challenge")
        await ann.finish(perfectly)
    assert "May be stuck: Ann, Bob" in (await teacher.say("/class")).text
    roster = (await teacher.press("Students")).text
    assert f"Ann ({ann.alias}): 5/30, score 26 ⚠ wins every game" in roster
    assert f"Bob ({bob.alias}): 0/30, no score ⚠ idle 5 min" in roster
    assert re.search(r"Cy \(.*\): not started", roster)

    page = await teacher.press("Ann")
    assert f"{ann.alias}'s Coach machine" in (await teacher.press("Cups")).text
    await teacher.press("Games", on=page)
    assert f"{ann.alias} took 3." in (await teacher.press("5: won")).text


async def test_a_hundred_long_names_are_paged_within_the_limits(school, world):
    people = [await school.student(f"{n:03}" + "_*@<" * 15) for n in range(100)]
    await school.teacher.say("/challenge coach")
    await school.teacher.say("/class")

    async def pages_from(label):
        pages = [await school.teacher.press(label)]
        while "Next" in pages[-1].buttons:
            pages.append(await school.teacher.press("Next"))
        return pages

    listed = "".join(page.text for page in await pages_from("Students"))
    assert all(f"{n:03}{'_*@<' * 15} ({p.alias})" in listed for n, p in enumerate(people))
    labels = [label[:3] for page in await pages_from("Pick a student") for label in page.buttons]
    assert [each for each in labels if each.isdigit()] == [f"{n:03}" for n in range(100)]


async def test_the_csv_keeps_names_as_text(school):
    for name in ("=1+1", 'Zoë "Z", 李'):
        await school.student(name)
    assert {row["challenge"] for row in await school.rows()} == {""}
    await school.teacher.say("/challenge coach")
    await school.teacher.say("/class")
    await school.teacher.press("Marks")
    rows = rows_of((await school.teacher.press("CSV")).file)
    assert list(rows[0])[:6] == ["alias", "name", "challenge", "games", "score", "medal"]
    assert {row["name"] for row in rows} == {"'=1+1", 'Zoë "Z", 李'}
    assert {(row["challenge"], row["games"], row["score"], row["medal"]) for row in rows} == {
        ("coach", "0", "", "")
    }


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("+1", "'+1"),
        ("-x", "'-x"),
        ("@sum", "'@sum"),
        ("007", "'007"),
        ("a;=1", "a;'=1"),
        ("Jo-Ann", "Jo-Ann"),
    ],
)
def test_what_a_spreadsheet_would_not_leave_alone(name, cell):
    assert as_text(name) == cell


async def test_forget_takes_a_student_out_without_breaking_the_standings(school, world):
    ann, bob = await school.student("Annabelle"), await school.student("Bob")
    await school.teacher.say("/challenge bughunt 2")
    for person in (ann, bob):
        await person.say("/challenge")
        await person.finish()
    [bobs] = [row for row in await school.rows() if row["name"] == "Bob"]
    await ann.say("/forget")
    await ann.press("Yes, delete everything")
    assert await school.rows() == [bobs]
    assert "1 of 1 student started" in (await bob.say("/leaderboard")).text
    assert b"Annabelle" not in b"".join(
        p.read_bytes() for p in world.bot.database.parent.glob("*.db*")
    )

    await ann.say(f"/join {school.code}")
    assert "game 2 of 2" in (await ann.say("/challenge")).text
    await school.teacher.say("/challenge end")
    await ann.say("/forget")
    await ann.press("Yes, delete everything")
    assert world.bot.query("SELECT started FROM departed") == [(2,)]
    await school.shows("the reveal")
    await school.teacher.say("/challenge coach")
    assert not world.bot.query("SELECT * FROM departed")


async def test_forgetting_the_only_teacher_warns_and_closes_the_class(school, world):
    ann = await school.student()
    await school.teacher.say("/challenge together")
    board = await ann.say("/challenge")
    assert "only teacher of Year 9" in (await school.teacher.say("/forget")).text
    await school.teacher.press("Yes, delete everything")
    assert "deleted" in (await ann.press("a1-a2", on=board)).notice
    assert "no class" in (await ann.say("/challenge")).text
    assert not world.bot.query("SELECT id FROM learners UNION SELECT id FROM matches")


async def test_an_old_yes_cannot_delete_a_different_class(school, world):
    teacher = school.teacher
    old = await teacher.say("/class delete")
    await teacher.say("/class delete")
    await teacher.press("Yes, delete it")
    await teacher.say("/class new Year 10")
    assert "Nothing changed" in (await teacher.press("Yes, delete it", on=old)).notice
    assert world.bot.query("SELECT name FROM classes") == [("Year 10",)]


async def test_part_of_a_name_is_confirmed_and_forgetting_undoes_no_removal(school):
    teacher, ann = school.teacher, await school.student("Zzannabelle")
    assert (await teacher.say("/class remove zzanna")).buttons[0] == f"Zzannabelle ({ann.alias})"
    assert "is out" in (await teacher.press(teacher.last.buttons[0])).text
    await ann.say("/forget")
    await ann.press("Yes, delete everything")
    assert "were removed" in (await ann.say(f"/join {school.code}")).text
    assert "is in the class" in (await teacher.say("/class readmit Zzannabelle")).text


async def test_only_an_earlier_teacher_can_remove_a_teacher(school, world):
    teacher, later = school.teacher, world.person("Later")
    await later.say(re.search(r"/join \w+", (await teacher.say("/class teacher")).text)[0])
    spare = re.search(r"/join \w+", (await later.say("/class teacher")).text)[0]
    assert "No student matches" in (await later.say("/class remove Ms Teacher")).text
    assert "no longer teaches" in (await teacher.say("/class remove Later")).text
    assert "No class has that code" in (await later.say(spare)).text


async def test_a_group_is_not_told_of_a_teachers_other_classes(school, world):
    await school.teacher.say("/class new Detention")
    elsewhere = world.group()
    await school.teacher.say("/challenge coach", elsewhere)
    assert not world.person("Onlooker").showing("Which class?", elsewhere)
