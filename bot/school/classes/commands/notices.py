"""Private notices about a challenge: whether each is still true, and switching them off."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from bot.account.screens import with_code_advice
from bot.chat import noticeboard
from bot.chat.context import Context, Services
from bot.chat.noticeboard import Composer, NotYet
from bot.chat.options import Arguments, Choice
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.school.classes.commands import lookup, news
from bot.school.classes.operations import classes as class_operations
from bot.school.classes.operations import queries
from bot.school.classes.rules.reminders import reminder_time
from bot.school.classes.rules.standings import BEAT_SECONDS, Obstacle, Round
from bot.school.classes.screens import notices as views
from bot.school.classes.screens import student
from bot.school.classes.screens.actions import SwitchClassNotices
from bot.views.summaries import OPTION_HELP
from storage import belongings, notices, people
from storage.browsers import WEB
from storage.classes import Class
from storage.database import Transaction
from storage.errors import Unavailable
from storage.owed_messages import OwedMessage, Topic

log = logging.getLogger(__name__)

router = Router()
SWITCH = Choice("switch", OPTION_HELP["notices switch"], ("on", "off"), {"stop": "off"})
# A result that a long outage has kept back is no longer news.
STALE_SECONDS = 7 * 24 * 3600
# A result that comes later than this, after an absence, stands below what is due.
FRESH_SECONDS = 10 * 60
# How long a summary waits to learn who was reached. The largest class takes five minutes.
SUMMARY_PATIENCE = 6 * 60
# An open page takes its result at once.
BROWSER_PATIENCE = 10
# Work that stays open for longer is likely to be finished at another computer.
HOMEWORK_SECONDS = 12 * 3600


@router.handles("notices", SWITCH, personal=True)
async def own_switch(context: Context, arguments: Arguments) -> Reply:
    def are_on(tx: Transaction) -> bool:
        person = context.person(tx)
        return person is None or notices.are_on_for(tx, person.id)

    def switch(tx: Transaction) -> bool:
        notices.switch_for(tx, context.ensure_person(tx).id, on := wanted == "on")
        for class_id in lookup.memberships(context, tx):
            notices.replan_reminders(tx, class_id)
        return on

    if wanted := arguments.get(SWITCH):
        return await context.answer(switch, views.own_switch)
    return Reply(views.own_switch(await context.read(are_on)))


@router.handles("class notices", SWITCH, personal=True)
async def class_switch(context: Context, arguments: Arguments) -> Reply:
    def show(tx: Transaction) -> Screen:
        school_class = lookup.taught_class(context, tx)
        return views.class_switch(school_class, notices.are_on_in(tx, school_class.id))

    if wanted := arguments.get(SWITCH):
        return await context.tell(
            lambda tx: _switch_class(context, tx, lookup.taught_class(context, tx), wanted == "on")
        )
    return Reply(await context.read(show))


@router.button(SwitchClassNotices)
async def press_class_switch(context: Context, action: SwitchClassNotices) -> Reply:
    def switch(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        return _switch_class(context, tx, school_class, bool(action.on))

    return await context.tell(switch, in_place=True)


def _switch_class(context: Context, tx: Transaction, school_class: Class, on: bool) -> Screen:
    class_operations.set_notices(tx, context.person_id(tx), school_class.id, on)
    return views.class_switch(school_class, on)


async def keep_reminding(services: Services) -> None:
    """Plans and queues reminders, until cancelled."""
    while True:
        try:
            with suppress(Unavailable):
                await owe_reminders(services)
        except Exception:
            log.exception("Reminders could not be planned")
            await asyncio.sleep(noticeboard.CARD_SECONDS)
        await asyncio.sleep(noticeboard.TICK_SECONDS)


async def owe_reminders(services: Services) -> None:
    """Puts those that are due in the outbox."""
    now = services.clock()
    for challenge_id in await services.database.read(partial(notices.to_remind, now=now)):
        await services.database.write(partial(_plan, challenge_id=challenge_id, now=now))


def _plan(tx: Transaction, challenge_id: int, now: float) -> None:
    if (round_ := queries.load_round(tx, challenge_id, now)) is None:
        return
    challenge, later = round_.challenge, list[float]()
    # Resuming brings the challenge back here.
    for deadline in [] if challenge.paused else notices.unreminded_deadlines(tx, challenge_id):
        moment = reminder_time(challenge.opened_at, deadline, round_.zone, now)
        if moment == now:
            notices.owe_reminders(tx, challenge_id, deadline)
        elif moment:
            later.append(moment)
    notices.plan_reminders(tx, challenge_id, min(later, default=None))


async def _opening(services: Services, owed: OwedMessage) -> Screen | None:
    def load(tx: Transaction) -> Screen | None:
        standing = news.standing_of(tx, owed, services.clock())
        if not standing or standing.entry.started:
            return None
        if standing.obstacle_to_playing not in (None, Obstacle.PAUSED):
            return None
        screen = student.with_other_work(views.opening(standing), news.other_work(tx, standing))
        is_homework = (standing.deadline or 0) - standing.round.now > HOMEWORK_SECONDS
        if is_homework and _has_only_this_browser(tx, owed.person_id):
            screen = with_code_advice(screen)
        return _hushed_at_night(screen, standing.round)

    return await services.database.read(load)


def _has_only_this_browser(tx: Transaction, person_id: int) -> bool:
    platform, _account = people.account_of(tx, person_id)
    return platform == WEB and not belongings.has_code(tx, person_id)


async def _reminder(services: Services, owed: OwedMessage) -> Screen | None:
    now = services.clock()
    standing = await services.database.read(partial(news.standing_of, owed=owed, now=now))
    if not standing or standing.has_finished or not standing.deadline:
        return None
    round_, obstacle = standing.round, standing.obstacle_to_playing
    if obstacle not in (None, Obstacle.ENOUGH_TODAY):
        return None
    earliest = round_.next_release if obstacle else now
    moment = reminder_time(round_.challenge.opened_at, standing.deadline, round_.zone, earliest)
    if moment == now:
        due = await services.database.read(partial(news.other_work, standing=standing))
        return student.with_other_work(views.reminder(standing), due)
    if moment:
        await services.database.write(lambda tx: notices.remind_by(tx, owed.subject_id, moment))
    return None


async def _result(services: Services, owed: OwedMessage) -> Screen | None:
    def load(tx: Transaction) -> Screen | None:
        standing = news.standing_of(tx, owed, services.clock())
        if not standing or not _has_just_closed(round_ := standing.round):
            return None
        if round_.is_live:
            raise NotYet
        due, is_old = news.other_work(tx, standing), round_.seconds_closed > FRESH_SECONDS
        screen = student.with_other_work(views.result(standing, bool(due)), due, first=is_old)
        return _hushed_at_night(screen, round_)

    return await services.database.read(load)


async def _summary(services: Services, owed: OwedMessage) -> Screen | None:
    def fetch(tx: Transaction) -> Callable[[], Screen | None]:
        standing = news.standing_of(tx, owed, services.clock())
        if not standing or not _has_just_closed(round_ := standing.round):
            return lambda: None
        reach = notices.reach(tx, round_.challenge.id)
        patience = SUMMARY_PATIENCE if reach.waiting else BROWSER_PATIENCE if reach.away else 0
        if round_.seconds_closed < patience + round_.format.live_beats * BEAT_SECONDS:
            raise NotYet
        standings = queries.standings(tx, round_)
        return lambda: _hushed_at_night(views.summary(standings, reach), round_)

    return await services.pacer.read(services.database, fetch, lambda write: write())


def _has_just_closed(round_: Round) -> bool:
    return round_.is_over and round_.seconds_closed < STALE_SECONDS


def _hushed_at_night(screen: Screen, round_: Round) -> Screen:
    return news.hushed_at_night(screen, round_.school_class, round_.now)


COMPOSERS: Mapping[Topic, Composer] = {
    Topic.OPENING: _opening,
    Topic.REMINDER: _reminder,
    Topic.RESULT: _result,
    Topic.SUMMARY: _summary,
    **news.COMPOSERS,
}
