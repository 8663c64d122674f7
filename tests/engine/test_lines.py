"""The k-in-a-row games, and their built-in players."""

from random import Random

import pytest

from engine import line_solver
from engine.game import Ending, IllegalMove, Result, Seat, perft
from engine.games import GAMES
from engine.impulses import Impulse
from engine.match import UNSEEN, Backdrop, Match
from engine.players import PLAYERS, players_for
from engine.players.cons import CONS

LINE, SQUARE, BLIND = GAMES["3on15line"], GAMES["4on7sq"], GAMES["blind"]


def after(game, moves, luck=0):
    return Match.begin(game, game.start(), Backdrop(luck=luck)).with_moves(moves.split())


def test_lines_and_move_counts():
    assert [len(GAMES[name].geometry.lines) for name in ("tictactoe", "3on15line", "4on7sq")] == [
        8,
        13,
        88,
    ]
    assert perft(LINE, LINE.start(), 4) == 15 * 14 * 13 * 12
    # After a mark come 48 marks or an offer, and after an offer its two answers.
    assert perft(SQUARE, SQUARE.start(), 2) == 49 * 49 + 2


def test_a_line_does_not_wrap_round_the_edge():
    assert after(SQUARE, "f7 a1 g7 b1 a6 c1 b6").outcome is None
    assert after(SQUARE, "a1 g1 b2 g2 c3 g3 d4").result_for(Seat.FIRST) == Result.WIN


def test_a_declined_offer_leaves_the_offerer_to_mark():
    match = after(SQUARE, "d4 draw decline")
    assert match.to_move == Seat.SECOND
    with pytest.raises(IllegalMove, match="can't offer"):
        match.with_moves(["draw"])
    assert after(SQUARE, "d4 draw accept").outcome.reason == Ending.AGREED


def test_bumping_reveals_one_mark_to_one_side_and_ends_the_turn():
    match = after(BLIND, "b2 a1 c3 b2")
    assert BLIND.write_position(match.seen_by(Seat.SECOND)) == ".../.x./o.. x b2"
    assert BLIND.write_position(match.seen_by(Seat.FIRST)) == "..x/.x./... x"
    assert [turn.move for _, turn in match.history(Seat.FIRST)] == ["b2", UNSEEN, "c3", UNSEEN]
    assert not match.seen_by(Seat.FIRST).trail


def test_after_an_opening_on_4_only_its_neighbours_hold_the_draw():
    position = after(LINE, "4").positions[-1]
    assert (line_solver.value(position), line_solver.best_moves(position)) == (
        Result.DRAW,
        ["3", "5"],
    )


def test_who_can_play_what():
    assert players_for(LINE) == ["perfect", "random", "teacher", "con"]
    assert players_for(BLIND) == ["random", "teacher"]
    assert players_for(GAMES["nim"]) == ["perfect", "random"]


@pytest.mark.parametrize(
    ("game", "moves", "replies"),
    [
        ("3on15line", "8", {"9"}),
        ("3on15line", "8 1 9 2", {"7", "10"}),
        ("3on15line", "8 1 6", {"7"}),
        ("tictactoe", "a1", {"b2"}),
        ("tictactoe", "a1 b2", {"c3"}),
        ("4on7sq", "", {"d4"}),
        ("4on7sq", "d4", {"c3", "c5", "e3", "e5"}),
        ("4on7sq", "d4 a1 e4 a7", {"c4", "f4"}),
        ("4on7sq", "d4 draw", {"decline"}),
    ],
)
def test_a_teacher_follows_its_rules(game, moves, replies):
    teacher, position = PLAYERS["teacher"](GAMES[game]), after(GAMES[game], moves).positions[-1]
    assert {teacher(position, Random(seed)).move for seed in range(30)} == replies


def test_impulses_come_as_often_as_two_coins_say():
    draws = [Backdrop(luck=luck).impulse(Seat.FIRST) for luck in range(6000)]
    shares = [draws.count(each) / len(draws) for each in Impulse]
    assert shares == pytest.approx([8 / 15, 4 / 15, 2 / 15, 1 / 15], abs=0.02)


@pytest.mark.parametrize(
    ("game", "house", "victims_moves"),
    [
        ("3on15line", Seat.FIRST, "9"),
        ("3on15line", Seat.SECOND, "8 12 13"),
        ("tictactoe", Seat.FIRST, "b2 a2"),
        ("tictactoe", Seat.SECOND, "b2 a3 b3"),
        ("4on7sq", Seat.SECOND, "d4 draw"),
    ],
)
def test_each_con_throws_the_game_only_on_its_impulse(game, house, victims_moves):
    game, con, results = GAMES[game], CONS[game, house], {True: set(), False: set()}
    for luck in range(25):
        rng, players = Random(luck), {house: PLAYERS["con"](game)}
        match = after(game, "", luck).played_on(players, rng)
        for move in victims_moves.split():
            match = match.with_moves([move]).played_on(players, rng)
        assert con.has_hooked(match.moves)
        match = match.played_on(players | {house.other: PLAYERS["teacher"](game)}, rng)
        results[match.backdrop.impulse(house) in con.throws_on].add(match.result_for(house))
    assert Result.LOSS in results[True] - {Result.WIN}
    assert results[False] == {Result.DRAW if game.draw_offers else Result.WIN}
