"""Giving a student's seat in a class to someone, and making one student of two."""

import secrets

from storage import belongings, browsers, cards, classes, cookies, people, sign_in_cards
from storage.belongings import opens_account as opens_account
from storage.classes import Member
from storage.database import Transaction


def new_account() -> tuple[str, str]:
    """The platform and account of a new person in a browser."""
    return browsers.WEB, secrets.token_hex(12)


def take_back(tx: Transaction, seat: Member) -> tuple[str, str]:
    """The platform and account that now hold the seat, which no browser or code opens."""
    if opens_account(tx, seat):
        browsers.sign_out_everywhere(tx, *(holder := people.account_of(tx, seat.person_id)))
    else:
        move(tx, seat, people.ensure(tx, *(holder := new_account())).id)
    return holder


def open_by_card(tx: Transaction, seat: Member, asker: tuple[str, str]) -> tuple[str, str]:
    """The account that a seat's card opens. The student's other browsers stay signed in.

    If their account leads further than its teachers may go, the seat moves to one of its own.
    """
    holder = people.account_of(tx, seat.person_id)
    if not opens_account(tx, seat):
        if holder == asker:
            return holder
        holder = take_back(tx, seat)
    sign_in_cards.set_used(tx, seat.id, True)
    return holder


def shut_out_cards(tx: Transaction, person_id: int, browser_id: int) -> None:
    """For someone who has joined a class: no browser or code that a card led to may follow them."""
    for seat in classes.memberships(tx, person_id):
        if sign_in_cards.is_used(tx, seat.id) and not opens_account(tx, seat):
            browsers.sign_out_everywhere(tx, *people.account_of(tx, person_id), but=browser_id)


def move(tx: Transaction, seat: Member, person_id: int) -> None:
    """The seat and its challenge games become that person's, who has none in its class."""
    _move_games(tx, seat, person_id)
    tx.execute("DELETE FROM personal_codes WHERE member_id = ?", (seat.id,))
    tx.execute("UPDATE members SET person_id = ? WHERE id = ?", (person_id, seat.id))
    if not browsers.is_only_here(tx, person_id):
        sign_in_cards.end(tx, seat.id)
    browsers.drop_never_seen(tx, [seat.person_id])


def attempts(tx: Transaction, *seats: Member) -> list[tuple[int, int]]:
    """The challenge and entry ids of these students' entries: those begun first, earliest first."""
    return tx.execute(
        "SELECT challenge_id, id FROM entries"
        f" WHERE member_id IN ({', '.join('?' * len(seats))}) ORDER BY NOT started, coalesce("
        " (SELECT min(id) FROM matches WHERE entry_id = entries.id),"
        " (SELECT id FROM quizzes WHERE entry_id = entries.id), id)",
        [each.id for each in seats],
    ).fetchall()


def can_share(tx: Transaction, earlier: Member, later: Member) -> bool:
    """Whether the later one's browser can open the earlier one's account, and lose nothing."""
    left = belongings.of(tx, *people.account_of(tx, later.person_id))
    has_only_this = len(left.attended) == 1 and not (left.taught or left.machines)
    return has_only_this and opens_account(tx, earlier)


def merge(tx: Transaction, earlier: Member, later: Member, now: float) -> None:
    """`earlier` gets the entries of `later`, with which it has no challenge in common.

    Both their browsers hold the seat if they `can_share`, and otherwise only the later one's.
    A later one who was only a name on the list takes nothing. Both their cards end.
    """
    both, holder = (earlier.id, later.id), later.person_id
    if later.id in sign_in_cards.absent(tx, later.class_id):
        holder = earlier.person_id
    elif can_share(tx, earlier, later):
        holder = earlier.person_id
        old, new = (people.account_of(tx, each) for each in (later.person_id, holder))
        cookies.pass_on(tx, old, new, now)
        tx.execute(
            "UPDATE OR REPLACE personal_codes SET person_id = ?"
            " WHERE person_id = ? AND NOT from_teacher",
            (holder, later.person_id),
        )
    tx.execute("UPDATE entries SET member_id = ? WHERE member_id = ?", both)
    tx.execute("UPDATE OR IGNORE cup_sets SET member_id = ? WHERE member_id = ?", both)
    tx.execute("DELETE FROM members WHERE id = ?", (later.id,))
    move(tx, earlier, holder)
    sign_in_cards.end(tx, earlier.id)
    browsers.drop_never_seen(tx, [later.person_id])
    # The triggers that keep these follow challenges, and not entries.
    tx.execute("DELETE FROM tallies WHERE member_id = ?", (earlier.id,))
    tx.execute(
        "INSERT INTO tallies SELECT member_id, format, sum(ending = 'gold'),"
        " sum(ending = 'silver'), sum(ending = 'complete'), sum(ending = 'partial')"
        " FROM settled_entries WHERE member_id = ? GROUP BY format",
        (earlier.id,),
    )
    cards.outdate(tx, earlier.class_id)


def _move_games(tx: Transaction, seat: Member, person_id: int) -> None:
    theirs = (
        "SELECT matches.id FROM entries JOIN matches ON entry_id = entries.id WHERE member_id = ?2"
    )
    tx.execute(
        f"UPDATE seats SET person_id = ?1 WHERE person_id IS NOT NULL AND match_id IN ({theirs})",
        (person_id, seat.id),
    )
    tx.execute(
        f"UPDATE people SET last_match_id = NULL WHERE id = ?1 AND last_match_id IN ({theirs})",
        (seat.person_id, seat.id),
    )
