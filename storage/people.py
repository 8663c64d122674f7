"""People, known only by their platform's id for them."""

from dataclasses import dataclass

from storage.database import Transaction, insert
from storage.languages import ENGLISH


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    last_match_id: int | None = None
    last_game: str | None = None
    last_bot_id: int | None = None


def find(tx: Transaction, platform: str, account: str) -> Person | None:
    row = tx.execute(
        "SELECT id, last_match_id, last_game, last_bot_id FROM people"
        " WHERE platform = ? AND account = ?",
        (platform, account),
    ).fetchone()
    return Person(*row) if row else None


def ensure(tx: Transaction, platform: str, account: str, language: str = ENGLISH) -> Person:
    if person := find(tx, platform, account):
        return person
    statement = "INSERT INTO people (platform, account, language) VALUES (?, ?, ?)"
    return Person(insert(tx, statement, (platform, account, language)))


def account_of(tx: Transaction, person_id: int) -> tuple[str, str]:
    """A person's platform, and its id for them."""
    row = tx.execute("SELECT platform, account FROM people WHERE id = ?", (person_id,)).fetchone()
    return row[0], row[1]


def touch(tx: Transaction, person_id: int, match_id: int) -> None:
    """Make this the match that a bare move, /resign and /cups mean."""
    tx.execute(
        "UPDATE people SET last_match_id = ?1, last_game = NULL"
        " WHERE id = ?2 AND (last_match_id IS NOT ?1 OR last_game IS NOT NULL)",
        (match_id, person_id),
    )


def focus(tx: Transaction, person_id: int, game: str) -> None:
    """Make this the game that commands about a learner mean, until a match is touched."""
    tx.execute("UPDATE people SET last_game = ? WHERE id = ?", (game, person_id))


def focus_bot(tx: Transaction, person_id: int, bot_id: int) -> None:
    """Make this the bot that /bot means while the game last touched has none."""
    tx.execute("UPDATE people SET last_bot_id = ? WHERE id = ?", (bot_id, person_id))


def games_and_rules(tx: Transaction, person_id: int) -> list[tuple[str, str]]:
    """All that they have something stored for, such as ("game", "nim") and ("rule", "cups")."""
    return tx.execute(
        "SELECT 'game', game FROM learners WHERE person_id = ?1"
        " UNION SELECT 'rule', rule FROM learners WHERE person_id = ?1"
        " UNION SELECT 'game', game FROM seats JOIN matches ON id = match_id WHERE person_id = ?1",
        (person_id,),
    ).fetchall()


def forget(tx: Transaction, person_id: int) -> None:
    """Delete the person, their learners and their games."""
    tx.execute(
        "DELETE FROM matches WHERE id IN (SELECT match_id FROM seats WHERE person_id = ?)",
        (person_id,),
    )
    tx.execute(
        "UPDATE inbox SET platform = NULL, account = NULL, payload = NULL"
        " WHERE payload IS NOT NULL"
        " AND (platform, account) = (SELECT platform, account FROM people WHERE id = ?)",
        (person_id,),
    )
    tx.execute("DELETE FROM people WHERE id = ?", (person_id,))
