"""Two students with one name, who may be one student who has joined twice."""

from collections.abc import Sequence

from bot.chat.actions import Action
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import bold, fill, lines, paragraphs, quoted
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
        "Is it one student, who has joined twice?",
    )
    buttons = [
        Button("Merge them", Merge(earlier.id, later.id)),
        Button("They are two people", KeepApart(later.id)),
    ]
    return Screen(text, [buttons], secret=True)


def namesakes_button(class_id: int, pairs: int) -> Button:
    return Button(f"Same name: {pairs}", ShowNamesakes(class_id), Tone.PRIMARY)


def none_left(class_id: int) -> Screen:
    text = lines("Nobody else seems to have joined twice.")
    return Screen(text, [[Button("Students", ShowRoster(class_id))]], secret=True)


def merge_with_whom(member: Member, others: Sequence[Member], page: int) -> Screen:
    picks, turns = naming.buttons(others, lambda other_id: Merge(member.id, other_id), page)
    controls = [Button(label, PickToMerge(member.id, to)) for label, to in turns]
    template = (
        "If {student} has joined twice, tap their other name."
        if others
        else "There is nobody to merge {student} with."
    )
    back = Button("Back", ShowStudent(member.id))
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
    going = (
        fill(
            "• {challenge}, as {alias}, with no score"
            if each.mark is None
            else "• {challenge}, as {alias}, with a score of {score}",
            challenge=phrases.heading(each.round),
            alias=each.member.alias,
            score=each.mark,
        )
        for each in dropped[:MOST_LISTED]
    )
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
        f"They will be {earlier.alias}."
        if is_only_listed
        else f"They will be {earlier.alias}, on both computers. Their newest personal code works."
        if is_shared
        else f"They will be {earlier.alias}, but only where they joined last.",
        lines(
            "The first attempt at each challenge counts, so these are deleted:",
            *going,
            f"• And {len(dropped) - MOST_LISTED} more" if len(dropped) > MOST_LISTED else None,
        )
        if dropped
        else "No work is deleted.",
        "Any sign-in card of theirs stops working.",
    )
    yes = Button("Yes, merge them", Merge(earlier.id, later.id, len(dropped) + 1), Tone.DANGER)
    return Screen(text, [[yes], [Button("Back", ShowRoster(earlier.class_id))]], secret=True)


def merged(member: Member, pairs_left: int) -> Screen:
    text = fill("Merged. They are now {student}.", student=named(member))
    more = [namesakes_button(member.class_id, pairs_left)] if pairs_left else []
    return Screen(text, [[*more, Button("Students", ShowRoster(member.class_id))]], secret=True)


def merge_whom() -> Screen:
    return say("Name two students, by alias or name: `/class merge` Sunny Jaguar and Bold Fox")
