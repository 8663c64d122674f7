"""What a room shares is in its class's language, and each device is in its owner's."""

import re

import pytest

from bot.i18n import current_language, reading_in
from bot.school.classes.operations.classes import set_language
from bot.school.paper.screens.sheets import draw_sheets
from bot.school.projector import operations as wall
from bot.school.projector.commands.projection import ClassProjector
from bot.school.room import rules
from tests.school.projector.watching import as_teacher, give_a_group, look, posted
from tests.school.rooms import open_room
from tests.support.pseudo import pseudo as accented


@pytest.fixture
async def room(chat, pseudo):
    chat.conversation.services.site.url = "http://127.0.0.1"
    return await open_room(chat)


async def speak(room, code):
    await as_teacher(room, lambda tx, teacher, now: set_language(tx, teacher, 1, code))


def has_english(text):
    return bool(re.search(r"\b[a-z]{3,}\b", str(text)))


@pytest.mark.parametrize("line", ["/ask Chances", "/lesson 2"])
async def test_each_pupil_reads_a_question_in_their_own_language(chat, room, pseudo, line):
    ann, bea = chat.person("Ann"), chat.person("Bea", pseudo)
    for pupil in (ann, bea):
        await pupil.say(f"/join {room.code}")
    if "Next" in (await room.teacher.say(line)).buttons:
        await room.teacher.press("Next")
    english, other = await ann.say("/ask"), await bea.say("/ask")
    assert (has_english(english.text), has_english(other.text)) == (True, False)
    assert re.findall(r"\d+", english.text) == re.findall(r"\d+", other.text)


async def test_a_teachers_own_words_stay_and_the_usual_answers_are_translated(chat, room, pseudo):
    bea = chat.person("Bea", pseudo)
    await bea.say(f"/join {room.code}")
    await room.teacher.say("/ask Is it lucky?")
    await room.teacher.press("A is right")
    text = (await bea.say("/ask")).text
    assert ("Is it lucky?" in text, accented("Not sure") in text) == (True, True)


def test_answers_are_divided_by_the_readers_word_for_or():
    assert rules.split(["¿Cuál? 5, 6 o 7 u 8"], ["o", "u"]) == ("¿Cuál?", ["5", "6", "7", "8"])


async def test_a_lessons_script_is_the_classs_and_its_controls_the_teachers(room, pseudo):
    await speak(room, pseudo)
    step = await room.teacher.say("/lesson 2")
    assert f"Next starts “{accented('Read a cup')}”." in step.text
    assert "Today you are the teachers" not in step.text
    assert "Next" in step.buttons


async def test_an_open_projector_and_the_group_follow_the_classs_language(room, pseudo):
    await give_a_group(room)
    token = re.search(r"/screen/(\w+)", (await room.teacher.say("/class screen")).text)[1]
    projector = ClassProjector(room.chat.conversation.services, token)
    await as_teacher(room, wall.discuss, 1, "Train your cups", "")
    with reading_in(pseudo):
        assert str((await projector.look()).exhibit.text) == "Train your cups"
    await speak(room, pseudo)
    shown = await projector.look()
    assert (shown.language, str(shown.exhibit.text)) == (pseudo, accented("Train your cups"))
    [posting] = await posted(room)
    assert str(posting.screen.text) == accented("Train your cups")


async def test_the_rooms_game_is_on_the_wall_in_the_classs_language(room, pseudo):
    await speak(room, pseudo)
    await room.students(1)
    assert "The class is voting" in (await room.teacher.say("/together nim")).text
    data = (await look(room)).exhibit.data
    assert not has_english([data.title, data.headline, data.detail, *data.foot])


def as_language(size, with_key):
    return current_language().code


async def test_paper_is_in_the_classs_language_or_else_the_askers(chat, room, pseudo, monkeypatch):
    monkeypatch.setattr("bot.school.paper.screens.sheets.draw_sheets", as_language)
    assert (await chat.person("Bea", pseudo).say("/class paper")).file.data == pseudo
    assert (await room.teacher.say("/class paper")).file.data == "en"
    await speak(room, pseudo)
    sent = await room.teacher.say("/class paper")
    assert (sent.file.data, "Page 1" in sent.text) == (pseudo, True)


@pytest.mark.long
def test_each_language_has_its_own_cached_sheets(pseudo):
    english = draw_sheets("a4", True)
    with reading_in(pseudo):
        assert draw_sheets("a4", True) != english
    assert draw_sheets("a4", True) is english
