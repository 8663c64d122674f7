"""What other keyboards, and pasting, put into moves, codes and names."""

import re

import pytest

from bot.chat.codes import looks_like_code, read_code
from bot.school.classes.rules.names import fitting
from engine.games import GAMES


@pytest.mark.parametrize("three", ["۳", "٣", "३", "３", "3️⃣", "\u200f3\u200e", "“3”"])
async def test_a_move_in_any_scripts_digits(chat, three):
    ann = chat.person()
    await ann.say("/nim 12 first")
    assert "You took 3" in (await ann.say(three)).text


@pytest.mark.parametrize(
    ("game", "typed", "plain"),
    [
        ("hexapawn", "с1-с2", "c1-c2"),
        ("hexapawn", "В1–В2", "b1-b2"),
        ("hexapawn", "ａ１ーａ２", "a1-a2"),
        ("checkers", "۱۱\u00a0−\u00a0۱۵", "11-15"),
    ],
)
def test_a_move_in_look_alikes(game, typed, plain):
    assert GAMES[game].read_move(typed) == GAMES[game].read_move(plain)


@pytest.mark.parametrize("typed", ["АВС2КХ", "авс2кх", "ΑΒC۲ΚΧ", "“abc\u200b-2kx”"])
def test_a_code_in_look_alikes(typed):
    assert read_code(typed) == "ABC2KX"


def test_names_keep_their_script_and_namesakes_all_fit():
    people = [
        ("Brave Otter", "Сара"),
        ("Calm Fox", "Capa"),
        ("Shy Owl", "René"),
        ("Sly Elk", "Rene"),
    ]
    assert fitting("сара", people) == ([0], True)
    assert fitting("Rene", people) == ([2, 3], True)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("José Pérez", "Jose Perez"),
        ("O'Hara", "O’Hara"),
        ("Ann Lee", "“Ann Lee”"),
        ("Łukasz Sørensen", "lukasz sorensen"),
    ],
)
async def test_a_student_is_found_however_the_name_is_typed(chat, name, typed):
    teacher = chat.person()
    code = re.search(r"Code: (\w+)", (await teacher.say("/class new Year 9")).said)[1]
    await chat.person(name).say(f"/join {code}")
    await teacher.say(f"/class remove {typed}")
    assert chat.query("SELECT name FROM members WHERE role = 'removed'") == [(name,)]


@pytest.mark.parametrize("line", ["how do i play", "How do I play?", "help me", "Help me please!"])
async def test_asking_for_help_in_words(chat, line):
    ann = chat.person()
    assert (await ann.say(line)).said == (await ann.say("/help")).said


async def test_giving_up_in_words(chat):
    ann = chat.person()
    await ann.say("/nim 12 first")
    await ann.say("I won't give up")
    assert "resigned" not in ann.last.said
    assert "resigned" in (await ann.say("I give up!")).said


async def test_a_bare_code_joins_a_class_or_a_duel(chat):
    teacher, ann = chat.person(), chat.person("Ann")
    await ann.say("/nim 12 first")
    code = re.search(r"Code: (\w+)", (await teacher.say("/class new Year 9")).said)[1]
    assert "Year 9" in (await ann.say(code)).said
    code = re.search(r"Code: (\w+)", (await teacher.say("/duel nim")).said)[1]
    assert (await ann.say(code)).buttons == (await ann.say(f"/join {code}")).buttons


@pytest.mark.parametrize("line", ["abc2kx", "ABC 2KX", "Code: ABCDEF", "bcdfgh", "АВС2КХ"])
def test_what_looks_like_a_code(line):
    assert looks_like_code(line)


@pytest.mark.parametrize("line", ["thanks", "Anyway", "HEY MAN", "u r 2 bad", "222324"])
def test_what_does_not(line):
    assert not looks_like_code(line)
