"""Favours, and how players see each other because of them."""

from random import Random

from engine.game import THREE_SEATS, Result
from engine.social.company import Company, PlayerType
from engine.social.ledger import Ledger

WIN, DRAW, LOSS = Result.WIN, Result.DRAW, Result.LOSS
RANDOM, ANTISOCIAL, RICHER, POORER = PlayerType


def after(*games):
    ledger = Ledger()
    for table, *results in games:
        ledger.note(table, results)
    return ledger


def test_whoever_does_better_than_another_owes_them_one_favour():
    ledger = after(("abc", WIN, DRAW, LOSS))
    assert [ledger.owes(*pair) for pair in ("ab", "ac", "bc", "ca")] == [1, 1, 1, -1]


def test_equal_results_owe_nothing_and_nobody_owes_itself():
    assert after(("abc", LOSS, LOSS, LOSS), ("aa", WIN, LOSS)).favours == {}


def test_favours_are_netted():
    ledger = after(("ab", WIN, LOSS), ("ab", WIN, LOSS), ("ba", WIN, LOSS))
    assert (ledger.owes("a", "b"), ledger.owes("b", "a")) == (1, -1)


def test_a_winner_owes_each_loser_at_its_table():
    ledger = after(("abc", WIN, LOSS, LOSS), ("ad", LOSS, WIN))
    assert [ledger.owes("a", other) for other in "bcd"] == [1, 1, -1]


def test_the_debts_at_any_table_add_up_to_nothing():
    rng, ledger = Random(1), Ledger()
    for _ in range(100):
        ledger.note(table := rng.sample("abcde", 3), rng.choices(list(Result), k=3))
        assert sum(ledger.owes(one, other) for one in table for other in table) == 0


def test_the_one_who_lost_is_richer():
    assert after(("ab", WIN, LOSS)).types("ab", "ab") == ((None, RICHER), (POORER, None))


def test_equal_debts_follow_the_order():
    assert Ledger().types("ab", "ab") == ((None, POORER), (RICHER, None))
    assert Ledger().types("ab", "ba") == ((None, RICHER), (POORER, None))


def test_owing_two_favours_is_antisocial_only_to_the_one_who_is_owed():
    types = after(("ab", WIN, LOSS), ("ab", WIN, LOSS)).types("abc", "abc")
    assert [row[0] for row in types] == [None, ANTISOCIAL, POORER]


def test_random_is_random_whatever_it_owes():
    ledger = after(("ab", WIN, LOSS), ("ab", WIN, LOSS))
    assert ledger.types("ab", "ab", randoms="a")[1][0] == RANDOM


def test_a_company_tells_a_seat_about_the_others_unless_types_are_hidden():
    first, second, third = THREE_SEATS
    assert Company(Ledger().types("abc", "abc")).seen_by(second) == {first: RICHER, third: POORER}
    assert Company().seen_by(second) == {}
