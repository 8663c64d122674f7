"""Each person's latest tournaments at each game."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from engine.teaching.tournament import Played
from storage.database import Transaction, keep_newest
from storage.lazy import Later

KEPT = 5
_GAMES = TypeAdapter(list[Played])


def add(tx: Transaction, person_id: int, game: str, games: Sequence[Played]) -> None:
    tx.execute(
        "INSERT INTO tournaments (person_id, game, games) VALUES (?, ?, ?)",
        (person_id, game, _GAMES.dump_json(list(games)).decode()),
    )
    keep_newest(tx, "tournaments", KEPT, person_id=person_id, game=game)


def fetch(tx: Transaction, person_id: int, game: str) -> Later[list[list[Played]]]:
    """The games of each of the person's tournaments, the oldest tournament first."""
    rows = tx.execute(
        "SELECT games FROM tournaments WHERE person_id = ? AND game = ? ORDER BY id",
        (person_id, game),
    )
    return Later(_decoded, [games for (games,) in rows])


def _decoded(texts: Sequence[str]) -> list[list[Played]]:
    return list(map(_GAMES.validate_json, texts))
