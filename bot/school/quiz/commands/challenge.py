"""The quiz as a challenge: asking a student's next question, and what their teacher sees."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.context import Context, Services
from bot.chat.router import Router
from bot.chat.screen import Button, Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import lookup as lookup_views
from bot.school.classes.screens import roster, student
from bot.school.classes.screens.exhibits import Breakdown, Portfolio
from bot.school.quiz.commands.practice import new_quiz, question_for
from bot.school.quiz.rules.findings import findings
from bot.school.quiz.screens import answering, reports
from bot.school.quiz.screens.actions import ShowAnswers, ShowIdeas
from storage import cards, challenges, quizzes
from storage.database import Transaction
from storage.lazy import Later
from storage.quizzes import Quiz

router = Router()


async def enter(context: Context, standing: Standing, choice: int) -> Screen:
    stored = await context.read(lambda tx: quizzes.of_entry(tx, standing.entry.id))
    quiz = stored or new_quiz(context, standing.budget)
    in_browser = bool(context.request.visit)
    if quiz.waiting:
        return answering.question(quiz, in_browser)
    # A question is charged when it is shown, so those from before a /forget are not asked again.
    number, challenge_id = standing.entry.started + 1, standing.round.challenge.id
    asked = await question_for(context, quiz, number, plan_seed=challenge_id)

    def save(tx: Transaction) -> Quiz:
        now = lookup.own_standing(context, tx, challenge_id)
        if now.obstacle_to_playing:
            raise Refusal(student.refused(now))
        entry = replace(now.entry, started=number, playing=1, active_at=int(context.now))
        own = replace(quiz, entry_id=challenges.save_entry(tx, entry).id)
        cards.outdate(tx, now.member.class_id)
        return quizzes.ask(tx, own if own.id else quizzes.create(tx, own), asked)

    shown = await context.commit(save, owes=lambda saved: [Reply(answering.question(saved))])
    return answering.question(shown, in_browser)


async def reveal(services: Services, standings: Standings) -> Screen:
    challenge_id = standings.round.challenge.id
    counts = await services.database.read(lambda tx: quizzes.counts(tx, challenge_id))
    return reports.reveal(standings, findings(counts))


def looks(tx: Transaction, standing: Standing) -> list[Button]:
    quiz = quizzes.of_entry(tx, standing.entry.id)
    return [*(reports.looks(quiz) if quiz else ()), *class_looks(standing.round)]


def class_looks(round_: Round) -> list[Button]:
    return reports.class_looks(round_)


async def breakdowns(services: Services, standings: Standings) -> Sequence[Breakdown]:
    challenge_id = standings.round.challenge.id
    counts = await services.database.read(lambda tx: quizzes.counts(tx, challenge_id))
    return [reports.breakdown(findings(counts))]


async def portfolio(services: Services, standing: Standing) -> Portfolio:
    quiz = await services.database.read(lambda tx: quizzes.of_entry(tx, standing.entry.id))
    return reports.portfolio(quiz)


@router.button(ShowIdeas)
async def show_ideas(context: Context, action: ShowIdeas) -> Reply:
    def fetch(tx: Transaction) -> Later[Screen]:
        if (challenge := challenges.load(tx, action.challenge_id)) is None:
            raise Refusal(lookup_views.teachers_only())
        lookup.require_teacher(context, tx, challenge.class_id)
        standings = queries.standings(tx, queries.round_of(tx, challenge, context.now))
        counts = quizzes.counts(tx, challenge.id)
        return Later(lambda: reports.ideas(standings, findings(counts)))

    return Reply(await context.read_many(fetch, lambda screen: screen.value), in_place=True)


@router.button(ShowAnswers)
async def show_answers(context: Context, action: ShowAnswers) -> Reply:
    def load(tx: Transaction) -> Screen:
        quiz = quizzes.load(tx, action.quiz_id)
        if quiz is None or quiz.entry_id is None:
            raise Refusal(roster.student_gone())
        standing = queries.standing_of_entry(tx, quiz.entry_id, context.now)
        lookup.require_teacher(context, tx, standing.member.class_id)
        if (asked := quiz.numbered(action.number)) and asked.chosen is not None:
            return reports.one_answer(standing, quiz, asked)
        return reports.answers(standing, quiz)

    return Reply(await context.read(load), in_place=True)
