"""Joining a class, and leaving it."""

from dataclasses import replace
from hashlib import blake2b

from bot.account.commands import with_teachers_code
from bot.account.screens import with_code_advice
from bot.chat.codes import (
    DUEL_CODE_LENGTH,
    PERSONAL_CODE_LENGTH,
    TEACHER_CODE_LENGTH,
    looks_like_code,
    read_code,
)
from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.chat.text import quoted
from bot.friends.commands import duels
from bot.play.commands import codes
from bot.school.classes.commands import lookup, namesakes
from bot.school.classes.commands import student as student_commands
from bot.school.classes.operations import lineups, news, queries
from bot.school.classes.rules.names import MOST_MEMBERS, NAME_LENGTH, new_alias
from bot.school.classes.screens import classes as class_views
from bot.school.classes.screens import demos as demo_views
from bot.school.classes.screens import lookup as lookup_views
from bot.school.classes.screens import membership as views
from bot.school.classes.screens import seats as seat_views
from bot.school.classes.screens.actions import EnterClass
from bot.views.language import with_language_button
from bot.views.summaries import OPTION_HELP
from storage import (
    belongings,
    challenges,
    classes,
    handover,
    questions,
    seat_requests,
    sign_in_cards,
)
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.questions import StoredQuestion

router = Router(recognisers={"join": looks_like_code})
CODE = Option("code", OPTION_HELP["join code"], required=True)
MOST_CLASSES = 20
# For this long after leaving, a student can come back to a class that is locked.
UNDO_SECONDS, UNDO_UNTIL = 3600, "undo until"


@router.handles("join", CODE, personal=True)
async def join(context: Context, arguments: Arguments) -> Reply:
    return await join_with(context, arguments.get(CODE) or "")


async def join_with(context: Context, code: str) -> Reply:
    if len(read_code(code)) == DUEL_CODE_LENGTH:
        return await duels.join_with(context, code)
    if _may_be_a_card(context, code):
        return await show_card(context, code)
    await lookup.class_with_code(context, code)
    reply = await context.tell(lambda tx: _join(context, tx, read_code(code)))
    is_for_teachers = len(read_code(code)) == TEACHER_CODE_LENGTH
    return await with_teachers_code(context, reply) if is_for_teachers else reply


async def open_link(context: Context, code: str) -> Reply:
    """What a link shows in a browser, where a mail scanner may have opened it. It takes no seat."""
    if len(read_code(code)) == DUEL_CODE_LENGTH:
        return await duels.open_link(context, code)
    if _may_be_a_card(context, code):
        return await show_card(context, code)
    school_class = await lookup.class_with_code(context, code)
    member = (await context.read(lambda tx: lookup.memberships(context, tx))).get(school_class.id)
    if member and member.name and read_code(code) == school_class.teacher_code:
        return Reply(views.invited_to_teach(school_class, read_code(code)))
    return await join_with(context, code)


def _may_be_a_card(context: Context, code: str) -> bool:
    return bool(context.request.visit) and len(read_code(code)) == PERSONAL_CODE_LENGTH


async def show_card(context: Context, code: str) -> Reply:
    """Whose seat a sign-in card opens, and whom that would sign out. It changes nothing."""
    seat = await codes.look_up(context, code, sign_in_cards.seat_with, seat_views.no_such_card())
    here = context.request.sender.platform, context.request.sender.account

    def load(tx: Transaction) -> Screen:
        school_class = classes.load(tx, seat.class_id)
        if seat.person_id == context.person_id(tx):
            return seat_views.card(seat, school_class, read_code(code))
        name, left = belongings.student_name(tx, *here), belongings.of(tx, *here)
        return seat_views.card(seat, school_class, read_code(code), name, left)

    return Reply(await context.read(load))


@router.button(seat_views.UseCard)
async def use_card(context: Context, action: seat_views.UseCard) -> Reply:
    """A page takes this press to /signin, which sets the cookie. Sent here, it only asks again."""
    return await join_with(context, action.card_code)


@router.button(EnterClass)
async def enter(context: Context, action: EnterClass) -> Reply:
    """The card's Play button. A latecomer joins first, and so hears what teachers can see."""
    school_class = await lookup.class_with_code(context, action.class_code)
    member = (await context.read(lambda tx: lookup.memberships(context, tx))).get(school_class.id)
    if member and member.is_present:
        return await student_commands.enter(context, school_class, member)
    return await join_with(context, action.class_code)


@router.handles("class leave", personal=True)
async def leave(context: Context, arguments: Arguments) -> Reply:
    def go(tx: Transaction) -> Screen:
        school_class, member = lookup.my_class(context, tx)
        if not _is_last_teacher(tx, member):
            if member.role == Role.TEACHER and class_views.STOP not in context.answers:
                raise class_views.sure_to_stop_teaching(school_class)
            _step_out(tx, school_class, member, context.now)
            news.tell_of_leaving(tx, member)
            if member.role == Role.TEACHER:
                return views.left(school_class)
            return views.student_left(school_class, _offer_undo(context, tx, school_class, member))
        if class_views.SURE not in context.answers:
            raise class_views.sure_to_delete(school_class, leaving=True)
        news.tell_of_last_teacher(tx, school_class.id)
        classes.delete(tx, school_class.id)
        return class_views.deleted(school_class)

    return await context.tell(go)


def _offer_undo(context: Context, tx: Transaction, school_class: Class, member: Member) -> int:
    """A stored /join, which unlike a button's own data can't be made up to get past a lock."""
    until = str(int(context.now) + UNDO_SECONDS)
    undo = StoredQuestion("join", {CODE.name: school_class.code}, {}, UNDO_UNTIL, [until])
    return questions.create(tx, member.person_id, undo)


def add_sender(context: Context, tx: Transaction, school_class: Class, role: Role) -> Member:
    members = classes.members(tx, school_class.id)
    _require_room(context, tx)
    alias = new_alias({each.alias for each in members}, context.services.rng, school_class.language)
    if alias is None or sum(each.is_present for each in members) >= MOST_MEMBERS:
        raise Refusal(views.is_full())
    # A class's founder is not asked for a name.
    person, name = context.ensure_person(tx), sender_name(context) or alias
    member = classes.add_member(tx, school_class.id, person.id, role, alias, name, int(context.now))
    _shut_out_cards(context, tx)
    return member


def _shut_out_cards(context: Context, tx: Transaction) -> None:
    if visit := context.request.visit:
        handover.shut_out_cards(tx, context.person_id(tx), visit.browser_id)


def closed_by_forgetting(context: Context, tx: Transaction) -> list[Class]:
    mine = lookup.memberships(context, tx).values()
    closing = (classes.load(tx, each.class_id) for each in mine if _is_last_teacher(tx, each))
    return [each for each in closing if not each.is_demo]


def forget_sender(context: Context, tx: Transaction) -> None:
    """Takes the sender out of their classes. /forget calls it before it deletes their data."""
    for member in lookup.memberships(context, tx).values():
        if _is_last_teacher(tx, member):
            news.tell_of_last_teacher(tx, member.class_id)
            classes.delete(tx, member.class_id)
            continue
        school_class = classes.load(tx, member.class_id)
        rounds = queries.current_rounds(tx, school_class, context.now)
        rounds += filter(None, [queries.closed_round(tx, school_class, context.now)])
        spent = {
            each.challenge.id: queries.standing_in(tx, each, member).entry.started
            for each in rounds
        }
        digest, removed = _digest(context, school_class), member.role == Role.REMOVED
        classes.note_departure(tx, school_class.id, digest, sum(spent.values()), removed)
        classes.note_spent(tx, school_class.id, digest, spent)
        _step_out(tx, school_class, member, context.now)
        news.tell_of_leaving(tx, member, forgotten=True)


def _step_out(tx: Transaction, school_class: Class, member: Member, now: float) -> None:
    classes.save_member(tx, replace(member, role=Role.LEFT, name=""))
    lineups.settle(tx, school_class, now)
    if member.role == Role.TEACHER:
        # Or they could come back in with a code that they made.
        classes.save(tx, replace(school_class, teacher_code=None))


def _join(context: Context, tx: Transaction, code: str) -> Screen:
    if (school_class := classes.with_code(tx, code)) is None:
        raise Refusal(lookup_views.wrong_code())
    if school_class.is_demo:
        raise Refusal(demo_views.nobody_joins())
    member, role = lookup.memberships(context, tx).get(school_class.id), Role.STUDENT
    if code == school_class.teacher_code:
        classes.save(tx, replace(school_class, teacher_code=None))
        role = Role.TEACHER
    elif member and member.is_present:
        role = member.role
    elif member and member.role == Role.REMOVED:
        raise Refusal(views.was_removed())
    elif school_class.locked and context.now >= int(context.answers.get(UNDO_UNTIL, 0)):
        raise Refusal(views.is_locked(school_class, bool(context.request.visit)))
    if context.request.visit and not (sender_name(context) or (member and member.name)):
        elsewhere = (each for each in lookup.memberships(context, tx).values() if each.is_present)
        has_cards = role == Role.STUDENT and bool(sign_in_cards.of_class(tx, school_class.id))
        raise Refusal(seat_views.name_first(school_class, next(elsewhere, None), has_cards))

    is_new, was_here = member is None, bool(member and member.is_present)
    if member is None:
        member = _with_their_past(
            context, tx, school_class, add_sender(context, tx, school_class, role)
        )
    else:
        if not member.is_present:
            _require_room(context, tx)
        # A teacher may have corrected their name. A founder who gave none has their alias.
        is_named = member.name not in ("", member.alias)
        name = member.name if is_named else sender_name(context) or member.name
        classes.save_member(tx, member := replace(member, role=role, name=name))
        if role == Role.TEACHER:
            _shut_out_cards(context, tx)
    lineups.settle(tx, school_class, context.now)
    seat_requests.withdraw(tx, member.person_id, school_class.id)
    if member.role == Role.REMOVED:
        return views.was_removed()
    if role == Role.TEACHER:
        welcome = views.now_teaching(school_class)
    else:
        welcome = student_commands.welcome(tx, school_class, member.id, context.now)
        if is_new:
            welcome = with_language_button(welcome)
    if not was_here:
        namesakes.tell_teachers(tx, member)
    if not context.request.visit:
        return welcome
    if was_here:
        return seat_views.with_whose_seat(welcome, member, school_class.code)
    needs_code = is_new and role == Role.STUDENT
    if needs_code and not belongings.has_code(tx, member.person_id):
        return with_code_advice(welcome)
    return welcome


def _with_their_past(
    context: Context, tx: Transaction, school_class: Class, member: Member
) -> Member:
    """The member with their past restored, so that /forget buys no games and undoes no removal."""
    digest = _digest(context, school_class)
    for challenge_id, started in classes.spent(tx, school_class.id, digest).items():
        round_ = queries.load_round(tx, challenge_id, context.now)
        assert round_
        entry = round_.standing(member, None).entry
        # A new share would come out of their team-mates'.
        challenges.save_entry(tx, replace(entry, started=started, released=int(round_.is_pooled)))
    removed = classes.take_departure(tx, school_class.id, digest)
    if removed and member.role == Role.STUDENT:
        classes.save_member(tx, member := replace(member, role=Role.REMOVED))
    return member


def _require_room(context: Context, tx: Transaction) -> None:
    if sum(each.is_present for each in lookup.memberships(context, tx).values()) >= MOST_CLASSES:
        raise Refusal(views.too_many_classes(MOST_CLASSES))


def sender_name(context: Context) -> str:
    return str(quoted(context.request.sender.name, NAME_LENGTH))


def _is_last_teacher(tx: Transaction, member: Member) -> bool:
    return classes.members(tx, member.class_id, Role.TEACHER) == [member]


def _digest(context: Context, school_class: Class) -> bytes:
    sender = context.request.sender
    who = f"{sender.platform} {sender.account}".encode()
    return blake2b(who, key=school_class.code.encode(), digest_size=8).digest()
