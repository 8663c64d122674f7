"""A class's teams, and each team's entry in a challenge."""

from collections.abc import Iterable
from dataclasses import dataclass

from storage.database import Transaction, insert

_ENTRY = (
    "SELECT id, challenge_id, team_id, name, started, finished, score, shown_score"
    " FROM team_entries"
)


@dataclass(frozen=True, slots=True)
class Team:
    id: int
    class_id: int
    name: str


@dataclass(frozen=True, slots=True)
class TeamEntry:
    id: int
    challenge_id: int
    # None once the class has been dealt into other teams.
    team_id: int | None
    name: str
    # These count the games of members who have since gone, too.
    started: int
    finished: int
    score: int
    shown_score: int


def of_class(tx: Transaction, class_id: int) -> list[Team]:
    """The class's teams, in order of name."""
    found = "SELECT id, class_id, name FROM teams WHERE class_id = ? ORDER BY name"
    return [Team(*row) for row in tx.execute(found, (class_id,))]


def replace_all(tx: Transaction, class_id: int, names: Iterable[str]) -> list[Team]:
    """New teams with nobody in them, in place of the class's old ones."""
    tx.execute("DELETE FROM teams WHERE class_id = ?", (class_id,))
    statement = "INSERT INTO teams (class_id, name) VALUES (?, ?)"
    return [Team(insert(tx, statement, (class_id, name)), class_id, name) for name in names]


def put(tx: Transaction, member_id: int, team_id: int) -> None:
    tx.execute("UPDATE members SET team_id = ? WHERE id = ?", (team_id, member_id))


def enter(tx: Transaction, challenge_id: int, teams: Iterable[Team], score: int) -> None:
    """Enters these teams in place of any that the challenge had."""
    tx.execute("DELETE FROM team_entries WHERE challenge_id = ?", (challenge_id,))
    tx.executemany(
        "INSERT INTO team_entries (challenge_id, team_id, name, score, shown_score)"
        " VALUES (?1, ?2, ?3, ?4, ?4)",
        [(challenge_id, team.id, team.name, score) for team in teams],
    )


def entry(tx: Transaction, team_entry_id: int) -> TeamEntry:
    return TeamEntry(*tx.execute(f"{_ENTRY} WHERE id = ?", (team_entry_id,)).fetchone())


def entries(tx: Transaction, challenge_id: int) -> list[TeamEntry]:
    """The challenge's teams, in order of name."""
    rows = tx.execute(f"{_ENTRY} WHERE challenge_id = ? ORDER BY name", (challenge_id,))
    return [TeamEntry(*row) for row in rows]


def save_entry(tx: Transaction, changed: TeamEntry) -> None:
    tx.execute(
        "UPDATE team_entries SET (started, finished, score, shown_score) = (?, ?, ?, ?)"
        " WHERE id = ?",
        (changed.started, changed.finished, changed.score, changed.shown_score, changed.id),
    )
