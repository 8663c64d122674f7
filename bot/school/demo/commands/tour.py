"""A throwaway class of scripted students, in which a teacher can see a whole challenge."""

from collections.abc import AsyncIterator
from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.pending import Call
from bot.chat.request import Pressed
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.i18n import current_language
from bot.play.commands import lookup as boards
from bot.school.classes.commands import cards, exams, lookup, membership, roster, student
from bot.school.classes.commands import teams as team_commands
from bot.school.classes.commands.activities import KINDS
from bot.school.classes.operations import opening, queries
from bot.school.classes.operations.challenges import end
from bot.school.classes.operations.classes import unused_code
from bot.school.classes.rules.format import FORMATS, Format
from bot.school.classes.rules.habits import Cast, Habit
from bot.school.classes.rules.standings import Round, Standing
from bot.school.classes.rules.teams import new_names
from bot.school.classes.screens import notices
from bot.school.classes.screens.actions import (
    ExportClass,
    OpenDemo,
    ShowRoster,
    ShowTeams,
    Stop,
    TourDemo,
)
from bot.school.classes.screens.casts import PLAYERS
from bot.school.classes.screens.class_actions import ShowLessons
from bot.school.classes.screens.demos import with_way_back
from bot.school.demo import screens as views
from bot.school.demo.commands import scripted
from bot.school.lessons.commands.chat import show_lessons
from bot.school.projector.commands.controls import controls_for
from bot.views import voice
from storage import classes, demos, people, projectors, teams
from storage.classes import Class, Role
from storage.database import Transaction
from storage.retention import DEMOS
from storage.uptime import DAY

router = Router()
# The teacher looks in on a lesson that is under way.
SECONDS_GONE, SECONDS_LEFT = 10 * 60, 30 * 60
TEAM_GAMES = 40


@router.handles("class demo", personal=True)
async def demo(context: Context, arguments: Arguments) -> Reply:
    def ensure(tx: Transaction) -> Screen:
        if not _find(context, tx):
            _create(context, tx, PLAYERS)
        return _menu(context, tx)

    return await context.tell(ensure)


@router.button(OpenDemo)
async def open_challenge(context: Context, action: OpenDemo) -> Reply:
    rules, in_teams = FORMATS.get(action.format), bool(action.in_teams)
    if rules is None or (in_teams and not rules.suits_teams):
        raise Refusal(voice.unknown_button())
    # Its scripted students' answers and its reveal are open to whoever holds the demo.
    await exams.guard(context)
    games = rules.games_a_day or (TEAM_GAMES if in_teams and rules.pools_games else rules.games)

    def create(tx: Transaction) -> Round:
        old = _own(context, tx)
        token = projectors.token_if_any(tx, old.id)
        classes.delete(tx, old.id)
        cast = KINDS[rules.name].script.cast
        school_class, now = _create(context, tx, cast), int(context.now)
        if token:
            # A projector that is showing the demo goes on to the next one.
            projectors.token_of(tx, school_class.id, token)
        terms, times = opening.Terms(rules, games, in_teams), opening.Times(0, now + SECONDS_LEFT)
        ago = now - SECONDS_GONE
        return lookup.as_sender(
            context, tx, opening.set_challenge, school_class.id, terms, times, ago
        )

    async def played() -> AsyncIterator[Reply]:
        await scripted.play_out(context.services, round_.challenge.id)
        yield Reply(await context.read(partial(_menu, context)), in_place=True, personal=True)

    round_ = await context.commit(create, lambda _: Call(Pressed(TourDemo(Stop.MENU).encode())))
    return Reply(views.playing(round_), in_place=True, then=played())


@router.button(TourDemo)
async def tour(context: Context, action: TourDemo) -> Reply:
    school_class = await context.read(partial(_own, context))
    await exams.guard(context)
    match action.stop:
        case Stop.MENU:
            return Reply(await context.read(partial(_menu, context)))
        case Stop.FORMATS:
            real = await context.read(partial(_real_classes, context))
            return Reply(views.formats(bool(real)), in_place=True)
        case Stop.LESSONS:
            return await show_lessons(context, ShowLessons(school_class.id))
        case Stop.DELETE:
            return await context.tell(partial(_throw_away, context), in_place=True)
        case Stop.STUDENT:
            pages = await _as_students_see_it(context, school_class)
            return Reply(views.student_page(pages, action.page), in_place=bool(action.turning))
        case Stop.CARD:
            shown = Reply(views.card(await cards.card(context.services, school_class.id)))
        case Stop.PROJECTOR:
            return await context.tell(lambda tx: controls_for(context, tx, _own(context, tx)))
        case Stop.ROSTER:
            shown = await roster.turn_roster(context, ShowRoster(school_class.id))
        case Stop.TEAMS:
            shown = await team_commands.show_teams(context, ShowTeams(school_class.id))
        case Stop.CSV:
            shown = await roster.press_export(context, ExportClass(school_class.id))
        case Stop.REVEAL:
            shown = await _end(context)
        case _:
            raise Refusal(voice.unknown_button())
    assert shown.screen
    return Reply(with_way_back(shown.screen))


def _find(context: Context, tx: Transaction) -> Class | None:
    return demos.of(tx, context.person_id(tx))


def _own(context: Context, tx: Transaction) -> Class:
    """The sender's demo class. A demo's buttons name no class, so they can act on no other."""
    if school_class := _find(context, tx):
        return school_class
    raise Refusal(views.gone())


def _create(context: Context, tx: Transaction, cast: Cast) -> Class:
    real = _real_classes(context, tx)
    zone = real[-1].time_zone if real else context.services.time_zone
    language = current_language().code
    class_id = classes.create(tx, str(views.CLASS_NAME), unused_code(tx), zone, language).id
    school_class = demos.keep_until(tx, class_id, int(context.now) + DEMOS.days * DAY)
    membership.add_sender(context, tx, school_class, Role.TEACHER)
    dealt = teams.replace_all(tx, class_id, new_names(len(cast), (), context.services.rng))
    for team, aliases in zip(dealt, cast, strict=True):
        for alias in map(str, aliases):
            account = scripted.account_of(class_id, alias)
            person = people.ensure(tx, demos.PLATFORM, account, language)
            member = classes.add_member(tx, class_id, person.id, Role.STUDENT, alias, alias)
            teams.put(tx, member.id, team.id)
    return school_class


def _real_classes(context: Context, tx: Transaction) -> list[Class]:
    mine = (classes.load(tx, id_) for id_ in lookup.places(context, tx))
    return [each for each in mine if not each.is_demo]


def _throw_away(context: Context, tx: Transaction) -> Screen:
    classes.delete(tx, _own(context, tx).id)
    return views.thrown_away()


def _menu(context: Context, tx: Transaction) -> Screen:
    has_real_class = bool(_real_classes(context, tx))
    if standings := queries.latest_standings(tx, _own(context, tx), context.now):
        has_page = context.services.site.url is not None
        return views.menu(standings, has_real_class, has_page)
    return views.formats(has_real_class)


def _round(context: Context, tx: Transaction) -> Round:
    if round_ := queries.latest_round(tx, _own(context, tx), context.now):
        return round_
    raise Refusal(voice.lapsed())


async def _end(context: Context) -> Reply:
    def close(tx: Transaction) -> int:
        if not (round_ := _round(context, tx)).is_over:
            lookup.as_sender(context, tx, end, round_.challenge.id, context.now)
        return round_.challenge.id

    again = Call(Pressed(TourDemo(Stop.REVEAL).encode()))
    closed = await context.commit(close, lambda _: again)
    if reveal := await cards.results_of(context.services, closed):
        return Reply(reveal)
    raise Refusal(voice.lapsed())


async def _as_students_see_it(context: Context, school_class: Class) -> list[views.Page]:
    """The screens and notices of those scripted students who are at each stage."""

    def load(tx: Transaction) -> tuple[Screen | None, dict[Habit, Standing]]:
        everyone = queries.standings(tx, _round(context, tx)).students
        by_habit = {scripted.habit_of(each.member): each for each in reversed(everyone)}
        if (late := by_habit.get(Habit.ABSENT)) is None:
            return None, by_habit
        return student.welcome(tx, school_class, late.member.id, context.now), by_habit

    async def board(standing: Standing) -> Screen:
        own = scripted.context_of(context.services, standing.member)
        if isinstance(standing.round.format, Format):
            return await boards.shown(own, await own.read(partial(boards.last_board, own)))
        return await student.go_on(own, standing)

    welcome, by_habit = await context.read(load)
    absent, stopped, coach = map(by_habit.get, (Habit.ABSENT, Habit.STOPS_EARLY, Habit.COACHES))
    pages: list[views.Page] = []
    if absent and welcome and not absent.round.is_over:
        pages.append(views.Page(views.Stage.JOINING, absent, welcome))
        pages.append(views.Page(views.Stage.OPENING, absent, notices.opening(absent)))
    if stopped and stopped.entry.playing and not stopped.round.is_over:
        pages.append(views.Page(views.Stage.PLAYING, stopped, await board(stopped)))
        if stopped.deadline:
            pages.append(views.Page(views.Stage.REMINDER, stopped, notices.reminder(stopped)))
    if coach and coach.entry.finished and (coach.has_finished or coach.round.is_over):
        pages.append(views.Page(views.Stage.FINISHING, coach, await board(coach)))
    ended = (each for each in (coach, absent) if each and each.round.is_over)
    pages += [views.Page(views.Stage.RESULT, each, notices.result(each)) for each in ended]
    if not pages:
        raise Refusal(voice.lapsed())
    return pages
