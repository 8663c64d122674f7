"""A student's side of a ballot: being shown it, voting, and going back to their work."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.context import Context, Services
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup, news, student
from bot.school.room.screens import ballots as views
from bot.school.room.screens.actions import BackToWork, Vote
from bot.views import voice
from storage import ballots, classes
from storage.ballots import Ballot
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.owed_messages import OwedMessage

router = Router()
# After this long, a ballot that was left open is put in nobody's way. It still takes votes.
OPEN_SECONDS = 3600
# Whoever was away for longer has no use for a result.
CLOSED_SECONDS = 10 * 60


@dataclass(frozen=True, slots=True)
class BallotKind:
    """What a feature's ballots look like, and what follows a vote."""

    name: str
    # For a student who has made this choice, or none. While open, it has a `Vote` for each option.
    screen: Callable[[Transaction, Ballot, int | None], Screen]
    # What an option is called.
    label: Callable[[Transaction, Ballot, int], str]
    # Runs in the commit that stores a vote, and is given the time.
    after_vote: Callable[[Transaction, Ballot, float], object] = lambda tx, ballot, now: None


KINDS: dict[str, BallotKind] = {}


def declare(kind: BallotKind) -> None:
    KINDS[kind.name] = kind


def cast(tx: Transaction, ballot: Ballot, member_id: int, choice: int, now: float) -> None:
    """Stores a student's vote in an open ballot."""
    ballots.cast(tx, ballot.id, member_id, choice)
    KINDS[ballot.kind].after_vote(tx, ballot, now)


def shown_to(tx: Transaction, ballot: Ballot, member: Member) -> Screen:
    choice = ballots.choice_of(tx, ballot.id, member.id)
    screen = KINDS[ballot.kind].screen(tx, ballot, choice)
    return views.on_device(screen, ballot, has_voted=choice is not None)


@router.button(Vote)
async def vote(context: Context, action: Vote) -> Reply:
    """One write with no read before it, so a whole class at once has nothing to conflict over."""

    def save(tx: Transaction) -> Reply:
        ballot = ballots.load(tx, action.ballot_id)
        if ballot is None or action.choice >= ballot.options:
            raise Refusal(voice.lapsed())
        member = _student(context, tx, ballot.class_id)
        notice = views.too_late()
        if ballot.is_open:
            notice = views.counted(KINDS[ballot.kind].label(tx, ballot, action.choice))
            cast(tx, ballot, member.id, action.choice, context.now)
        if context.request.in_group:
            return Reply(notice=notice)
        newest = ballots.latest(tx, ballot.class_id, ballot.kind) or ballot
        return Reply(shown_to(tx, newest, member), True, None if ballot.is_open else notice)

    return await context.answer(save, lambda reply: reply)


@router.button(BackToWork)
async def back_to_work(context: Context, action: BackToWork) -> Reply:
    def load(tx: Transaction) -> tuple[Class, Member]:
        member = _student(context, tx, action.class_id)
        return classes.load(tx, member.class_id), member

    return await student.enter(context, *await context.read(load))


def awaiting(tx: Transaction, member: Member, now: float) -> Screen | None:
    """The ballot that this student has yet to vote in, if their class is in the middle of one."""
    ballot = ballots.newest_open(tx, member.class_id)
    if ballot and _is_fresh(ballot, now) and ballots.choice_of(tx, ballot.id, member.id) is None:
        return shown_to(tx, ballot, member)
    return None


def open_to(tx: Transaction, member: Member) -> Screen | None:
    """Any ballot that this student can still vote in."""
    ballot = ballots.newest_open(tx, member.class_id)
    return shown_to(tx, ballot, member) if ballot else None


async def owed_ballot(services: Services, owed: OwedMessage) -> Screen | None:
    def load(tx: Transaction) -> Screen | None:
        seats, now = classes.memberships(tx, owed.person_id), services.clock()
        member = next((each for each in seats if each.class_id == owed.subject_id), None)
        ballot = ballots.in_hand(tx, owed.subject_id)
        if not (ballot and _is_fresh(ballot, now) and member and member.role == Role.STUDENT):
            return None
        school_class = classes.load(tx, ballot.class_id)
        return news.hushed_at_night(shown_to(tx, ballot, member), school_class, now)

    return await services.database.read(load)


def _is_fresh(ballot: Ballot, now: float) -> bool:
    return now - ballot.told_at < (OPEN_SECONDS if ballot.is_open else CLOSED_SECONDS)


def _student(context: Context, tx: Transaction, class_id: int) -> Member:
    member = lookup.memberships(context, tx).get(class_id)
    if member and member.role == Role.STUDENT:
        return member
    raise Refusal(
        views.not_for_teachers() if member and member.is_present else views.students_only()
    )
