"""Finding students who have joined twice, and merging them."""

import re
from collections.abc import Iterator

from bot.chat.context import Context, Services
from bot.chat.options import Arguments, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import members, queries
from bot.school.classes.rules.names import pairs_in, same_name_key
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import namesakes as views
from bot.school.classes.screens.class_actions import PickToMerge
from bot.school.classes.screens.namesakes import KeepApart, Merge, ShowNamesakes
from bot.views.summaries import OPTION_HELP
from storage import classes, handover, owed_messages, sign_in_cards
from storage.classes import Member, Role
from storage.database import Transaction
from storage.owed_messages import OwedMessage, Topic

router = Router()

STUDENTS = Option("student", OPTION_HELP["class merge"])


def tell_teachers(tx: Transaction, newcomer: Member) -> None:
    """Tells them of the second student with a name. A third is only listed in /class."""
    students, key = classes.members(tx, newcomer.class_id), same_name_key(newcomer.name)
    later = [each.id for _, each in pairs_in(students) if same_name_key(each.name) == key]
    if later == [newcomer.id]:
        for teacher in (each for each in students if each.role == Role.TEACHER):
            owed_messages.owe(tx, teacher.person_id, Topic.NAMESAKES, newcomer.class_id)


async def owed_namesakes(services: Services, owed: OwedMessage) -> Screen | None:
    def load(tx: Transaction) -> Screen | None:
        if not queries.is_teacher(tx, owed.person_id, owed.subject_id):
            return None
        return _latest_pair(tx, owed.subject_id)

    return await services.database.read(load)


@router.handles("class merge", STUDENTS, personal=True)
async def merge_by_name(context: Context, arguments: Arguments) -> Reply:
    def ask(tx: Transaction) -> Screen:
        class_id, typed = lookup.taught_class(context, tx).id, arguments.get(STUDENTS) or ""
        if not typed:
            return _latest_pair(tx, class_id) or views.merge_whom()
        students = classes.members(tx, class_id, Role.STUDENT)
        if (both := next(_pairs_named(typed, students), None)) is None:
            raise Refusal(views.merge_whom())
        earlier, later = sorted(both, key=lambda each: each.id)
        going = queries.work_lost(tx, earlier, later, context.now)
        return merge_question(tx, earlier, later, going)

    return Reply(await context.read(ask))


@router.button(ShowNamesakes)
async def show(context: Context, action: ShowNamesakes) -> Reply:
    def load(tx: Transaction) -> Screen:
        class_id = lookup.require_teacher(context, tx, action.class_id).id
        return _latest_pair(tx, class_id) or views.none_left(class_id)

    return Reply(await context.read(load), in_place=True)


@router.button(KeepApart)
async def keep_apart(context: Context, action: KeepApart) -> Reply:
    def save(tx: Transaction) -> Screen:
        member = as_sender(context, tx, members.keep_apart, action.member_id)
        return _latest_pair(tx, member.class_id) or views.none_left(member.class_id)

    return await context.tell(save, in_place=True)


@router.button(PickToMerge)
async def pick_to_merge(context: Context, action: PickToMerge) -> Reply:
    def load(tx: Transaction) -> Screen:
        member = lookup.own_student(context, tx, action.member_id)
        others = [m for m in classes.members(tx, member.class_id, Role.STUDENT) if m != member]
        return views.merge_with_whom(member, others, action.page)

    return Reply(await context.read(load), in_place=True)


@router.button(Merge)
async def press_merge(context: Context, action: Merge) -> Reply:
    def save(tx: Transaction) -> Screen:
        earlier, later = as_sender(context, tx, members.mergeable, action.one_id, action.other_id)
        going = queries.work_lost(tx, earlier, later, context.now)
        if action.agreed != len(going) + 1:
            return merge_question(tx, earlier, later, going)
        as_sender(context, tx, members.merge, earlier.id, later.id, context.now)
        return views.merged(earlier, len(pairs_in(classes.members(tx, earlier.class_id))))

    return await context.tell(save, in_place=True)


def merge_question(
    tx: Transaction, earlier: Member, later: Member, going: list[Standing]
) -> Screen:
    is_only_listed = later.id in sign_in_cards.absent(tx, later.class_id)
    is_shared = handover.can_share(tx, earlier, later)
    return views.ask_merge(earlier, later, going, is_shared, is_only_listed)


def _latest_pair(tx: Transaction, class_id: int) -> Screen | None:
    pairs = pairs_in(classes.members(tx, class_id))
    return views.namesakes(classes.load(tx, class_id), *pairs[0]) if pairs else None


def _pairs_named(typed: str, students: list[Member]) -> Iterator[list[Member]]:
    """Each way to read two students: as a name that two have, or as one name and then another."""
    if len(found := lookup.named(typed, students)[0]) == 2:
        yield found
    words = [word for word in re.split(r"[\s,]+", typed) if word.casefold() != "and"]
    for at in range(1, len(words)):
        halves = (lookup.named(" ".join(half), students)[0] for half in (words[:at], words[at:]))
        one, other = halves
        if len(one) == len(other) == 1 and one != other:
            yield [*one, *other]
