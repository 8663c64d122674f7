"""The state of each match in which a person coaches a bot."""

from pydantic import TypeAdapter

from engine.teaching.coaching import Coaching
from storage.database import Transaction

_STATE = TypeAdapter(Coaching)


def load(tx: Transaction, match_id: int) -> Coaching:
    [state] = tx.execute("SELECT state FROM coachings WHERE match_id = ?", (match_id,)).fetchone()
    return _STATE.validate_json(state)


def save(tx: Transaction, match_id: int, coaching: Coaching) -> None:
    tx.execute(
        "INSERT INTO coachings (match_id, state) VALUES (?, ?)"
        " ON CONFLICT (match_id) DO UPDATE SET state = excluded.state",
        (match_id, _STATE.dump_json(coaching).decode()),
    )
