"""Taking students out of a class, one at a time or all who joined since some moment."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, fill, join, lines, nfill, paragraphs, quoted
from bot.i18n import _, ngettext
from bot.school.classes.screens import phrases
from bot.school.classes.screens.actions import SetAdmitted, ShowRoster, ShowStudent
from bot.school.classes.screens.naming import named
from bot.school.classes.screens.phrases import NAME_LENGTH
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
    yes = Button(_("Yes, remove"), SetAdmitted(member.id, 0, sure=1), Tone.DANGER)
    return Screen(text, [[yes], [Button(_("Cancel"), ShowStudent(member.id))]], secret=True)


def removed(member: Member, was_teacher: bool) -> Screen:
    if was_teacher:
        return Screen(
            fill(
                "{student} no longer teaches the class. `/class teacher` invites them back.",
                student=named(member),
            ),
            secret=True,
        )
    undo = Button(_("Undo"), SetAdmitted(member.id, 1), Tone.PRIMARY)
    return Screen(
        fill(
            "{student} is out, and can't rejoin. Their marks have left the mark book.",
            student=named(member),
        ),
        [[undo]],
        secret=True,
    )


def readmitted(member: Member) -> Screen:
    return Screen(
        fill("{student} is in the class, with their work as it was.", student=named(member)),
        secret=True,
    )


def since_when(school_class: Class, moments: Sequence[tuple[Member, int]]) -> Screen:
    """A choice of moments, each with the first to join then and how many have joined since."""
    zone = ZoneInfo(school_class.time_zone)

    def label(first: Member, joined: int) -> str:
        local = datetime.fromtimestamp(first.joined_at or 0, zone)
        moment = f"{phrases.date(local, 'MMMd')} {phrases.clock(local, with_seconds=True)}"
        # Translators: A button: a time, and how many students have joined since.
        return ngettext("{moment} ({n} joined)", "{moment} ({n} joined)", joined, moment=moment)

    rows = [[Button(label(*each), RemoveSince(school_class.id, each[0].id))] for each in moments]
    text = lines(
        _("Remove all who joined since when?"),
        # Translators: Keep "since" in English: it is typed.
        _("Or name the first to go, or a time: `/class remove` since 10:30"),
    )
    return Screen(text, [*rows, [Button(_("Cancel"), ShowRoster(school_class.id))]], secret=True)


def ask_remove_since(
    school_class: Class, going: Sequence[Member], with_work: Sequence[Member]
) -> Screen:
    first = going[0]
    text = paragraphs(
        nfill(
            "Remove the {n} student who joined since {moment}?",
            "Remove the {n} students who joined since {moment}?",
            len(going),
            moment=phrases.when(first.joined_at or 0, ZoneInfo(school_class.time_zone)),
        ),
        _names(going),
        fill(
            "These have started work, and their marks leave the mark book until you readmit them: "
            "{students}. The rest can join again.",
            students=_names(with_work),
        )
        if with_work
        else _("None of them has started any work, and they can join again."),
    )
    yes = [
        Button(_("Remove and lock"), RemoveSince(school_class.id, first.id, 2), Tone.DANGER),
        Button(_("Just remove"), RemoveSince(school_class.id, first.id, 1), Tone.DANGER),
    ]
    return Screen(text, [[Button(_("Cancel"), ShowRoster(school_class.id))], yes], secret=True)


def _names(members: Sequence[Member]) -> Text:
    names = [quoted(each.name or each.alias, NAME_LENGTH) for each in members[:NAMES_SHOWN]]
    return join(", ", [*names, "…" if len(members) > NAMES_SHOWN else None])


def removed_since(school_class: Class, count: int) -> Screen:
    text = lines(
        ngettext("Removed {n} student.", "Removed {n} students.", count),
        _("The class is locked. `/class unlock` opens it.") if school_class.locked else None,
    )
    return Screen(text, [[Button(_("Students"), ShowRoster(school_class.id))]], secret=True)


def nobody_since() -> Screen:
    return say(_("Nobody has joined since then."))
