"""Files that are nearly what Matchbox reads."""

import pytest

from bot.learners.screens.books import why_skipped
from bot.views.errors import sentence
from engine.fields import FileError
from engine.files import holds_games, read_learner_file
from engine.games.checkers.pdn import Replayed
from tests.engine.test_checkers import read

TAGS = '[Event "Club night"]\n[Result "1-0"]\n\n'
ENGLISH = "1. 11-15 23-19 2. 8-11 1-0\n\n"
CUPS = "cup,move,beads,note\n4,1,7\n4,2,1,a total guess\n{}5,1,2\n5,2,9\n{}"


@pytest.mark.parametrize("tags", [TAGS, ""], ids=["tagged", "bare"])
@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("1. c3-b4 f6-e5 2. g3-h4 b6-a5 3. b4-c5 d6xb4 4. a3xc5 1-0", "squares have letters"),
        ("1.a3b4", "squares have letters"),
        ("1. cd4 fg5 2. d4:f6 0-2", "squares have letters"),
        ("1. 34-30 20-25 2. 40-34 15-20 2-0", "not English draughts: it has squares above 32"),
        ("1. 32-28 19-23 *", "not English draughts: it has squares above 32"),
        ('[FEN "W:W31-50:B1-20"] 1. 32-28 *', "squares above 32"),
        ('[FEN "B:W28,33,38,45:B1,12"] *', "squares above 32"),
        ('[FEN "W:Wa1,c3:Bh8"] *', "squares have letters"),
        ("1. 22-18 10-14 2. 27-22 5-10 1-0", "not English draughts: White moves first"),
        ("1. 22-19 11-15 *", "not English draughts: White moves first"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 Nf6 5. d3 1/2-1/2", "It is chess"),
        ("1.Nf3 {Réti} 1... d5 2.O-O *", "It is chess"),
        ('[FEN "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"] 1... Kd5 *', "It is chess"),
        ("1. 11-15 23-19 2. 8-41 *", "That move is not legal"),
    ],
)
def test_another_game_is_skipped_for_its_own_reason(tags, moves, reason):
    text = f"{tags}{moves}\n\n{tags}{ENGLISH}"
    assert holds_games("games.txt", f"{tags}{moves}".encode())
    other, english = read(text)
    assert reason in why_skipped(other)
    assert len(english.boards) == 4
    assert read(text * 40, 7) == read(text * 40)


def test_moves_in_an_unknown_notation_are_not_a_game_of_no_moves():
    [game] = read(f"{TAGS}1. P-K4 P-K4 2. Kt-KB3 1-0")
    assert "can't read its moves" in why_skipped(game)


def test_a_remark_about_chess_spoils_nothing():
    [game] = read(f"{TAGS}1. 11-15 {{as usual as 1. e4}} 23-19 2. 8-11 1-0")
    assert isinstance(game, Replayed)


@pytest.mark.parametrize(
    ("between", "after"),
    [
        ("", "Total,,19"),
        ("", "Total,6,19\n```"),
        (",Subtotal,8\n", "Grand total:,,19"),
        ("4 Total,,8\n", ",,19,Sum"),
        ("", "Summe,,=SUMME(C2:C5)"),
    ],
)
def test_totals_are_ignored(between, after):
    cups = read_learner_file("cups.csv", CUPS.format(between, after).encode())["cups"]
    assert cups == {"4": {"1": 7, "2": 1}, "5": {"1": 2, "2": 9}}


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("class.csv", "alias,name,challenge,games\nShy Owl,Ann,Coach,3", "not a table of beads"),
        ("rows.txt", '[{"cup": 5, "move": 1, "beads": 3}]', "not a learner file"),
        ("rows.jsonl", '{"cup": 5}\n{"cup": 4}\n', "one JSON object"),
        ("cups.xls", "<html><table><tr><td>cup", "document or a web page"),
        ("cups.fods", '<?xml version="1.0"?>', "document or a web page"),
        ("games.rtf", "{\\rtf1 1. 11-15 23-19}", "document or a web page"),
        ("games.pdf", "%PDF-1.4\n(1. 11-15 23-19) Tj", "document or a web page"),
        ("games.pdn", "PK\x03\x04 1. 11-15", "workbook or an archive"),
    ],
)
def test_another_programs_file_is_refused_as_what_it_is(name, text, reason):
    with pytest.raises(FileError) as refused:
        holds_games(name, text.encode()) or read_learner_file(name, text.encode())
    assert reason in sentence(refused.value)
