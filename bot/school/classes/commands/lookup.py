"""Finds the class, student or challenge that a request means, and checks who may have it."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar

from bot.account.commands import refuse_personal_code
from bot.chat.context import Context
from bot.chat.options import Arguments, Number
from bot.chat.questions import Question
from bot.chat.screen import Refusal
from bot.i18n import current_language
from bot.play.commands import codes
from bot.school.classes.operations import permissions, queries
from bot.school.classes.rules.names import fitting
from bot.school.classes.rules.standings import Round, Standing
from bot.school.classes.screens import lookup as views
from bot.school.classes.screens import refusals
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from storage import cards, challenges, classes
from storage.classes import Class, Member, Role
from storage.database import Transaction

P = ParamSpec("P")
T = TypeVar("T")
# A screen that asks for words puts these in its line, so that the answer knows what it is about.
CLASS_ID, MEMBER_ID = (
    Number(name, OPTION_HELP["class which"], 1, 999_999_999, named=True, hidden=True)
    for name in ("class_id", "member_id")
)


def as_sender(
    context: Context,
    tx: Transaction,
    operation: Callable[Concatenate[Transaction, int, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """Calls an operation for the sender, and words its refusal."""
    with refusals.worded():
        return operation(tx, context.person_id(tx), *args, **kwargs)


def memberships(context: Context, tx: Transaction) -> dict[int, Member]:
    """The sender's memberships, past and present, by class id."""
    return {each.class_id: each for each in classes.memberships(tx, context.person_id(tx))}


def places(context: Context, tx: Transaction) -> dict[int, Member]:
    """The memberships that a typed command can mean. A demo's counts only if there is no other."""
    mine = {id_: each for id_, each in memberships(context, tx).items() if each.is_present}
    if len(mine) > 1:
        return {id_: each for id_, each in mine.items() if not classes.load(tx, id_).is_demo}
    return mine


def classes_here(context: Context, tx: Transaction) -> list[int]:
    request = context.request
    if not (request.in_group and request.room):
        return []
    return cards.classes_in(tx, request.sender.platform, request.room.chat)


def choose(context: Context, tx: Transaction, class_ids: list[int]) -> Class:
    """The class with one of these ids. If there are several, it asks the sender which."""
    if answer := context.answers.get(views.CLASS):
        if int(answer) not in class_ids:
            raise Refusal(views.not_your_class())
        class_ids = [int(answer)]
    if len(class_ids) > 1:
        # A group may hear only of the classes whose cards it has.
        elsewhere = not set(class_ids) <= set(classes_here(context, tx))
        raise views.which_class([classes.load(tx, each) for each in sorted(class_ids)], elsewhere)
    return classes.load(tx, class_ids[0])


def _places_here(context: Context, tx: Transaction) -> dict[int, Member]:
    """The sender's `places`. In the group of any of their classes, only those count."""
    mine = places(context, tx)
    if views.CLASS in context.answers:
        return mine  # a button's class is the one meant, in whichever chat it is pressed
    return {id_: mine[id_] for id_ in classes_here(context, tx) if id_ in mine} or mine


def my_class(context: Context, tx: Transaction) -> tuple[Class, Member]:
    if not (mine := _places_here(context, tx)):
        raise Refusal(views.no_class())
    chosen = choose(context, tx, [*mine])
    return chosen, mine[chosen.id]


def taught_ids(context: Context, tx: Transaction, anywhere: bool = False) -> list[int]:
    """The classes that the sender teaches. In one's group only it counts, unless `anywhere`."""
    mine = places(context, tx) if anywhere else _places_here(context, tx)
    return [id_ for id_, each in mine.items() if each.role == Role.TEACHER]


def taught_class(context: Context, tx: Transaction, anywhere: bool = False) -> Class:
    if taught := taught_ids(context, tx, anywhere):
        return choose(context, tx, taught)
    raise Refusal(views.teachers_only())


def class_meant(context: Context, tx: Transaction, arguments: Arguments) -> Class:
    """The taught class, for a command that takes `CLASS_ID`."""
    if class_id := arguments.number(CLASS_ID):
        return require_teacher(context, tx, class_id)
    return taught_class(context, tx)


def teaches(context: Context, tx: Transaction, class_id: int) -> bool:
    return queries.is_teacher(tx, context.person_id(tx), class_id)


def own_student(
    context: Context, tx: Transaction, member_id: int, or_removed: bool = False
) -> Member:
    return as_sender(context, tx, permissions.taught_student, member_id, or_removed)


def require_teacher(context: Context, tx: Transaction, class_id: int) -> Class:
    return as_sender(context, tx, permissions.taught_class, class_id)


async def class_with_code(context: Context, typed: str) -> Class:
    """The class with that code. Every code comes through here, so guesses are always counted."""
    refuse_personal_code(context, typed)
    return await codes.look_up(context, typed, classes.with_code, views.wrong_code())


def named(typed: str, members: Sequence[Member]) -> tuple[list[Member], bool]:
    """The members whose alias or name fits what was typed, and whether it was typed in full."""
    found, whole = fitting(typed, [(each.alias, each.name) for each in members])
    return [members[at] for at in found], whole


def member_named(
    context: Context,
    school_class: Class,
    members: Sequence[Member],
    typed: str,
    careful: bool = True,
) -> Member:
    """The member meant. It asks if several fit or, when `careful`, if only part was typed."""
    found, whole = named(typed, members)
    if answer := context.answers.get(views.STUDENT):
        found, whole = [each for each in found if each.id == int(answer)], True
    if not found:
        raise Refusal(views.no_such_student(typed))
    if len(found) > 1 or (careful and not whole):
        raise views.which_student(found, school_class)
    return found[0]


def choose_round(
    context: Context,
    rounds: Sequence[Round],
    ask: Callable[[Sequence[Round]], Question] = views.which_challenge,
) -> Round | None:
    """One of these. If there are several, it asks the sender which."""
    if answer := context.answers.get(views.CHALLENGE):
        rounds = [each for each in rounds if each.challenge.id == int(answer)]
        if not rounds:
            raise Refusal(voice.lapsed())
    if len(rounds) > 1:
        raise ask(rounds)
    return next(iter(rounds), None)


def find_standing(context: Context, tx: Transaction, challenge_id: int) -> Standing | None:
    """The sender's, in a challenge of a class where they are a student or a teacher."""
    round_ = queries.load_round(tx, challenge_id, context.now)
    member = round_ and memberships(context, tx).get(round_.school_class.id)
    if not (round_ and member and member.is_present):
        return None
    return queries.standing_in(tx, round_, member)


def own_standing(context: Context, tx: Transaction, challenge_id: int) -> Standing:
    """The sender's, in a challenge of a class where they are a student."""
    standing = find_standing(context, tx, challenge_id)
    if standing is None and challenges.load(tx, challenge_id) is None:
        raise Refusal(views.challenge_deleted())
    if standing is None or standing.member.role != Role.STUDENT:
        raise Refusal(views.no_class())
    return standing


def own_entry_id(context: Context, tx: Transaction, standing: Standing) -> int:
    """The id of the sender's entry, which may have been made since `standing` was read."""
    return own_standing(context, tx, standing.round.challenge.id).entry.id


def language_among(context: Context, tx: Transaction, class_ids: list[int]) -> str:
    """That of these classes, or with none the sender's own. It asks which only if they differ."""
    languages = {classes.load(tx, each).language for each in class_ids}
    if len(languages) > 1:
        return choose(context, tx, class_ids).language
    return next(iter(languages), current_language().code)
