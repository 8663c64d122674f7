"""A teacher's controls for the work that has been set. Only the choice of a student has names."""

from collections.abc import Sequence

from bot.chat.screen import Button, Rows, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, join, lines, paragraphs, quoted
from bot.i18n import _, lazy
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import form, medals, naming, paging, phrases, plans, units
from bot.school.classes.screens.cards import results_button
from bot.school.classes.screens.class_actions import back_to
from bot.school.classes.screens.marks import ShowMarks
from bot.school.classes.screens.work_actions import (
    AskExtension,
    AskToDelete,
    AskWhoseExtension,
    DeleteChallenge,
    EndChallenge,
    Extend,
    SetPaused,
    ShowChallenge,
    ShowFormats,
    ShowPastWork,
    ShowWork,
)
from bot.views.voice import say
from storage.challenges import Challenge
from storage.classes import Class, Member

PAST_ON_A_PAGE = 8
_DAY = 24 * 60

_MORE_GAMES = (5, 10, 20)


def overview(school_class: Class, current: Sequence[Standings], has_past: bool) -> Screen:
    """What a bare /challenge shows a teacher."""
    if not current:
        return form.formats(school_class, has_past)
    if len(current) == 1:
        return challenge(current[0])
    named = phrases.told_apart([each.round for each in current])
    text = paragraphs(
        quoted(school_class.name),
        *(
            lines(inline(bold(name), " · ", phrases.state(each.round)), _progress(each))
            for name, each in zip(named, current, strict=True)
        ),
    )
    picks = [Button(name, ShowChallenge(each.challenge.id, 1)) for name, each in named.items()]
    # Translators: A button: give the class another assignment.
    another = Button(_("Set another"), ShowFormats(school_class.id, 1))
    return Screen(text, [*rows_of(picks, 2), [another, *form.ways_out(school_class, has_past)]])


def past_work(school_class: Class, closed: Sequence[Round], page: int) -> Screen:
    shown, turns = paging.page_of(closed[::-1], page, PAST_ON_A_PAGE)
    picks = [
        Button(
            f"{phrases.heading(each)}, {plans.day(each.challenge.opened_at, each.zone)}",
            ShowChallenge(each.challenge.id, 1),
        )
        for each in shown
    ]
    last = [Button(label, ShowPastWork(school_class.id, to)) for label, to in turns]
    last.append(Button(_("Back"), ShowWork(school_class.id, 1)))
    template = (
        lazy("Past work in {name}, newest first") if closed else lazy("{name} has no past work.")
    )
    return Screen(fill(template, name=quoted(school_class.name)), [*rows_of(picks, 2), last])


def challenge(standings: Standings) -> Screen:
    round_ = standings.round
    return Screen(lines(_state(round_), _progress(standings)), buttons(round_))


def changed(round_: Round, before: Challenge | None = None) -> Screen:
    """The controls of a challenge that has just been set or changed."""
    if round_.is_over:
        return Screen(_state(round_), buttons(round_))
    text = paragraphs(
        lines(_state(round_), phrases.shortfall(round_)),
        medals.after_more_games(before, round_.challenge) if before else None,
        medals.caution(round_),
    )
    return Screen(text, buttons(round_))


def buttons(round_: Round) -> Rows:
    id_, class_id = round_.challenge.id, round_.school_class.id
    # Translators: A verb: give more time or more games.
    extend = Button(_("Reopen") if round_.is_over else _("Extend"), AskWhoseExtension(id_))
    # Translators: Students' grades.
    marks = Button(_("Marks"), ShowMarks(class_id, id_))
    delete = Button(_("Delete"), AskToDelete(id_))
    rows: list[list[Button]]
    if round_.is_waiting:
        rows = [[extend, delete]]
    elif round_.is_over:
        rows = [[results_button(round_.school_class.code, False, id_), marks], [extend, delete]]
    else:
        is_paused = round_.challenge.paused
        pause = Button(_("Resume") if is_paused else _("Pause"), SetPaused(id_, int(not is_paused)))
        rows = [
            [pause, extend, Button(_("End", context="a challenge"), EndChallenge(id_))],
            [marks, delete],
        ]
    # A double tap on Start, or on a question's answer, lands on this row.
    return [*rows, _onward(_("Set another"), class_id)]


def whose_extension(round_: Round) -> Screen:
    id_ = round_.challenge.id
    question = _("Who is it reopened for?") if round_.is_over else _("Who is the extension for?")
    choices = [
        Button(_("Everyone"), AskExtension(id_, 0, 1), Tone.PRIMARY),
        Button(_("One student"), AskWhoseExtension(id_, 1)),
    ]
    return Screen(lines(phrases.title(round_), question), [[*choices, _back(round_)]])


def which_student(round_: Round, students: Sequence[Member], page: int) -> Screen:
    id_ = round_.challenge.id
    picks, turns = naming.buttons(students, lambda member_id: AskExtension(id_, member_id, 1), page)
    last = [*(Button(label, AskWhoseExtension(id_, to + 1)) for label, to in turns), _back(round_)]
    text = lines(
        phrases.title(round_), _("Which student?") if students else _("Nobody has joined yet.")
    )
    return Screen(text, [*picks, last], secret=True)


def how_much(round_: Round, standing: Standing | None) -> Screen:
    """The extensions that can be given to one student or, with no `standing`, to everyone."""
    ids = round_.challenge.id, standing.member.id if standing else 0
    deadline = standing.deadline if standing else round_.challenge.deadline
    has_passed = deadline is not None and deadline <= round_.now
    rows: list[list[Button]] = []
    if deadline or not standing:
        rows += (
            [
                Button(
                    # Translators: A button. {length} is uninflected, such as "1 week": a colon
                    # before it will do.
                    f"+{length}" if deadline else _("Close in {length}", length=length),
                    Extend(*ids, n, 0),
                )
                for n, length in row.items()
            ]
            for row in _more_time()
        )
    if round_.format.takes_more and not has_passed:
        unit = round_.format.unit
        rows.append([Button(f"+{units.counted(unit, n)}", Extend(*ids, 0, n)) for n in _MORE_GAMES])
    question = _how_much(standing, has_passed, can_extend=bool(rows))
    text = lines(phrases.title(round_), phrases.state(round_), question)
    return Screen(text, [*rows, [_back(round_)]], secret=standing is not None)


def _more_time() -> tuple[dict[int, str], dict[int, str]]:
    """Rows of labels, by the minutes that each gives."""
    days = {n * _DAY: phrases.length(n, "day") for n in (1, 2)}
    return {n: phrases.minutes(n) for n in (5, 10, 20)}, {
        **days,
        7 * _DAY: phrases.length(1, "week"),
    }


def _how_much(standing: Standing | None, has_passed: bool, can_extend: bool) -> Text:
    if standing is None and has_passed:
        return fill("How long does everyone get, from now?")
    if standing is None:
        return fill("How much more does everyone get?")
    who = naming.name_of(standing.member)
    if not can_extend:
        return fill("It has no deadline, so {who} has all the time that they need.", who=who)
    if has_passed:
        return fill("How long does {who} get, from now?", who=who)
    return fill("How much more does {who} get?", who=who)


def extended(standing: Standing) -> Screen:
    deadline, round_ = standing.deadline, standing.round
    who, games = naming.named(standing.member), units.given(round_.format.unit, standing.budget)
    if deadline:
        # Translators: {games} is such as "30 games", in the form "what is given".
        news = fill(
            "{student} has {games}, until {deadline}.",
            student=who,
            games=games,
            deadline=phrases.due(deadline, round_.zone),
        )
    else:
        # Translators: {games} is such as "30 games", in the form "what is given".
        news = fill("{student} has {games}.", student=who, games=games)
    late = deadline != round_.challenge.deadline
    warning = _("The reveal waits for them, unless you end it first.") if late else None
    text = join(" ", [news, warning, medals.after_own_games(standing)])
    return Screen(lines(phrases.title(round_), text), buttons(round_), secret=True)


def sure_to_end(standings: Standings) -> Screen:
    round_ = standings.round
    end = Button(_("End", context="a challenge"), EndChallenge(round_.challenge.id, 1), Tone.DANGER)
    return Screen(plans.what_ends(standings), [[_back(round_, _("Keep it open")), end]])


def sure_to_delete(standings: Standings) -> Screen:
    round_ = standings.round
    delete = DeleteChallenge(round_.challenge.id, plans.with_work(standings))
    # Translators: "It" is a challenge.
    choices = [_back(round_, _("Keep it")), Button(_("Delete"), delete, Tone.DANGER)]
    return Screen(plans.what_goes(standings), [choices])


def deleted(round_: Round) -> Screen:
    news = _("It is called off, and will not open.") if round_.is_waiting else _("It is deleted.")
    return Screen(
        # Translators: A button: give the class an assignment.
        lines(phrases.title(round_), news),
        [_onward(_("Set work"), round_.school_class.id)],
    )


def gone() -> Screen:
    return say(_("That challenge has been deleted. [/challenge] shows what is open."))


def _state(round_: Round) -> Text:
    return lines(phrases.title(round_), phrases.state(round_), phrases.terms(round_))


def _progress(standings: Standings) -> str | None:
    return None if standings.round.is_waiting else phrases.totals(standings)


def _back(round_: Round, label: str | None = None) -> Button:
    return Button(label or _("Back"), ShowChallenge(round_.challenge.id, 1))


def _onward(label: str, class_id: int) -> list[Button]:
    return [Button(label, ShowFormats(class_id)), back_to(class_id)]
