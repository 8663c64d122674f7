"""The rules of checkers, and PDN."""

import io
from contextlib import suppress
from random import Random

import pytest
from clatsop import Ruleset, Turn
from hypothesis import given
from hypothesis import strategies as st

from engine import textfile
from engine.game import BadPosition, Ending, IllegalMove, Result, Seat, perft
from engine.games import GAMES
from engine.games.checkers.bitboard import successors
from engine.games.checkers.pdn import Reader, Replayed, Skipped, write_game
from engine.match import Match
from tests.support.clatsop import key_of
from tests.support.shared import SHARED

GAME = GAMES["checkers"]
RING = "B:W14,15,22,23,K30:BK10,1"


def after(fen, moves=""):
    return Match.begin(GAME, GAME.read_position(fen)).with_moves(moves.split())


def read(text, piece=None):
    reader, piece = Reader(), piece or len(text) + 1
    found = [
        game for at in range(0, len(text), piece) for game in reader.feed(text[at : at + piece])
    ]
    return [*found, *reader.feed("", last=True)]


@pytest.mark.parametrize(
    ("fen", "counts"),
    [
        ("B:W21-32:B1-12.", [7, 49, 302, 1469, 7361, 36768, 179740]),
        (RING, [2, 4, 24, 96, 496, 1246, 6448]),
        ("B:W26,27,32:B22,K5", [1, 3, 9, 29, 123, 365, 1641]),
        ("B:W18,24,27,28,K10,K15:B12,16,20,K22,K25,K29", [5, 38, 178, 1378, 5836, 40745, 197933]),
        ("W:WK14,K19,21,30:BK10,K23,3,12", [2, 3, 8, 20, 95, 394, 2041]),
    ],
)
def test_perft(fen, counts):
    assert [perft(GAME, GAME.read_position(fen), depth) for depth in range(1, 8)] == counts


def test_successors_equal_clatsops_over_random_games():
    rules, rng = Ruleset.american(), Random(1)
    for _ in range(40):
        for position in Match.begin(GAME, GAME.start()).with_random_moves(200, rng).positions:
            board, turn = position.board, position.turn
            theirs = rules.successors(Turn.from_tuple(key_of(board, turn)))
            ours = (key_of(each, turn.other) for each in successors(board))
            assert sorted(ours) == sorted(each.as_tuple() for each in theirs)


def test_a_jump_is_named_by_its_ends_unless_that_is_ambiguous():
    assert GAME.moves(GAME.read_position("B:W14,22:B9")) == ["9x25"]
    ring = GAME.read_position(RING)
    assert GAME.moves(ring) == ["10x17x26x19x10", "10x19x26x17x10"]
    assert GAME.find_move(ring, "10 x 19 x 26 x 17 x 10") == "10x19x26x17x10"
    with pytest.raises(IllegalMove, match="whole path"):
        GAME.find_move(ring, "10x10")


@pytest.mark.parametrize("typed", ["11-15", "11 15", "11x15", "11–15.", "11 to 15"])
def test_typed_moves(typed):
    assert GAME.find_move(GAME.start(), typed) == "11-15"


@pytest.mark.parametrize(
    ("fen", "move", "cause"),
    [
        ("B:W21-32:B1-12", "22-18", "no piece on 22"),
        ("B:W21-32:B1-12", "11-18", "can't go to 18"),
        ("B:W21-32:B1-12", "11-40", "first=1, last=32"),
        ("B:W14,22:B9,1", "1-5", "must capture"),
        ("B:W14,22:B9,1", "9x18", "go on jumping"),
    ],
)
def test_an_illegal_move_names_its_cause(fen, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        GAME.play(position := GAME.read_position(fen), GAME.find_move(position, move))


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("B:W5:B5", "given twice"),
        ("B:W33:B1", "White's squares"),
        ("B:W2:B9", "would be a king"),
        ("W21:B1", "side to move"),
    ],
)
def test_a_bad_fen_names_its_cause(fen, cause):
    with pytest.raises(BadPosition, match=cause):
        GAME.read_position(fen)


def test_endings():
    assert after("W:W:B1").outcome.reason == Ending.ALL_CAPTURED
    assert after("B:W8,11:B4").outcome.reason == Ending.NO_MOVE
    shuffle = "1-5 32-28 5-1 28-32 "
    assert after("B:WK32:BK1", shuffle + "1-5 32-28 5-1").outcome is None
    assert after("B:WK32:BK1", shuffle * 2).outcome.reason == Ending.REPETITION


def test_forty_quiet_moves_each_draw_and_a_mans_move_resets_the_count():
    match, rng = after("B:WK32,K29:BK1,K4,12"), Random(1)
    assert not match.with_moves(["1-5", "32-28", "12-16"]).positions[-1].trail
    while not match.outcome:
        now = match.positions[-1]
        onward = {move: GAME.play(now, move) for move in GAME.moves(now)}
        calm = [
            m
            for m, p in onward.items()
            if p.trail and p.board not in p.trail and "x" not in "".join(GAME.moves(p))
        ]
        match = match.with_moves([rng.choice(calm)])
    assert (match.ply, match.outcome.reason) == (80, Ending.NO_PROGRESS)


PLAIN = '[Event "a"]\n[Result "1-0"]\n1. 11-15 22-18 2. 15x22 25x18 3. 8-11 1-0\n'


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("11-15", "11x15").replace("15x22", "15-22"),
        PLAIN.replace("2. ", "").replace("3. ", "3.\n"),
        PLAIN.replace("8-11 1-0", "8-11Black won in 1907"),
        PLAIN.replace(
            "22-18", "22-18! {not 23-19 (or [this]) 0-1} (2... 21-17 (9-13) 0-1) $4\n% 9-14\n"
        ),
        PLAIN.replace("11-15", "11-15*").replace("-18", "–18"),
        '[GameType "21,B,8,8,N1,0"]\n[White "O\'"Neil"" ]\n' + PLAIN,
        PLAIN.replace("8-11 1-0", "8-11 then 18-14 loses, and White leads the match 0-2"),
        PLAIN.replace("22-18", "22-18; best").replace("8-11 1-0", "8-111-0"),
        "Games 1-50\n\n1. 11-15 good 22-18 2. 15x22 25x18 3. 8-11 1 - 0",
        "1.11-15 22-18 2.15x22 25x18 3.8-11 2-0",
    ],
)
def test_pdn_as_it_is_really_written(text):
    assert read(text) == read(PLAIN)
    assert (len(read(text)[0].boards), read(text)[0].result) == (6, Result.WIN)


def test_a_draw_is_not_a_move_and_a_fen_alone_is_a_game():
    games = read(f'1. 11-15 1/2-1/2 [FEN "W:W21:B1"]\n[FEN "{RING}"]\n\n1. 9-13 22-18 1. 9-14 *')
    assert [type(each) for each in games] == [Replayed, Replayed, Skipped, Replayed]
    assert (games[0].result, games[1].first_to_move, len(games[1].boards)) == (
        Result.DRAW,
        Seat.SECOND,
        1,
    )


def test_a_later_move_decides_an_ambiguous_jump():
    fen = '[FEN "B:W6,7,14,15,K32:B2,K4"] 1. 2x18 '
    [left], [right], [unsure] = read(fen + "7-2"), read(fen + "6-1"), read(fen + "32-28")
    assert (len(left.boards), len(right.boards), len(unsure.boards)) == (3, 3, 1)
    assert left.boards[1] != right.boards[1]


def test_an_illegal_game_is_named_and_the_rest_are_used():
    games = read(PLAIN + PLAIN.replace("25x18", "24-20") + '[GameType "20"] 1. 32-28 *' + PLAIN)
    assert games[1] == Skipped(2, "2... 24-20", "That move is not legal.")
    assert ("GameType" in games[2].reason, games[3].number) == (True, 4)


@pytest.mark.parametrize("opener", "{(")
def test_what_is_never_closed_spoils_only_its_own_game(opener):
    games = read(f"1. 11-15 {opener} oops 22-18 1-0\n\n1. 9-13 22-18 0-1\n\n1. 9-14 {opener}")
    assert [type(each) for each in games] == [Skipped, Replayed, Skipped]
    assert "never closed" in games[0].reason


def test_a_latin_1_half_is_still_a_draw():
    text = "".join(textfile.pieces(io.BytesIO("1. 11-15 ½-½".encode("latin-1")), 4))
    assert read(text)[0].result == Result.DRAW


def test_the_size_of_the_pieces_makes_no_difference():
    text = (PLAIN.replace("22-18", "22-18 {" + "12-16 " * 300 + "}") + "% 1-5\n") * 30
    whole = read(text)
    assert len(whole) == 30
    assert all(read(text, piece) == whole for piece in (7, 333, 1001, 4096))


def test_written_games_read_back():
    for seed, fen in enumerate(["B:W21-32:B1-12", RING, "W:WK14,K19,21,30:BK10,K23,3,12"] * 5):
        match = after(fen).with_random_moves(300, Random(seed))
        [game] = read(write_game(match, {"Event": "test"}))
        assert list(game.boards) == [each.board for each in match.positions]
        assert game.result == match.result_for(Seat.FIRST)


@pytest.mark.long
@given(st.text('0123456789-x. []"{}()%*/\nFEN:BWK,', max_size=200) | st.text(max_size=60))
def test_any_text_is_read_as_pdn_or_as_a_fen(text):
    assert [each.number for each in read(text)] == list(range(1, len(read(text)) + 1))
    with suppress(BadPosition):
        position = GAME.read_position(text)
        assert GAME.read_position(GAME.write_position(position)) == position


def test_the_first_book_games_are_all_legal():
    if not (path := SHARED / "reference" / "acf-games.pdn").exists():
        pytest.skip("needs ../shared/reference/acf-games.pdn, which is not part of this repository")
    games = read(path.read_text()[:100_000].rpartition("[Event")[0], 4096)
    assert len(games) > 200
    assert all(isinstance(each, Replayed) and each.result is not None for each in games)
