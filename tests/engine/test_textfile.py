import io

import pytest

from engine import textfile
from engine.files import read_learner_file
from engine.game import Result
from engine.games.checkers import pdn

GAMES = '[Event "Café"]\n' + "1. 11-15 23–19 ½-½\n" * 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_pieces_never_split_a_letter(encoding):
    assert "".join(textfile.pieces(io.BytesIO(GAMES.encode(encoding)), 5)) == GAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", [GAMES, "cup;move;beads\n" + "bbb/.w./w.w b;a3xb2;1\n" * 500 + "é"], ids=["pdn", "csv"]
)
def test_rows_of_signs_with_a_rare_accent(text, encoding):
    assert textfile.decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ['contact = "Zoë"\n', "cup,move,beads\n\x1b[1m4,1,9\x1b[0m,é\n", ""]
)
def test_a_few_bytes_are_not_taken_for_utf_16(text):
    assert textfile.decode(text.encode()) == text


@pytest.mark.parametrize(
    ("note", "code_page"),
    [
        ("красные бусины в стакане", "cp1251"),
        ("杯子里的红色珠子", "gbk"),
        ("コップの赤いビーズ、青", "cp932"),
        ("컵 안의 빨간 구슬", "cp949"),
        ("خرز أحمر في الكوب", "cp1256"),
        ("חרוזים אדומים בכוס", "cp1255"),
        ("ลูกปัดสีแดงในถ้วย", "cp874"),
        ("कप में लाल मोती 🔴", "utf-32"),
    ],
)
def test_cups_with_notes_in_any_script(note, code_page):
    rows = ("4,1,7", "4,2,1", "5,1,2", "5,2,9")
    text = "cup,move,beads,note\n" + "".join(f"{row},{note}\n" for row in rows)
    clean = read_learner_file("cups.csv", "\n".join(["cup,move,beads", *rows]).encode())
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert textfile.decode(text.encode(encoding)) == text
    for encoding in ("utf-8", code_page):
        assert read_learner_file("cups.csv", text.encode(encoding)) == clean


def test_games_pasted_together_from_two_encodings():
    data = GAMES.encode("utf-8") + GAMES.encode("cp1252")
    games = pdn.Reader().feed("".join(textfile.pieces(io.BytesIO(data), 5)), last=True)
    assert [(len(game.boards), game.result) for game in games] == [(3, Result.DRAW)] * 6
