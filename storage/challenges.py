"""Challenges, and each student's entry in one. Times are Unix seconds."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any

from storage import cards, notices
from storage.database import Transaction, insert
from storage.lazy import Later
from storage.owed_messages import Topic

# Open or waiting to open, in one class. All of them fit on its card.
MOST_AT_ONCE = 6
_CHALLENGE = (
    "SELECT id, class_id, format, games, gold, silver, opened_at, deadline, paused, extra_games,"
    " (SELECT max(deadline) FROM entries WHERE challenge_id = challenges.id"
    " AND deadline IS NOT NULL), in_teams, class_score, medals_follow,"
    " coalesce(starred_for = deadline, 0) FROM challenges"
)
_PROGRESS = (
    "started, finished, won, score, shown_score, extra_games, deadline, active_at, playing,"
    " team_entry_id, share, quota, started_elsewhere, released"
)
# Not yet announced as over. The table `tallies` covers all the others.
_UNSETTLED = "(deadline IS NULL OR wake_at IS NOT NULL)"
# The notices whose subject is a challenge.
_ABOUT_ONE = (Topic.STATE, Topic.OPENING, Topic.REMINDER, Topic.RESULT, Topic.SUMMARY)
_ENTRY = f"SELECT id, challenge_id, member_id, {_PROGRESS} FROM entries"


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    class_id: int
    format: str
    games: int
    gold: int | None
    silver: int | None
    # In the future, for one that is set to open later.
    opened_at: int
    deadline: int | None
    paused: bool = False
    # Given to everyone later. They do not raise the bar for finishing.
    extra_games: int = 0
    latest_extension: int | None = None
    # If so, `games` is for each team.
    in_teams: bool = False
    # What everyone who played a shared learner gets, on top of their own score.
    class_score: int = 0
    # Whether `gold` and `silver` follow the number of games, as no teacher has set them.
    medals_follow: bool = False
    # Whether a teacher has starred its best moves since it last closed.
    starred: bool = False

    def is_due(self, now: float) -> bool:
        """Whether the class's own deadline has passed."""
        return self.deadline is not None and now >= self.deadline

    def is_over(self, now: float) -> bool:
        """Whether time is up for everyone, including any student with an extension."""
        return self.deadline is not None and now >= max(self.deadline, self.latest_extension or 0)


@dataclass(frozen=True, slots=True)
class Entry:
    # 0 until it is first saved.
    id: int
    challenge_id: int
    member_id: int
    # A game is charged when it starts. A resigned one never counts as finished.
    started: int = 0
    finished: int = 0
    won: int = 0
    score: int = 0
    # The score as the student was last told it.
    shown_score: int = 0
    extra_games: int = 0
    deadline: int | None = None
    active_at: int | None = None
    # 1 while a game is open.
    playing: int = 0
    # The rest is for a challenge in teams, where the score is the team's.
    team_entry_id: int | None = None
    # How many games they may start in all, and how many count as finishing. A quota never rises.
    share: int | None = None
    quota: int | None = None
    # Those of `started` that were for another team.
    started_elsewhere: int = 0
    # 1 if their unused games have gone to their team-mates.
    released: int = 0


@dataclass(frozen=True, slots=True)
class Tally:
    """How many entries in one format ended each way. Each counts under the first that fits."""

    format: str
    gold: int
    silver: int
    # All its games were finished, or only some.
    complete: int
    partial: int


def create(tx: Transaction, challenge: Challenge) -> Challenge:
    _drop_spent_games(tx, challenge.class_id)
    challenge_id = insert(
        tx,
        "INSERT INTO challenges (class_id, format, games, in_teams, opened_at, herald_at)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?5)",
        (
            challenge.class_id,
            challenge.format,
            challenge.games,
            challenge.in_teams,
            challenge.opened_at,
        ),
    )
    return save(tx, replace(challenge, id=challenge_id))


def _drop_spent_games(tx: Transaction, class_id: int) -> None:
    """The class has moved on, so a forgotten student's games matter only in what is still open."""
    tx.execute(
        "DELETE FROM spent WHERE class_id = ?1 AND challenge_id NOT IN"
        f" (SELECT id FROM challenges INDEXED BY challenges_unsettled"
        f" WHERE class_id = ?1 AND {_UNSETTLED})",
        (class_id,),
    )
    tx.execute(
        "DELETE FROM departed WHERE class_id = ?1 AND NOT removed"
        " AND digest NOT IN (SELECT digest FROM spent WHERE class_id = ?1)",
        (class_id,),
    )


def delete(tx: Transaction, challenge: Challenge) -> None:
    """Delete the challenge with its entries, learners, games, medals and pending notices."""
    # No longer settled, it is taken out of the tallies by their trigger.
    reschedule(tx, challenge)
    tx.executemany(
        "DELETE FROM owed_messages WHERE topic = ? AND subject_id = ?",
        [(topic, challenge.id) for topic in _ABOUT_ONE],
    )
    tx.execute("DELETE FROM challenges WHERE id = ?", (challenge.id,))
    cards.outdate(tx, challenge.class_id)


def save(tx: Transaction, changed: Challenge) -> Challenge:
    tx.execute(
        "UPDATE challenges SET extra_games = ?1, gold = ?2, silver = ?3, deadline = ?4,"
        " paused = ?5, class_score = ?6, medals_follow = ?7,"
        " wake_at = CASE WHEN deadline IS ?4 THEN wake_at ELSE ?4 END,"
        " remind_at = CASE WHEN deadline IS ?4 AND paused = ?5 THEN remind_at ELSE 0 END"
        " WHERE id = ?8",
        (
            changed.extra_games,
            changed.gold,
            changed.silver,
            changed.deadline,
            changed.paused,
            changed.class_score,
            changed.medals_follow,
            changed.id,
        ),
    )
    cards.outdate(tx, changed.class_id)
    return changed


def reschedule(tx: Transaction, challenge: Challenge) -> None:
    """Make the challenge due at its deadline. Call it when an entry's deadline changes."""
    tx.execute(
        "UPDATE challenges SET wake_at = deadline, remind_at = 0 WHERE id = ?", (challenge.id,)
    )


def end(tx: Transaction, challenge: Challenge, now: float) -> None:
    tx.execute("UPDATE entries SET deadline = NULL WHERE challenge_id = ?", (challenge.id,))
    deadline = min(int(now), challenge.deadline or int(now))
    reschedule(tx, save(tx, replace(challenge, deadline=deadline, paused=False)))


def star(tx: Transaction, challenge_id: int) -> None:
    tx.execute("UPDATE challenges SET starred_for = deadline WHERE id = ?", (challenge_id,))


def load(tx: Transaction, challenge_id: int) -> Challenge | None:
    row = tx.execute(f"{_CHALLENGE} WHERE id = ?", (challenge_id,)).fetchone()
    return _challenge(row) if row else None


def of_class(tx: Transaction, class_id: int) -> list[Challenge]:
    """The class's challenges, oldest first."""
    rows = tx.execute(f"{_CHALLENGE} WHERE class_id = ? ORDER BY id", (class_id,))
    return list(map(_challenge, rows))


def unsettled(tx: Transaction, class_id: int) -> list[Challenge]:
    """The challenges that are to come, open, or only just over. Oldest first."""
    rows = tx.execute(
        f"{_CHALLENGE} INDEXED BY challenges_unsettled WHERE class_id = ? AND {_UNSETTLED}"
        " ORDER BY id",
        (class_id,),
    )
    return list(map(_challenge, rows))


def last_closed(
    tx: Transaction, class_id: int, now: float, format_: str | None = None
) -> Challenge | None:
    row = tx.execute(
        f"{_CHALLENGE} WHERE class_id = ?1 AND deadline <= ?2 AND format = coalesce(?3, format)"
        " AND NOT EXISTS (SELECT 1 FROM entries WHERE challenge_id = challenges.id"
        " AND entries.deadline > ?2) ORDER BY deadline DESC, id DESC LIMIT 1",
        (class_id, now, format_),
    ).fetchone()
    return _challenge(row) if row else None


def count(tx: Transaction, class_id: int) -> int:
    counting = "SELECT count(*) FROM challenges WHERE class_id = ?"
    return int(tx.execute(counting, (class_id,)).fetchone()[0])


def due(tx: Transaction, now: float) -> list[Challenge]:
    """The challenges with a deadline that has passed and has not been announced."""
    return list(map(_challenge, tx.execute(f"{_CHALLENGE} WHERE wake_at <= ?", (now,))))


def newly_open(tx: Transaction, now: float) -> list[Challenge]:
    """The challenges that have opened, and have not been announced."""
    return list(map(_challenge, tx.execute(f"{_CHALLENGE} WHERE herald_at <= ?", (now,))))


def announce_openings(tx: Transaction, now: float) -> None:
    for challenge in newly_open(tx, now):
        tx.execute("UPDATE challenges SET herald_at = NULL WHERE id = ?", (challenge.id,))
        cards.outdate(tx, challenge.class_id)
        notices.owe_all(tx, Topic.OPENING, challenge.id)


def announce_deadlines(tx: Transaction, now: float) -> None:
    for challenge in due(tx, now):
        wake_at = None if challenge.is_over(now) else challenge.latest_extension
        tx.execute("UPDATE challenges SET wake_at = ? WHERE id = ?", (wake_at, challenge.id))
        cards.outdate(tx, challenge.class_id)
        if challenge.is_over(now):
            cards.queue_reveal(tx, challenge.class_id, challenge.id)
            notices.owe_pages(tx, challenge.id)
            notices.owe_all(tx, Topic.RESULT, challenge.id)
            notices.owe_all(tx, Topic.SUMMARY, challenge.id)


def entries(tx: Transaction, challenge_id: int) -> dict[int, Entry]:
    """The challenge's entries, by member id."""
    return fetch_entries(tx, challenge_id).value


def fetch_entries(tx: Transaction, challenge_id: int) -> Later[dict[int, Entry]]:
    rows = tx.execute(f"{_ENTRY} WHERE challenge_id = ?", (challenge_id,))
    return Later(_by_member, rows.fetchall())


def _by_member(rows: Sequence[Any]) -> dict[int, Entry]:
    return {row[2]: Entry(*row) for row in rows}


def settled_tallies(tx: Transaction, class_id: int) -> list[Tally]:
    """The tallies of all but the `unsettled` challenges.

    Results count while their student is in the class or has left it, and not after a removal.
    """
    rows = tx.execute(
        "SELECT format, sum(gold), sum(silver), sum(complete), sum(partial)"
        " FROM members JOIN tallies ON member_id = id"
        " WHERE class_id = ? AND role IN ('student', 'left') GROUP BY format",
        (class_id,),
    )
    return [Tally(*row) for row in rows]


def entry(tx: Transaction, entry_id: int) -> Entry:
    return Entry(*tx.execute(f"{_ENTRY} WHERE id = ?", (entry_id,)).fetchone())


def entry_of(tx: Transaction, challenge_id: int, member_id: int) -> Entry | None:
    row = tx.execute(
        f"{_ENTRY} WHERE challenge_id = ? AND member_id = ?", (challenge_id, member_id)
    ).fetchone()
    return Entry(*row) if row else None


def save_entry(tx: Transaction, changed: Entry) -> Entry:
    values = astuple(changed)[3:]
    marks = ", ".join("?" * len(values))
    if changed.id:
        tx.execute(
            f"UPDATE entries SET ({_PROGRESS}) = ({marks}) WHERE id = ?", (*values, changed.id)
        )
        return changed
    statement = f"INSERT INTO entries (challenge_id, member_id, {_PROGRESS}) VALUES (?, ?, {marks})"
    return replace(changed, id=insert(tx, statement, astuple(changed)[1:]))


def delete_entry(tx: Transaction, entry_id: int) -> None:
    tx.execute("DELETE FROM entries WHERE id = ?", (entry_id,))


def cancel_extensions(tx: Transaction, member_id: int) -> None:
    """Drop a member's extensions, so that someone who has left cannot hold up a reveal."""
    tx.execute(
        "UPDATE challenges SET wake_at = deadline WHERE wake_at IS NOT NULL"
        " AND id IN (SELECT challenge_id FROM entries WHERE member_id = ?)",
        (member_id,),
    )
    tx.execute("UPDATE entries SET deadline = NULL WHERE member_id = ?", (member_id,))


def _challenge(row: Any) -> Challenge:
    return replace(
        Challenge(*row),
        paused=bool(row[8]),
        in_teams=bool(row[11]),
        medals_follow=bool(row[13]),
        starred=bool(row[14]),
    )
