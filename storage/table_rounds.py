"""The rounds at a table of friends (`sittings` in SQL): who is away, and their secret choices."""

from dataclasses import dataclass
from enum import StrEnum

from engine.game import Move, Seat
from storage.database import Transaction, first_value
from storage.errors import Conflict


class Absence(StrEnum):
    # They resigned, or were forgotten. The others are not told which.
    LEFT = "left"
    QUIET = "quiet"


@dataclass(frozen=True, slots=True)
class Chair:
    # Stays with a player when the seats move round.
    number: int
    sealed: Move | None = None
    absence: Absence | None = None
    # The plies at which a bot took the seat over or gave it back.
    handovers: tuple[int, ...] = ()

    def was_away_at(self, ply: int) -> bool:
        has_changed = sum(each > ply for each in self.handovers) % 2
        return bool(self.absence) != bool(has_changed)


@dataclass(frozen=True, slots=True)
class TableRound:
    """What a table adds to one of its matches."""

    table_id: int
    # From 1.
    number: int
    active_at: float
    # By seat.
    chairs: tuple[Chair, ...]


def create(tx: Transaction, match_id: int, new: TableRound) -> None:
    """Store a new round. Raises Conflict if it has begun already."""
    added = tx.execute(
        "INSERT INTO sittings VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (match_id, new.table_id, new.number, new.active_at),
    )
    if not added.rowcount:
        raise Conflict
    save_chairs(tx, match_id, new.chairs)


def load(tx: Transaction, match_id: int) -> TableRound:
    """The match's round. Raises Conflict if the match has gone."""
    row = tx.execute(
        "SELECT table_id, round, stirred_at FROM sittings WHERE match_id = ?", (match_id,)
    ).fetchone()
    if row is None:
        raise Conflict
    rows = tx.execute(
        "SELECT number, sealed, absence, handovers FROM chairs WHERE match_id = ? ORDER BY seat",
        (match_id,),
    )
    chairs = (
        Chair(number, sealed, why and Absence(why), tuple(map(int, plies.split())))
        for number, sealed, why, plies in rows
    )
    return TableRound(row[0], row[1], row[2], tuple(chairs))


def match_id(tx: Transaction, table_id: int, number: int | None = None) -> int | None:
    """The id of that round's match, or else of the latest round's."""
    return first_value(
        tx,
        "SELECT match_id FROM sittings WHERE table_id = ?1 AND round = coalesce(?2, round)"
        " ORDER BY round DESC LIMIT 1",
        (table_id, number),
    )


def save_chairs(tx: Transaction, match_id: int, chairs: tuple[Chair, ...]) -> None:
    tx.executemany(
        "REPLACE INTO chairs VALUES (?, ?, ?, ?, ?, ?)",
        [
            (match_id, seat, c.number, c.sealed, c.absence, " ".join(map(str, c.handovers)))
            for seat, c in enumerate(chairs)
        ],
    )


def mark_active(tx: Transaction, match_id: int, now: float) -> None:
    tx.execute("UPDATE sittings SET stirred_at = ? WHERE match_id = ?", (now, match_id))


def stand_in(tx: Transaction, match_id: int, seat: Seat, player: str | None) -> None:
    """Has that built-in player move for the seat's person, or with None gives them it back."""
    tx.execute(
        "UPDATE seats SET player = ? WHERE match_id = ? AND seat = ?", (player, match_id, seat)
    )


def being_played_by(tx: Transaction, person_id: int, game: str) -> list[int]:
    """The ids of the open matches in which the person makes their own moves."""
    rows = tx.execute(
        "SELECT id FROM seats JOIN sittings USING (match_id) JOIN matches ON id = match_id"
        " WHERE person_id = ? AND game = ? AND player IS NULL AND status = 'open'",
        (person_id, game),
    )
    return [id_ for (id_,) in rows]


def games_of(tx: Transaction, person_id: int) -> list[str]:
    """Each game at which the person has sat at a table."""
    rows = tx.execute(
        "SELECT DISTINCT game FROM seats JOIN sittings USING (match_id)"
        " JOIN matches ON id = match_id WHERE person_id = ?",
        (person_id,),
    )
    return [game for (game,) in rows]


def disown(tx: Transaction, person_id: int, game: str, player: str) -> None:
    """Gives `player` the person's seats, past and present, wherever someone else has one too."""
    shared = tx.execute(
        "SELECT match_id, seat FROM seats AS mine JOIN sittings USING (match_id)"
        " JOIN matches ON id = match_id WHERE person_id = ?1 AND game = ?2 AND EXISTS"
        " (SELECT 1 FROM seats WHERE match_id = mine.match_id AND person_id != ?1)",
        (person_id, game),
    ).fetchall()
    tx.executemany(
        "UPDATE seats SET person_id = NULL, slot = NULL, player = ?"
        " WHERE match_id = ? AND seat = ?",
        [(player, *each) for each in shared],
    )
    tx.executemany(
        "UPDATE chairs SET absence = ? WHERE match_id = ? AND seat = ?",
        [(Absence.LEFT, *each) for each in shared],
    )
