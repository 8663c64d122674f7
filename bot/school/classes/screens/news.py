"""What students and teachers are told of a change in their class, always in private."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Purpose, Screen, Tone
from bot.chat.text import Text, bold, fill, lines, quoted
from bot.i18n import _, ngettext
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import phrases, student
from bot.school.classes.screens.actions import PlayChallenge
from bot.school.classes.screens.class_actions import ShowClass
from bot.views.actions import PickGroup
from bot.views.voice import pick_a_game
from storage.classes import Class, Member
from storage.teams import Team

MOST_MATES = 10


def pause(standing: Standing, match_id: int | None) -> Screen:
    """A pause or its end. A page that shows their last match redraws that instead."""
    round_ = standing.round
    if round_.challenge.paused:
        text = lines(
            fill("Paused: {title}", title=phrases.title(round_)),
            student.why_not(standing, standing.obstacle_to_moving),
        )
    else:
        text = lines(
            fill("The pause is over: {title}", title=phrases.title(round_)),
            student.time_left(standing),
        )
    label = _("Carry on") if standing.entry.started else _("Play")
    back = Button(label, PlayChallenge(round_.challenge.id), Tone.PRIMARY)
    return Screen(
        text,
        student.guarded([[back]], standing),
        secret=True,
        purpose=Purpose.WAITING,
        reopens=PickGroup(match_id, "") if match_id else None,
    )


def withdrawn(school_class: Class, has_work: bool) -> Screen:
    text = fill(
        "Your teacher has taken back a challenge in {name}. It counts for nothing.",
        name=quoted(school_class.name),
    )
    return Screen(text, [] if has_work else [[pick_a_game()]], secret=True, purpose=Purpose.WAITING)


def team(school_class: Class, own: Team, alias: str, mates: Sequence[Member]) -> Screen:
    aliases = ", ".join(each.alias for each in mates[:MOST_MATES])
    text = lines(
        # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write "team
        # {team}".
        fill(
            "Your team in {name} is the {team}.",
            name=quoted(school_class.name),
            team=bold(own.name),
        ),
        fill("Your alias is {alias}.", alias=bold(alias)),
        # Translators: A student's team-mates.
        fill("With you: {aliases}.", aliases=phrases.and_more(aliases, len(mates) - MOST_MATES))
        if mates
        else None,
    )
    return Screen(text, [[Button(_("My team"), Run("/team"))]], secret=True)


def departure(school_class: Class, member: Member, students: int) -> Screen:
    news = fill(
        "{alias} has left {name}. Any results of theirs stay under that alias.",
        alias=bold(member.alias),
        name=quoted(school_class.name),
    )
    return _to_teacher(school_class, news, students)


def forgotten(school_class: Class, students: int) -> Screen:
    news = fill(
        "Someone has left {name} and had all their data deleted, with any marks.",
        name=quoted(school_class.name),
    )
    return _to_teacher(school_class, news, students)


def _to_teacher(school_class: Class, news: Text, students: int) -> Screen:
    text = lines(
        news, ngettext("The class has {n} student.", "The class has {n} students.", students)
    )
    return Screen(text, [[Button(_("My class"), ShowClass(school_class.id))]], secret=True)


def class_gone(has_others: bool) -> Screen:
    """It can't name the class, of which nothing is kept."""
    text = lines(
        _("One of your classes has gone, with its challenges, because its only teacher left.")
        if has_others
        else _("Your class has gone, with its challenges, because its only teacher left."),
        _("Your own machines are still here."),
    )
    return Screen(text, [[pick_a_game()]], secret=True)
