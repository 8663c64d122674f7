"""The table of seats is built again with room for three, and loses nothing."""

import contextlib
import shutil
import sqlite3

import pytest

from engine.game import Seat
from engine.games import GAMES
from engine.learner import Record
from engine.learners import new_learner
from engine.match import Match
from storage import duels, learners, matches, people, schema
from storage.duels import Invitation
from storage.learners import Owner
from storage.matches import Kind, Occupant, Origin
from tests.support.shared import ROOT

SEATS = (
    "SELECT match_id, seat, person_id, learner_id, player, slot, report, taught_version FROM seats"
)
ATTACHED = "SELECT type, name, sql FROM sqlite_master WHERE tbl_name = 'seats' AND type != 'table'"


@pytest.fixture
def released(tmp_path):
    shutil.copyfile(ROOT / "tests" / "fixtures" / "schema-4.db", tmp_path / "old.db")
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as tx:
        tx.execute("PRAGMA foreign_keys = ON")
        tx.execute("BEGIN")
        yield tx


def played(tx, game, moves, seats, origin=matches.PERSONAL):
    match = Match.begin(GAMES[game], GAMES[game].start())
    stored = matches.create(tx, match, seats, game, origin)
    return matches.extend(tx, stored, match.with_moves(moves.split()))


def results(tx, stored):
    rows = tx.execute("SELECT result FROM seats WHERE match_id = ? ORDER BY seat", (stored.id,))
    return [result for (result,) in rows]


def test_it_keeps_its_rows_indexes_and_references(released):
    queries = SEATS, ATTACHED, "PRAGMA foreign_key_list(seats)"
    before = [sorted(released.execute(query), key=str) for query in queries]
    schema.migrate(released)
    assert all(before)
    assert [sorted(released.execute(query), key=str) for query in queries] == before
    assert not released.execute("PRAGMA foreign_key_check").fetchall()
    released.execute("DELETE FROM matches")
    assert not released.execute(SEATS).fetchall()


def test_earlier_games_get_the_results_that_their_moves_give(released):
    schema.migrate(released)
    seen = set()
    for (match_id,) in released.execute("SELECT id FROM matches").fetchall():
        stored = matches.load(released, match_id)
        outcome = stored.match.outcome
        assert results(released, stored) == [
            outcome and outcome.result_for(s) for s in (Seat.FIRST, Seat.SECOND)
        ]
        seen.update(results(released, stored))
    assert seen >= {1, -1, None}


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("notakto3", "a1 a2 a3", [1, 1, -1]),
        ("volunteer", "shirk shirk shirk", [-1, -1, -1]),
        ("dilemma", "help help 4", [1, 1]),
    ],
)
def test_third_seats_rolls_and_shared_results_are_stored(released, game, moves, expected):
    schema.migrate(released)
    stored = played(released, game, moves, (Occupant(player="random"),) * len(expected))
    assert matches.load(released, stored.id).match == stored.match
    assert results(released, stored) == expected


def test_a_copys_tally_takes_no_shared_result_for_a_draw(released):
    schema.migrate(released)
    owner, friend = (people.ensure(released, "test", name).id for name in ("Ann", "Bob"))
    offer = duels.create(released, Invitation(0, owner, "dilemma", "-", Seat.SECOND, None, True))
    copy = learners.create(released, offer, new_learner("dilemma"), Owner.INVITATION)
    seats = Occupant(friend), Occupant(learner_id=copy.id)
    for moves in ("help help 4", "help help 5", "help shirk 5"):
        played(released, "dilemma", moves, seats, Origin(Kind.FROZEN, invitation_id=offer))
    assert duels.tally(released, duels.load(released, offer)) == duels.Tally(Record(2, 1, 0), 1)
