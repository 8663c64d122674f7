import pytest

from engine.game import Ending, IllegalMove, Outcome, Result, Seat, perft
from engine.games.hexapawn import Hexapawn
from engine.learners import new_learner
from engine.solver import solve

GAME = Hexapawn()


def every_position():
    found = [GAME.start()]
    for position in found:
        found += {GAME.play(position, move) for move in GAME.moves(position)} - set(found)
    return found


def test_perft():
    assert [perft(GAME, GAME.start(), d) for d in range(1, 9)] == [3, 10, 28, 56, 70, 64, 20, 0]


def test_135_positions_and_a_win_for_the_second_player():
    assert len(every_position()) == 135
    assert solve(GAME).value(GAME.start()) == Result.LOSS


def test_the_second_player_faces_37_positions_with_19_cups_and_45_beads():
    assert sum(p.turn == Seat.SECOND and bool(GAME.moves(p)) for p in every_position()) == 37
    cups = [cup for cup in new_learner(GAME).describe() if cup.key.endswith("b")]
    assert (len(cups), sum(sum(cup.beads.values()) for cup in cups)) == (19, 45)


def test_four_of_the_second_players_positions_hold_only_losing_moves():
    facing = [p for p in every_position() if p.turn == Seat.SECOND and GAME.moves(p)]
    assert sum(solve(GAME).value(position) == Result.LOSS for position in facing) == 4


def test_a_board_and_its_mirror_image_get_the_same_verdict_and_mirrored_moves():
    solution = solve(GAME)
    for position in every_position():
        _, (mirror, carry) = GAME.symmetries(position)
        assert solution.value(mirror) == solution.value(position)
        assert set(solution.best_moves(mirror)) == set(map(carry, solution.best_moves(position)))
        assert solution.graph.locate(mirror).node is solution.graph.locate(position).node


@pytest.mark.parametrize(
    ("position", "outcome"),
    [
        ("wb./.../... b", Outcome(Seat.FIRST, Ending.FAR_ROW)),
        (".../.b./... w", Outcome(Seat.SECOND, Ending.ALL_CAPTURED)),
        (".b./.w./... b", Outcome(Seat.FIRST, Ending.NO_MOVE)),
    ],
)
def test_the_three_endings(position, outcome):
    assert GAME.outcome(GAME.read_position(position)) == outcome


@pytest.mark.parametrize("text", ["A1-A2", "a1a2", "a1 a2", "a1 – a2", "a1 to a2", "a1xa2"])
def test_typed_steps(text):
    assert GAME.read_move(text) == "a1-a2"


@pytest.mark.parametrize("text", ["a1 x b2", "A1XB2", "a1b2", "a1×b2", "a1-b2"])
def test_typed_captures(text):
    assert GAME.read_move(text) == "a1xb2"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("a1-a2", "blocked"),
        ("a1xb2", "nothing to capture"),
        ("b3-b2", "no pawn on b3"),
        ("b1-b3", "one square forward"),
        ("d1-d2", "first=a1, last=c3"),
    ],
)
def test_illegal_moves_name_their_cause(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        GAME.play(GAME.read_position(".bb/b../www w"), move)
