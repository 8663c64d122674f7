"""Samuel's terms, his search and his three learners."""

import json
from random import Random

import pytest

from engine.fields import FileError
from engine.files import read_learner_file, write_json
from engine.game import Result, Seat
from engine.games import GAMES
from engine.games.checkers.bitboard import START, passed, successors
from engine.games.checkers.pdn import write_game
from engine.jobs import finish
from engine.lab.drill import Course, practise
from engine.learner import dump_learner
from engine.learners import new_learner
from engine.learners.samuel import book, polynomial, rote, tables
from engine.learners.samuel.player import FULL, TEST
from engine.learners.samuel.polynomial import Alpha, Method, Polynomial
from engine.learners.samuel.search import Effort, goes_deeper, piece_advantage, search
from engine.learners.samuel.terms import NAMES, Terms, leads, measure
from engine.match import Match

GAME = GAMES["checkers"]


def board(fen):
    return GAME.read_position(fen).board


# Black is the mover, and White the waiter.
BY_HAND = [
    ("ADV", "B:W10,14,15,22,30:B1", 2),
    ("APEX", "B:W30:B7", -1),
    ("APEX", "B:W26:B7", 0),
    ("BACK", "B:W30,32:B1", 1),
    ("BACK", "B:W30,32:BK1", 0),
    ("CENT", "B:W14,23,K19,21:B1", 2),
    ("CNTR", "B:W32:B6,23", 2),
    ("CORN", "B:WK18,K19:BK9", 1),
    ("CORN", "B:WK18:BK9", 0),
    ("CRAMP", "B:W20,24:B8,11,12,16", 2),
    ("CRAMP", "B:W20:B8,11,12,16", 0),
    ("DENY", "B:W18:B10", 2),
    ("DENY", "B:W18:B7,10,2,3", 1),
    ("DIA", "B:W15,18,20,32:B1", 3),
    ("DIAV", "B:W15,20,30,29:B1", 3),
    ("DYKE", "B:W19,24,28,22,25:B1", 1),
    ("EXCH", "B:W19:B10,6,1", 1),
    ("EXCH", "B:W19:B11,7,2", 1),
    ("EXCH", "B:W22:B14,9", 0),
    ("EXCH", "B:W22,25:B14,10", 1),
    ("EXPOS", "B:W18,29:B1", 1),
    ("FORK", "B:W18,19:B10", 1),
    ("FORK", "B:W18,19,22:B10", 0),
    ("GAP", "B:W19,28:B1", 2),
    ("GUARD", "B:W26,30,31:B1", 1),
    ("GUARD", "B:W26,30:B1", 0),
    ("HOLE", "B:W18,19,26:B1", 1),
    ("KCENT", "B:WK14,K32,23:B1", 1),
    ("MOB", "B:W21-32:B1-12", 4),
    ("MOB", "B:W32:BK14", 4),
    ("MOBIL", "B:W18:B10,1", 2),
    ("MOVE", "B:W21:B1", 1),
    ("MOVE", "B:W25:B1", 0),
    ("NODE", "B:W18,23,21:B1", 2),
    ("OREO", "B:W26,30,31:B1", 1),
    ("OREO", "B:W26,30,31,K18:B1", 0),
    ("POLE", "B:W18,K20,24,27:B1", 1),
    ("RECAP", "B:W22,25:B14,10", 1),
    ("THRET", "B:W18:B10", 2),
]


@pytest.mark.parametrize(("term", "fen", "value"), BY_HAND)
def test_each_term_on_a_hand_built_position(term, fen, value):
    assert getattr(measure(board(fen)), term) == value


def test_there_are_38_terms_and_each_basic_one_is_checked():
    assert (len(set(NAMES)), {each[0] for each in BY_HAND}) == (38, set(Terms._fields))


@pytest.mark.parametrize(
    ("fen", "mover_has", "waiter_has"),
    [
        # More moves, all of them safe, and a man in the centre.
        ("B:W29:B10", {"DDEMO", "MODE2", "MOC1"}, {"DDMM", "MODE4", "MOC4"}),
        # As many moves, but more of them lose a man.
        ("B:W21,17:B10", {"DEMMO", "MODE3", "MOC2"}, set()),
        ("B:W29:B1", {"DDEMO", "MODE2", "MOC3"}, {"DDMM", "MODE4", "MOC4"}),
    ],
)
def test_the_connective_terms(fen, mover_has, waiter_has):
    lead = dict(zip(NAMES, leads(board(fen)), strict=True))
    assert mover_has <= {name for name in NAMES[26:] if lead[name] > 0}
    assert waiter_has <= {name for name in NAMES[26:] if lead[name] < 0}


def test_connectives_follow_their_pairs_and_leads_are_opposite_for_the_two_sides():
    pairs = {("DENY", "MOB"): 26, ("MOBIL", "DENY"): 30, ("CENT", "MOBIL"): 34}
    rng, met = Random(1), set()
    for _ in range(10):
        for position in Match.begin(GAME, GAME.start()).with_random_moves(60, rng).positions:
            lead, other = leads(position.board), leads(passed(position.board))
            assert all(a == -b for n, a, b in zip(NAMES, lead, other, strict=True) if n != "MOVE")
            for names, at in pairs.items():
                one, two = (lead[NAMES.index(name)] > 0 for name in names)
                holds = at + [(1, 1), (1, 0), (0, 1), (0, 0)].index((one, two))
                assert [n for n in range(at, at + 4) if lead[n] > 0] in ([holds], [])
                met |= {holds} if lead[holds] > 0 else set()
    assert met == set(range(26, 38))


@pytest.mark.parametrize(
    ("fen", "captured", "deepest"),
    [
        ("B:W29:B1", False, 2),
        ("B:W29:B1", True, 3),
        ("B:W22,25:B14,10", False, 4),
        ("B:W18:B14,K1,K2,K3", False, 10),
        ("B:W18:B14", False, 19),
    ],
)
def test_the_search_goes_deeper_by_samuels_table(fen, captured, deepest):
    deeper = [ply for ply in range(1, 22) if goes_deeper(board(fen), ply - 3, captured)]
    assert deeper == list(range(1, deepest + 1))


def test_alpha_beta_gives_the_minimax_value():
    def minimax(now, ply, captured):
        onward = successors(now)
        if not onward:
            return -100 * 0.999**ply
        if not goes_deeper(now, ply - 3, captured, trades=False):
            return piece_advantage(now) * 0.999**ply
        took = onward[0][0].bit_count() < now[1].bit_count()
        return max(-minimax(each, ply + 1, took) for each in onward)

    for seed in range(12):
        now = (
            Match.begin(GAME, GAME.start()).with_random_moves(25, Random(seed)).positions[-1].board
        )
        found = search(successors(now), piece_advantage, TEST, exact=2).lines[:2]
        best = sorted((-minimax(each, 1, False) for each in successors(now)), reverse=True)[:2]
        assert [line.score for line in found] == pytest.approx(best)


def test_a_node_budget_makes_the_search_repeatable():
    first, second = (search(successors(START), piece_advantage, Effort(3, 4000)) for _ in range(2))
    assert first == second
    assert (first.nodes, first.depth > 3) == (4000, True)


@pytest.mark.parametrize("rule", ["rote", "polynomial", "signature"])
def test_each_finds_a_two_for_one_and_says_why(rule):
    choice = new_learner(GAME, rule).choose(
        GAME.read_position("B:W19,20,26,27:B3,7,11,12"), Random(1)
    )
    assert choice.why.line[0] == choice.move
    assert choice.why.positions <= FULL.nodes
    Match.begin(GAME, GAME.read_position("B:W19,20,26,27:B3,7,11,12")).with_moves(choice.why.line)


def test_rote_sees_further_along_lines_that_it_remembers():
    learner, position = rote.Rote(GAME), GAME.read_position("B:W22,30:BK9,K10,3")
    sights = []
    for _ in range(3):
        why = learner.decide(position, Random(1), TEST).why
        sights.append(len(why.line) + why.remembered)
        line = Match.begin(GAME, position).with_moves(why.line)
        rng = Random(1)
        for _ in range(9):
            if not line.outcome:
                line = line.with_moves([learner.decide(line.positions[-1], rng, TEST).move])
        learner.study([each.board for each in line.positions], Seat.FIRST, Result.DRAW)
    assert sights[0] <= 5
    assert max(sights[1:]) >= 2 * sights[0]


def test_rote_takes_the_shorter_of_two_remembered_wins():
    learner, position = rote.Rote(GAME), GAME.read_position("B:WK32:BK1")
    near, far = (GAME.play(position, move) for move in ("1-5", "1-6"))
    for slow, quick in ((near, far), (far, near)):
        learner.memory = {
            rote.key_of(each.board): (-100 * 0.999**plies, plies, 0)
            for each, plies in ((slow, 12), (quick, 6))
        }
        choice = learner.decide(position, Random(1), Effort(1, trades=False))
        assert (GAME.play(position, choice.move), choice.why.remembered) == (quick, 6)


def test_rote_forgets_the_unused_and_stays_within_its_bound(monkeypatch):
    monkeypatch.setattr(rote, "MOST_POSITIONS", 100)
    learner = rote.Rote(GAME)
    practise(learner, Course(3, "itself"), range(3), 1)
    assert (len(learner.memory), learner.forgotten > 0) == (100, True)
    used, unused = (rote.key_of(each) for each in successors(START)[:2])
    learner.memory, learner.moves = dict.fromkeys((used, unused), (0.0, 3, 0)), 20 * 999
    learner._consult(successors(START)[0])
    assert [row[3] for row in learner.dump()["memory"]] == [499, 999]
    learner.moves += 20
    learner._forget()
    assert list(learner.memory) == [used]


def test_samuels_rule_gives_powers_of_two_signed_by_correlation():
    alpha, rng = Alpha(Method.CORRELATION), Random(1)
    for _ in range(60):
        now = Match.begin(GAME, GAME.start()).with_random_moves(12, rng).positions[-1].board
        alpha.correct(now, piece_advantage(now) + leads(now)[NAMES.index("CENT")])
    top = alpha.weights["CENT"]
    assert top == max(map(abs, alpha.weights.values()))
    assert {abs(w / top) for w in alpha.weights.values()} <= {0, *(2.0**-n for n in range(40))}
    for _ in range(3):
        alpha.lose()
    assert 0 in [alpha.weights[name] for name in alpha.terms if alpha.terms[name].uses]


@pytest.mark.parametrize("method", Method)
def test_the_polynomial_keeps_16_terms_under_its_cap_as_it_swaps_them(method, monkeypatch):
    monkeypatch.setattr(polynomial, "TALLY_LIMIT", 8)
    learner = Polynomial(GAME, method)
    practise(learner, Course(4, "itself"), range(4), 1)
    assert learner.alpha.replaced
    assert sorted([*learner.alpha.terms, *learner.alpha.reserve]) == sorted(NAMES)
    assert len(learner.alpha.terms) == len(learner.weights) == 16
    assert 0 < sum(map(abs, learner.alpha.weights.values())) <= polynomial.CAP * 1.02


def test_tables_count_the_book_move_against_each_one_passed_over():
    counts = tables.Tables()
    example = tables.example(START, GAME.play(GAME.start(), "11-15").board)
    counts.count([example] * 50)
    assert sum(counts.agree) == sum(counts.disagree) == 50 * 6 * 9
    assert counts.rank_of_chosen(example) == (0, 0)


@pytest.mark.parametrize(
    ("fen", "move", "terms"),
    [
        ("B:W21-32:B1-12", "9-14", (0, 0, 1, 0, 0)),
        ("B:W21-32:B1-12", "9-13", (0, 0, -1, 0, -2)),
        ("B:W18:B10", "10-14", (-1, 0, -1, 1, 0)),
        ("B:W19:B10,6,1", "10-15", (1, 0, 0, 1, 0)),
        ("B:W32:B4", "4-8", (0, -2, 1, 0, 1)),
    ],
)
def test_our_own_five_terms(fen, move, terms):
    after = GAME.play(GAME.read_position(fen), move).board
    assert tables.our_terms(board(fen), after, False) == terms


def test_the_shipped_tables_like_a_standard_opening():
    learner = new_learner(GAME, "signature")
    assert learner.tables.moves > 200_000
    assert learner.decide(GAME.start(), Random(1), TEST).move in ("11-15", "9-14", "10-15", "11-16")


def test_the_tables_choose_among_equal_material_and_say_so():
    fen = "W:W13,17,19,22,24,26,27,28,30,31,32:B1,2,3,6,7,8,9,10,11,12,15"
    why = new_learner(GAME, "signature").choose(GAME.read_position(fen), Random(1)).why
    assert why.line[0] != "30-25"
    assert min(why.reasons.values()) > 0


def test_a_book_teaches_all_but_the_losers_moves():
    moves = "11-15 23-19 8-11 22-17"
    match = Match.begin(GAME, GAME.start()).with_moves(moves.split())
    pdn = [f"{moves} 1-0\n", f"{moves} 1/2-1/2\n", "1. 11-12 *\n", write_game(match, {})]
    reading = finish(book.study(tables.Tables(), pdn, 100))
    assert (reading.games, reading.moves, [each.number for each in reading.skipped]) == (3, 10, [3])


@pytest.mark.parametrize(
    ("rule", "change", "message"),
    [
        ("polynomial", {"weights": {"luck": 1}}, "weights"),
        ("polynomial", {"reserve": []}, "only once"),
        ("polynomial", {"beta": {"adv": float("nan")}}, "beta"),
        ("rote", {"memory": [["zz", 0, 1, 0]]}, "item 1, item 1"),
        ("signature", {"agree": [[1]]}, "agree"),
    ],
)
def test_files_come_back_whole_or_are_refused_with_a_cause(rule, change, message):
    learner = new_learner(GAME, rule)
    practise(learner, Course(1, "itself"), range(1), 1)
    assert read_learner_file("a.json", write_json(learner)) == dump_learner(learner)
    with pytest.raises(FileError, match=message):
        read_learner_file("a.json", json.dumps(dump_learner(learner) | change).encode())
