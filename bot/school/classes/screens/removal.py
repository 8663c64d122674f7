"""Taking students out of a class, one at a time or all who joined since some moment."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, fill, join, lines, paragraphs, quoted
from bot.school.classes.screens import phrases
from bot.school.classes.screens.actions import SetAdmitted, ShowRoster, ShowStudent
from bot.school.classes.screens.naming import named
from bot.school.classes.screens.phrases import NAME_LENGTH
from bot.views import words
from bot.views.voice import say
from storage.classes import Class, Member

NAMES_SHOWN = 12


class RemoveSince(Action, code="since"):
    class_id: int
    # The first member to go. With 0, it asks since when.
    first_id: int = 0
    # 1 to remove them, and 2 to lock the class too. With 0, it says who they are.
    sure: int = 0


def ask_remove(member: Member) -> Screen:
    text = fill(
        "Remove {student}? Their marks leave the mark book, and they can't rejoin. Readmit brings "
        "both back.",
        student=named(member),
    )
    yes = Button("Yes, remove", SetAdmitted(member.id, 0, sure=1), Tone.DANGER)
    return Screen(text, [[yes], [Button("Cancel", ShowStudent(member.id))]], secret=True)


def removed(member: Member, was_teacher: bool) -> Screen:
    if was_teacher:
        template = "{student} no longer teaches the class. `/class teacher` invites them back."
        return Screen(fill(template, student=named(member)), secret=True)
    template = "{student} is out, and can't rejoin. Their marks have left the mark book."
    undo = Button("Undo", SetAdmitted(member.id, 1), Tone.PRIMARY)
    return Screen(fill(template, student=named(member)), [[undo]], secret=True)


def readmitted(member: Member) -> Screen:
    template = "{student} is in the class, with their work as it was."
    return Screen(fill(template, student=named(member)), secret=True)


def since_when(school_class: Class, moments: Sequence[tuple[Member, int]]) -> Screen:
    """A choice of moments, each with the first to join then and how many have joined since."""
    zone = ZoneInfo(school_class.time_zone)

    def label(first: Member, joined: int) -> str:
        local = datetime.fromtimestamp(first.joined_at or 0, zone)
        return f"{local.day} {local:%b %H:%M:%S} ({joined} joined)"

    rows = [[Button(label(*each), RemoveSince(school_class.id, each[0].id))] for each in moments]
    text = lines(
        "Remove all who joined since when?",
        "Or name the first to go, or a time: `/class remove` since 10:30",
    )
    return Screen(text, [*rows, [Button("Cancel", ShowRoster(school_class.id))]], secret=True)


def ask_remove_since(
    school_class: Class, going: Sequence[Member], with_work: Sequence[Member]
) -> Screen:
    first = going[0]
    text = paragraphs(
        fill(
            "Remove the {students} who joined since {moment}?",
            students=words.count(len(going), "student"),
            moment=phrases.when(first.joined_at or 0, ZoneInfo(school_class.time_zone)),
        ),
        _names(going),
        fill(
            "These have started work, and their marks leave the mark book until you readmit them: "
            "{students}. The rest can join again.",
            students=_names(with_work),
        )
        if with_work
        else "None of them has started any work, and they can join again.",
    )
    yes = [
        Button("Remove and lock", RemoveSince(school_class.id, first.id, 2), Tone.DANGER),
        Button("Just remove", RemoveSince(school_class.id, first.id, 1), Tone.DANGER),
    ]
    return Screen(text, [[Button("Cancel", ShowRoster(school_class.id))], yes], secret=True)


def _names(members: Sequence[Member]) -> Text:
    names = [quoted(each.name or each.alias, NAME_LENGTH) for each in members[:NAMES_SHOWN]]
    return join(", ", [*names, "…" if len(members) > NAMES_SHOWN else None])


def removed_since(school_class: Class, count: int) -> Screen:
    text = lines(
        f"Removed {words.count(count, 'student')}.",
        "The class is locked. `/class unlock` opens it." if school_class.locked else None,
    )
    return Screen(text, [[Button("Students", ShowRoster(school_class.id))]], secret=True)


def nobody_since() -> Screen:
    return say("Nobody has joined since then.")
