"""Two students with one name, who may be one student who has joined twice."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import bold, fill, lines, paragraphs, quoted
from bot.i18n import _, lazy, ngettext
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import naming, phrases
from bot.school.classes.screens.actions import ShowRoster, ShowStudent
from bot.school.classes.screens.class_actions import PickToMerge
from bot.school.classes.screens.naming import named
from bot.views.voice import say
from storage.classes import Class, Member

MOST_LISTED = 8


class ShowNamesakes(Action, code="namesakes"):
    class_id: int


class Merge(Action, code="merge"):
    one_id: int
    other_id: int
    # How many attempts the teacher has agreed to delete, counting from 1. With 0 it asks.
    agreed: int = 0


class KeepApart(Action, code="apart"):
    member_id: int


def namesakes(school_class: Class, earlier: Member, later: Member) -> Screen:
    text = paragraphs(
        fill("Two students in {name} have one name:", name=quoted(school_class.name)),
        lines(named(earlier), named(later)),
        _("Is it one student, who has joined twice?"),
    )
    buttons = [
        Button(_("Merge them"), Merge(earlier.id, later.id)),
        Button(_("They are two people"), KeepApart(later.id)),
    ]
    return Screen(text, [buttons], secret=True)


def namesakes_button(class_id: int, pairs: int) -> Button:
    # Translators: A button, with how many pairs of students share a name.
    return Button(_("Same name: {pairs}", pairs=pairs), ShowNamesakes(class_id), Tone.PRIMARY)


def none_left(class_id: int) -> Screen:
    text = lines(_("Nobody else seems to have joined twice."))
    return Screen(text, [[Button(_("Students"), ShowRoster(class_id))]], secret=True)


def merge_with_whom(member: Member, others: Sequence[Member], page: int) -> Screen:
    picks, turns = naming.buttons(others, lambda other_id: Merge(member.id, other_id), page)
    controls = [Button(label, PickToMerge(member.id, to)) for label, to in turns]
    template = (
        lazy("If {student} has joined twice, tap their other name.")
        if others
        else lazy("There is nobody to merge {student} with.")
    )
    back = Button(_("Back"), ShowStudent(member.id))
    return Screen(fill(template, student=named(member)), [*picks, [*controls, back]], secret=True)


def ask_merge(
    earlier: Member,
    later: Member,
    dropped: Sequence[Standing],
    is_shared: bool,
    is_only_listed: bool,
) -> Screen:
    """What a merge would do. `is_shared` says whether the seat will be at both computers, and
    `is_only_listed` that the later one is a name on the class list that nobody has used."""
    going = map(_attempt, dropped[:MOST_LISTED])
    more = len(dropped) - MOST_LISTED
    text = paragraphs(
        fill(
            "Make one student of {earlier} and {later}? That can't be undone.",
            earlier=named(earlier),
            later=named(later),
        ),
        None
        if is_only_listed
        else fill(
            "First check that the real student's screen says {alias}. Whoever that is gets the "
            "seat.",
            alias=bold(later.alias),
        ),
        # Translators: "They" is the one student who is left after a merge.
        _("They will be {alias}.", alias=earlier.alias)
        if is_only_listed
        else _(
            "They will be {alias}, on both computers. Their newest personal code works.",
            alias=earlier.alias,
        )
        if is_shared
        else _("They will be {alias}, but only where they joined last.", alias=earlier.alias),
        lines(
            _("The first attempt at each challenge counts, so these are deleted:"),
            *going,
            ngettext("• And {n} more", "• And {n} more", more) if more > 0 else None,
        )
        if dropped
        else _("No work is deleted."),
        _("Any sign-in card of theirs stops working."),
    )
    yes = Button(_("Yes, merge them"), Merge(earlier.id, later.id, len(dropped) + 1), Tone.DANGER)
    return Screen(text, [[yes], [Button(_("Back"), ShowRoster(earlier.class_id))]], secret=True)


def _attempt(standing: Standing) -> str:
    challenge, alias = phrases.heading(standing.round), standing.member.alias
    if standing.mark is None:
        return _("• {challenge}, as {alias}, with no score", challenge=challenge, alias=alias)
    return _(
        "• {challenge}, as {alias}, with a score of {score}",
        challenge=challenge,
        alias=alias,
        score=standing.mark,
    )


def merged(member: Member, pairs_left: int) -> Screen:
    text = fill("Merged. They are now {student}.", student=named(member))
    more = [namesakes_button(member.class_id, pairs_left)] if pairs_left else []
    return Screen(text, [[*more, Button(_("Students"), ShowRoster(member.class_id))]], secret=True)


def merge_whom() -> Screen:
    # Translators: Give two aliases as examples, with only a comma between them.
    return say(_("Name two students, by alias or name: `/class merge` Sunny Jaguar and Bold Fox"))
