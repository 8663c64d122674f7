"""Draw offers at checkers, and what they must leave alone."""

from random import Random

import pytest

from engine import dumps, new_learner, rules_for
from engine.game import SEATS, Ending, IllegalMove, Outcome, Seat, perft
from engine.games import GAMES
from engine.games.checkers import OFFER_GAP
from engine.games.checkers.pdn import write_game
from engine.match import RESIGN, Backdrop, Level, Match, Turn
from engine.players import PLAYERS

GAME = GAMES["checkers"]
START = Match.begin(GAME, GAME.start())
BLACK_LEADS, WHITE_LEADS = "B:W29,30:B1,2,3,4,5", "B:W28,29,30,31,32:B1,2"


def with_offers(match):
    """The same game, with an offer made and declined wherever one may be."""
    talked = match.rewound(0)
    for move in match.moves:
        talk = ["draw", "decline"] if GAME.offers(talked.positions[-1]) else []
        talked = talked.with_moves([*talk, move])
    return talked


def test_an_offer_is_not_among_the_moves():
    assert len(GAME.moves(START.start)) == 7
    assert GAME.offers(START.start) == ["draw"]
    assert perft(GAME, START.start, 4) == 1469


def test_the_other_side_answers_and_the_board_stays():
    offered = START.with_moves(["draw"])
    assert offered.to_move == Seat.SECOND
    assert GAME.moves(offered.positions[-1]) == ["accept", "decline"]
    assert offered.with_moves(["accept"]).outcome == Outcome(None, Ending.AGREED)
    assert offered.with_moves(["decline"]).positions[-1] == START.start


@pytest.mark.parametrize(
    "moves", ["accept", "decline", "draw draw", "draw 11-15", "draw 23-19", "draw decline draw"]
)
def test_talk_out_of_turn_is_refused(moves):
    before = START.with_moves(moves.split()[:-1])
    with pytest.raises(IllegalMove):
        before.with_moves(moves.split()[-1:])


def test_each_side_waits_between_its_own_offers():
    match = with_offers(START.with_random_moves(22, Random(1)))
    for seat in SEATS:
        own = [turn.move for turn in match.turns if turn.seat == seat and turn.move != "decline"]
        assert [at for at, move in enumerate(own) if move == "draw"] == [0, OFFER_GAP + 1, 12]


def test_an_offer_does_not_hide_a_repetition():
    kings = Match.begin(GAME, GAME.read_position("B:WK32:BK1"))
    repeated = kings.with_moves(["1-5", "32-28", "5-1", "28-32"] * 2)
    assert with_offers(repeated).outcome == Outcome(None, Ending.REPETITION)


@pytest.mark.parametrize("rule", rules_for(GAME))
@pytest.mark.parametrize("plies", [8, 21])
def test_pdn_and_learning_skip_the_offers(rule, plies):
    plain = START.with_random_moves(plies, Random(1))
    matches = [each.after(Turn(Seat.FIRST, RESIGN)) for each in (plain, with_offers(plain))]
    assert write_game(matches[0], {}) == write_game(matches[1], {})
    one, other = new_learner(GAME, rule), new_learner(GAME, rule)
    assert one.learn(matches[0], Seat.SECOND) == other.learn(matches[1], Seat.SECOND)
    assert dumps(one) == dumps(other)


@pytest.mark.parametrize("rule", rules_for(GAME))
def test_a_draw_agreed_at_once_teaches_nothing(rule):
    assert new_learner(GAME, rule).learn(START.with_moves(["draw", "accept"]), Seat.SECOND) is None


@pytest.mark.parametrize("who", [*rules_for(GAME), "material", "random"])
@pytest.mark.parametrize(
    ("fen", "accepts"),
    [(BLACK_LEADS, True), (WHITE_LEADS, False), (GAME.write_position(START.start), False)],
)
def test_a_machine_accepts_when_it_is_behind(who, fen, accepts):
    match = Match.begin(GAME, GAME.read_position(fen), Backdrop(level=Level.EASY))
    match = match.with_moves(["draw"])
    if who in PLAYERS:
        player = PLAYERS[who](GAME)
    else:
        player = new_learner(GAME, who).player(match, Seat.SECOND)
    answer = "accept" if accepts and who != "random" else "decline"
    assert match.played_on({Seat.SECOND: player}, Random(1)).moves == ("draw", answer)


def test_a_machine_accepts_a_level_game_that_is_going_nowhere():
    kings = Match.begin(GAME, GAME.read_position("B:WK32:BK1"))
    black, white = [1, 5, 9, 6, 2, 7, 3, 8, 11, 7, 2], [32, 27, 31, 26, 30, 25, 29, 25, 30, 26, 31]
    walk = [f"{side[n]}-{side[n + 1]}" for n in range(10) for side in (black, white)]
    for plies, answer in ((18, "decline"), (20, "accept")):
        offered = kings.with_moves([*walk[:plies], "draw"])
        assert PLAYERS["material"](GAME)(offered.positions[-1], Random(1)).move == answer
