"""Matches, open and finished, with every move and bead draw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engine.assessment import Report
from engine.game import Seat
from engine.games import GAMES
from engine.match import PLAIN, Match, Turn
from storage.codec import BACKDROP, REPORT, WHY
from storage.database import Transaction, any_row, first_value, insert
from storage.errors import Conflict
from storage.lazy import Later, Lazy


class Status(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Kind(StrEnum):
    PERSONAL = "personal"
    CHALLENGE = "challenge"
    DUEL = "duel"
    # A duel by code: each player has a board of their own.
    REMOTE = "remote"
    # Against a frozen copy of a friend's learner.
    FROZEN = "frozen"
    # Against a classmate's bot.
    SHARED = "shared"
    # A person and their bot share one seat.
    COACHED = "coached"
    # A person plays a con on their bot.
    CON = "con"
    # Friends at a social game, in a group or by code.
    TABLE = "table"
    REMOTE_TABLE = "remote table"
    # Everyone in a group shares one seat, against the group's own machine.
    GROUP = "group"


@dataclass(frozen=True, slots=True)
class Origin:
    """What a match is part of. It is deleted along with its entry, invitation or group."""

    kind: Kind = Kind.PERSONAL
    entry_id: int | None = None
    invitation_id: int | None = None
    group_id: int | None = None


PERSONAL = Origin()


@dataclass(frozen=True, slots=True)
class Occupant:
    """Who sits in a seat: a person, a learner, or a built-in player, which may be standing in."""

    person_id: int | None = None
    learner_id: int | None = None
    player: str | None = None
    # What the finished match did to the learner.
    report: Report | None = None

    @property
    def is_machine(self) -> bool:
        """Whether no person makes its moves."""
        return bool(self.player or not self.person_id)


@dataclass(frozen=True)
class StoredMatch:
    id: int
    match: Lazy[Match] = Lazy()
    seats: Lazy[tuple[Occupant, ...]] = Lazy()
    status: Status = Status.OPEN
    origin: Origin = PERSONAL

    def seat_of(self, person_id: int) -> Seat | None:
        seats = enumerate(self.seats)
        return next((Seat(seat) for seat, each in seats if each.person_id == person_id), None)


def load(tx: Transaction, match_id: int) -> StoredMatch | None:
    """The match, which is replayed on first use. Raises NotInstalled if its game has gone."""
    row = tx.execute(
        "SELECT game, start, status, backdrop, kind, entry_id, invitation_id, group_id"
        " FROM matches WHERE id = ?",
        (match_id,),
    ).fetchone()
    if row is None:
        return None
    turns = tx.execute(
        "SELECT seat, move, why FROM turns WHERE match_id = ? ORDER BY ply", (match_id,)
    ).fetchall()
    seats = tx.execute(
        "SELECT person_id, learner_id, player, report FROM seats WHERE match_id = ? ORDER BY seat",
        (match_id,),
    ).fetchall()
    match = Later(_replayed, GAMES[row[0]].name, row[1], row[3], turns)
    origin = Origin(Kind(row[4]), *row[5:])
    return StoredMatch(match_id, match, Later(_occupants, seats), Status(row[2]), origin)


def _replayed(name: str, start: str, backdrop: str | None, turns: Sequence[Any]) -> Match:
    game = GAMES[name]
    match = Match.begin(game, game.read_position(start), BACKDROP.decode(backdrop) or PLAIN)
    for seat, move, why in turns:
        match = match.after(Turn(Seat(seat), move, WHY.decode(why)))
    return match


def _occupants(seats: Sequence[Any]) -> tuple[Occupant, ...]:
    return tuple(
        Occupant(person_id, learner_id, player, REPORT.decode(report))
        for person_id, learner_id, player, report in seats
    )


def game_of(tx: Transaction, match_id: int | None) -> str | None:
    """The name of its game, even if that is no longer installed."""
    return first_value(tx, "SELECT game FROM matches WHERE id = ?", (match_id,))


def find_open(tx: Transaction, person_id: int, slot: str) -> StoredMatch | None:
    row = tx.execute(
        "SELECT match_id FROM seats WHERE person_id = ? AND slot = ?", (person_id, slot)
    ).fetchone()
    return load(tx, row[0]) if row else None


def latest(tx: Transaction, person_id: int, game: str) -> StoredMatch | None:
    """The person's newest open match of this game, or failing that their newest."""
    row = tx.execute(
        "SELECT id FROM seats JOIN matches ON id = match_id WHERE person_id = ? AND game = ?"
        " ORDER BY slot IS NULL, id DESC LIMIT 1",
        (person_id, game),
    ).fetchone()
    return load(tx, row[0]) if row else None


def taught(
    tx: Transaction, learner_id: int, after_version: int, latest: int = -1
) -> list[tuple[StoredMatch, Seat]]:
    """The matches that a learner has learned from since that version, and its seat, in order."""
    rows = tx.execute(
        "SELECT match_id, seat FROM seats WHERE learner_id = ? AND taught_version > ?"
        " ORDER BY taught_version DESC LIMIT ?",
        (learner_id, after_version, latest),
    ).fetchall()
    return [(stored, Seat(seat)) for id_, seat in reversed(rows) if (stored := load(tx, id_))]


def finished(
    tx: Transaction, person_id: int, game: str, latest: int, open_too: bool = False
) -> list[StoredMatch]:
    """The person's `latest` finished matches of this game, oldest first."""
    rows = tx.execute(
        "SELECT id FROM seats JOIN matches ON id = match_id"
        " WHERE person_id = ? AND game = ? AND plies AND status IN ('finished', ?)"
        " ORDER BY id DESC LIMIT ?",
        (person_id, game, Status.OPEN if open_too else None, latest),
    ).fetchall()
    return [stored for (id_,) in reversed(rows) if (stored := load(tx, id_))]


def of_entry(tx: Transaction, entry_id: int) -> list[tuple[int, Status, Seat | None]]:
    """Each match's id, status and winner, in order. A challenge's games are head to head."""
    rows = tx.execute(
        "SELECT id, status, winner FROM matches WHERE entry_id = ? ORDER BY id", (entry_id,)
    )
    return [(id_, Status(status), None if won is None else Seat(won)) for id_, status, won in rows]


def count_after(tx: Transaction, entry_id: int, match_id: int) -> int:
    """How many of an entry's matches are later than this one."""
    row = tx.execute(
        "SELECT count(*) FROM matches WHERE entry_id = ? AND id > ?", (entry_id, match_id)
    )
    return int(row.fetchone()[0])


def has_played(tx: Transaction, person_id: int, learner_id: int) -> bool:
    return any_row(
        tx,
        "SELECT 1 FROM seats AS mine JOIN seats AS its USING (match_id)"
        " WHERE mine.person_id = ? AND its.learner_id = ?",
        (person_id, learner_id),
    )


def require_unchanged(tx: Transaction, stored: StoredMatch) -> None:
    row = tx.execute("SELECT status, plies FROM matches WHERE id = ?", (stored.id,)).fetchone()
    if row != (stored.status, stored.match.ply):
        raise Conflict


def create(
    tx: Transaction, match: Match, seats: tuple[Occupant, ...], slot: str, origin: Origin = PERSONAL
) -> StoredMatch:
    """Open a match at `match`'s start. Raises Conflict if a person's slot is taken."""
    game = match.game
    match_id = insert(
        tx,
        "INSERT INTO matches"
        " (game, start, status, plies, kind, entry_id, invitation_id, group_id, backdrop)"
        " VALUES (?, ?, 'open', 0, ?, ?, ?, ?, ?)",
        (
            game.name,
            game.write_position(match.start),
            origin.kind,
            origin.entry_id,
            origin.invitation_id,
            origin.group_id,
            BACKDROP.encode(None if match.backdrop == PLAIN else match.backdrop),
        ),
    )
    for seat, who in enumerate(seats):
        added = tx.execute(
            "INSERT INTO seats (match_id, seat, person_id, learner_id, player, slot)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            (match_id, seat, who.person_id, who.learner_id, who.player, who.person_id and slot),
        )
        if not added.rowcount:
            raise Conflict
    return StoredMatch(
        match_id, Match.begin(game, match.start, match.backdrop), seats, origin=origin
    )


def extend(tx: Transaction, stored: StoredMatch, match: Match) -> StoredMatch:
    """Save the turns that `match` has beyond `stored`. Raises Conflict if it has moved on."""
    status = Status.FINISHED if match.outcome else Status.OPEN
    _update(tx, stored, match, status)
    tx.executemany(
        "INSERT INTO turns (match_id, ply, seat, move, why) VALUES (?, ?, ?, ?, ?)",
        [
            (stored.id, ply, turn.seat, turn.move, WHY.encode(turn.why))
            for ply, turn in enumerate(match.turns)
            if ply >= stored.match.ply
        ],
    )
    return replace(stored, match=match, status=status)


def abandon(tx: Transaction, stored: StoredMatch) -> None:
    _update(tx, stored, stored.match, Status.ABANDONED)


def delete_open(tx: Transaction, entry_id: int) -> None:
    tx.execute("DELETE FROM matches WHERE entry_id = ? AND status = 'open'", (entry_id,))


def last_taught(tx: Transaction, learner_id: int, count: int) -> list[StoredMatch]:
    """The games that a learner learned from last, newest first."""
    return [stored for stored, _ in reversed(taught(tx, learner_id, -1, count))]


def abandon_against(tx: Transaction, learner_id: int) -> None:
    """Abandon every match that is open against this learner."""
    rows = tx.execute(
        "SELECT id FROM seats JOIN matches ON id = match_id"
        " WHERE learner_id = ? AND taught_version IS NULL AND status = 'open'",
        (learner_id,),
    ).fetchall()
    tx.executemany("UPDATE matches SET status = 'abandoned' WHERE id = ?", rows)
    tx.executemany("UPDATE seats SET slot = NULL WHERE match_id = ?", rows)


def add_report(
    tx: Transaction, stored: StoredMatch, seat: Seat, report: Report, taught_version: int | None
) -> StoredMatch:
    tx.execute(
        "UPDATE seats SET report = ?, taught_version = ? WHERE match_id = ? AND seat = ?",
        (REPORT.encode(report), taught_version, stored.id, seat),
    )
    seats = list(stored.seats)
    seats[seat] = replace(seats[seat], report=report)
    return replace(stored, seats=tuple(seats))


def _update(tx: Transaction, stored: StoredMatch, match: Match, status: Status) -> None:
    # An open match only ever gains turns, so their number serves as its version.
    updated = tx.execute(
        "UPDATE matches SET status = ?, plies = ?, winner = ?"
        " WHERE id = ? AND status = 'open' AND plies = ?",
        (status, match.ply, match.outcome and match.outcome.winner, stored.id, stored.match.ply),
    )
    if not updated.rowcount:
        raise Conflict
    if outcome := match.outcome:
        tx.executemany(
            "UPDATE seats SET slot = NULL, result = ? WHERE match_id = ? AND seat = ?",
            [(outcome.result_for(seat), stored.id, seat) for seat in match.game.seats],
        )
    elif status != Status.OPEN:
        tx.execute("UPDATE seats SET slot = NULL WHERE match_id = ?", (stored.id,))
