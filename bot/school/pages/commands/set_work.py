"""Set work: the formats, and the form that starts one."""

from collections.abc import Callable
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.chat.pages import Form, NoSuchPage, Page, Redirect
from bot.chat.screen import Refusal
from bot.school.classes.operations import opening
from bot.school.classes.rules import deadlines, plans
from bot.school.classes.rules.format import FORMATS, Assignment
from bot.school.classes.rules.plans import Plan
from bot.school.classes.screens.plans import what_will_happen
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens import outcomes
from bot.school.pages.screens import set_work as views
from bot.school.pages.screens.layout import Tab
from bot.school.pages.screens.set_work import DAYS, MINUTES, NEVER, OTHER
from storage import classes, teams
from storage.classes import Role

pages = ClassPages()


@pages.shows("/work")
async def formats(visit: ClassVisit) -> Page:
    return visit.page("formats", Tab.SET_WORK, say=views.WORDS, cards=views.cards(FORMATS.values()))


@pages.shows("/work/new")
async def show_form(visit: ClassVisit) -> Page:
    """The form, which asks for itself again as it is filled in, to keep its sentence true."""
    rules, school_class, now = _format(visit.form), visit.school_class, visit.now
    zone, class_id = ZoneInfo(school_class.time_zone), school_class.id
    dealt, students = await visit.context.read(
        lambda tx: (len(teams.of_class(tx, class_id)), classes.count(tx, class_id, Role.STUDENT))
    )
    plan = plans.usual(rules, now, zone)
    filled = {**views.fields_of(plan, now, zone, students), **visit.form.fields}
    try:
        plan = _plan(replace(visit, form=Form({**filled, "count": ""} if dealt else filled)))
        await visit.read(opening.check_terms, class_id, opening.Terms(rules, plan.games), now)
        summary, can_start = what_will_happen(plan, school_class, now), True
    except Refusal as refusal:
        summary, can_start = refusal.notice.text, False
    facts = views.form(plan, school_class, now, dealt)
    return visit.page(
        "plan", Tab.SET_WORK, **facts, filled=filled, summary=summary, can_start=can_start
    )


@pages.takes("/work")
async def start(visit: ClassVisit) -> Redirect:
    plan, rng = _plan(visit), visit.context.services.rng
    started = await visit.do(opening.start, visit.school_class.id, plan, visit.now, rng)
    return Redirect(visit.path(), outcomes.started(started))


def _format(form: Form) -> Assignment:
    if (rules := FORMATS.get(form.text("format"))) is None:
        raise NoSuchPage
    return rules


def _plan(visit: ClassVisit) -> Plan:
    """The plan that the form describes. Raises Refusal."""
    form, zone, now = visit.form, ZoneInfo(visit.school_class.time_zone), visit.now
    if form.text("opens") == OTHER:
        opens = _moment(form.text("opens_at"), now, zone, views.bad_opening)
    else:
        opens = visit.number("opens")
    if opens > now + deadlines.FURTHEST.total_seconds():
        raise views.bad_opening()
    plan = Plan(_format(form), visit.number("games"), opens=opens)
    if form.text("by") == "teams":
        plan = replace(plan, in_teams=True, new_teams=visit.number("count"))
    kind, _, number = form.text("closes").partition("-")
    count = int(number) if number.isdecimal() and len(number) <= 3 else None
    if kind == MINUTES and count:
        return replace(plan, minutes=count)
    if kind == DAYS and count is not None:
        return replace(plan, due=plans.days_after(plan.start(now), count, zone))
    if kind == NEVER:
        return plan
    return replace(
        plan, due=_moment(form.text("due_at"), plan.start(now), zone, views.bad_deadline)
    )


def _moment(typed: str, after: float, zone: ZoneInfo, otherwise: Callable[[], Refusal]) -> int:
    try:
        return deadlines.read_deadline(typed, after, zone)[0]
    except deadlines.BadDeadline as error:
        raise otherwise() from error
