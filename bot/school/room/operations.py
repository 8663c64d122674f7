"""A teacher asks the room, shows the bars, shows the answer, and moves on."""

from random import Random

from bot.school.classes.operations import projecting, queries
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class
from bot.school.classes.rules.standings import Round
from bot.school.projector import operations as wall
from bot.school.room import ballots as room
from bot.school.room.rules import KIND, LETTERS, Asking
from storage import ballots, classes, demos, people, room_questions
from storage.ballots import Ballot
from storage.classes import Class, Role
from storage.database import Transaction
from storage.room_questions import RoomQuestion, Stage


def ask(
    tx: Transaction,
    actor_id: int,
    class_id: int,
    question: RoomQuestion,
    now: float,
    anyway: bool = False,
) -> Asking:
    """Puts a question on every device and on the wall, in place of the class's last one."""
    school_class = taught_class(tx, actor_id, class_id)
    count = len(question.options)
    if not (2 <= count <= len(LETTERS) and question.right in (None, *range(count))):
        raise NotAllowed(ClassCause.OUT_OF_RANGE)
    if not anyway:
        _guard_marked_work(tx, school_class, question, now)
    stored = room_questions.create(tx, class_id, question, anyway)
    ballot = room.open_ballot(tx, class_id, KIND, stored.id, count, now)
    if school_class.is_demo:
        _answer_by_script(tx, ballot)
    wall.show(tx, actor_id, class_id, KIND, str(ballot.id), now)
    return of_ballot(tx, ballot)


def show(
    tx: Transaction,
    actor_id: int,
    class_id: int,
    stage: Stage,
    now: float,
    anyway: bool = False,
    ballot_id: int | None = None,
) -> Asking:
    """Closes the question, and shows that much of it. Doing so again only puts it back up.

    With `ballot_id`, it is refused if the class has since been asked another.
    """
    school_class = taught_class(tx, actor_id, class_id)
    asking = current(tx, class_id)
    if asking is None or ballot_id not in (None, asking.ballot.id):
        raise NotAllowed(ClassCause.NOT_FOUND)
    stage = min(stage, last := asking.question.last_stage)
    if stage <= asking.stage:
        if stage == asking.stage != Stage.OPEN:
            wall.show(tx, actor_id, class_id, KIND, str(asking.id), now)
        return asking
    if stage == Stage.ANSWER and not (anyway or asking.stored.anyway):
        _guard_marked_work(tx, school_class, asking.question, now)
    room_questions.set_stage(tx, asking.stored.id, stage)
    ballot = room.close(tx, asking.ballot, now)
    room.tell(tx, ballot, now, in_chats=stage == last)
    wall.show(tx, actor_id, class_id, KIND, str(ballot.id), now)
    return of_ballot(tx, ballot)


def show_bars(tx: Transaction, actor_id: int, class_id: int, now: float) -> Asking:
    return show(tx, actor_id, class_id, Stage.BARS, now)


def show_answer(
    tx: Transaction, actor_id: int, class_id: int, now: float, anyway: bool = False
) -> Asking:
    return show(tx, actor_id, class_id, Stage.ANSWER, now, anyway)


def advance(
    tx: Transaction, actor_id: int, class_id: int, now: float, anyway: bool = False
) -> Asking:
    """Shows the bars or, if they are up, the answer."""
    asking = current(tx, class_id)
    stage = Stage.BARS if asking and asking.stage == Stage.OPEN else Stage.ANSWER
    return show(tx, actor_id, class_id, stage, now, anyway)


def finish(
    tx: Transaction, actor_id: int, class_id: int, now: float, ballot_id: int | None = None
) -> None:
    """Closes any question with nothing more shown, and takes it off the wall."""
    school_class = taught_class(tx, actor_id, class_id)
    asking = current(tx, class_id)
    if asking is None or asking.is_done or ballot_id not in (None, asking.ballot.id):
        return
    room_questions.mark_done(tx, asking.stored.id)
    room.tell(tx, room.close(tx, asking.ballot, now), now)
    wall.changed(tx, class_id)
    projecting.take_down(tx, school_class, now, KIND)


def current(tx: Transaction, class_id: int) -> Asking | None:
    """The class's latest question. It does not check who is asking."""
    ballot = ballots.latest(tx, class_id, KIND)
    return of_ballot(tx, ballot) if ballot else None


def of_ballot(tx: Transaction, ballot: Ballot) -> Asking:
    return Asking(room_questions.load(tx, ballot.subject_id), ballot, ballots.tally(tx, ballot))


def marked_work(tx: Transaction, school_class: Class, now: float) -> Round | None:
    """An open quiz or tester, whose answers one of our questions could give away."""
    running = queries.open_rounds(tx, school_class, now)
    return next((each for each in running if each.format.asks_about), None)


def _guard_marked_work(
    tx: Transaction, school_class: Class, question: RoomQuestion, now: float
) -> None:
    is_telling = question.last_stage == Stage.ANSWER and not question.is_own
    if is_telling and (marked := marked_work(tx, school_class, now)):
        raise NotAllowed(ClassCause.GIVES_AWAY, title=marked.format.title)


def _answer_by_script(tx: Transaction, ballot: Ballot) -> None:
    rng = Random(ballot.id)
    for member in classes.members(tx, ballot.class_id, Role.STUDENT):
        if people.account_of(tx, member.person_id)[0] == demos.PLATFORM:
            ballots.cast(tx, ballot.id, member.id, rng.randrange(ballot.options))
