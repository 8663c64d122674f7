"""The state of each match in which a person coaches a bot, or plays a con on one."""

from pydantic import TypeAdapter

from engine.teaching.coaching import Coaching
from engine.teaching.conning import ConGame
from storage.database import Transaction, first_value

_COACHING, _CON = TypeAdapter(Coaching), TypeAdapter(ConGame)


def load(tx: Transaction, match_id: int) -> Coaching:
    return _COACHING.validate_json(_read(tx, match_id))


def save(tx: Transaction, match_id: int, coaching: Coaching) -> None:
    _write(tx, match_id, _COACHING.dump_json(coaching))


def load_con(tx: Transaction, match_id: int) -> ConGame:
    return _CON.validate_json(_read(tx, match_id))


def save_con(tx: Transaction, match_id: int, con: ConGame) -> None:
    _write(tx, match_id, _CON.dump_json(con))


def step(tx: Transaction, match_id: int) -> int | None:
    """How far either kind has got. None for any other match."""
    return first_value(
        tx, "SELECT json_extract(state, '$.step') FROM coachings WHERE match_id = ?", (match_id,)
    )


def _read(tx: Transaction, match_id: int) -> str:
    [state] = tx.execute("SELECT state FROM coachings WHERE match_id = ?", (match_id,)).fetchone()
    return str(state)


def _write(tx: Transaction, match_id: int, state: bytes) -> None:
    tx.execute(
        "INSERT INTO coachings (match_id, state) VALUES (?, ?)"
        " ON CONFLICT (match_id) DO UPDATE SET state = excluded.state",
        (match_id, state.decode()),
    )
