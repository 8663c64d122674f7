"""/ask in a chat, and a question's part in ballots and on the wall."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.request import Typed
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import CLASS_ID, as_sender
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.screens import refusals
from bot.school.pages.screens.layout import path_of
from bot.school.projector import operations as wall
from bot.school.projector.exhibits import Exhibit
from bot.school.quiz.rules.ideas import Idea
from bot.school.room import operations, rules
from bot.school.room.commands.ballots import BallotKind, open_to
from bot.school.room.rules import KIND, LETTERS, Asking
from bot.school.room.screens import questions
from bot.school.room.screens import teacher as views
from bot.school.room.screens.actions import AskIdea, AskOwn, FinishQuestion, ListIdeas, ShowQuestion
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from storage import ballots
from storage.classes import Class
from storage.database import Transaction
from storage.room_questions import RoomQuestion, Stage

router = Router()
QUESTION = Option("question", OPTION_HELP["ask question"])


@router.handles("ask", QUESTION, CLASS_ID, personal=True)
async def ask(context: Context, arguments: Arguments) -> Reply:
    """A teacher's question, or their controls. A student gets whatever the class is choosing."""
    typed = arguments.get(QUESTION)

    def load(tx: Transaction) -> Class | Screen:
        if not (typed or lookup.taught_ids(context, tx)):
            return open_to(tx, lookup.my_class(context, tx)[1]) or views.nothing_asked()
        school_class = lookup.class_meant(context, tx, arguments)
        if typed:
            return school_class
        asking = operations.current(tx, school_class.id)
        return views.running(asking) if asking and asking.next_stage else views.menu(school_class)

    found = await context.read(load)
    if isinstance(found, Screen):
        return Reply(found)
    assert typed
    if idea := views.idea_named(typed):
        return await _ask_idea(context, AskIdea(found.id, idea), in_place=False)
    typed = context.answers.get(views.TYPED) or _with_line_breaks(context, typed)
    question = views.own_question(*rules.split(typed.splitlines(), views.words_for_or()))
    if (right := context.answers.get(views.RIGHT)) is None:
        raise views.which_is_right(question, typed)
    question = replace(question, right=int(right) if right.isdecimal() else None)
    return await context.answer(
        lambda tx: as_sender(context, tx, operations.ask, found.id, question, context.now),
        views.running,
    )


@router.button(ListIdeas)
async def list_ideas(context: Context, action: ListIdeas) -> Reply:
    school_class = await context.read(
        lambda tx: lookup.require_teacher(context, tx, action.class_id)
    )
    return Reply(views.menu(school_class), in_place=True)


@router.button(AskOwn)
async def ask_own(context: Context, action: AskOwn) -> Reply:
    school_class = await context.read(
        lambda tx: lookup.require_teacher(context, tx, action.class_id)
    )
    if context.request.visit:
        return Reply(views.to_the_form(f"{path_of(school_class)}/ask"))
    return Reply(views.write_one(school_class.id), in_place=True)


@router.button(AskIdea)
async def ask_idea(context: Context, action: AskIdea) -> Reply:
    await context.read(lambda tx: lookup.require_teacher(context, tx, action.class_id))
    return await _ask_idea(context, action, in_place=True)


@router.button(ShowQuestion)
async def show(context: Context, action: ShowQuestion) -> Reply:
    stage, anyway = Stage(min(action.stage, Stage.ANSWER)), bool(action.anyway)

    def work(tx: Transaction, actor_id: int) -> Asking:
        return operations.show(
            tx, actor_id, action.class_id, stage, context.now, anyway, action.ballot_id
        )

    return await _run(context, work, action, in_place=True)


@router.button(FinishQuestion)
async def finish(context: Context, action: FinishQuestion) -> Reply:
    def save(tx: Transaction) -> Screen:
        as_sender(context, tx, operations.finish, action.class_id, context.now, action.ballot_id)
        return views.finished(action.class_id)

    return await context.tell(save, in_place=True)


async def posed(context: Context, idea: str) -> RoomQuestion:
    """A fresh question on one of the quiz's ideas."""
    if idea not in list(Idea):
        raise Refusal(voice.lapsed())
    seed = context.services.rng.getrandbits(63)
    return await context.services.workers.run(questions.of_idea, Idea(idea), seed)


async def _ask_idea(context: Context, action: AskIdea, in_place: bool) -> Reply:
    question, anyway = await posed(context, action.idea), bool(action.anyway)

    def work(tx: Transaction, actor_id: int) -> Asking:
        return operations.ask(tx, actor_id, action.class_id, question, context.now, anyway)

    return await _run(context, work, action, in_place)


async def _run(
    context: Context,
    work: Callable[[Transaction, int], Asking],
    action: AskIdea | ShowQuestion,
    in_place: bool,
) -> Reply:
    """Runs an operation. If it would give away marked work, the teacher is asked first."""

    def save(tx: Transaction) -> Screen:
        with refusals.worded():
            try:
                return views.running(work(tx, context.person_id(tx)))
            except NotAllowed as error:
                if error.cause != ClassCause.GIVES_AWAY:
                    raise
                return views.go_on_anyway(str(error.facts["title"]), action)

    return await context.tell(save, in_place)


def _with_line_breaks(context: Context, typed: str) -> str:
    """The option's words with the line breaks that they were typed with, which reading drops."""
    given, words = context.request.input, typed.split()
    later = given.line.splitlines()[1:] if isinstance(given, Typed) else []
    first = words[: max(len(words) - len(" ".join(later).split()), 0)]
    return "\n".join([" ".join(first), *later])


def _fetch(tx: Transaction, school_class: Class, key: str, now: float) -> Asking | None:
    ballot = ballots.load(tx, int(key))
    return operations.of_ballot(tx, ballot) if ballot else None


BALLOT = BallotKind(
    KIND,
    screen=lambda tx, ballot, choice: questions.on_device(operations.of_ballot(tx, ballot), choice),
    label=lambda tx, ballot, choice: LETTERS[choice],
    after_vote=lambda tx, ballot, now: wall.changed(tx, ballot.class_id),
)
EXHIBIT = Exhibit(KIND, questions.TITLE, _fetch, questions.on_wall, questions.in_group)
