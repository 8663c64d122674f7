"""The challenge in which each student or team teaches one bot of a community."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.context import Context, Services
from bot.chat.pending import Call
from bot.chat.projection import Slide
from bot.chat.request import Pressed
from bot.chat.router import Router
from bot.chat.screen import Button, Refusal, Reply, Screen
from bot.chat.text import Text
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.classes.rules.standings import Obstacle, Round, Standing, Standings
from bot.school.classes.screens import cards as card_views
from bot.school.classes.screens import roster, student
from bot.school.classes.screens.actions import PlayChallenge
from bot.school.classes.screens.exhibits import Breakdown, Portfolio
from bot.school.community.commands.running import history_of
from bot.school.community.format import FORMAT, Step, score
from bot.school.community.rules.bots import Course, leanings, new_name
from bot.school.community.rules.history import courses_by_bot
from bot.school.community.rules.timetable import TIMETABLE, Scene
from bot.school.community.screens import live, results, steps
from bot.school.community.screens.actions import (
    Predict,
    ShowChoices,
    ShowMyBot,
    ShowStep,
    Teach,
    TryRound,
)
from bot.views import voice
from engine.experiments.community import VOLUNTEER
from engine.match import Match
from engine.social.census import Order
from storage import cards, challenges, classes, communities, teams
from storage.communities import Chosen
from storage.database import Transaction

router = Router()


@dataclass(frozen=True)
class _Work:
    """A student's work, as it was read."""

    standing: Standing
    own: Chosen | None
    # Their bot, or their team's, and what everyone who teaches it has chosen.
    bot: str | None
    courses: Sequence[Course]
    seed: int

    @property
    def prediction(self) -> Order | None:
        return Order(self.own.prediction) if self.own and self.own.prediction else None


async def enter(context: Context, standing: Standing, choice: int) -> Screen:
    def start(tx: Transaction) -> _Work:
        fresh = _at_work(context, tx, standing.round.challenge.id)
        if not (fresh.has_finished or fresh.entry.playing):
            started = max(fresh.entry.started, fresh.entry.finished + 1)
            fresh = _save(context, tx, fresh, started=started, playing=1)
        return _work(tx, fresh)

    return await _current(context, await context.write(start))


async def reveal(services: Services, standings: Standings) -> Screen:
    history = await history_of(services, standings.round.challenge.id)
    figure = results.chart(history)
    return results.reveal(standings.round, history, figure, await services.workers.run(figure.draw))


async def live_text(services: Services, round_: Round) -> Text:
    return live.on_card(await history_of(services, round_.challenge.id), round_.beat)


async def live_slide(services: Services, round_: Round) -> Slide:
    if TIMETABLE[round_.beat][0] == Scene.STUDYING:
        return live.studying()
    history = await history_of(services, round_.challenge.id)
    return await services.workers.run(live.slide, history, round_.beat)


async def slides(services: Services, standings: Standings) -> Sequence[Slide]:
    history = await history_of(services, standings.round.challenge.id)
    return await services.workers.run(results.slides, standings.round, history)


def slide_count(tx: Transaction, round_: Round) -> int:
    return results.SLIDES


def looks(tx: Transaction, standing: Standing) -> list[Button]:
    return [results.choices_button(standing.round, standing.member.id)]


def class_looks(round_: Round) -> list[Button]:
    return [results.choices_button(round_)]


async def breakdowns(services: Services, standings: Standings) -> Sequence[Breakdown]:
    challenge_id = standings.round.challenge.id
    chosen = await services.database.read(lambda tx: communities.choices(tx, challenge_id))
    return results.breakdowns(chosen)


async def portfolio(services: Services, standing: Standing) -> Portfolio:
    work = await services.database.read(lambda tx: _work(tx, standing))
    return results.portfolio(work.own)


@router.button(ShowStep)
async def show_step(context: Context, action: ShowStep) -> Reply:
    standing = await context.read(lambda tx: _own(context, tx, action.challenge_id))
    if standing.obstacle_to_playing == Obstacle.OVER:
        # The screen that was tapped still says that it is open.
        return Reply(student.progress(standing), in_place=True)
    if standing.obstacle_to_playing:
        raise Refusal(student.refused(standing))
    view = {int(Step.TEACH): steps.courses, int(Step.PREDICT): steps.question}.get(action.step)
    if view is None or action.step > standing.entry.finished + 1:
        raise Refusal(voice.lapsed())
    return Reply(view(standing), in_place=True)


@router.button(TryRound)
async def try_round(context: Context, action: TryRound) -> Reply:
    """A round against two who choose at random. It teaches nobody, so it is not kept."""
    if action.move not in VOLUNTEER.options:
        raise Refusal(voice.unknown_button())
    played = Match.begin(VOLUNTEER, VOLUNTEER.start()).with_moves([action.move])
    played = played.with_random_moves(len(VOLUNTEER.seats) - 1, context.services.rng)
    finish = partial(_finish, context, action.challenge_id, Step.TRY)
    return await context.answer(finish, partial(steps.trial, played=played), in_place=True)


@router.button(Teach)
async def teach(context: Context, action: Teach) -> Reply:
    if action.course not in list(Course):
        raise Refusal(voice.unknown_button())

    def save(tx: Transaction, standing: Standing) -> None:
        communities.save_course(tx, standing.entry.id, action.course)
        name = new_name(communities.bot_names(tx, action.challenge_id), context.services.rng)
        communities.keep_bot(tx, standing.entry, name)

    return await _choose(context, action.challenge_id, Step.TEACH, save)


@router.button(Predict)
async def predict(context: Context, action: Predict) -> Reply:
    if action.order not in list(Order):
        raise Refusal(voice.unknown_button())

    def save(tx: Transaction, standing: Standing) -> None:
        communities.save_prediction(tx, standing.entry.id, action.order)

    return await _choose(context, action.challenge_id, Step.PREDICT, save)


@router.button(ShowMyBot)
async def show_my_bot(context: Context, action: ShowMyBot) -> Reply:
    def load(tx: Transaction) -> _Work:
        if lookup.teaches(context, tx, _round(context, tx, action.challenge_id).school_class.id):
            raise Refusal(results.no_bot())
        return _work(tx, lookup.own_standing(context, tx, action.challenge_id))

    work = await context.read(load)
    if not work.standing.round.is_over:
        raise Refusal(card_views.no_results())
    history = await history_of(context.services, action.challenge_id)
    if work.bot is None or work.bot not in history.alone.win_rates:
        raise Refusal(results.no_bot())
    return Reply(results.my_bot(work.standing, history, work.bot, work.prediction), personal=True)


@router.button(ShowChoices)
async def show_choices(context: Context, action: ShowChoices) -> Reply:
    def load(tx: Transaction) -> Screen:
        round_ = _round(context, tx, action.challenge_id)
        lookup.require_teacher(context, tx, round_.school_class.id)
        if not action.member_id:
            return results.class_choices(round_, communities.choices(tx, action.challenge_id))
        member = classes.member(tx, action.member_id)
        if member is None or member.class_id != round_.school_class.id:
            raise Refusal(roster.student_gone())
        work = _work(tx, queries.standing_in(tx, round_, member))
        return results.own_choices(work.standing, work.own)

    return Reply(await context.read(load), in_place=True)


async def _current(context: Context, work: _Work) -> Screen:
    standing = work.standing
    if not standing.entry.finished:
        return steps.trial(standing)
    if not (work.own and work.bot):
        return steps.courses(standing)
    learned = await context.services.workers.run(leanings, work.bot, work.courses, work.seed)
    bot = steps.TaughtBot(work.bot, work.courses, learned)
    if work.prediction:
        return steps.ready(standing, bot, work.prediction)
    return steps.taught(standing, bot)


async def _choose(
    context: Context, challenge_id: int, step: Step, save: Callable[[Transaction, Standing], None]
) -> Reply:
    def change(tx: Transaction) -> _Work:
        save(tx, standing := _finish(context, challenge_id, step, tx))
        communities.keep_seed(tx, challenge_id, context.services.rng.getrandbits(63))
        # If the challenge has been reopened, its community is to run again.
        communities.save_history(tx, challenge_id, None)
        return _work(tx, standing)

    again = Call(Pressed(PlayChallenge(challenge_id).encode()))
    return Reply(await _current(context, await context.commit(change, lambda _: again)), True)


def _finish(context: Context, challenge_id: int, step: Step, tx: Transaction) -> Standing:
    """Mark a step as done. Steps are done in order, and can be done again."""
    standing = _at_work(context, tx, challenge_id)
    entry = standing.entry
    if step > entry.finished + 1:
        raise Refusal(voice.lapsed())
    if step <= entry.finished:
        return _save(context, tx, standing)
    started, marks = max(entry.started, step.value), score(step)
    progress = {"finished": step.value, "playing": 0, "score": marks, "shown_score": marks}
    return _save(context, tx, standing, started=started, **progress)


def _save(context: Context, tx: Transaction, standing: Standing, **progress: int) -> Standing:
    entry = replace(standing.entry, active_at=int(context.now), **progress)
    if standing.team:
        # From here on, a shuffle leaves this challenge its teams.
        teams.save_entry(tx, replace(standing.team, started=1))
    if progress:
        cards.outdate(tx, standing.member.class_id)
    return replace(standing, entry=challenges.save_entry(tx, entry))


def _round(context: Context, tx: Transaction, challenge_id: int) -> Round:
    challenge = challenges.load(tx, challenge_id)
    if challenge is None or challenge.format != FORMAT.name:
        raise Refusal(voice.lapsed())
    return queries.round_of(tx, challenge, context.now)


def _own(context: Context, tx: Transaction, challenge_id: int) -> Standing:
    _round(context, tx, challenge_id)
    return lookup.own_standing(context, tx, challenge_id)


def _at_work(context: Context, tx: Transaction, challenge_id: int) -> Standing:
    """The sender's standing, if they may go on now."""
    standing = _own(context, tx, challenge_id)
    if standing.obstacle_to_playing:
        raise Refusal(student.refused(standing))
    return standing


def _work(tx: Transaction, standing: Standing) -> _Work:
    entry = standing.entry
    chosen, bot = communities.choices(tx, entry.challenge_id), communities.bot_of(tx, entry)
    own = next((each for each in chosen if each.entry_id == entry.id), None)
    courses = courses_by_bot([each for each in chosen if each.bot == bot]).get(bot or "", [])
    seed = communities.seed_of(tx, entry.challenge_id) or 0
    return _Work(standing, own, bot if courses else None, courses, seed)
