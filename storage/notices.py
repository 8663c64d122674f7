"""Who is owed a private notice about a class or a challenge, and what came of those sent."""

from dataclasses import dataclass

from storage.browsers import WEB
from storage.database import Transaction, any_row, first_value
from storage.owed_messages import OwedMessage, Topic

# What came of these is recorded, for the teacher's summary.
_TRACKED = (Topic.OPENING, Topic.REMINDER, Topic.RESULT, Topic.SUMMARY)
# Many of these may be owed at once, so they are spaced out.
TOPICS = (
    *_TRACKED,
    Topic.STATE,
    Topic.WITHDRAWN,
    Topic.TEAM,
    Topic.DEPARTURE,
    Topic.FORGOTTEN,
    Topic.CLASS_GONE,
    Topic.BALLOT,
    Topic.LESSON,
)

_MEMBERS = """
    FROM challenges JOIN classes ON classes.id = challenges.class_id
    JOIN members ON members.class_id = classes.id JOIN people ON people.id = members.person_id
    LEFT JOIN entries ON entries.challenge_id = challenges.id AND entries.member_id = members.id
    LEFT JOIN team_entries AS team ON team.id = team_entry_id
    LEFT JOIN notices ON notices.challenge_id = challenges.id AND notices.member_id = members.id
    WHERE challenges.id = :challenge"""
_RESULT = (
    "coalesce(entries.finished, 0) || ' '"
    " || CASE WHEN entries.finished THEN coalesce(team.score, entries.score) + class_score"
    " ELSE 0 END"
)
_DEADLINE = "max(challenges.deadline, coalesce(entries.deadline, 0))"
# A terminal can only answer, and a scripted student is nobody.
_HAS_INBOX = "platform NOT IN ('terminal', 'script')"
_WANTS_NOTICES = f"sends_notices AND gets_notices AND {_HAS_INBOX}"
_LISTENING = f"{_MEMBERS} AND NOT unheralded AND {_WANTS_NOTICES}"
_IN_CLASS = f"""
    FROM classes JOIN members ON class_id = classes.id JOIN people ON people.id = person_id
    WHERE classes.id = :class AND role = :role AND {_WANTS_NOTICES}"""
_AUDIENCES = {
    # A page that keeps up with its challenge disturbs nobody, so no switch stops that.
    Topic.STATE: f"{_MEMBERS} AND role = 'student' AND (platform = '{WEB}' OR {_WANTS_NOTICES})",
    Topic.OPENING: f"{_LISTENING} AND role = 'student'",
    Topic.REMINDER: f"{_LISTENING} AND role = 'student' AND reminded IS NOT 1",
    Topic.RESULT: f"{_LISTENING} AND role = 'student' AND result IS NOT {_RESULT}",
    Topic.SUMMARY: f"{_LISTENING} AND role = 'teacher'",
}
_OWE = (
    "REPLACE INTO owed_messages (person_id, topic, subject_id) SELECT people.id, :topic, :challenge"
)


@dataclass(frozen=True, slots=True)
class Reach:
    """The ids of the members who have not had their result in a challenge, by the reason."""

    switched_off: frozenset[int]
    unreachable: frozenset[int]
    waiting: frozenset[int]
    # They use a browser, and will see it when they next open the page.
    away: frozenset[int]


def owe_all(tx: Transaction, topic: Topic, challenge_id: int) -> None:
    tx.execute(f"{_OWE} {_AUDIENCES[topic]}", {"topic": topic, "challenge": challenge_id})


def owe_pages(tx: Transaction, challenge_id: int) -> None:
    """Queues the challenge's state for the students who use a browser."""
    tx.execute(
        f"{_OWE} {_AUDIENCES[Topic.STATE]} AND platform = :web",
        {"topic": Topic.STATE, "challenge": challenge_id, "web": WEB},
    )


def owe_withdrawal(tx: Transaction, challenge_id: int) -> None:
    """Queues word of a deletion for each page, and for whoever else has heard of the challenge."""
    tx.execute(
        "REPLACE INTO owed_messages (person_id, topic, subject_id)"
        f" SELECT people.id, :topic, classes.id {_AUDIENCES[Topic.STATE]}"
        " AND (platform = :web OR notices.member_id OR entries.started)",
        {"topic": Topic.WITHDRAWN, "challenge": challenge_id, "web": WEB},
    )


def owe_room(tx: Transaction, topic: Topic, class_id: int, in_chats: bool) -> None:
    """Queues it for each student's page, and if asked for each chat that gets notices."""
    tx.execute(
        "REPLACE INTO owed_messages (person_id, topic, subject_id)"
        " SELECT people.id, :topic, classes.id FROM classes JOIN members ON class_id = classes.id"
        " JOIN people ON people.id = person_id WHERE classes.id = :class AND role = 'student'"
        f" AND (platform = :web OR (:chats AND {_WANTS_NOTICES}))",
        {"topic": topic, "class": class_id, "web": WEB, "chats": in_chats},
    )


def listeners(tx: Transaction, class_id: int, role: str) -> dict[int, int]:
    """The members in that role who get notices: each one's id, by their person's id."""
    found = f"SELECT people.id, members.id {_IN_CLASS}"
    return dict(tx.execute(found, {"class": class_id, "role": role}))


def listener(tx: Transaction, class_id: int, role: str, person_id: int) -> int | None:
    """The person's id as a member. None if they have since left, or notices are off."""
    found = f"SELECT members.id {_IN_CLASS} AND people.id = :person"
    return first_value(tx, found, {"class": class_id, "role": role, "person": person_id})


def note_resumed(tx: Transaction, challenge_id: int, now: float) -> None:
    tx.execute("UPDATE challenges SET resumed_at = ? WHERE id = ?", (int(now), challenge_id))


def resumed_since(tx: Transaction, challenge_id: int, since: float) -> bool:
    found = "SELECT 1 FROM challenges WHERE id = ? AND resumed_at >= ?"
    return any_row(tx, found, (challenge_id, since))


def addressee(tx: Transaction, owed: OwedMessage) -> int | None:
    """The member's id. None if they have since left, switched notices off or been told."""
    return first_value(
        tx, f"SELECT members.id {_AUDIENCES[owed.topic]} AND people.id = :person", _about(owed)
    )


def note_sent(tx: Transaction, owed: OwedMessage, refused: bool) -> None:
    if owed.topic not in _TRACKED:
        return
    tx.execute(
        "REPLACE INTO notices SELECT challenges.id, members.id, reminded IS 1 OR :reminder,"
        f" CASE WHEN :told THEN {_RESULT} ELSE result END, :refused"
        f" {_MEMBERS} AND people.id = :person",
        {
            **_about(owed),
            "reminder": owed.topic == Topic.REMINDER,
            "told": owed.topic == Topic.RESULT and not refused,
            "refused": refused,
        },
    )


def reach(tx: Transaction, challenge_id: int) -> Reach:
    rows = tx.execute(
        f"SELECT members.id, CASE WHEN NOT gets_notices THEN 0 WHEN NOT {_HAS_INBOX} THEN 1"
        " WHEN EXISTS (SELECT 1 FROM owed_messages AS owed WHERE owed.person_id = people.id"
        " AND topic = :topic AND subject_id = :challenge)"
        " THEN CASE platform WHEN :web THEN 3 ELSE 2 END"
        " WHEN refused THEN 1 END"
        f" {_MEMBERS} AND role = 'student'",
        {"topic": Topic.RESULT, "challenge": challenge_id, "web": WEB},
    ).fetchall()
    return Reach(*(frozenset(id_ for id_, why in rows if why == each) for each in range(4)))


def to_remind(tx: Transaction, now: float) -> list[int]:
    """The ids of the challenges in which someone may be due a reminder."""
    return [id_ for (id_,) in tx.execute("SELECT id FROM challenges WHERE remind_at <= ?", (now,))]


def unreminded_deadlines(tx: Transaction, challenge_id: int) -> list[int]:
    """The class's deadline and any extensions, as far as they are someone's who has had none."""
    rows = tx.execute(
        f"SELECT DISTINCT {_DEADLINE} {_AUDIENCES[Topic.REMINDER]}", {"challenge": challenge_id}
    )
    return [deadline for (deadline,) in rows if deadline]


def owe_reminders(tx: Transaction, challenge_id: int, deadline: int) -> None:
    """Queues a reminder for those who have this deadline."""
    tx.execute(
        f"{_OWE} {_AUDIENCES[Topic.REMINDER]} AND {_DEADLINE} = :deadline",
        {"topic": Topic.REMINDER, "challenge": challenge_id, "deadline": deadline},
    )


def plan_reminders(tx: Transaction, challenge_id: int, at: float | None) -> None:
    tx.execute("UPDATE challenges SET remind_at = ? WHERE id = ?", (at, challenge_id))


def remind_by(tx: Transaction, challenge_id: int, at: float) -> None:
    """Plans reminders for then, unless they are planned for earlier."""
    tx.execute(
        "UPDATE challenges SET remind_at = min(coalesce(remind_at, ?1), ?1) WHERE id = ?2",
        (at, challenge_id),
    )


def replan_reminders(tx: Transaction, class_id: int) -> None:
    """Has a class's reminders planned anew. Call it when its students, zone or switches change."""
    tx.execute(
        "UPDATE challenges SET remind_at = 0 WHERE class_id = ? AND wake_at IS NOT NULL",
        (class_id,),
    )


def are_on_for(tx: Transaction, person_id: int) -> bool:
    return bool(
        tx.execute("SELECT gets_notices FROM people WHERE id = ?", (person_id,)).fetchone()[0]
    )


def switch_for(tx: Transaction, person_id: int, on: bool) -> None:
    tx.execute("UPDATE people SET gets_notices = ? WHERE id = ?", (on, person_id))


def are_on_in(tx: Transaction, class_id: int) -> bool:
    return bool(
        tx.execute("SELECT sends_notices FROM classes WHERE id = ?", (class_id,)).fetchone()[0]
    )


def switch_in(tx: Transaction, class_id: int, on: bool) -> None:
    tx.execute("UPDATE classes SET sends_notices = ? WHERE id = ?", (on, class_id))
    replan_reminders(tx, class_id)


def _about(owed: OwedMessage) -> dict[str, int]:
    return {"challenge": owed.subject_id, "person": owed.person_id}
