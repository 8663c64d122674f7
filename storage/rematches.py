"""A series of duels between the same two people, and its score."""

from collections import Counter
from dataclasses import dataclass

from engine.game import Seat
from storage.database import Transaction, first_value
from storage.matches import StoredMatch


@dataclass(frozen=True, slots=True)
class Series:
    """A series as it stands at one of its matches."""

    first_id: int
    # By that match's seats, and counting it if it is finished.
    wins: tuple[int, ...]
    draws: int
    # If that match is a rematch, the seat whose player has yet to take it up.
    invited: Seat | None

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws


def series_at(tx: Transaction, stored: StoredMatch) -> Series:
    """A rematch that was never taken up counts for nobody."""
    own = tx.execute("SELECT first_id, invited FROM rematches WHERE match_id = ?", (stored.id,))
    first_id, invited = own.fetchone() or (stored.id, None)
    winners = tx.execute(
        "SELECT person_id FROM matches LEFT JOIN seats ON match_id = id AND seat = winner"
        " WHERE status = 'finished' AND id IN (SELECT ?1 UNION SELECT match_id FROM rematches"
        " WHERE first_id = ?1 AND match_id <= ?2 AND invited IS NULL)",
        (first_id, stored.id),
    )
    won = Counter(person_id for (person_id,) in winners)
    wins = tuple(won[each.person_id] for each in stored.seats)
    return Series(first_id, wins, won[None], None if invited is None else Seat(invited))


def latest(tx: Transaction, first_id: int) -> int:
    """The id of the series' newest match."""
    query = "SELECT max(match_id) FROM rematches WHERE first_id = ?"
    return first_value(tx, query, (first_id,)) or first_id


def add(tx: Transaction, match_id: int, first_id: int, invited: Seat) -> None:
    tx.execute("INSERT INTO rematches VALUES (?, ?, ?)", (match_id, first_id, invited))
    # So that the first invitation's Refresh, and its code, lead to the newest board.
    tx.execute(
        "UPDATE matches SET accepted_invitation ="
        " (SELECT accepted_invitation FROM matches WHERE id = ?) WHERE id = ?",
        (first_id, match_id),
    )


def take_up(tx: Transaction, match_id: int, seat: Seat) -> None:
    """That seat's player has joined in. It changes nothing unless they were invited."""
    tx.execute(
        "UPDATE rematches SET invited = NULL WHERE match_id = ? AND invited = ?", (match_id, seat)
    )


def touch_if_free(tx: Transaction, person_id: int, match_id: int) -> None:
    """Make the rematch what a typed move means, unless the person is in the middle of a game."""
    tx.execute(
        "UPDATE people SET last_match_id = ?, last_game = NULL WHERE id = ? AND NOT EXISTS"
        " (SELECT 1 FROM matches WHERE matches.id = last_match_id AND status = 'open')",
        (match_id, person_id),
    )
