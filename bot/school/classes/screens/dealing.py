"""Dealing teams by tap, and what a class's group is told of them."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.actions import RunForClass
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, lines, nfill, paragraphs, quoted
from bot.i18n import _, ngettext
from bot.school.classes.rules.teams import FEWEST, MOST
from bot.school.classes.screens import phrases
from bot.school.classes.screens.actions import ShowStudent, ShowTeams
from bot.school.classes.screens.class_actions import AskTeamCount, DealTeams, MoveStudent, back_to
from bot.school.classes.screens.naming import named
from storage.classes import Class, Member
from storage.teams import Team

# The numbers that are offered first end here.
USUAL_MOST = 6
# Discord's messages end at 2,000 characters.
GROUP_LENGTH = 1700


def how_many(school_class: Class, students: int, has_teams: bool, more: bool) -> Screen:
    id_ = school_class.id
    text = lines(
        nfill(
            "How many teams for {name}? It has {n} student.",
            "How many teams for {name}? It has {n} students.",
            students,
            name=quoted(school_class.name),
        ),
        _("They take the place of the teams that it has.") if has_teams else None,
        _("I deal them evenly, and a latecomer joins the smallest."),
    )
    counts = range(USUAL_MOST + 1, MOST + 1) if more else range(FEWEST, USUAL_MOST + 1)
    numbers = [
        Button(ngettext("{n} team", "{n} teams", count), DealTeams(id_, count)) for count in counts
    ]
    others = Button(_("Fewer teams") if more else _("More teams"), AskTeamCount(id_, int(not more)))
    back = Button(_("Back"), ShowTeams(id_)) if has_teams else back_to(id_)
    return Screen(text, [*rows_of(numbers, 4), [others], [back]], secret=True)


def move_where(member: Member, dealt: Sequence[Team], students: Sequence[Member]) -> Screen:
    sizes = Counter(each.team_id for each in students)
    buttons = [
        Button(f"{each.name} ({sizes[each.id]})", MoveStudent(member.id, each.id))
        for each in dealt
        if each.id != member.team_id
    ]
    text = fill("Which team should {student} join?", student=named(member))
    back = Button(_("Back"), ShowStudent(member.id))
    return Screen(text, [*rows_of(buttons, 4), [back]], secret=True)


def for_the_group(school_class: Class, dealt: Sequence[Team], students: Sequence[Member]) -> Screen:
    """The teams by alias or, if one message can't hold those, by size."""
    aliases = {team.name: [m.alias for m in students if m.team_id == team.id] for team in dealt}

    def line(team: str, is_whole: bool) -> Text:
        size = phrases.students(len(aliases[team]))
        members = ", ".join(aliases[team]) if is_whole and aliases[team] else size
        return fill("{team}: {members}", team=bold(team), members=members)

    whole = lines(*(line(team, True) for team in aliases))
    text = paragraphs(
        fill("The teams in {name}:", name=quoted(school_class.name)),
        whole if len(whole) <= GROUP_LENGTH else lines(*(line(team, False) for team in aliases)),
    )
    return Screen(
        text, [[Button(_("My team"), RunForClass(school_class.id, "/team"), Tone.PRIMARY)]]
    )
