"""Setting work by taps. Nothing changes until Start."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import opening, queries
from bot.school.classes.rules import plans
from bot.school.classes.rules import teams as dealing
from bot.school.classes.rules.deadlines import is_in_reach
from bot.school.classes.rules.format import FORMATS, Assignment
from bot.school.classes.rules.plans import Plan
from bot.school.classes.screens import controls
from bot.school.classes.screens import form as views
from bot.school.classes.screens.form import Form
from bot.school.classes.screens.work_actions import (
    Field,
    FilledForm,
    PickFormat,
    ShowForm,
    ShowFormats,
    StartWork,
)
from bot.views import voice
from storage import challenges, teams
from storage.database import Transaction

router = Router()


@router.button(ShowFormats)
async def show_formats(context: Context, action: ShowFormats) -> Reply:
    def load(tx: Transaction) -> Screen:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        has_past = queries.closed_round(tx, school_class, context.now) is not None
        return views.formats(school_class, has_past)

    return Reply(await context.read(load), in_place=bool(action.in_place), personal=True)


@router.button(PickFormat)
async def pick_format(context: Context, action: PickFormat) -> Reply:
    def load(tx: Transaction) -> Form:
        school_class = as_sender(
            context, tx, opening.check_room, action.class_id, False, context.now
        )
        plan = plans.usual(_format(action.format), context.now, ZoneInfo(school_class.time_zone))
        return _form(context, tx, action.class_id, plan)

    return Reply(views.whole(await context.read(load)), in_place=True, personal=True)


@router.button(ShowForm)
async def show_form(context: Context, action: ShowForm) -> Reply:
    plan = _plan_in(action, context.now)
    form = await context.read(lambda tx: _form(context, tx, action.class_id, plan))
    field = next((each for each in Field if each == action.asking), None)
    screen = views.asking(form, field) if field else views.whole(form)
    return Reply(screen, in_place=True, personal=True)


@router.button(StartWork)
async def start(context: Context, action: StartWork) -> Reply:
    plan, rng, now = _plan_in(action, context.now), context.services.rng, context.now

    def create(tx: Transaction) -> Screen:
        form = _form(context, tx, action.class_id, plan)
        # What happens must be what the form said.
        if (form.plan, form.set_before) != (plan, action.set_before):
            return views.whole(form, views.OUT_OF_DATE)
        round_ = as_sender(context, tx, opening.start, action.class_id, plan, now, rng)
        return controls.changed(round_)

    return await context.tell(create, in_place=True)


def _format(name: str) -> Assignment:
    if name not in FORMATS:
        raise Refusal(voice.unknown_button())
    return FORMATS[name]


def _plan_in(button: FilledForm, now: float) -> Plan:
    """The plan that a button holds. One that no form could have made is refused."""
    rules, new_teams = _format(button.format), button.teams if button.teams > 1 else 0
    times = button.opens, button.minutes, button.due
    plan = Plan(rules, button.games, bool(button.teams), *times, new_teams)
    if not (
        plan.games in rules.budgets
        and button.teams <= (dealing.MOST if rules.suits_teams else 0)
        and not (plan.minutes and plan.due)
        and is_in_reach(max(plan.start(now), plan.deadline(now) or 0), now)
    ):
        raise Refusal(voice.unknown_button())
    return plan


def _form(context: Context, tx: Transaction, class_id: int, plan: Plan) -> Form:
    """The form, without any choice that time or the class's teams have overtaken."""
    school_class, now = lookup.require_teacher(context, tx, class_id), context.now
    if dealt := len(teams.of_class(tx, class_id)):
        plan = replace(plan, new_teams=0)
    elif not plan.new_teams:
        plan = replace(plan, in_teams=False)
    plan = plan.as_of(now, ZoneInfo(school_class.time_zone))
    return Form(school_class, plan, now, dealt, challenges.count(tx, class_id))
