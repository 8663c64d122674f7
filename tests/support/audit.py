"""Checks a database against itself."""

import contextlib
import json
import math
import sqlite3
from dataclasses import asdict, is_dataclass

from engine.learner import dump_learner
from engine.learners import load_learner
from storage import matches


def alike(one, other):
    """Equal, but for a float's last digits: `sum` rounds differently from Python 3.12 on."""
    if one == other or type(one) is not type(other):
        return one == other
    if is_dataclass(one):
        return alike(asdict(one), asdict(other))
    if isinstance(one, dict):
        return one.keys() == other.keys() and all(alike(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(alike, one, other))
    return isinstance(one, float) and math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-15)


def audit(path):
    """Every learner must equal a replay of its stored games. Returns how many were replayed."""
    replayed = 0
    with contextlib.closing(sqlite3.connect(path)) as tx:
        tx.execute("BEGIN")
        assert tx.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not tx.execute("PRAGMA foreign_key_check").fetchall()
        # A class's or a team's learner keeps what it learned from students since forgotten.
        rows = tx.execute(
            "SELECT id, version, state, base_version, base_state FROM learners"
            " WHERE challenge_id IS NULL AND team_entry_id IS NULL"
        )
        for learner_id, version, state, base_version, base_state in rows.fetchall():
            learner = load_learner(json.loads(base_state))
            games = matches.taught(tx, learner_id, base_version)
            for stored, seat in games:
                assert alike(learner.learn(stored.match, seat), stored.seats[seat].report.lesson)
            assert alike(dump_learner(learner), json.loads(state))
            assert version == base_version + len(games)
            replayed += len(games)
        untaught = tx.execute(
            "SELECT 1 FROM matches JOIN seats ON id = match_id"
            " WHERE status = 'finished' AND kind != 'frozen' AND learner_id AND report IS NULL"
        )
        assert not untaught.fetchall()
    return replayed
