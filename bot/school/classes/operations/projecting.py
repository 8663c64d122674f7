"""What is on a class's projector: its latest challenge, unless a teacher has chosen otherwise."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.screen import Screen
from bot.commands.classroom import lookup
from bot.school.standings import Round
from bot.views.classroom.remote import also_projected
from storage import projectors
from storage.classes import Class
from storage.database import Transaction
from storage.projectors import Projected, Subject


def choose(
    tx: Transaction,
    school_class: Class,
    now: float,
    subject: Subject,
    challenge_id: int | None = None,
) -> None:
    """It stays until the next choice, or until a challenge opens or ends."""
    during = _state(_in_play(tx, school_class, now))
    projectors.choose(tx, school_class.id, Projected(subject, challenge_id), during)


async def along_with(
    context: Context,
    screen: Screen,
    class_id: int,
    subject: Subject,
    challenge_id: int | None = None,
) -> Screen:
    """Puts up what a teacher has just asked to see, and says so if the class has a projector."""

    def save(tx: Transaction) -> bool:
        school_class = lookup.require_teacher(context, tx, class_id)
        choose(tx, school_class, context.now, subject, challenge_id)
        return projectors.token_if_any(tx, class_id) is not None

    if not await context.read(lambda tx: lookup.teaches(context, tx, class_id)):
        return screen
    return also_projected(screen) if await context.write(save) else screen


def current(tx: Transaction, school_class: Class, now: float) -> Projected:
    rounds = _in_play(tx, school_class, now)
    if chosen := projectors.chosen(tx, school_class.id, _state(rounds)):
        return chosen
    if latest := max(rounds, key=_last_news, default=None):
        return Projected(Subject.CHALLENGE, latest.challenge.id)
    return Projected(Subject.DOORWAY)


def _in_play(tx: Transaction, school_class: Class, now: float) -> list[Round]:
    """The open challenges, and the last to close."""
    closed = lookup.closed_round(tx, school_class, now)
    return [*lookup.open_rounds(tx, school_class, now), *filter(None, [closed])]


def _state(rounds: Sequence[Round]) -> str:
    return " ".join(f"{each.challenge.id}:{each.is_over:d}" for each in rounds)


def _last_news(round_: Round) -> tuple[int, int]:
    """When it opened or, if it is over, when it closed."""
    challenge = round_.challenge
    return (challenge.deadline or 0) if round_.is_over else challenge.opened_at, challenge.id
