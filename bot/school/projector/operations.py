"""What a teacher can do with their class's projector, from a chat or a page."""

import json
import secrets
from dataclasses import dataclass

from bot.i18n import ENGLISH, Words, reading_in
from bot.school.classes.commands.activities import Staged, activity_of
from bot.school.classes.operations import projecting, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class, taught_round
from bot.school.classes.rules.reveals import RevealPart, parts_of, spoiled_by
from bot.school.classes.rules.standings import Round
from storage import cards, exhibit_messages, projectors
from storage.classes import Class
from storage.database import Transaction
from storage.projectors import Projected, Subject

DISCUSSION, SOLUTION = "discussion", "solution"
SOLVED_GAMES = ("nim", "hexapawn")
# A reveal that was posted longer ago than this has scrolled away.
FRESH_SECONDS = 10 * 60


@dataclass(frozen=True, slots=True)
class RevealPlace:
    """Where the reveal on the projector has got to."""

    challenge_id: int
    # Counting from 0.
    slide: int
    slides: int


def path_of(token: str) -> str:
    return f"/screen/{token}"


def link(tx: Transaction, actor_id: int, class_id: int) -> str:
    """The path of the projector's page. This makes one, if the class has none."""
    taught_class(tx, actor_id, class_id)
    return path_of(projectors.token_of(tx, class_id, secrets.token_hex(16)))


def put_up(
    tx: Transaction, actor_id: int, class_id: int, subject: str, challenge_id: int, now: float
) -> None:
    """Shows a `Subject`. Only a challenge has an id, and it must have opened."""
    school_class = taught_class(tx, actor_id, class_id)
    opened = [each.challenge.id for each in queries.opened_rounds(tx, school_class, now)]
    ids = opened if subject == Subject.CHALLENGE else [0]
    if subject not in set(Subject) - {Subject.EXHIBIT} or challenge_id not in ids:
        raise NotAllowed(ClassCause.NOT_FOUND)
    projecting.choose(tx, school_class, now, Subject(subject), challenge_id or None)
    if subject == Subject.COUNTS:
        exhibit_messages.owe(tx, class_id, subject, "")


def show(tx: Transaction, actor_id: int, class_id: int, kind: str, key: str, now: float) -> None:
    """Puts up the exhibit of that kind and key, on the projector and in the class's groups."""
    school_class = taught_class(tx, actor_id, class_id)
    projecting.put(tx, school_class, now, Projected(Subject.EXHIBIT, kind=kind, key=key))
    exhibit_messages.owe(tx, class_id, kind, key)


def changed(tx: Transaction, class_id: int) -> None:
    """Has the exhibit's message in each group written again. A student's tap may cause this."""
    exhibit_messages.outdate(tx, class_id)


def discuss(
    tx: Transaction, actor_id: int, class_id: int, heading: Words, text: Words, now: float
) -> None:
    """Puts up a question or a heading, in our own words. Their English is its key."""
    with reading_in(ENGLISH):
        key = json.dumps([str(heading), str(text)])
    show(tx, actor_id, class_id, DISCUSSION, key, now)


def show_solution(tx: Transaction, actor_id: int, class_id: int, game: str, now: float) -> None:
    if game not in SOLVED_GAMES:
        raise NotAllowed(ClassCause.NOT_FOUND)
    show(tx, actor_id, class_id, SOLUTION, game, now)


def show_reveal(
    tx: Transaction, actor_id: int, challenge_id: int, slide: int | RevealPart, now: float
) -> None:
    """Puts up one slide of a closed challenge's reveal: the last, if it has no such slide.

    The slide of the best moves stars them in the chats too.
    """
    if not (round_ := taught_round(tx, actor_id, challenge_id, now)).is_over:
        raise NotAllowed(ClassCause.NOT_OVER)
    school_class, parts = round_.school_class, _parts(tx, round_)
    if isinstance(slide, RevealPart):
        slide = parts.index(slide) if slide in parts else len(parts)
    slide = min(max(slide, 0), len(parts) - 1)
    before = projecting.current(tx, school_class, now)
    was_put_up = before.turn and before.challenge_id == challenge_id
    if not was_put_up and round_.seconds_closed > FRESH_SECONDS:
        cards.queue_reveal(tx, school_class.id, challenge_id)
    projecting.put(tx, school_class, now, Projected(Subject.CHALLENGE, challenge_id, slide=slide))
    is_spoiler = spoiled_by(round_, queries.current_rounds(tx, school_class, now))
    if parts[slide] == RevealPart.BEST and not is_spoiler:
        projecting.star(tx, round_)


def step_reveal(tx: Transaction, actor_id: int, class_id: int, by: int, now: float) -> bool:
    """Moves the reveal that is up by so many slides. False if there is no such slide."""
    place = reveal_place(tx, taught_class(tx, actor_id, class_id), now)
    if place is None or not 0 <= place.slide + by < place.slides:
        return False
    show_reveal(tx, actor_id, place.challenge_id, place.slide + by, now)
    return True


def reveal_place(tx: Transaction, school_class: Class, now: float) -> RevealPlace | None:
    """None unless a reveal is up. This checks nobody."""
    shown = projecting.current(tx, school_class, now)
    round_ = queries.load_round(tx, shown.challenge_id or 0, now)
    if not (round_ and round_.is_over) or (round_.is_live and not shown.turn):
        return None
    slides = len(_parts(tx, round_))
    return RevealPlace(round_.challenge.id, min(shown.slide, slides - 1), slides)


def _parts(tx: Transaction, round_: Round) -> list[RevealPart]:
    if isinstance(activity := activity_of(round_), Staged):
        return [RevealPart.FINDINGS] * activity.slide_count(tx, round_)
    return parts_of(queries.standings(tx, round_))


def revoke(tx: Transaction, actor_id: int, class_id: int) -> None:
    projectors.revoke(tx, taught_class(tx, actor_id, class_id).id)
