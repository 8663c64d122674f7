"""A community challenge: its bots, what its students chose, and what came of it."""

from typing import NamedTuple

from storage.challenges import Entry
from storage.database import Transaction, first_value


class Chosen(NamedTuple):
    entry_id: int
    # None for someone who has been moved to a team that has yet to teach.
    bot: str | None
    course: str
    prediction: str | None


def seed_of(tx: Transaction, challenge_id: int) -> int | None:
    query = "SELECT seed FROM communities WHERE challenge_id = ?"
    return first_value(tx, query, (challenge_id,))


def keep_seed(tx: Transaction, challenge_id: int, seed: int) -> None:
    """A challenge keeps its first."""
    tx.execute("INSERT OR IGNORE INTO communities VALUES (?, ?, NULL)", (challenge_id, seed))


def history_of(tx: Transaction, challenge_id: int) -> str | None:
    query = "SELECT history FROM communities WHERE challenge_id = ?"
    return first_value(tx, query, (challenge_id,))


def save_history(tx: Transaction, challenge_id: int, history: str | None) -> None:
    tx.execute("UPDATE communities SET history = ? WHERE challenge_id = ?", (history, challenge_id))


def bot_names(tx: Transaction, challenge_id: int) -> set[str]:
    query = "SELECT name FROM community_bots WHERE challenge_id = ?"
    return {name for (name,) in tx.execute(query, (challenge_id,))}


def bot_of(tx: Transaction, entry: Entry) -> str | None:
    """The name of that student's bot, or their team's."""
    query = "SELECT name FROM community_bots WHERE entry_id = ? OR team_entry_id = ?"
    return first_value(tx, query, (entry.id, entry.team_entry_id))


def keep_bot(tx: Transaction, entry: Entry, name: str) -> None:
    """A student or a team keeps its first."""
    owner = (None, entry.team_entry_id) if entry.team_entry_id else (entry.id, None)
    statement = "INSERT OR IGNORE INTO community_bots VALUES (?, ?, ?, ?)"
    tx.execute(statement, (entry.challenge_id, name, *owner))


def choices(tx: Transaction, challenge_id: int) -> list[Chosen]:
    """The choices of students who are in the class or have left it, but were not removed."""
    rows = tx.execute(
        "SELECT entries.id, (SELECT name FROM community_bots AS bots"
        "  WHERE bots.entry_id = entries.id OR bots.team_entry_id = entries.team_entry_id),"
        " course, prediction"
        " FROM entries JOIN community_choices ON entry_id = entries.id"
        " JOIN members ON members.id = member_id"
        " WHERE challenge_id = ? AND role IN ('student', 'left') ORDER BY entries.id",
        (challenge_id,),
    )
    return [Chosen(*row) for row in rows]


def save_course(tx: Transaction, entry_id: int, course: str) -> None:
    tx.execute(
        "INSERT INTO community_choices VALUES (?1, ?2, NULL)"
        " ON CONFLICT (entry_id) DO UPDATE SET course = ?2",
        (entry_id, course),
    )


def save_prediction(tx: Transaction, entry_id: int, prediction: str) -> None:
    statement = "UPDATE community_choices SET prediction = ? WHERE entry_id = ?"
    tx.execute(statement, (prediction, entry_id))
