"""What students and teachers are told about a challenge without asking, always in private."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Text, fill, join, lines, paragraphs, quoted
from bot.school.classes.rules.standings import Standing, Standings
from bot.school.classes.screens import phrases, student
from bot.school.classes.screens.actions import (
    EnterClass,
    ExportClass,
    PlayChallenge,
    SwitchClassNotices,
)
from bot.school.classes.screens.cards import results_button, top
from bot.school.classes.screens.student import guarded
from bot.views import words
from storage.classes import Class, Member
from storage.notices import Reach

_HOW_TO_STOP = "To stop these messages, send `/notices` off"
# The characters that a summary's lists of students may take, which keeps it inside Discord's 2,000.
ROOM_FOR_UNREACHED, ROOM_FOR_OTHERS = 650, 200


def opening(standing: Standing) -> Screen:
    round_, team = standing.round, standing.team
    text = paragraphs(
        lines(
            fill("New challenge: {title}", title=phrases.title(round_)), student.time_left(standing)
        ),
        round_.format.brief,
        lines(
            phrases.terms(round_),
            fill(
                "You play for the {team}, and your share is {games}."
                if standing.pool
                else "You play for the {team}.",
                team=team.name,
                games=words.count(standing.budget, round_.format.unit),
            )
            if team
            else None,
        ),
        _HOW_TO_STOP,
    )
    return Screen(text, _play(standing), secret=True)


def reminder(standing: Standing) -> Screen:
    round_, entry = standing.round, standing.entry
    progress = fill(
        "You have finished {done} of {games}." if entry.started else "You have not started yet.",
        done=entry.finished,
        games=words.count(standing.budget, round_.format.unit),
    )
    if round_.format.shared and entry.started:
        progress = lines("The class's machine can still be beaten.")
    text = paragraphs(
        lines(
            fill("Reminder: {title}", title=phrases.title(round_)),
            fill(
                "It closes in {span}, on {deadline}.",
                span=_span((standing.deadline or 0) - round_.now),
                deadline=phrases.when(standing.deadline or 0, round_.zone),
            ),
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
        lines(f"You played for the {team.name}." if team else None, student.tally(standing))
        if standing.entry.finished
        else lines(
            fill(
                "It has closed. You finished no {unit}, so you have no score.",
                unit=round_.format.unit,
            ),
            f"Your team, the {team.name}, scored {team.score}." if team and has_score else None,
        ),
        round_.format.meaning if has_score else None,
        _HOW_TO_STOP,
    )
    results = results_button(code, False, round_.challenge.id)
    # Work that is due brings its own buttons.
    buttons = [results] if has_work else [results, Button("Play", EnterClass(code))]
    return Screen(text, [buttons], secret=True)


def summary(standings: Standings, reach: Reach) -> Screen:
    round_, school_class = standings.round, standings.round.school_class
    members = [each.member for each in standings.students]
    absent = [each.member for each in standings.entrants if not each.entry.started]
    text = paragraphs(
        fill("Closed: {title}", title=phrases.title(round_)),
        lines(phrases.totals(standings), phrases.medals(standings.medals)),
        top(standings) if standings.teams else None,
        _listed("Did not start: {students}", absent, ROOM_FOR_OTHERS),
        "Scripted students are sent nothing. In a real class, I would name here anyone whom I "
        "could not reach."
        if school_class.is_demo
        else _untold(members, reach) or "Every student has been sent their result.",
        "`/notices` off stops your summaries. `/class notices` off stops the whole class's "
        "notices.",
    )
    buttons = [
        results_button(school_class.code, False, round_.challenge.id),
        Button("CSV", ExportClass(school_class.id)),
    ]
    return Screen(text, [buttons], secret=True)


def own_switch(on: bool) -> Screen:
    if on:
        text = lines(
            "Your notices are on. I tell you your team, and when a challenge opens or pauses. I "
            "remind you once before its deadline, and send your result. Teachers get a summary."
        )
        return Screen(text, [[Button("Switch off", Run("/notices off"))]], secret=True)
    text = lines(
        "Your notices are off, in all your classes, and your teachers can see that. "
        "[/challenge] still shows what is open, and your result."
    )
    return Screen(text, [[Button("Switch on", Run("/notices on"))]], secret=True)


def class_switch(school_class: Class, on: bool) -> Screen:
    template = (
        "Notices are on for {name}. Its students hear in private of their team, a new challenge, "
        "a pause, a deadline and their result. You get a summary at the close, and hear if someone "
        "leaves. No reminder goes out at night, {zone} time."
        if on
        else "Notices are off for {name}. Its students get none, and you get no summary. "
        "Its card works as before."
    )
    text = fill(template, name=quoted(school_class.name), zone=school_class.time_zone)
    flip = Button(
        "Switch off" if on else "Switch on", SwitchClassNotices(school_class.id, int(not on))
    )
    return Screen(text, [[flip]], secret=True)


def _untold(members: Sequence[Member], reach: Reach) -> Text:
    unreached = [each for each in members if each.id in reach.unreachable | reach.waiting]
    away = [each for each in members if each.id in reach.away]
    switched_off = [each for each in members if each.id in reach.switched_off]
    why = (
        "They may have blocked me, or closed their private messages. [/challenge] shows them "
        "their result."
    )
    return lines(
        _listed("Could not be reached: {students}", unreached, ROOM_FOR_UNREACHED),
        why if unreached else None,
        _listed("Will see it when they next open the page: {students}", away, ROOM_FOR_OTHERS),
        _listed("Switched notices off: {students}", switched_off, ROOM_FOR_OTHERS),
    )


def _play(standing: Standing) -> Rows:
    play = Button("Play", PlayChallenge(standing.round.challenge.id), Tone.PRIMARY)
    return guarded([[play]], standing)


def _span(seconds: float) -> str:
    minutes = max(round(seconds / 60), 1)
    if minutes < 120:
        return words.count(minutes, "minute")
    return words.count(round(minutes / 60), "hour")


def _listed(template: str, members: Sequence[Member], room: int) -> Text | None:
    shown: list[Text] = []
    for member in members:
        # Escaping lengthens each character of a name that is not a letter.
        name = phrases.who(member)
        room -= len(name) + 2 + 2 * sum(not char.isalnum() for char in str(name))
        if room < 0:
            break
        shown.append(name)
    students = join(", ", shown)
    if more := len(members) - len(shown):
        students = fill("{students} and {more} more", students=students, more=more)
    return fill(template, students=students) if members else None
