import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.experiments.backward import train_until
from engine.fields import FileError
from engine.files import read_learner_file, write_json
from engine.game import BadPosition, Ending, IllegalMove, Seat, perft
from engine.games import GAMES, morris
from engine.games.churrpurr import State
from engine.lab.drill import match
from engine.learner import dump_learner
from engine.learners.backward.learner import Backward
from engine.learners.backward.stages import STAGES, Stage
from engine.learners.backward.turns import Sides, features, folded, turns
from engine.match import Match
from engine.players import PLAYERS

GAME = GAMES["churrpurr"]
START = "0" * 24 + "A19999mNN"


def state(white, black, in_hand=(0, 0), turn=Seat.FIRST):
    men = (sum(1 << morris.NUMBERS[name] for name in each.split()) for each in (white, black))
    return State(tuple(men), in_hand, turn)


@pytest.mark.long
@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (START, [24, 552, 12_144, 255_024]),
        ("010122210002212210201110B10088sNN", [9, 53, 416, 2372, 18552]),
        ("000020222011100000002000B10035sNN", [4, 33, 217, 1747, 11079]),
        ("002000000022000210202011B20036sNN", [13, 27, 307, 1371, 13019]),
        ("020212020211220011211012B20089sNN", [11, 28, 287, 1073, 8863]),
    ],
)
def test_perft(text, counts):
    position = GAME.read_position(text)
    assert [perft(GAME, position, depth) for depth in range(1, len(counts) + 1)] == counts


def test_the_board_has_16_lines_32_edges_and_16_symmetries():
    assert (len(set(morris.LINES)), len(set(morris.EDGES)), len(set(morris.symmetries()))) == (
        16,
        32,
        16,
    )
    assert (morris.NAMES[0], morris.NAMES[1], morris.NAMES[16]) == ("c3", "c4", "a1")
    assert GAME.write_position(GAME.start()) == START


@given(st.integers(0, 10**6), st.integers(0, 120))
def test_the_state_string_round_trips(seed, moves):
    position = Match.begin(GAME, GAME.start()).with_random_moves(moves, Random(seed)).positions[-1]
    text = GAME.write_position(position)
    assert (len(text), GAME.read_position(text), GAME.read_position(text.swapcase())) == (
        33,
        position,
        position,
    )


@given(st.from_regex(r"[012]{24}[AB][12]\d{4}[mrs](NN|WL|LW)", fullmatch=True), st.booleans())
def test_any_state_string_is_refused_or_written_back_the_same(text, counted):
    if counted:
        live = (min(text[:24].count(mark), 9) for mark in "12")
        text = "{}B{}00{}{}{}".format(text[:24], text[25], *live, text[30:])
    try:
        written = GAME.write_position(GAME.read_position(text))
    except BadPosition as error:
        written = text if "field is wrong" in str(error) else None
    assert written == text


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("3" + START[1:], "points"),
        ("0" * 24 + "B19999mNN", "stage"),
        ("0" * 24 + "A39999mNN", "player to act"),
        ("0" * 24 + "A29999mNN", "men in hand"),
        ("1" + START[1:], "live men"),
        ("0" * 24 + "A19999sNN", "next action"),
        ("000020222011100000002000B10035mNN", "next action"),
        ("000020200000000001010012B10033rNN", "next action"),
        ("0" * 24 + "A19999mWL", "result"),
        ("110000000000000022200000B10023sNN", "result"),
    ],
)
def test_a_state_that_contradicts_itself_names_the_field(text, field):
    with pytest.raises(BadPosition, match=f"“{field}”"):
        GAME.read_position(text)


def test_two_lines_at_once_remove_one_man_and_never_one_in_a_line():
    position = GAME.play(state("a4 a7 d1 g1", "b2 b4 b6 e5", (3, 3)), "a1")
    assert GAME.moves(position) == ["xe5"]
    with pytest.raises(IllegalMove, match="in a line"):
        GAME.play(position, GAME.find_move(position, "b2"))
    assert GAME.turn(GAME.play(position, GAME.find_move(position, "Remove E5"))) == Seat.SECOND


def test_both_passes():
    assert GAME.turn(GAME.play(state("a4 a7 d1", "b2 b4 b6"), "d1-a1")) == Seat.SECOND
    blocked = state("a1 a4 a7", "d1 b4 d7")
    assert (GAME.moves(blocked), GAME.outcome(blocked)) == (["pass"], None)


def test_draws_and_a_win():
    shuffle = ["a1-d1", "g7-d7", "d1-a1", "d7-g7"]
    begun = Match.begin(GAME, state("a1 c3 e5", "g7 b2 f6"))
    assert begun.with_moves((shuffle * 2)[:-1]).outcome is None
    assert begun.with_moves(shuffle * 2).outcome.reason == Ending.REPETITION
    ends = [begun.with_random_moves(500, Random(seed)) for seed in range(20)]
    assert {each.ply for each in ends if each.outcome.reason == Ending.NO_PROGRESS} == {100}
    won = Match.begin(GAME, state("a4 a7 d1", "b2 c5 g7")).with_moves(["d1-a1", "xg7"])
    assert GAME.write_position(won.positions[-1]).endswith("B20032sWL")


def test_the_blocker_makes_a_line_or_else_blocks_one():
    blocker = PLAYERS["blocker"](GAME)
    for position, move in [
        (state("a4 a7", "d1 g4", (7, 7)), "a1"),
        (state("a7 d2", "b2 b4", (7, 7)), "b6"),
    ]:
        assert {blocker(position, Random(seed)).move for seed in range(9)} == {move}


def whole_turns(position):
    """By the rules alone."""
    for move in GAME.moves(position):
        after = GAME.play(position, move)
        yield from whole_turns(after) if after.removing else [after]


def wins_within(position, own_turns):
    def is_won(after):
        if after.winner is not None or own_turns == 1:
            return after.winner == position.turn
        return all(
            each.winner is None and wins_within(each, own_turns - 1) for each in whole_turns(after)
        )

    return any(map(is_won, whole_turns(position)))


def test_every_win_within_two_turns_is_found_and_played():
    learner, rng, found = Backward(GAME), Random(1), []
    for number in range(90):
        position = (Stage(8, 3), Stage(4, 3), Stage(7, 4))[number % 3].deal(Seat(number % 2), rng)
        assert {after for _, after in turns(Sides.of(position))} == set(
            map(Sides.of, whole_turns(position))
        )
        is_win = wins_within(position, 2)
        assert (learner.choose(position, rng).why.score == 1) == is_win
        if is_win:
            found.append(wins_within(position, 1))
            players = {position.turn: learner.choose, position.turn.other: PLAYERS["blocker"](GAME)}
            played = Match.begin(GAME, position).played_on(players, rng)
            assert (played.outcome.winner, played.ply <= 6) == (position.turn, True)
    assert set(found) == {True, False}


def test_symmetric_positions_look_the_same_and_are_remembered_once():
    twins = [Sides.of(each) for each, _ in GAME.symmetries(Stage(7, 5).deal(Seat.FIRST, Random(1)))]
    assert (len(set(twins)), len(set(map(folded, twins))), len(set(map(features, twins)))) == (
        16,
        1,
        1,
    )


@pytest.mark.long
def test_it_works_back_to_the_empty_board_and_then_beats_the_blocker():
    learner = train_until(Backward(GAME), 3000, "1")
    assert learner.mastered == sorted(learner.mastered)
    assert len(learner.mastered) == len(STAGES)
    assert match(learner, "blocker", range(20), 1).score >= 0.9
    assert match(Backward(GAME), "blocker", range(20), 1).score <= 0.1
    assert read_learner_file("a.json", write_json(learner)) == dump_learner(learner)
    with pytest.raises(FileError, match="weights"):
        read_learner_file(
            "a.json", json.dumps(dump_learner(learner) | {"weights": {"luck": 1}}).encode()
        )
