from collections import Counter

import pytest

from engine.game import BadPosition, Result, perft
from engine.games.tictactoe import TicTacToe
from engine.graph import graph_of
from engine.learners import new_learner
from engine.solver import solve

GAME = TicTacToe()


def test_perft():
    counts = [perft(GAME, GAME.start(), depth) for depth in range(1, 10)]
    assert counts == [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]


def test_5478_positions_765_up_to_symmetry_and_a_draw():
    nodes = graph_of(GAME).nodes
    assert len({twin for node in nodes for twin, _ in GAME.symmetries(node.position)}) == 5478
    assert len(nodes) == 765
    assert solve(GAME).value(GAME.start()) == Result.DRAW


def test_menace_has_304_boxes_with_8_4_2_and_1_beads_a_colour():
    boxes = [cup for cup in new_learner(GAME).describe() if cup.key.endswith("x")]
    assert len(boxes) == 304
    by_move = Counter((cup.depth + 1, *set(cup.beads.values())) for cup in boxes)
    assert by_move == {(1, 8): 1, (3, 4): 12, (5, 2): 108, (7, 1): 183}


def test_a_position_whose_marks_do_not_alternate():
    with pytest.raises(BadPosition, match="alternate"):
        GAME.read_position("xx./.../... o")
