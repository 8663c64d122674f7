"""The rules of the social games, and what they added to every game: seats, results and chance."""

from collections import Counter
from itertools import combinations
from math import factorial
from random import Random

import pytest

from benchmarks.social_counts import FINISHED, SEQUENCES, census, spelled
from engine.causes import LineCause, PlayCause
from engine.game import (
    SEATS,
    THREE_SEATS,
    BadPosition,
    Ending,
    IllegalMove,
    Outcome,
    Result,
    Seat,
    UnreadableMove,
    perft,
)
from engine.games import GAMES
from engine.games.social import SOCIAL_GAMES
from engine.games.social.boards import Grid
from engine.match import RESIGN, UNSEEN, Choice, Match, Turn

FIRST, SECOND, THIRD = THREE_SEATS
WIN, DRAW, LOSS = Result.WIN, Result.DRAW, Result.LOSS
SECRET_GAMES = ("volunteer", "shopping9", "dilemma")


def after(name, moves=""):
    return Match.begin(GAMES[name], GAMES[name].start()).with_moves(moves.split())


def always(move):
    return lambda position, rng: Choice(move)


def test_every_social_game_has_its_counts():
    assert [game.name for game in SOCIAL_GAMES] == list(SEQUENCES) == list(FINISHED)


@pytest.mark.parametrize("name", ["notakto3", "misere3", *SECRET_GAMES])
def test_a_small_game_has_the_reference_counts(name):
    assert census(GAMES[name]) == (SEQUENCES[name], FINISHED[name])


@pytest.mark.parametrize("name", ["wild3", "most3", "least3"])
def test_a_big_game_has_the_reference_counts_at_first(name):
    game = GAMES[name]
    assert census(game, 3)[0] == SEQUENCES[name][:3]
    assert perft(game, game.start(), 3) == SEQUENCES[name][2]


@pytest.mark.long
@pytest.mark.parametrize("name", ["most3", "least3"])
def test_every_full_board_is_scored_as_in_the_reference(name):
    finished = Counter()
    for xs in combinations(range(12), 4):
        for os in combinations(set(range(12)) - set(xs), 4):
            cells = "".join("x" if at in xs else "o" if at in os else "y" for at in range(12))
            # Each player can have marked their four squares in any order.
            finished[spelled(GAMES[name].outcome(Grid(cells)))] += factorial(4) ** 3
    assert finished == FINISHED[name]


@pytest.mark.parametrize(
    ("name", "moves", "results"),
    [
        ("notakto3", "a1 b2 c3", "WWL"),
        ("misere3", "a1 a2 b3 a3", "WLL"),
        ("wild3", "ya1 xb1 ya2 oc1 ya3", "LWL"),
        ("volunteer", "help shirk shirk", "DWW"),
        ("volunteer", "shirk shirk shirk", "LLL"),
        ("shopping9", "4 5 4", "WW"),
        ("shopping9", "4 5 5", "LW"),
        ("shopping9", "5 5 1", "LL"),
        ("dilemma", "help help 4", "WW"),
        ("dilemma", "help help 5", "LL"),
        ("dilemma", "shirk help 5", "WL"),
        ("dilemma", "shirk help 1", "WW"),
        ("dilemma", "shirk shirk 3", "LL"),
    ],
)
def test_each_seat_gets_its_own_result(name, moves, results):
    assert spelled(after(name, moves).outcome) == results


def test_an_outcome_names_a_winner_only_if_there_is_just_one():
    assert Outcome.of([LOSS, LOSS, WIN]).winner == THIRD
    assert Outcome.of([DRAW, WIN, DRAW]).winner == SECOND
    assert Outcome.of([WIN, WIN, LOSS]).winner is None
    assert [Outcome.of([LOSS, LOSS]).result_for(seat) for seat in SEATS] == [LOSS, LOSS]
    assert Outcome.of([LOSS, LOSS]) != Outcome.of([WIN, WIN])


def test_an_outcome_of_two_sides_needs_only_its_winner():
    assert [Outcome(SECOND).result_for(seat) for seat in SEATS] == [LOSS, WIN]
    assert [Outcome(None).result_for(seat) for seat in SEATS] == [DRAW, DRAW]


def test_a_game_has_its_own_seats():
    assert (Seat(2), Seat["CHANCE"], FIRST.other) == (THIRD, Seat.CHANCE, SECOND)
    assert GAMES["nim"].seats == GAMES["dilemma"].seats == SEATS
    assert GAMES["volunteer"].seats == GAMES["most3"].seats == THREE_SEATS


def test_chance_rolls_every_face_once_everyone_has_chosen():
    chosen = after("dilemma", "help shirk")
    assert (chosen.to_move, chosen.outcome) == (Seat.CHANCE, None)
    rolls = [chosen.played_on({}, Random(seed)).turns[-1] for seed in range(60)]
    assert set(rolls) == {Turn(Seat.CHANCE, face) for face in "123456"}


def test_chance_waits_for_a_person_and_nobody_rolls_for_it():
    assert after("dilemma").played_on({FIRST: always("help")}, Random(1)).moves == ("help",)
    with pytest.raises(IllegalMove):
        after("shopping9", "4 5").after(Turn(FIRST, "1"))


@pytest.mark.parametrize("game", SOCIAL_GAMES, ids=lambda game: game.name)
def test_whoever_resigns_loses_and_everyone_else_wins(game):
    for quitter in game.seats:
        match = after(game.name).after(Turn(quitter, RESIGN))
        assert match.outcome.reason == Ending.RESIGNED
        for seat in game.seats:
            assert match.result_for(seat) == (LOSS if seat == quitter else WIN)
            assert match.resigned_by(seat) == (seat == quitter)


def test_a_choice_is_seen_only_by_its_maker_until_the_end():
    match = after("volunteer", "help shirk")
    views = [("help", UNSEEN), (UNSEEN, "shirk"), (UNSEEN, UNSEEN)]
    assert [match.seen_by(seat) for seat in THREE_SEATS] == views
    assert "help" not in repr(list(match.history(SECOND)))
    assert match.with_moves(["help"]).seen_by(THIRD) == ("help", "shirk", "help")


def test_choices_stay_secret_while_the_die_is_in_the_air():
    assert after("shopping9", "4 5").seen_by(FIRST) == ("4", UNSEEN)


def test_a_player_is_handed_only_what_its_seat_can_see():
    handed = []

    def nosy(position, rng):
        handed.append(position)
        return Choice("help")

    after("volunteer").played_on(dict.fromkeys(THREE_SEATS, nosy), Random(1))
    assert handed == [(), (UNSEEN,), (UNSEEN, UNSEEN)]


@pytest.mark.parametrize(
    ("name", "typed", "move"),
    [
        ("notakto3", " B2 ", "b2"),
        ("misere3", "2 b", "b2"),
        ("most3", "c4.", "c4"),
        ("wild3", "X b2", "xb2"),
        ("wild3", "b2 y", "yb2"),
        ("volunteer", "Help!", "help"),
        ("dilemma", "SHIRK", "shirk"),
        ("shopping9", "Bid 4", "4"),
    ],
)
def test_a_move_can_be_typed_loosely(name, typed, move):
    assert GAMES[name].read_move(typed) == move


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("notakto3", ""),
        ("most3", "b22"),
        ("wild3", "b2"),
        ("wild3", "zb2"),
        ("volunteer", "4"),
        ("dilemma", "helps"),
        ("shopping9", "0"),
        ("shopping9", "10"),
        ("shopping9", UNSEEN),
    ],
)
def test_other_text_is_no_move(name, typed):
    with pytest.raises(UnreadableMove):
        GAMES[name].read_move(typed)


@pytest.mark.parametrize(
    ("name", "moves", "cause"),
    [
        ("notakto3", "a4", PlayCause.OFF_THE_BOARD),
        ("most3", "b2 b2", PlayCause.SQUARE_TAKEN),
        ("wild3", "xb2 ob2", PlayCause.SQUARE_TAKEN),
        ("wild3", "b2", LineCause.NOT_A_MARK_AND_SQUARE),
        ("misere3", "a1 a2 a3 b1", PlayCause.GAME_OVER),
        ("dilemma", "help 4", PlayCause.MOVE_NOT_ALLOWED),
    ],
)
def test_an_illegal_move_is_refused_for_its_reason(name, moves, cause):
    with pytest.raises(IllegalMove) as refused:
        after(name, moves)
    assert refused.value.cause == cause


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("notakto3", "o../.../..."),
        ("wild3", ".../..."),
        ("most3", "xx./.../.../..."),
        ("least3", "y../.../.../..."),
        ("misere3", "xxx/xxx/xxx"),
        ("wild3", "xxx/ooo/..."),
        ("volunteer", "help help help help"),
        ("dilemma", "4"),
    ],
)
def test_a_position_that_no_game_reaches_is_refused(name, text):
    with pytest.raises(BadPosition):
        GAMES[name].read_position(text)
