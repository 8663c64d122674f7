"""Setting work by taps: the formats, and then a form that is drawn anew after each choice."""

from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

from bot.chat.screen import ROOM, Button, Screen, Tone, rows_of
from bot.chat.text import bold, fill, lines, paragraphs, quoted
from bot.i18n import Words, _, lazy, ngettext
from bot.school.classes.rules import plans
from bot.school.classes.rules.format import FORMATS, Unit
from bot.school.classes.rules.plans import Plan
from bot.school.classes.screens import phrases
from bot.school.classes.screens.class_actions import back_to
from bot.school.classes.screens.plans import day, takes, teaches, what_will_happen
from bot.school.classes.screens.work_actions import (
    Field,
    PickFormat,
    ShowForm,
    ShowFormats,
    ShowPastWork,
    StartWork,
)
from storage.classes import Class

OUT_OF_DATE = lazy(
    "This form was out of date, so nothing has opened. Check it, and press Start again."
)


_BUDGETS = {
    Unit.GAME: (lazy("Games: {n}"), lazy("How many games?")),
    Unit.QUESTION: (lazy("Questions: {n}"), lazy("How many questions?")),
    Unit.STEP: (lazy("Steps: {n}"), lazy("How many steps?")),
    Unit.PROGRAM: (lazy("Programs: {n}"), lazy("How many programs?")),
}


@dataclass(frozen=True)
class Form:
    school_class: Class
    plan: Plan
    now: float
    # How many teams the class has, and how many challenges it has had.
    teams: int
    set_before: int

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.school_class.time_zone)


def formats(school_class: Class, has_past: bool) -> Screen:
    text = paragraphs(
        # Translators: {heading} is "Set work", and {name} is a class.
        fill("{heading} for {name}", heading=bold(_("Set work")), name=quoted(school_class.name)),
        lines(
            *(
                fill("{title}: {task}", title=bold(each.title), task=each.summary)
                for each in FORMATS.values()
            )
        ),
    )
    picks = [
        Button(str(each.title), PickFormat(school_class.id, name)) for name, each in FORMATS.items()
    ]
    # No format is in the last row, where a double tap would find Start.
    return Screen(text, [*rows_of(picks, 3), ways_out(school_class, has_past)])


def ways_out(school_class: Class, has_past: bool) -> list[Button]:
    home = back_to(school_class.id)
    return [Button(_("Past work"), ShowPastWork(school_class.id)), home] if has_past else [home]


def whole(form: Form, news: Words | None = None) -> Screen:
    """The form, with a button for each thing that can be changed."""
    plan, rules = form.plan, form.plan.format
    text = paragraphs(
        news,
        lines(
            # Translators: {time} is such as "15 minutes", uninflected: "≈" will do for "about".
            fill("{title} · about {time}", title=bold(rules.title), time=takes(rules)),
            # Translators: "They" are the students. A challenge's summary follows.
            _("What they do: {summary}.", summary=rules.summary),
            _("What they learn: {idea}.", idea=teaches(rules)),
        ),
        what_will_happen(plan, form.school_class, form.now),
    )
    teams, deadline = plan.new_teams or form.teams, _deadline(form, plan)
    labels = {
        Field.GAMES: _BUDGETS[rules.unit][0].format(n=plan.games),
        Field.TEAMS: _("Teams: {n}", n=teams) if plan.in_teams else _("Teams: none"),
        Field.OPENS: _("Opens: {day}", day=day(plan.opens, form.zone))
        if plan.opens
        else _("Opens: now"),
        Field.DEADLINE: _("Deadline: {when}", when=deadline) if deadline else _("Deadline: none"),
    }
    fields = [
        Button(label, ShowForm(*_filled(form, plan), field.value))
        for field, label in labels.items()
        if len(_choices(form, field)[1]) > 1
    ]
    back = Button(_("Back"), ShowFormats(form.school_class.id, 1))
    return Screen(text, [*rows_of(fields, 2), [back, _start(form)]])


def asking(form: Form, field: Field) -> Screen:
    """One field's choices. Each leads back to the form, so none may be where its Start will be."""
    question, choices = _choices(form, field)
    buttons = [
        Button(f"✓ {label}" if plan == form.plan else label, ShowForm(*_filled(form, plan)))
        for label, plan in choices.items()
    ]
    text = paragraphs(what_will_happen(form.plan, form.school_class, form.now), bold(question))
    last = [_start(form)]
    narrow = [*rows_of(buttons, ROOM), last] if len(buttons) > 3 * (ROOM - 1) else []
    return Screen(text, [*rows_of(buttons, 3), last], fewer_buttons=narrow)


def _choices(form: Form, field: Field) -> tuple[str, dict[str, Plan]]:
    """The field's question, and what each of its answers makes of the plan."""
    plan, now, zone = form.plan, form.now, form.zone
    match field:
        case Field.GAMES:
            budgets = {str(n): replace(plan, games=n) for n in plans.budgets(plan.format)}
            return str(_BUDGETS[plan.format.unit][1]), budgets
        case Field.TEAMS:
            return _team_choices(form)
        case Field.OPENS:
            moved = (plan.opening_at(at, now, zone) for at in (0, *plans.mornings(now, zone)))
            return _("When does it open?"), {
                day(p.opens, zone) if p.opens else _("Now"): p for p in moved
            }
        case _:
            closing = (
                *(replace(plan, minutes=minutes, due=0) for minutes in plans.LESSON_MINUTES),
                *(
                    replace(plan, minutes=0, due=due)
                    for due in plans.homework_deadlines(plan.start(now), zone)
                ),
                replace(plan, minutes=0, due=0),
            )
            question = _("When does it close? Minutes are for a lesson, and a day is for homework.")
            return question, {_deadline(form, each) or _("No deadline"): each for each in closing}


def _team_choices(form: Form) -> tuple[str, dict[str, Plan]]:
    plan = form.plan
    choices = {_("No teams"): replace(plan, in_teams=False, new_teams=0)}
    if plan.format.suits_teams:
        for count in [form.teams] if form.teams else plans.TEAM_COUNTS:
            dealt = 0 if form.teams else count
            choices[ngettext("{n} team", "{n} teams", count)] = replace(
                plan, in_teams=True, new_teams=dealt
            )
    return _("Do they play in teams?") if form.teams else _("How many teams shall I deal?"), choices


def _deadline(form: Form, plan: Plan) -> str | None:
    if plan.minutes:
        return phrases.minutes(plan.minutes)
    return day(plan.due, form.zone) if plan.due else None


def _start(form: Form) -> Button:
    return Button(_("Start"), StartWork(*_filled(form, form.plan), form.set_before), Tone.PRIMARY)


def _filled(form: Form, plan: Plan) -> tuple[int, str, int, int, int, int, int]:
    """The fields of a `FilledForm`."""
    terms = plan.format.name, plan.games, plan.new_teams or int(plan.in_teams)
    return form.school_class.id, *terms, plan.opens, plan.minutes, plan.due
