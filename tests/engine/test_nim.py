from random import Random

import pytest

from engine.game import SEATS, BadPosition, IllegalMove, Result, UnreadableMove, perft
from engine.games.nim import Nim, Pile
from engine.players import perfect_player
from engine.solver import solve

NIM = Nim()
WINNING_TAKE = {2: 1, 4: 1, 5: 2, 6: 3} | {p: p - 7 for p in range(8, 15)}
WINNING_TAKE |= {p: p - 15 for p in range(16, 21)}


@pytest.mark.parametrize(("game", "lost"), [(NIM, [1, 3, 7, 15]), (Nim(True), [2, 5, 11])])
def test_the_losing_piles(game, lost):
    assert [p for p in range(1, 21) if solve(game).value(Pile(p)) == Result.LOSS] == lost


@pytest.mark.parametrize("pile", range(2, 21))
@pytest.mark.parametrize("seat", SEATS)
def test_the_perfect_player_wins_if_it_can_and_else_tries_everything(pile, seat):
    rng, player = Random(pile), perfect_player(NIM)
    takes = {int(player(Pile(pile, seat), rng).move) for _ in range(200)}
    assert takes == ({WINNING_TAKE[pile]} if pile in WINNING_TAKE else {*range(1, pile // 2 + 1)})


@pytest.mark.parametrize("seat", SEATS)
def test_the_last_piece_must_be_taken_and_loses(seat):
    assert NIM.moves(Pile(1, seat)) == ("1",)
    assert NIM.outcome(NIM.play(Pile(1, seat), "1")).winner == seat.other


def test_the_starting_range():
    assert [start.pieces for start in NIM.starts()] == list(range(10, 21))
    for pile in (0, 9, 21):
        with pytest.raises(BadPosition, match="10 to 20"):
            NIM.start(pile)


@pytest.mark.parametrize("text", ["3", "take 3", " TAKE  3 ", "take3", "three", "３", "03", "3."])
def test_typed_takes(text):
    assert NIM.read_move(text) == "3"


@pytest.mark.parametrize("text", ["", "lots", "2.5", "1 2", "½", "9" * 5000])
def test_takes_that_are_not_whole_numbers(text):
    with pytest.raises(UnreadableMove):
        NIM.read_move(text)


@pytest.mark.parametrize(
    ("pile", "take", "cause"),
    [(9, "0", "at least 1"), (9, "-1", "at least 1"), (9, "5", "half of 9"), (1, "2", "Only 1")],
)
def test_takes_that_are_too_small_or_large(pile, take, cause):
    with pytest.raises(IllegalMove, match=cause):
        NIM.play(Pile(pile), NIM.read_move(take))


def test_perft():
    assert [perft(NIM, Pile(10), depth) for depth in (0, 1, 2, 10, 11)] == [1, 5, 16, 1, 0]
