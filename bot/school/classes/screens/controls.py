"""A teacher's controls for the work that has been set. Only the choice of a student has names."""

from collections.abc import Sequence

from bot.chat.screen import Button, Rows, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, join, lines, paragraphs, quoted
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import form, medals, naming, paging, phrases, plans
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
from bot.views import words
from bot.views.voice import say
from storage.challenges import Challenge
from storage.classes import Class, Member

PAST_ON_A_PAGE = 8
_DAY = 24 * 60
_MORE_TIME = (
    {5: "5 min", 10: "10 min", 20: "20 min"},
    {_DAY: "1 day", 2 * _DAY: "2 days", 7 * _DAY: "1 week"},
)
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
    another = Button("Set another", ShowFormats(school_class.id, 1))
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
    last.append(Button("Back", ShowWork(school_class.id, 1)))
    template = "Past work in {name}, newest first" if closed else "{name} has no past work."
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
    extend = Button("Reopen" if round_.is_over else "Extend", AskWhoseExtension(id_))
    marks = Button("Marks", ShowMarks(class_id, id_))
    delete = Button("Delete", AskToDelete(id_))
    rows: list[list[Button]]
    if round_.is_waiting:
        rows = [[extend, delete]]
    elif round_.is_over:
        rows = [[results_button(round_.school_class.code, False, id_), marks], [extend, delete]]
    else:
        is_paused = round_.challenge.paused
        pause = Button("Resume" if is_paused else "Pause", SetPaused(id_, int(not is_paused)))
        rows = [[pause, extend, Button("End", EndChallenge(id_))], [marks, delete]]
    # A double tap on Start, or on a question's answer, lands on this row.
    return [*rows, _onward("Set another", class_id)]


def whose_extension(round_: Round) -> Screen:
    id_ = round_.challenge.id
    question = "Who is it reopened for?" if round_.is_over else "Who is the extension for?"
    choices = [
        Button("Everyone", AskExtension(id_, 0, 1), Tone.PRIMARY),
        Button("One student", AskWhoseExtension(id_, 1)),
    ]
    return Screen(lines(phrases.title(round_), question), [[*choices, _back(round_)]])


def which_student(round_: Round, students: Sequence[Member], page: int) -> Screen:
    id_ = round_.challenge.id
    picks, turns = naming.buttons(students, lambda member_id: AskExtension(id_, member_id, 1), page)
    last = [*(Button(label, AskWhoseExtension(id_, to + 1)) for label, to in turns), _back(round_)]
    text = lines(phrases.title(round_), "Which student?" if students else "Nobody has joined yet.")
    return Screen(text, [*picks, last], secret=True)


def how_much(round_: Round, standing: Standing | None) -> Screen:
    """The extensions that can be given to one student or, with no `standing`, to everyone."""
    ids = round_.challenge.id, standing.member.id if standing else 0
    deadline = standing.deadline if standing else round_.challenge.deadline
    has_passed = deadline is not None and deadline <= round_.now
    rows: list[list[Button]] = []
    if deadline or not standing:
        label = "+{length}" if deadline else "Close in {length}"
        rows += (
            [Button(label.format(length=length), Extend(*ids, n, 0)) for n, length in row.items()]
            for row in _MORE_TIME
        )
    if round_.format.takes_more and not has_passed:
        unit = round_.format.unit
        rows.append([Button(f"+{words.count(n, unit)}", Extend(*ids, 0, n)) for n in _MORE_GAMES])
    if not rows:
        question = "It has no deadline, so {who} has all the time that they need."
    elif has_passed:
        question = "How long does {who} get, from now?"
    else:
        question = "How much more does {who} get?"
    who = naming.name_of(standing.member) if standing else "everyone"
    text = lines(phrases.title(round_), phrases.state(round_), fill(question, who=who))
    return Screen(text, [*rows, [_back(round_)]], secret=standing is not None)


def extended(standing: Standing) -> Screen:
    deadline, round_ = standing.deadline, standing.round
    news = fill(
        "{student} has {games}, until {deadline}." if deadline else "{student} has {games}.",
        student=naming.named(standing.member),
        games=words.count(standing.budget, round_.format.unit),
        deadline=deadline and phrases.due(deadline, round_.zone),
    )
    late = deadline != round_.challenge.deadline
    warning = "The reveal waits for them, unless you end it first." if late else None
    text = join(" ", [news, warning, medals.after_own_games(standing)])
    return Screen(lines(phrases.title(round_), text), buttons(round_), secret=True)


def sure_to_end(standings: Standings) -> Screen:
    round_ = standings.round
    end = Button("End", EndChallenge(round_.challenge.id, 1), Tone.DANGER)
    return Screen(plans.what_ends(standings), [[_back(round_, "Keep it open"), end]])


def sure_to_delete(standings: Standings) -> Screen:
    round_ = standings.round
    delete = DeleteChallenge(round_.challenge.id, plans.with_work(standings))
    choices = [_back(round_, "Keep it"), Button("Delete", delete, Tone.DANGER)]
    return Screen(plans.what_goes(standings), [choices])


def deleted(round_: Round) -> Screen:
    news = "It is called off, and will not open." if round_.is_waiting else "It is deleted."
    return Screen(lines(phrases.title(round_), news), [_onward("Set work", round_.school_class.id)])


def gone() -> Screen:
    return say("That challenge has been deleted. [/challenge] shows what is open.")


def _state(round_: Round) -> Text:
    return lines(phrases.title(round_), phrases.state(round_), phrases.terms(round_))


def _progress(standings: Standings) -> str | None:
    return None if standings.round.is_waiting else phrases.totals(standings)


def _back(round_: Round, label: str = "Back") -> Button:
    return Button(label, ShowChallenge(round_.challenge.id, 1))


def _onward(label: str, class_id: int) -> list[Button]:
    return [Button(label, ShowFormats(class_id)), back_to(class_id)]
