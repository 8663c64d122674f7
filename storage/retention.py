"""What is deleted for its age, and when. An age is in days of uptime, whatever the clock says."""

from dataclasses import dataclass

from storage.database import Transaction
from storage.uptime import DAY

# Moves wait while rows are stamped or deleted, so it is done this many at a time.
ROWS_IN_A_STEP = 200


@dataclass(frozen=True, slots=True)
class Life:
    """How long some rows are kept, from the sweep that first sees them and sets their `seen_at`."""

    # For the log.
    name: str
    days: int
    table: str
    # Which of the table's rows. An index on `seen_at` must cover just these.
    rows: str = "TRUE"
    key: str = "id"
    in_a_step: int = ROWS_IN_A_STEP

    def stamp(self, tx: Transaction, uptime: float) -> int:
        """Starts the life of some that are new. Returns how many."""
        stamping = f"UPDATE {self.table} SET seen_at = ? WHERE {self._some('seen_at IS NULL')}"
        return tx.execute(stamping, (int(uptime),)).rowcount

    def expire(self, tx: Transaction, uptime: float) -> int:
        """Deletes some whose time is up. Returns how many."""
        deleting = f"DELETE FROM {self.table} WHERE {self._some('seen_at <= ?')}"
        return tx.execute(deleting, (uptime - self.days * DAY,)).rowcount

    def _some(self, condition: str) -> str:
        return (
            f"({self.key}) IN (SELECT {self.key} FROM {self.table}"
            f" WHERE {self.rows} AND {condition} LIMIT {self.in_a_step})"
        )


DEPARTURES = Life("hashes of forgotten students", 90, "departed", key="class_id, digest")
INVITATIONS = Life("invitations to a named friend", 7, "invitations", "friend IS NOT NULL")
REPLIES = Life("undelivered replies", 7, "owed_messages", "address IS NOT NULL", in_a_step=20)
DEMOS = Life("demo classes", 2, "classes", "demo_until IS NOT NULL", in_a_step=1)
ONE_USE_CODES = Life("one-use codes", 1, "personal_codes", "from_teacher", key="digest")
SEAT_REQUESTS = Life("requests for a seat", 1, "seat_requests")
GROUPS = Life("groups that the bot has left", 30, "groups", "is_removed", in_a_step=1)
GROUP_LANGUAGES = Life(
    "groups' languages", GROUPS.days, "group_languages", "is_removed", key="platform, chat"
)
GREETINGS = Life("notes of a greeting", 7, "greetings", key="platform, place")
# Browsers and the inbox have rules of their own, in their modules.
LIVES = (
    DEPARTURES,
    INVITATIONS,
    REPLIES,
    DEMOS,
    ONE_USE_CODES,
    SEAT_REQUESTS,
    GROUPS,
    GROUP_LANGUAGES,
    GREETINGS,
)
