"""The teacher's operations, called as a form or a lesson would call them."""

import ast
from inspect import signature
from random import Random
from types import SimpleNamespace

import pytest

from bot.features import FORMATS
from bot.school.classes.operations import challenges, classes, members, opening, reports, teams
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.opening import Terms, Times
from bot.school.classes.rules.reports import State
from bot.school.classes.rules.zones import is_zone, zones_meant
from bot.school.classes.screens.refusals import NOTICES
from engine.errors import fields
from storage import people, seat_requests
from storage.seat_requests import SeatRequest
from tests.school.rooms import open_room
from tests.support.shared import ROOT

NOW = 1_800_000_000
# The ids of what the fixture makes. The other class is second in everything.
CLASS, CHALLENGE, TEAM, REQUEST, OTHER_CLASS, OTHER_TEAM = 1, 1, 1, 1, 2, 3
FOUNDER, ANN, BOB, OUTSIDER = 1, 2, 3, 5
COACH = Terms(FORMATS["coach"], 20)
CALLS = [
    (opening.set_challenge, CLASS, COACH, Times(), NOW),
    (opening.repeat, CHALLENGE, CLASS, Times(NOW + 600), NOW),
    (challenges.extend, CHALLENGE, 5, NOW + 600, NOW),
    (challenges.extend_for, CHALLENGE, ANN, 5, None, NOW),
    (challenges.set_paused, CHALLENGE, True, NOW),
    (challenges.set_paused, CHALLENGE, False, NOW),
    (challenges.set_medals, CHALLENGE, 80, 60, NOW),
    (challenges.end, CHALLENGE, NOW),
    (teams.deal, CLASS, 2, Random(1), NOW),
    (teams.set_picking, CLASS, True, NOW),
    (teams.move, ANN, TEAM, NOW),
    (teams.set_released, CHALLENGE, ANN, True, NOW),
    (classes.set_locked, CLASS, True),
    (classes.set_zone, CLASS, "Europe/Paris"),
    (classes.delete, CLASS),
    (members.remove, BOB, NOW),
    (members.readmit, BOB, NOW),
    (members.remove_since, CLASS, BOB, NOW),
    (members.merge, ANN, BOB, NOW),
    (members.keep_apart, BOB),
    (members.answer_request, REQUEST, None, NOW),
    (reports.roster, CLASS, 0, NOW),
]


@pytest.fixture
async def school(chat):
    """The database, and the person ids of those who might call an operation."""
    chat.now, database = NOW, chat.conversation.services.database
    room = await open_room(chat)
    await room.students(2)
    await room.teacher.say("/class teams 2")
    await room.teacher.say("/challenge coach 12 teams")
    other = chat.person("Mr Other")
    await other.say("/class new Year 10")
    [(code,)] = chat.query(f"SELECT code FROM classes WHERE id = {OTHER_CLASS}")
    await chat.person("Cy").say(f"/join {code}")
    await other.say("/class teams 2")
    stranger = await database.write(lambda tx: people.ensure(tx, "web", "stranger").id)
    asked = SeatRequest(0, CLASS, stranger, "Ann", "KIWI 10", NOW)
    await database.write(lambda tx: seat_requests.create(tx, asked))
    teacher, student, _, rival, _ = (
        id_ for (id_,) in chat.query("SELECT person_id FROM members ORDER BY id")
    )
    return SimpleNamespace(
        database=database, teacher=teacher, rival=rival, others=(student, rival, stranger)
    )


async def cause_of(school, actor, operation, *arguments):
    """Why the call was refused, having changed nothing, or None. It is undone either way."""

    def attempt(tx):
        tx.execute("SAVEPOINT attempt")
        before = tx.total_changes
        try:
            operation(tx, actor, *arguments)
        except NotAllowed as error:
            return error.cause if tx.total_changes == before else "changed something"
        finally:
            tx.execute("ROLLBACK TO attempt")

    return await school.database.write(attempt)


async def test_only_the_class_s_teacher_may_call_each_operation(school):
    for call in CALLS:
        assert await cause_of(school, school.teacher, *call) is None, call
        for actor in school.others:
            assert await cause_of(school, actor, *call) is ClassCause.NOT_A_TEACHER, call
    for actor in school.others:
        with pytest.raises(NotAllowed):
            await reports.mark_book(school.database, actor, CLASS, NOW)
    borrowing = opening.repeat, CHALLENGE, OTHER_CLASS, Times(), NOW
    for actor in (school.teacher, school.rival):
        assert await cause_of(school, actor, *borrowing) is ClassCause.NOT_A_TEACHER


async def test_values_that_no_chat_command_could_send_are_refused(school):
    for cause, *call in [
        (ClassCause.OUT_OF_RANGE, opening.set_challenge, CLASS, COACH, Times(0, NOW - 1), NOW),
        (ClassCause.OUT_OF_RANGE, challenges.extend, CHALLENGE, -1, None, NOW),
        (ClassCause.OUT_OF_RANGE, challenges.extend, CHALLENGE, 0, NOW - 1, NOW),
        (ClassCause.OUT_OF_RANGE, challenges.set_medals, CHALLENGE, 101, 0, NOW),
        (ClassCause.OUT_OF_RANGE, teams.deal, CLASS, 99, Random(1), NOW),
        (ClassCause.OUT_OF_RANGE, classes.set_zone, CLASS, "Mars"),
        (ClassCause.NOT_FOUND, teams.move, ANN, OTHER_TEAM, NOW),
        (ClassCause.NOT_FOUND, teams.set_released, CHALLENGE, OUTSIDER, True, NOW),
        (ClassCause.NOT_FOUND, members.answer_request, REQUEST, OUTSIDER, NOW),
        (ClassCause.NOT_A_TEACHER, challenges.extend_for, CHALLENGE, OUTSIDER, 5, None, NOW),
        (ClassCause.SENIOR_TEACHER, members.remove, FOUNDER, NOW),
    ]:
        assert await cause_of(school, school.teacher, *call) is cause, call
    assert all(map(is_zone, [*zones_meant("gmt"), *zones_meant("usa"), "UTC"]))


async def test_the_roster_and_the_mark_book_are_values(school):
    roster = await school.database.read(
        lambda tx: reports.roster(tx, school.teacher, CLASS, 0, NOW)
    )
    assert [row.state for row in roster.rows] == [*[State.NOT_STARTED] * 2, State.TEACHER]
    book = await reports.mark_book(school.database, school.teacher, CLASS, NOW)
    marks = [(row.member.id, each.budget, each.mark) for row in book.rows for each in row.results]
    assert marks == [(ANN, 12, None), (BOB, 12, None)]


def test_every_cause_has_a_notice_that_fits_its_facts():
    raised = [
        (ClassCause[node.args[0].attr], {each.arg for each in node.keywords})
        for path in (ROOT / "bot/school").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "NotAllowed"
    ]
    assert {cause for cause, _ in raised} == set(ClassCause) == set(NOTICES)
    for cause, facts in raised:
        notice = NOTICES[cause]
        taken = signature(notice).parameters if callable(notice) else fields(notice.message)
        assert facts == set(taken)
