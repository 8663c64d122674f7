"""What is on a class's projector: its latest challenge, unless a teacher has chosen otherwise."""

from collections.abc import Sequence

from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Round
from storage import cards, challenges, projectors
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
    """Puts up a subject, until the next choice, or until a challenge opens or ends."""
    put(tx, school_class, now, Projected(subject, challenge_id))


def put(tx: Transaction, school_class: Class, now: float, choice: Projected) -> None:
    """The same, for an exhibit or for one slide of a reveal."""
    projectors.choose(tx, school_class.id, choice, _state(_in_play(tx, school_class, now)))


def take_down(tx: Transaction, school_class: Class, now: float, kind: str) -> None:
    """If an exhibit of that kind is up, puts the newest open work or the way in in its place."""
    if current(tx, school_class, now).kind != kind:
        return
    if running := queries.open_rounds(tx, school_class, now):
        choose(tx, school_class, now, Subject.CHALLENGE, running[-1].challenge.id)
    else:
        choose(tx, school_class, now, Subject.DOORWAY)


def star(tx: Transaction, round_: Round, except_chat: str | None = None) -> None:
    """Lets everyone see a closed challenge's best moves, and posts them wherever its card is."""
    if not round_.shows_best_moves:
        challenges.star(tx, round_.challenge.id)
        cards.queue_reveal(tx, round_.school_class.id, round_.challenge.id, except_chat)


def current(tx: Transaction, school_class: Class, now: float) -> Projected:
    rounds = _in_play(tx, school_class, now)
    if chosen := projectors.chosen(tx, school_class.id, _state(rounds)):
        return chosen
    if latest := max(rounds, key=_last_news, default=None):
        return Projected(Subject.CHALLENGE, latest.challenge.id)
    return Projected(Subject.DOORWAY)


def _in_play(tx: Transaction, school_class: Class, now: float) -> list[Round]:
    """The open challenges, and the last to close."""
    closed = queries.closed_round(tx, school_class, now)
    return [*queries.open_rounds(tx, school_class, now), *filter(None, [closed])]


def _state(rounds: Sequence[Round]) -> str:
    return " ".join(f"{each.challenge.id}:{each.is_over:d}" for each in rounds)


def _last_news(round_: Round) -> tuple[int, int]:
    """When it opened or, if it is over, when it closed."""
    challenge = round_.challenge
    return (challenge.deadline or 0) if round_.is_over else challenge.opened_at, challenge.id
