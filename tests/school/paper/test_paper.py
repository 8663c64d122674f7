"""The printable sheets."""

import re
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from bot.chat.request import Request, Typed
from bot.cli.root import app
from bot.i18n import current_language, reading_in
from bot.school.paper.rules.real_cups import read_counts
from bot.school.paper.rules.worksheet import example
from bot.school.paper.screens.sheets import SIZES, _drawn, draw_sheets, kit, worksheet
from bot.school.paper.screens.sheets.page import BODY, HEIGHT, WIDTH, Page, _largest_body
from bot.views.pictures.lettering import width_of
from bot.views.pictures.typefaces import USUAL_BOLD
from engine.game import Result
from engine.games import GAMES
from tests.school.rooms import open_room
from tests.school.test_manual import MANUAL


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def written_by(draw):
    """The left, the baseline and the words of each text."""
    draw(Page(pdf := Mock()))
    return [call.args for call in pdf.drawString.call_args_list]


def words_of(draw):
    return " ".join(words for _, _, words in written_by(draw))


@pytest.mark.long
@pytest.mark.parametrize("draw", [*kit.PAGES, worksheet.questions, worksheet.key])
def test_every_page_fits_both_sizes_of_paper(draw):
    assert all(width - WIDTH >= 24 and height - HEIGHT >= 24 for width, height in SIZES.values())
    assert max(baseline for _, baseline, _ in written_by(draw)) <= HEIGHT


@pytest.mark.long
@pytest.mark.parametrize("draw", [*kit.PAGES, worksheet.questions, worksheet.key])
def test_longer_words_shrink_to_fit_and_english_need_not(draw, pseudo):
    assert _largest_body(draw) == BODY
    with reading_in(pseudo):
        draw(Page(pdf := Mock(), _largest_body(draw)))
    written = zip(pdf.setFont.call_args_list, pdf.drawString.call_args_list, strict=True)
    for font, text in written:
        (name, size), (left, baseline, words) = font.args, text.args
        assert baseline <= HEIGHT
        assert left + width_of(words, size, name == USUAL_BOLD) <= WIDTH + 0.5, words


def test_only_the_key_has_the_answers():
    questions, key = words_of(worksheet.questions), words_of(worksheet.key)
    for answer in ("L W L W W W L W W W W W W W L W", "2, 5, 11.", "Take 1 6 4 5"):
        assert (answer in key, answer in questions) == (True, False)


def test_the_questions_name_every_draw_of_their_examples():
    draws = [example("nim", "cups", each).lesson.changes for each in (Result.WIN, Result.LOSS)]
    named = re.findall(r"“take (\d)” from cup (\d)", words_of(worksheet.questions))
    assert named == [(each.move, each.cup) for changes in draws for each in changes]


def test_every_box_is_printed_once():
    printed = re.findall(r"Box (\d+)", " ".join(map(words_of, kit.PAGES)))
    assert list(map(int, printed)) == list(range(1, 20))


def test_the_first_lesson_needs_only_what_is_printed_for_it():
    assert "Hexapawn" not in words_of(worksheet.questions)
    labels = words_of(kit.cup_labels)
    game = GAMES["nim"]
    largest = max(game.play(game.start(), move).pieces for move in game.moves(game.start()))
    assert list(map(int, re.findall(r"Cup (\d+)", labels))) == list(range(2, largest + 1))
    needs = re.search(r"(\d+ cups), (\d+ beads in \d+ colours)", labels).groups()
    assert all(each in MANUAL for each in needs)


def test_the_record_sheets_example_can_be_typed():
    reading = read_counts(re.search(r"/counts (\d[\d :;]+)", words_of(kit.record_sheet))[1])
    assert (len(reading.counts), reading.errors) == (4, [])


def uncached(with_key):
    return _drawn.__wrapped__("a4", with_key, current_language())


def as_asked(size, with_key):
    return size, with_key


async def test_anyone_but_a_student_gets_the_key_and_in_private(chat, monkeypatch):
    monkeypatch.setattr("bot.school.paper.screens.sheets.draw_sheets", as_asked)
    room = await open_room(chat)
    [student] = await room.students(1)
    assert (await student.say("/class paper US Letter")).file.data == ("letter", False)
    for person in (room.teacher, chat.person("Mr Noclass")):
        sent = (
            await chat.conversation.answer(Request(person.sender, Typed("/class paper")))
        ).screen
        assert (sent.attachment.data, sent.secret) == (("a4", True), True)


def test_the_key_is_a_last_page_of_its_own(monkeypatch):
    monkeypatch.setattr("bot.school.paper.screens.sheets.page.bind", lambda pages, size: pages)
    assert uncached(True) == [*uncached(False), worksheet.key]


def test_the_command_line_writes_them(tmp_path):
    options = ("--no-key", "--size", "Letter")
    CliRunner().invoke(app, ["paper", str(file := tmp_path / "a.pdf"), *options])
    assert pages_in(pdf := file.read_bytes()) == 5
    assert round(float(re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", pdf)[1])) == 612


@pytest.mark.long
def test_every_font_is_embedded_and_the_same_sheets_are_the_same_file():
    pdf = draw_sheets("a4", True)
    assert set(re.findall(rb"/BaseFont /(?:\w+\+)?([\w-]+)", pdf)) == {
        b"DejaVuSans",
        b"DejaVuSans-Bold",
    }
    assert pdf.count(b"/FontFile2") == pdf.count(b"/BaseFont")
    assert uncached(True) == pdf


def test_the_command_line_overwrites_nothing_but_a_pdf(tmp_path):
    refused = CliRunner().invoke(app, ["paper", str(tmp_path / "matchbox.db")])
    assert (refused.exit_code, "ends in .pdf" in refused.output) == (2, True)
