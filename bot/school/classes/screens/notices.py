"""What students and teachers are told about a challenge without asking, always in private."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Text, fill, join, lines, paragraphs, quoted
from bot.i18n import Lazy, _, lazy, ngettext
from bot.school.classes.rules.format import Unit
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import phrases, student, units
from bot.school.classes.screens.actions import (
    EnterClass,
    ExportClass,
    PlayChallenge,
    SwitchClassNotices,
)
from bot.school.classes.screens.cards import results_button, top
from bot.school.classes.screens.student import guarded
from storage.classes import Class, Member
from storage.notices import Reach

# Translators: Keep "off" in English: it is typed.
_HOW_TO_STOP = lazy("To stop these messages, send `/notices` off")
_NO_SCORE = {
    Unit.GAME: lazy("It has closed. You finished no game, so you have no score."),
    Unit.QUESTION: lazy("It has closed. You finished no question, so you have no score."),
    Unit.STEP: lazy("It has closed. You finished no step, so you have no score."),
    Unit.PROGRAM: lazy("It has closed. You finished no program, so you have no score."),
}
# The characters that a summary's lists of students may take, which keeps it inside Discord's 2,000.
ROOM_FOR_UNREACHED, ROOM_FOR_OTHERS = 650, 200


def opening(standing: Standing) -> Screen:
    round_ = standing.round
    text = paragraphs(
        lines(
            fill("New challenge: {title}", title=phrases.title(round_)), student.time_left(standing)
        ),
        round_.format.brief,
        lines(phrases.terms(round_), _playing_for(standing)),
        _HOW_TO_STOP,
    )
    return Screen(text, _play(standing), secret=True)


def _playing_for(standing: Standing) -> str | None:
    if not (team := standing.team):
        return None
    if not standing.pool:
        # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write "team
        # {team}".
        return _("You play for the {team}.", team=team.name)
    games = units.counted(standing.round.format.unit, standing.budget)
    # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write "team
    # {team}".
    return _("You play for the {team}, and your share is {games}.", team=team.name, games=games)


def reminder(standing: Standing) -> Screen:
    round_, entry = standing.round, standing.entry
    if not entry.started:
        progress = _("You have not started yet.")
    elif round_.format.shared:
        progress = _("The class's machine can still be beaten.")
    else:
        # Translators: {done} is such as "3 of 8 questions".
        progress = _(
            "You have finished {done}.",
            done=units.done(round_.format.unit, entry.finished, standing.budget),
        )
    text = paragraphs(
        lines(
            fill("Reminder: {title}", title=phrases.title(round_)),
            _closes(standing.deadline or 0, round_),
            progress,
        ),
        _HOW_TO_STOP,
    )
    return Screen(text, _play(standing), secret=True)


def result(standing: Standing, has_work: bool = False) -> Screen:
    round_, team, code = standing.round, standing.team, standing.round.school_class.code
    has_score = standing.entry.finished or (team and team.finished)
    text = paragraphs(
        fill("Your result: {title}", title=phrases.title(round_)),
        lines(
            # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write
            # "team {team}".
            _("You played for the {team}.", team=team.name) if team else None,
            student.tally(standing),
        )
        if standing.entry.finished
        else lines(
            _NO_SCORE[round_.format.unit],
            # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write
            # "team {team}".
            _("Your team, the {team}, scored {score}.", team=team.name, score=team.score)
            if team and has_score
            else None,
        ),
        round_.format.meaning if has_score else None,
        _HOW_TO_STOP,
    )
    results = results_button(code, False, round_.challenge.id)
    # Work that is due brings its own buttons.
    buttons = [results] if has_work else [results, Button(_("Play"), EnterClass(code))]
    return Screen(text, [buttons], secret=True)


def summary(standings: Standings, reach: Reach) -> Screen:
    round_, school_class = standings.round, standings.round.school_class
    members = [each.member for each in standings.students]
    absent = [each.member for each in standings.entrants if not each.entry.started]
    text = paragraphs(
        fill("Closed: {title}", title=phrases.title(round_)),
        lines(phrases.totals(standings), phrases.medals(standings.medals)),
        top(standings) if standings.teams else None,
        _listed(lazy("Did not start: {students}"), absent, ROOM_FOR_OTHERS),
        _(
            "Scripted students are sent nothing. In a real class, I would name here anyone whom I "
            "could not reach."
        )
        if school_class.is_demo
        else _untold(members, reach) or _("Every student has been sent their result."),
        # Translators: Keep "off" in English: it is typed.
        _(
            "`/notices` off stops your summaries. `/class notices` off stops the whole class's "
            "notices."
        ),
    )
    buttons = [
        results_button(school_class.code, False, round_.challenge.id),
        Button("CSV", ExportClass(school_class.id)),
    ]
    return Screen(text, [buttons], secret=True)


def own_switch(on: bool) -> Screen:
    if on:
        text = lines(
            _(
                "Your notices are on. I tell you your team, and when a challenge opens or pauses. "
                "I remind you once before its deadline, and send your result. Teachers get a "
                "summary."
            )
        )
        return Screen(text, [[Button(_("Switch off"), Run("/notices off"))]], secret=True)
    text = lines(
        _(
            "Your notices are off, in all your classes, and your teachers can see that. "
            "[/challenge] still shows what is open, and your result."
        )
    )
    return Screen(text, [[Button(_("Switch on"), Run("/notices on"))]], secret=True)


def class_switch(school_class: Class, on: bool) -> Screen:
    template = (
        lazy(
            "Notices are on for {name}. Its students hear in private of their team, a new "
            "challenge, a pause, a deadline and their result. You get a summary at the close, and "
            "hear if someone leaves. No reminder goes out at night, {zone} time."
        )
        if on
        else lazy(
            "Notices are off for {name}. Its students get none, and you get no summary. Its card "
            "works as before."
        )
    )
    text = fill(template, name=quoted(school_class.name), zone=school_class.time_zone)
    flip = Button(
        _("Switch off") if on else _("Switch on"), SwitchClassNotices(school_class.id, int(not on))
    )
    return Screen(text, [[flip]], secret=True)


def _untold(members: Sequence[Member], reach: Reach) -> Text:
    unreached = [each for each in members if each.id in reach.unreachable | reach.waiting]
    away = [each for each in members if each.id in reach.away]
    switched_off = [each for each in members if each.id in reach.switched_off]
    why = _(
        "They may have blocked me, or closed their private messages. [/challenge] shows them "
        "their result."
    )
    return lines(
        _listed(lazy("Could not be reached: {students}"), unreached, ROOM_FOR_UNREACHED),
        why if unreached else None,
        _listed(
            lazy("Will see it when they next open the page: {students}"), away, ROOM_FOR_OTHERS
        ),
        _listed(lazy("Switched notices off: {students}"), switched_off, ROOM_FOR_OTHERS),
    )


def _play(standing: Standing) -> Rows:
    play = Button(_("Play"), PlayChallenge(standing.round.challenge.id), Tone.PRIMARY)
    return guarded([[play]], standing)


def _closes(moment: float, round_: Round) -> str:
    minutes, deadline = max(round((moment - round_.now) / 60), 1), phrases.when(moment, round_.zone)
    if minutes < 120:
        return ngettext(
            "It closes in {n} minute, on {deadline}.",
            "It closes in {n} minutes, on {deadline}.",
            minutes,
            deadline=deadline,
        )
    return ngettext(
        "It closes in {n} hour, on {deadline}.",
        "It closes in {n} hours, on {deadline}.",
        round(minutes / 60),
        deadline=deadline,
    )


def _listed(template: Lazy, members: Sequence[Member], room: int) -> Text | None:
    shown: list[Text] = []
    for member in members:
        # Escaping lengthens each character of a name that is not a letter.
        name = phrases.who(member)
        room -= len(name) + 2 + 2 * sum(not char.isalnum() for char in str(name))
        if room < 0:
            break
        shown.append(name)
    students = phrases.and_more(join(", ", shown), len(members) - len(shown))
    return fill(template, students=students) if members else None
