import json
from random import Random

import numpy as np
import pytest

from engine.fields import FileError
from engine.files import read_learner_file
from engine.files.json_file import write_json
from engine.game import SEATS, Seat
from engine.games import GAMES
from engine.games.checkers.bitboard import jumpers, passed, successors
from engine.games.lines import ACCEPT, DECLINE, OFFER
from engine.lab.drill import Course, practise
from engine.learner import dump_learner
from engine.learners import load_learner, new_learner
from engine.learners.squares import regression
from engine.learners.squares.judge import BLANK, MAN, NAMES, judge_by, leads
from engine.learners.squares.learner import POSITIONS
from engine.learners.squares.search import WON, search
from engine.match import RESIGN, Backdrop, Level, Match

GAME = GAMES["checkers"]
WEIGHTS = tuple(Random(n).randint(-20, 20) / 100 for n in range(len(NAMES)))


def random_game(seed, plies=400):
    return Match.begin(GAME, GAME.start()).with_random_moves(plies, Random(seed))


def test_the_judge_is_the_pieces_plus_the_weighted_leads_for_either_side():
    judge = judge_by(WEIGHTS)
    for board in (each.board for seed in range(3) for each in random_game(seed).positions):
        extra = judge(*board) - judge_by(BLANK)(*board)
        assert extra == round(MAN * np.dot(WEIGHTS, leads(board)))
        assert judge(*passed(board)) == -judge(*board)


def minimax(board, depth, judge):
    moves, capturing = successors(board), jumpers(board)
    if depth <= 0 and not capturing:
        return judge(*board)
    left = depth if capturing and len(moves) == 1 else depth - 1
    return max((-minimax(after, left, judge) for after in moves), default=-WON)


@pytest.mark.parametrize("seed", range(8))
def test_its_short_cuts_give_the_score_of_a_full_search(seed, monkeypatch):
    monkeypatch.setattr("engine.learners.squares.search.DEEPEST", 4)
    moves, judge = successors(random_game(seed, 8).positions[-1].board), judge_by(WEIGHTS)
    found = search(moves, judge, 10**6)
    assert found.score == max(-minimax(after, 3, judge) for after in moves)
    assert found.score == -minimax(found.boards[0], 3, judge)


@pytest.mark.parametrize("level", [None, Level.NORMAL, Level.HARD])
def test_a_level_sets_the_positions_searched(level):
    match = Match.begin(GAME, GAME.start(), Backdrop(level=level))
    why = new_learner(GAME, "squares").player(match, Seat.FIRST)(match.start, Random(1)).why
    assert why.values["positions"] == POSITIONS[level or Level.NORMAL]
    assert match.with_moves(why.values["line"]).ply >= why.values["depth"]


def test_easy_tries_only_two_of_its_moves():
    match = Match.begin(GAME, GAME.start(), Backdrop(level=Level.EASY))
    why = new_learner(GAME, "squares").player(match, Seat.FIRST)(match.start, Random(1)).why
    assert (why.values["positions"], why.values["overlooked"]) == (2, 5)


@pytest.mark.parametrize(
    ("fen", "answer"),
    [("B:W30:B1,2,3", ACCEPT), ("B:W29,30,31:B2", DECLINE), ("B:W21-32:B1-12", DECLINE)],
)
def test_it_takes_a_draw_when_it_is_behind(fen, answer):
    offered = GAME.play(GAME.read_position(fen), OFFER)
    assert new_learner(GAME, "squares").choose(offered, Random(1)).move == answer


def test_a_declined_offer_changes_nothing_that_it_learns(monkeypatch):
    monkeypatch.setattr("engine.learners.squares.learner.BRANCHES", 2)
    plain, fits = random_game(1), []
    for match in (plain, plain.rewound(6).with_moves([OFFER, DECLINE, *plain.moves[6:]])):
        learner = new_learner(GAME, "squares")
        learner.learn(match, Seat.FIRST)
        learner.rehearse(match, Seat.FIRST)
        fits.append(learner.fit)
    assert fits[0] == fits[1] != regression.Fit()


def test_it_finishes_a_won_ending():
    learner = new_learner(GAME, "squares")
    match = Match.begin(GAME, GAME.read_position("B:WK29:BK14,K15,K19"))
    assert match.played_on(dict.fromkeys(SEATS, learner.choose), Random(1)).outcome.winner == 0


def test_fitting_a_game_at_a_time_is_one_ridge_regression():
    rng, fit, rows, worths, shares = Random(1), regression.Fit(), [], [], []
    for seed in range(4):
        new = [leads(each.board) for each in random_game(seed).positions]
        worths += [rng.uniform(-1, 1) for _ in new]
        fit = fit.including(map(regression.Example, new, worths[len(rows) :]))
        rows, shares = rows + new, [regression.KEPT * each for each in shares] + [1] * len(new)
    x = np.array(rows)
    weighted = x.T * shares
    exact = np.linalg.solve(
        weighted @ x + regression.PENALTY * np.eye(len(NAMES)), weighted @ worths
    )
    assert fit.weights == pytest.approx(exact, abs=1e-4)


def test_a_rehearsal_is_the_same_after_storing_and_counts_as_no_game(monkeypatch):
    monkeypatch.setattr("engine.learners.squares.learner.BRANCHES", 3)
    learner, match = new_learner(GAME, "squares"), random_game(1)
    learner.learn(match, Seat.FIRST)
    learned, copy = learner.fit, load_learner(json.loads(json.dumps(dump_learner(learner))))
    for each in (learner, copy):
        each.rehearse(match, Seat.FIRST)
    assert dump_learner(learner) == dump_learner(copy)
    assert learner.fit.weights != learned.weights
    assert (learner.record.games, learner.rehearsed) == (1, 3)
    assert learner.describe().changes == learner.describe().weights


def test_an_early_resignation_teaches_nothing():
    learner, match = new_learner(GAME, "squares"), random_game(1, 4).with_moves([RESIGN])
    assert learner.learn(match, Seat.FIRST) is None
    learner.rehearse(match, Seat.FIRST)
    assert dump_learner(learner) == dump_learner(learner.blank())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"weights": {"29": 0.1}}, "from 1 to 28"),
        ({"weights": {"5": 7}}, "weights"),
        ({"earlier": {"5": float("nan")}}, "earlier"),
        ({"evidence": [[1]]}, "30 rows"),
        ({"evidence": [[500] * n + [1] for n in range(30)]}, "no games could"),
    ],
)
def test_its_file_comes_back_whole_or_is_refused_with_a_cause(change, message):
    learner = new_learner(GAME, "squares")
    practise(learner, Course(1, "itself"), range(1), 1)
    assert read_learner_file("a.json", write_json(learner)) == dump_learner(learner)
    with pytest.raises(FileError, match=message):
        read_learner_file("a.json", json.dumps(dump_learner(learner) | change).encode())
