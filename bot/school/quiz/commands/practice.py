"""Taking a quiz: /quiz for practice, and answering a question there or in a class."""

from dataclasses import replace
from random import Random

from bot.chat.context import Context
from bot.chat.options import Arguments, Number
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import exams
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import student
from bot.school.quiz.format import FORMAT, score
from bot.school.quiz.rules.ideas import plan
from bot.school.quiz.screens import answering
from bot.school.quiz.screens.actions import Pick, ShowScore
from bot.school.quiz.screens.questions import in_english, seed_of
from bot.views.summaries import OPTION_HELP
from storage import cards, challenges, quizzes
from storage.database import Transaction
from storage.quizzes import Asked, Quiz

router = Router()
LENGTH = Number("questions", OPTION_HELP["quiz questions"], FORMAT.budgets[0], FORMAT.budgets[-1])


@router.handles("quiz", LENGTH, personal=True)
async def practise(context: Context, arguments: Arguments) -> Reply:
    """Start a quiz, or carry on with an unfinished one unless another length is asked for."""

    def load(tx: Transaction) -> Quiz | None:
        exams.require_none(context, tx)
        return quizzes.of_person(tx, context.person_id(tx))

    quiz, length = await context.read(load), arguments.number(LENGTH)
    if quiz is None or quiz.is_done or length not in (None, quiz.length):
        quiz = new_quiz(context, length or FORMAT.games)
    if quiz.waiting:
        return Reply(answering.question(quiz))
    asked = await question_for(context, quiz, quiz.reached + 1, plan_seed=quiz.seed)

    def save(tx: Transaction) -> Quiz:
        own = replace(quiz, person_id=context.ensure_person(tx).id)
        return quizzes.ask(tx, own if own.id else quizzes.create(tx, own), asked)

    return await context.answer(save, answering.question)


@router.button(Pick)
async def pick(context: Context, action: Pick) -> Reply:
    def save(tx: Transaction) -> Screen:
        quiz, standing = _own_quiz(context, tx, action.quiz_id)
        asked = quiz.numbered(action.number)
        if asked is None or action.choice >= len(asked.question.choices):
            raise Refusal(answering.not_on_offer())
        # A second tap only shows the first one's answer again.
        if asked.chosen is None:
            if standing and standing.obstacle_to_moving:
                raise Refusal(student.refused(standing))
            quiz = quizzes.answer(tx, quiz, action.choice)
            asked, standing = quiz.asked[-1], standing and _marked(tx, standing, quiz)
        return answering.explained(quiz, asked, standing, in_browser=bool(context.request.visit))

    return await context.tell(save, in_place=True)


@router.button(ShowScore)
async def show_score(context: Context, action: ShowScore) -> Reply:
    quiz, standing = await context.read(lambda tx: _own_quiz(context, tx, action.quiz_id))
    if (asked := quiz.numbered(action.number)) is None or asked.chosen is None:
        raise Refusal(answering.not_on_offer())
    return Reply(answering.explained(quiz, asked, standing, with_score=True), in_place=True)


def new_quiz(context: Context, length: int) -> Quiz:
    """An unsaved quiz with no owner."""
    return Quiz(0, None, None, context.services.rng.getrandbits(63), length)


async def question_for(context: Context, quiz: Quiz, number: int, plan_seed: int) -> Asked:
    """A new question. Quizzes with one `plan_seed` share their ideas, but not their questions."""
    idea = plan(quiz.length, Random(plan_seed))[number - 1]
    question = await context.services.workers.run(in_english, idea, seed_of(quiz, number))
    return Asked(number, question)


def _own_quiz(context: Context, tx: Transaction, quiz_id: int) -> tuple[Quiz, Standing | None]:
    """The sender's quiz, with their standing if it is a class's."""
    quiz, person = quizzes.load(tx, quiz_id), context.person(tx)
    if quiz and person and quiz.person_id == person.id:
        exams.require_none(context, tx)
        return quiz, None
    if quiz and person and quiz.entry_id:
        standing = queries.standing_of_entry(tx, quiz.entry_id, context.now)
        if standing.member.person_id == person.id:
            return quiz, standing
    raise Refusal(answering.not_on_offer())


def _marked(tx: Transaction, standing: Standing, quiz: Quiz) -> Standing:
    percentage = score(quiz.right, quiz.length)
    entry = replace(
        standing.entry,
        finished=len(quiz.answered),
        won=quiz.right,
        score=percentage,
        shown_score=percentage,
        playing=0,
        active_at=int(standing.round.now),
    )
    cards.outdate(tx, standing.member.class_id)
    return replace(standing, entry=challenges.save_entry(tx, entry))
