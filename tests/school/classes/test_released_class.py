"""The last release stored a class in the middle of three games of `coach`."""

import shutil

import pytest

from bot import app
from bot.chat.request import Sender
from bot.config import Settings
from tests.school.conftest import rows_of
from tests.school.pupils import Pupil
from tests.storage.test_released_formats import WRITTEN_AT
from tests.support.audit import audit
from tests.support.marking import COACH_PILES
from tests.support.shared import ROOT
from tests.support.talk import Talker


def stored_person(conversation, account, name):
    person = Talker(conversation, name)
    person.sender = Sender("telegram", account, name)
    return person


@pytest.mark.usefixtures("_warm_workers")
async def test_its_open_challenge_plays_on_to_the_marks():
    settings = Settings()
    shutil.copyfile(ROOT / "tests" / "fixtures" / "schema-4.db", settings.database)
    async with app.open_conversation(settings, seed=1, clock=lambda: WRITTEN_AT) as conversation:
        teacher = stored_person(conversation, "1", "Teacher")
        a, b = pupils = [
            Pupil(stored_person(conversation, account, name), name)
            for account, name in (("2", "Student A"), ("3", "Student B"))
        ]
        # Each had finished one game, and B had begun another.
        a.own_cups.learn([(9, 6), (5, 3), (2, 1)], won=True)
        b.own_cups.learn([(9, 8), (7, 4), (3, 2)], won=False)
        before = rows_of((await teacher.say("/class export")).file)

        for each in pupils:
            each.board = await each.person.say("/challenge")
            while each.board.moves:
                await each.move("coach", each.own_cups)
                if each.board.is_over:
                    await each.tap("Play again")
        await teacher.say("/challenge end")

        assert "Coach · Year 9: the reveal" in (await a.person.say("/challenge results")).text
        after = rows_of((await teacher.say("/class export")).file)
    assert after[:-2] == before[:-2]
    for each, row in zip(pupils, after[-2:], strict=True):
        assert (row["name"], row["challenge"], row["status"]) == (each.name, "coach", "finished")
        assert (row["started"], row["games"], each.own_cups.games) == ("3", "3", 3)
        assert row["score"] == str(each.own_cups.score(COACH_PILES))
    assert audit(settings.database)
