"""Chats that have machines of their own: one for each game, which anyone there may teach."""

from collections.abc import Collection
from dataclasses import dataclass

from storage import group_languages, learners, matches, names
from storage.database import Transaction, first_value
from storage.learners import StoredLearner
from storage.matches import StoredMatch


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    # The game whose board was shown last, and when.
    game: str
    shown_at: float


@dataclass(frozen=True, slots=True)
class Move:
    """Who made one of a group's moves. Someone who has been forgotten has no id and no name."""

    ply: int
    person_id: int | None
    name: str | None
    made_at: float


@dataclass(frozen=True, slots=True)
class Score:
    """A player's points: one for each of their moves in a game that taught a machine something."""

    person_id: int
    name: str
    points: int


def find(tx: Transaction, platform: str, chat: str) -> Group | None:
    row = tx.execute(
        "SELECT id, game, shown_at FROM groups WHERE platform = ? AND chat = ?", (platform, chat)
    ).fetchone()
    return Group(*row) if row else None


def note_shown(tx: Transaction, platform: str, chat: str, game: str, now: float) -> Group:
    """The group, made on first use, once that game's board has been shown there."""
    tx.execute(
        "INSERT INTO groups (platform, chat, game, shown_at) VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT (platform, chat) DO UPDATE"
        " SET game = ?3, shown_at = ?4, is_removed = 0, seen_at = NULL",
        (platform, chat, game, now),
    )
    group = find(tx, platform, chat)
    assert group
    return group


def follow(tx: Transaction, platform: str, old_chat: str, new_chat: str) -> None:
    """The group has a new id. What it had takes the place of anything begun under that since."""
    names.follow(tx, platform, old_chat, new_chat)
    group_languages.follow(tx, platform, old_chat, new_chat)
    if old_chat == new_chat or find(tx, platform, old_chat) is None:
        return
    tx.execute("DELETE FROM groups WHERE platform = ? AND chat = ?", (platform, new_chat))
    tx.execute(
        "UPDATE groups SET chat = ?, shown_at = 0, is_removed = 0, seen_at = NULL"
        " WHERE platform = ? AND chat = ?",
        (new_chat, platform, old_chat),
    )


def mark_removed(tx: Transaction, platform: str, chats: Collection[str]) -> None:
    """The bot has left these chats. Their groups begin to age, and duellists' names go at once."""
    group_languages.mark_removed(tx, platform, chats)
    for chat in chats:
        names.forget_chat(tx, platform, chat)
        tx.execute(
            "UPDATE groups SET is_removed = 1 WHERE platform = ? AND chat = ?", (platform, chat)
        )


def mark_present(tx: Transaction, platform: str, chats: Collection[str]) -> None:
    group_languages.mark_present(tx, platform, chats)
    tx.executemany(
        "UPDATE groups SET is_removed = 0, seen_at = NULL"
        " WHERE platform = ? AND chat = ? AND is_removed",
        [(platform, chat) for chat in chats],
    )


def machine(tx: Transaction, group_id: int, game: str) -> StoredLearner | None:
    query = "SELECT id FROM learners WHERE group_id = ? AND game = ?"
    learner_id = first_value(tx, query, (group_id, game))
    return learners.load(tx, learner_id) if learner_id else None


def newest_match(tx: Transaction, group_id: int, game: str) -> StoredMatch | None:
    """The only one of that game that can be open."""
    query = "SELECT max(id) FROM matches WHERE group_id = ? AND game = ?"
    match_id = first_value(tx, query, (group_id, game))
    return matches.load(tx, match_id) if match_id else None


def delete_machine(tx: Transaction, group_id: int, game: str) -> None:
    """Deletes it with its games and their points, and the names of those who played no other."""
    tx.execute("DELETE FROM matches WHERE group_id = ? AND game = ?", (group_id, game))
    tx.execute("DELETE FROM learners WHERE group_id = ? AND game = ?", (group_id, game))
    tx.execute(
        "DELETE FROM group_players WHERE group_id = ?1 AND NOT EXISTS (SELECT 1"
        " FROM group_moves AS move JOIN matches ON matches.id = match_id"
        " WHERE matches.group_id = ?1 AND move.person_id = group_players.person_id)",
        (group_id,),
    )


def note_move(tx: Transaction, stored: StoredMatch, move: Move) -> None:
    tx.execute(
        "REPLACE INTO group_players (group_id, person_id, name) VALUES (?, ?, ?)",
        (stored.origin.group_id, move.person_id, move.name),
    )
    tx.execute(
        "INSERT INTO group_moves (match_id, ply, person_id, made_at) VALUES (?, ?, ?, ?)",
        (stored.id, move.ply, move.person_id, move.made_at),
    )


def drop_pending_boards(tx: Transaction, match_id: int) -> None:
    """Everyone's, since any number of people can be owed a group's board."""
    tx.execute("DELETE FROM owed_messages WHERE topic = 'reply' AND subject_id = ?", (match_id,))


def moves_in(tx: Transaction, stored: StoredMatch) -> list[Move]:
    rows = tx.execute(
        "SELECT ply, move.person_id, name, made_at FROM group_moves AS move"
        " LEFT JOIN group_players AS player ON group_id = ? AND player.person_id = move.person_id"
        " WHERE match_id = ? ORDER BY ply",
        (stored.origin.group_id, stored.id),
    )
    return [Move(*row) for row in rows]


def award_points(tx: Transaction, match_id: int) -> None:
    tx.execute("UPDATE group_moves SET points = 1 WHERE match_id = ?", (match_id,))


def scores(tx: Transaction, group_id: int) -> list[Score]:
    """Every player's, over all the group's machines, highest first."""
    rows = tx.execute(
        "SELECT person_id, name, sum(points) FROM matches"
        " JOIN group_moves ON match_id = matches.id JOIN group_players USING (group_id, person_id)"
        " WHERE group_id = ? GROUP BY person_id ORDER BY sum(points) DESC, person_id",
        (group_id,),
    )
    return [Score(*row) for row in rows]


def note_finish(tx: Transaction, learner_id: int, match_id: int) -> None:
    """The machine has finished learning in this match, unless it had done so already."""
    tx.execute("INSERT OR IGNORE INTO group_finishes VALUES (?, ?)", (learner_id, match_id))


def finishes(tx: Transaction, group_id: int) -> dict[str, int]:
    """By game, the id of the match in which the group's machine finished learning."""
    rows = tx.execute(
        "SELECT game, match_id FROM learners JOIN group_finishes ON learner_id = id"
        " WHERE group_id = ?",
        (group_id,),
    )
    return dict(rows.fetchall())
