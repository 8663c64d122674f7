"""What a restore takes from the database that it replaces, which is attached as `replaced`.

The backup gives the work: games, learners, classes and marks. The replaced file says who has been
forgotten since, and who may get in. That it lacks a row proves nothing, as it may be damaged or
come from an earlier backup, so only what `gone` lists is deleted.
"""

from storage import browsers, classes, handover, people, schema
from storage.database import Transaction

_PEOPLE_IN_BOTH = "SELECT id FROM main.people JOIN replaced.people USING (id)"
_CLASSES_IN_BOTH = "SELECT id FROM main.classes JOIN replaced.classes USING (id)"
# Teachers and removed students who came after the backup. A class may have been handed on since.
_NEWCOMERS = f"""
    FROM replaced.members AS late WHERE role IN ('teacher', 'removed')
    AND class_id IN ({_CLASSES_IN_BOTH}) AND id NOT IN (SELECT id FROM main.members)"""
_MEMBERS = f"""
    INSERT OR IGNORE INTO main.people (id, platform, account)
    SELECT id, platform, account FROM replaced.people WHERE id IN (SELECT person_id {_NEWCOMERS});
    INSERT OR IGNORE INTO main.members (id, class_id, person_id, role, alias, name)
    SELECT id, class_id, person_id, role, alias, name
    {_NEWCOMERS} AND person_id IN (SELECT id FROM main.people);
    UPDATE main.members SET (role, name) =
        (SELECT role, name FROM replaced.members AS late WHERE late.id = members.id)
    WHERE id IN (SELECT id FROM replaced.members);
    REPLACE INTO main.departed
    SELECT * FROM replaced.departed WHERE class_id IN ({_CLASSES_IN_BOTH});
    REPLACE INTO main.spent
    SELECT * FROM replaced.spent WHERE challenge_id IN (SELECT id FROM main.challenges);
    UPDATE main.cards SET revision = revision + 1 WHERE class_id IS NOT NULL;
"""
_SIGN_INS = f"""
    DELETE FROM main.browsers
    WHERE (platform, account) IN (SELECT platform, account FROM replaced.people);
    REPLACE INTO main.browsers SELECT * FROM replaced.browsers;
    DELETE FROM main.personal_codes WHERE person_id IN ({_PEOPLE_IN_BOTH});
    REPLACE INTO main.personal_codes SELECT * FROM replaced.personal_codes
    WHERE person_id IN ({_PEOPLE_IN_BOTH})
    AND (member_id IS NULL OR member_id IN (SELECT id FROM main.members));
    DELETE FROM main.sign_in_cards;
    INSERT INTO main.sign_in_cards SELECT * FROM replaced.sign_in_cards WHERE member_id IN
    (SELECT id FROM main.members JOIN replaced.members USING (id, person_id));
"""
_LINKS_AND_CODES = f"""
    DELETE FROM main.projectors;
    INSERT INTO main.projectors
    SELECT * FROM replaced.projectors WHERE class_id IN ({_CLASSES_IN_BOTH});
    UPDATE main.classes SET teacher_code = NULL;
    UPDATE main.classes SET (teacher_code, locked) =
        (SELECT teacher_code, locked FROM replaced.classes AS late WHERE late.id = classes.id)
    WHERE id IN ({_CLASSES_IN_BOTH});
"""
_CONSENTS = """
    UPDATE main.bots SET class_id = NULL
    WHERE learner_id IN (SELECT learner_id FROM replaced.bots WHERE class_id IS NULL);
    UPDATE main.bots SET classmates_teach = 0
    WHERE learner_id IN (SELECT learner_id FROM replaced.bots WHERE NOT classmates_teach);
    UPDATE main.people SET gets_notices = 0
    WHERE id IN (SELECT id FROM replaced.people WHERE NOT gets_notices);
"""
# Telegram tells of a move or a removal only once. A group that is missing has had its time.
_GROUPS = f"""
    UPDATE main.groups SET is_removed = 1;
    UPDATE OR REPLACE main.groups SET (chat, is_removed) =
        (SELECT chat, is_removed FROM replaced.groups AS late WHERE late.id = groups.id)
    WHERE id IN (SELECT id FROM replaced.groups);
    DELETE FROM main.names;
    INSERT INTO main.names SELECT * FROM replaced.names WHERE person_id IN ({_PEOPLE_IN_BOTH});
    DELETE FROM main.posted_invitations;
    INSERT INTO main.posted_invitations SELECT * FROM replaced.posted_invitations
    WHERE invitation_id IN (SELECT id FROM main.invitations);
    REPLACE INTO main.greetings SELECT * FROM replaced.greetings;
"""
_TIME = """
    REPLACE INTO main.uptime SELECT * FROM replaced.uptime;
    DELETE FROM main.backups;
    INSERT INTO main.backups SELECT * FROM replaced.backups;
"""


def seats(tx: Transaction) -> None:
    """A seat that was deleted stays so, and one that was given back stays with whoever got it."""
    # One whose entries live on was merged into another, and their marks must stay.
    tx.execute(
        f"DELETE FROM main.members WHERE id IN ({_gone('member')}) AND NOT EXISTS (SELECT 1"
        " FROM main.entries AS old JOIN replaced.entries USING (id)"
        " WHERE old.member_id = members.id)"
    )
    given_back = tx.execute(
        "SELECT old.id, holder.id, platform, account FROM main.members AS old"
        " JOIN replaced.members AS late USING (id)"
        " JOIN replaced.people AS holder ON holder.id = late.person_id"
        " WHERE late.person_id != old.person_id"
    )
    for member_id, holder_id, *account in given_back.fetchall():
        adding = "INSERT OR IGNORE INTO main.people (id, platform, account) VALUES (?, ?, ?)"
        tx.execute(adding, (holder_id, *account))
        seat, holder = classes.member(tx, member_id), people.ensure(tx, *account)
        taken = {each.class_id for each in classes.memberships(tx, holder.id)}
        if seat and holder.id == holder_id and seat.class_id not in taken:
            handover.move(tx, seat, holder_id)


def forgetting(tx: Transaction) -> int:
    """Deletes the people and invitations that are gone. Returns how many people."""
    forgotten = tx.execute(
        "SELECT id, platform, account FROM people JOIN gone USING (id)"
        " WHERE kind = 'person' AND platform != 'script'"
    ).fetchall()
    for person_id, platform, account in forgotten:
        browsers.forget(tx, platform, account)
        people.forget(tx, person_id)
    tx.execute(f"DELETE FROM invitations WHERE id IN ({_gone('invitation')})")
    return len(forgotten)


def access(tx: Transaction) -> None:
    """Who is in each class, and which cookies, codes and links work, are as they were just now."""
    schema.run(tx, _MEMBERS + _SIGN_INS + _LINKS_AND_CODES + _CONSENTS + _GROUPS + _TIME)


def deleted_classes(tx: Transaction) -> int:
    """The number of deleted classes that are back. Drops those whose last teacher has gone."""
    deleted = "FROM main.classes WHERE id NOT IN (SELECT id FROM replaced.classes)"
    taught = "SELECT class_id FROM main.members WHERE role = 'teacher'"
    tx.execute(f"DELETE {deleted} AND id NOT IN ({taught})")
    return int(tx.execute(f"SELECT count(*) {deleted} AND demo_until IS NULL").fetchone()[0])


def _gone(kind: str) -> str:
    return f"SELECT id FROM main.gone WHERE kind = '{kind}'"
