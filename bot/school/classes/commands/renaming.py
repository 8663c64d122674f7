"""Correcting the name of a student, or of a class."""

import re
from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import CLASS_ID, MEMBER_ID, as_sender
from bot.school.classes.operations import classes as class_operations
from bot.school.classes.operations import members
from bot.school.classes.screens import renaming as views
from bot.school.classes.screens.class_actions import AskClassName, AskStudentName
from bot.views.summaries import OPTION_HELP
from storage import classes
from storage.classes import Class, Member, Role
from storage.database import Transaction

router = Router()
STUDENT = Option("student", OPTION_HELP["class student"])
NAME = Option("name", OPTION_HELP["class rename"])
_TO = re.compile(r"\s+(?:to|as|->|→)\s+", re.IGNORECASE)


@router.handles("class rename", STUDENT, NAME, MEMBER_ID, CLASS_ID, personal=True)
async def rename(context: Context, arguments: Arguments) -> Reply:
    """A typed line comes whole as `NAME`. Only a form gives the student apart from it."""
    whom, name = arguments.get(STUDENT), arguments.get(NAME) or ""

    def save(tx: Transaction) -> Screen:
        if not whom and (member_id := arguments.number(MEMBER_ID)):
            member = lookup.own_student(context, tx, member_id, or_removed=True)
            return _rename(context, tx, member, name)
        school_class = lookup.class_meant(context, tx, arguments)
        if not whom and arguments.get(CLASS_ID):
            return _rename_class(context, tx, school_class, name)
        if not (whom or name):
            raise Refusal(views.rename_whom(school_class))
        students = classes.members(tx, school_class.id, Role.STUDENT, Role.REMOVED)
        old, new = (whom, name) if whom else _old_and_new(name, students)
        if not (whom or new or lookup.named(old, students)[0]):
            if views.WHOLE_CLASS not in context.answers:
                raise views.is_it_the_class(school_class, old)
            return _rename_class(context, tx, school_class, old)
        member = lookup.member_named(context, school_class, students, old, careful=bool(new))
        return _rename(context, tx, member, new)

    return await context.tell(save)


@router.button(AskStudentName)
async def ask_student_name(context: Context, action: AskStudentName) -> Reply:
    def load(tx: Transaction) -> Screen:
        return views.ask_student(lookup.own_student(context, tx, action.member_id, or_removed=True))

    return Reply(await context.read(load), in_place=True)


@router.button(AskClassName)
async def ask_class_name(context: Context, action: AskClassName) -> Reply:
    school_class = await context.read(
        lambda tx: lookup.require_teacher(context, tx, action.class_id)
    )
    return Reply(views.ask_class(school_class), in_place=True)


def _rename(context: Context, tx: Transaction, member: Member, name: str) -> Screen:
    if not name:
        return views.ask_student(member)
    return views.renamed(member, as_sender(context, tx, members.rename, member.id, name))


def _rename_class(context: Context, tx: Transaction, school_class: Class, name: str) -> Screen:
    changed = as_sender(context, tx, class_operations.rename, school_class.id, name)
    return views.class_renamed(changed)


def _old_and_new(typed: str, students: Sequence[Member]) -> tuple[str, str]:
    """The two names in `Ann Le to Ann Lee`. The new one is empty if there is only one."""
    if lookup.named(typed, students)[1]:
        return typed, ""
    readings = [(typed[: to.start()], typed[to.end() :]) for to in _TO.finditer(typed)]
    # A name may itself have a "To" in it.
    whole = (each for each in readings if lookup.named(each[0], students)[1])
    return next(whole, readings[0] if readings else (typed, ""))
