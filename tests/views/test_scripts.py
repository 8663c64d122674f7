"""Names in any script: stored whole, found again, and shown without disturbing their neighbours."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.chat.text import ISOLATE, fill, isolated, lines, quoted
from bot.views.pictures.lettering import wrap, write
from bot.views.pictures.shaping import runs, shaped
from engine.graphemes import graphemes
from engine.keyboards import name_key, name_order
from tests.school.conftest import rows_of
from tests.school.rooms import open_room

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
# In pairs that differ by little.
NAMES = [
    *("王小明", "王小朋", "김민", "김미", "かき", "かぎ", "ユーキ", "ユキ"),
    *("कर्म", "करम", "किरण", "करण", "ป่าน", "ป้าน", "ปูน", "ปุน"),
    *("محمد", "محمود", "שרה", "שירה", "👩🏽‍🚀", "👨🏽‍🚀", WALES),
]


def test_no_two_names_have_one_key():
    assert not [(a, b) for a, b in combinations(NAMES, 2) if name_key(a) == name_key(b)]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("احمد", "أَحْمَد"),
        ("שרה", "שָׂרָה"),
        ("ﾕｰｷ", "ユーキ"),
        ("जोया", "ज़ोया"),
        (isolated("שרה"), "שרה"),
    ],
)
def test_marks_that_writers_leave_out_make_no_difference(typed, name):
    assert name_key(typed) == name_key(name)


@pytest.mark.parametrize(
    "names",
    [["ann", "Émile", "Zoe"], ["เก่ง", "ขวัญ", "น้ำ"], ["アキ", "かな", "サラ"], ["김", "박", "이"]],
)
def test_names_sort_as_in_a_dictionary(names):
    assert all(name_order(a) < name_order(b) for a, b in pairwise(names))


async def test_each_student_is_stored_whole_and_found_by_name(chat):
    room = await open_room(chat)
    students = [await room.student(name) for name in NAMES]
    for each in students:
        assert each.alias in (await room.teacher.say(f"/class student {each.name}")).text
        assert "Remove" in room.teacher.last.buttons
    book = rows_of((await room.teacher.say("/class export students")).file)
    assert {row["name"] for row in book} == set(NAMES)


@pytest.mark.parametrize("letter", ["👩🏽‍🚀", "🇬🇧", WALES, "क्षि", "น้ำ", "e\u0301", "\u1100\u1161"])
def test_a_name_is_never_cut_or_wrapped_inside_a_letter(letter):
    for limit in range(8, 20):
        shown = str(quoted(letter * 20, limit))
        assert shown == letter * ((limit - 1) // len(letter)) + "…"
    assert all(set(graphemes(line)) == {letter} for line in wrap(letter * 20, 30, 100))


async def test_a_right_to_left_name_is_isolated_in_a_sentence_but_stored_bare(chat):
    room = await open_room(chat, "כיתה 9")
    await room.student("محمد")
    await room.student("Ann")
    await room.teacher.say("/challenge coach")
    await room.teacher.say("/class")
    roster = (await room.teacher.press("Students")).text
    assert "\n\u200e\u2068محمد\u2069\u200e (" in roster
    assert roster.startswith("\u200e\u2068כיתה 9\u2069\u200e\n")
    assert roster.count("): not started") == 2
    assert "\nAnn (" in roster
    assert chat.query("SELECT name FROM classes") == [("כיתה 9",)]
    assert str(lines(fill("{name}", name=quoted("\u2069\u202eשרה")))) == isolated("שרה")
    assert str(lines(lines(quoted("שרה")))).count(ISOLATE) == 1


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        (f"1. {isolated('שרה')} 45%", ["1. ", "שרה", " 45%"]),
        (f"{isolated('כיתה 9')}: 12", ["9", "כיתה ", ": 12"]),
        (isolated("בוט Max 2!"), ["!", "Max 2", "בוט "]),
        (isolated("Max בוט!"), ["Max ", "בוט", "!"]),
        (isolated("محمد علي 🤖"), ["🤖", " ", "علي", " ", "محمد"]),
        ("Bot ᏣᎳᎩ: profile", ["Bot …: profile"]),
    ],
)
def test_the_order_of_a_line_in_a_picture(line, from_the_left):
    assert (
        list(filter(None, (run.text.strip("\u200e") for run in runs(line, False)))) == from_the_left
    )


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("name", [*NAMES, "বাংলা", "தமிழ்", "ሰላም", "میرے", "❤️"])
def test_a_picture_has_a_font_for_each_script(name, bold):
    assert "".join(run.text for run in runs(name, bold)) == name
    write(image := Image.new("RGB", (300, 80)), (10, 10), name, 40, "white", bold)
    assert image.getbbox()


def test_letters_are_shaped():
    def numbers(text):
        return [glyph.number for glyph in shaped(text, False).glyphs]

    assert numbers("لا") != numbers("ا") + numbers("ل")
    assert numbers("कि")[-1:] == numbers("क")
    assert len(numbers("👩🏽‍🚀")) == len(numbers(WALES)) == 1


@given(st.text(), st.booleans())
def test_a_picture_never_draws_an_empty_box(name, bold):
    line = f"1. {isolated(str(quoted(name)))}: profile"
    for each in (line, *wrap(line, 30, 200, bold), name):
        # In every font, glyph 0 is the box.
        assert all(glyph.number for glyph in shaped(each, bold).glyphs)
        write(Image.new("RGB", (200, 50)), (0, 0), each, 30, "white", bold)
