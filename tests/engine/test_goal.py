import json
import pickle
from dataclasses import dataclass
from random import Random
from statistics import fmean

import pytest

from engine.evidence import Guess
from engine.exact import win_chance
from engine.fields import FileError
from engine.files import WRITERS, read_learner_file
from engine.game import SEATS, Outcome, Result, Seat, SmallGame
from engine.games.hexapawn import Hexapawn
from engine.games.tictactoe import TicTacToe
from engine.lab.opponents import OPPONENTS, Punisher
from engine.lab.run import Plan, Progress, Run
from engine.learner import dump_learner
from engine.learners import load_learner, new_learner
from engine.match import Match, Turn
from tests.support.games import SMALL_GAMES

TOP_ROW = ((0, 2), (1, 2), (2, 2))


@dataclass(frozen=True)
class Corners(TicTacToe):
    """Three marks round a corner win, and lines don't."""

    called: str = "corners"

    def outcome(self, position):
        for seat, mark in zip(SEATS, "xo", strict=True):
            for cells in ((0, 1, 3), (1, 2, 5), (3, 6, 7), (5, 7, 8)):
                if all(position.cells[cell] == mark for cell in cells):
                    return Outcome(seat)
        return None if "." in position.cells else Outcome(None)


class FirstCapture(Hexapawn):
    name = "first-capture"

    def moves(self, position):
        return [] if position.cells.count(".") > 3 else super().moves(position)

    def outcome(self, position):
        return None if self.moves(position) else Outcome(position.turn.other)


class RulesAlone(Corners):
    name = "rules-alone"
    steps, pieces = SmallGame.steps, SmallGame.pieces


def after(game, *games):
    """A learner that moved first in those games, and its last lesson."""
    learner = new_learner(game, "goal")
    for moves in games:
        match = Match.begin(learner.game, learner.game.start())
        for move in moves.split():
            match = match.after(Turn(match.to_move, move))
        lesson = learner.learn(match, Seat.FIRST)
    return learner, lesson


def trained(game, games, seed=0, **plan):
    run = Run(new_learner(game, "goal"), Plan(games, curve=False, **plan), Progress.seeded(seed))
    run.play()
    return run


def shared_cups(one, other):
    pairs = [(node, other.graph.by_key.get(node.key)) for node in one.graph.cups]
    return [(node, twin) for node, twin in pairs if twin and twin.has_cup]


@pytest.mark.parametrize(
    ("game", "changed"),
    [("nim", "lastwins"), ("tictactoe", Corners()), ("hexapawn", FirstCapture())],
)
def test_with_another_goal_a_new_learner_chooses_the_same(game, changed):
    one, other = new_learner(game, "goal"), new_learner(changed, "goal")
    cups = shared_cups(one, other)
    assert cups
    for node, _ in cups:
        assert one.choose(node.position, Random(1)) == other.choose(node.position, Random(1))
    # And so it would if it thought each cup out, which a new one is spared.
    assert not one._refill()
    assert not other._refill()


def test_a_game_that_ends_alike_under_two_goals_teaches_the_same_under_both():
    # The last mark makes both a line and a corner.
    moves = "a3 b1 a2 c1 c3 b2 b3"
    one, other = after("tictactoe", moves)[0], after(Corners(), moves)[0]
    assert one.theory == other.theory
    assert len(one.dump()["cups"]) > 100
    assert all(one.beads(node) == other.beads(twin) for node, twin in shared_cups(one, other))


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("game", [*SMALL_GAMES, RulesAlone()])
def test_in_its_first_game_it_is_exactly_as_good_as_random(game, first):
    learner = new_learner(game, "goal")
    random, start = OPPONENTS["random"](learner).beads, learner.graph.locate(learner.game.start())
    chances = [win_chance(each, random, start.node, first) for each in (learner.beads, random)]
    assert chances[0] == pytest.approx(chances[1])


def test_it_blocks_a_line_that_it_has_only_seen_turned():
    learner, lesson = after("tictactoe", "a3 a2 b3 b2 c3", "a3 a2 c3 b2 c1 c2")
    assert TOP_ROW in lesson.theory.new.shapes
    position = learner.game.read_position("..x/o.x/... o")
    assert {learner.choose(position, Random(seed)).move for seed in range(9)} == {"c1"}


def test_a_shape_seen_without_a_win_is_refuted():
    learner, lesson = after("hexapawn", "b1-b2 a3-a2 b2xc3")
    assert lesson.theory.held == Guess((((0, 2),),))
    learner, lesson = after("tictactoe", "a3 a2 b3 b2 c3", "a3 a2 c3 b2 c1 c2")
    assert lesson.theory.refuted.shapes == (((0, 2), (2, 2)),)
    for copy in (load_learner(dump_learner(learner)), pickle.loads(pickle.dumps(learner))):
        assert copy.theory.refuted == lesson.theory.refuted
        assert dump_learner(copy) == dump_learner(learner)


@pytest.mark.parametrize(
    ("game", "shapes", "no_move"),
    [
        ("nim", set(), Result.WIN),
        ("lastwins", set(), Result.LOSS),
        (Corners(), {((0, 1), (0, 2), (1, 2))}, Result.DRAW),
        (RulesAlone(), set(), None),
    ],
)
def test_it_finds_the_goal_if_the_game_lets_it(game, shapes, no_move):
    run = trained(game, 60)
    held = run.learner.theory.held
    assert (set(held.shapes), held.no_move) == (shapes, no_move)
    assert run.progress.curve[-1].win_chance > run.progress.curve[0].win_chance


@pytest.mark.parametrize(
    ("game", "plan", "losses", "games"),
    [("nim", {"seat": Seat.FIRST, "size": 20}, 1, 4), ("hexapawn", {}, 2.5, 20)],
)
def test_its_targets(game, plan, losses, games):
    mastered = [trained(game, 150, seed, **plan).progress.mastered_after for seed in range(30)]
    assert fmean(each.losses for each in mastered) <= losses
    assert fmean(each.games for each in mastered) <= games


def test_the_punisher_rereads_cups_that_changed_far_from_the_game():
    learner = new_learner("tictactoe", "goal")
    punisher, nodes = Punisher(learner), learner.graph.cups
    before = [punisher.beads(node) for node in nodes]
    path = [learner.graph.locate(learner.game.start()).node]
    while path[-1].children:
        path.append(path[-1].children[0])
    learner.study(path, [], 0)
    punisher.watch(path)
    fresh = Punisher(learner)
    assert [punisher.beads(node) for node in nodes] == [fresh.beads(n) for n in nodes] != before


def test_its_file_lists_every_cup_and_is_checked_against_its_memory():
    learner = trained("hexapawn", 5).learner
    file = json.loads(WRITERS["json"](learner))
    assert len(file["cups"]) == len(learner.graph.cups)

    def read(**changes):
        return read_learner_file("a.json", json.dumps(file | changes).encode())

    assert read(cups={}) == dump_learner(learner)
    assert read(refuted={"shapes": [[[7, 7]]]})["refuted"] == {"shapes": [], "no_move": None}
    with pytest.raises(FileError, match="refuted"):
        read(refuted={"no_move": 5})
    with pytest.raises(FileError, match=r"(?i)contradict"):
        read(cups={"bbb/.../www w": {"a1-a2": 9}})
