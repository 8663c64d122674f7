"""Giving a student their seat back: by a code, or when they ask from a new browser."""

from bot.account.commands import site_url, tell_once
from bot.chat.context import Context, Services
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.commands.membership import sender_name
from bot.school.classes.commands.options import STUDENT
from bot.school.classes.commands.student import welcome
from bot.school.classes.operations import members, queries, seats
from bot.school.classes.operations.permissions import taught_request
from bot.school.classes.rules.names import likest, new_check_word
from bot.school.classes.screens import demos as demo_views
from bot.school.classes.screens import seats as views
from bot.school.classes.screens.seats import (
    AskForSeat,
    GiveSeat,
    MakeSeatCode,
    ShowSeatRequest,
    ShowSeatRequests,
)
from bot.views import voice
from storage import (
    belongings,
    classes,
    owed_messages,
    people,
    seat_requests,
)
from storage.classes import Member, Role
from storage.database import Transaction
from storage.owed_messages import OwedMessage, Topic
from storage.seat_requests import SeatRequest

router = Router()

# With more waiting than a class could need, the rest are only listed in /class.
MOST_ANNOUNCED = 40


@router.handles("class seat", STUDENT, personal=True)
async def code_by_name(context: Context, arguments: Arguments) -> Reply:
    def give(tx: Transaction) -> Screen:
        school_class, typed = lookup.taught_class(context, tx), arguments.get(STUDENT) or ""
        students = classes.members(tx, school_class.id, Role.STUDENT)
        return _seat_code(context, tx, lookup.member_named(context, school_class, students, typed))

    return await tell_once(context, give)


@router.button(MakeSeatCode)
async def code_by_tap(context: Context, action: MakeSeatCode) -> Reply:
    def give(tx: Transaction) -> Screen:
        return _seat_code(context, tx, lookup.own_student(context, tx, action.member_id))

    return await tell_once(context, give)


def _seat_code(context: Context, tx: Transaction, seat: Member) -> Screen:
    url, given = site_url(context), as_sender(context, tx, seats.give_code, seat.id, context.now)
    if given.code is None:
        raise Refusal(views.seat_is_in_a_chat(seat))
    return views.seat_code(seat, given.code, url, given.opens_account)


@router.button(AskForSeat)
async def ask(context: Context, action: AskForSeat) -> Reply:
    if not context.request.visit:
        raise Refusal(voice.unknown_button())
    school_class = await lookup.class_with_code(context, action.class_code)
    if school_class.is_demo:
        raise Refusal(demo_views.nobody_joins())
    if not (name := sender_name(context)):
        raise Refusal(views.name_to_ask(school_class))

    def store(tx: Transaction) -> Screen:
        if school_class.id in lookup.memberships(context, tx):
            raise Refusal(views.already_seated())
        waiting, now = seat_requests.of_class(tx, school_class.id, context.now), int(context.now)
        word = new_check_word({each.word for each in waiting})
        person_id = context.ensure_person(tx).id
        asked = seat_requests.create(
            tx, SeatRequest(0, school_class.id, person_id, name, word, now)
        )
        if len(waiting) < MOST_ANNOUNCED:
            for teacher in classes.members(tx, school_class.id, Role.TEACHER):
                owed_messages.owe(tx, teacher.person_id, Topic.SEAT_REQUEST, asked.id)
        return waiting_screen(tx, asked)

    return await context.tell(store)


def waiting_screen(tx: Transaction, asked: SeatRequest) -> Screen:
    left = belongings.of(tx, *people.account_of(tx, asked.person_id))
    return views.waiting(asked, classes.load(tx, asked.class_id), left)


@router.button(ShowSeatRequests)
async def show_requests(context: Context, action: ShowSeatRequests) -> Reply:
    def load(tx: Transaction) -> Screen:
        class_id = lookup.require_teacher(context, tx, action.class_id).id
        waiting = seat_requests.of_class(tx, class_id, context.now)
        if len(waiting) == 1:
            return _request(tx, waiting[0])
        return views.requests(class_id, waiting, action.page)

    return Reply(await context.read(load), in_place=True)


@router.button(ShowSeatRequest)
async def show_request(context: Context, action: ShowSeatRequest) -> Reply:
    def load(tx: Transaction) -> Screen:
        asked = as_sender(context, tx, taught_request, action.request_id, context.now)
        if not action.page:
            return _request(tx, asked)
        students = queries.in_browsers(tx, asked.class_id)
        return views.pick_seat(asked, classes.load(tx, asked.class_id), students, action.page)

    return Reply(await context.read(load), in_place=True)


@router.button(GiveSeat)
async def give_seat(context: Context, action: GiveSeat) -> Reply:
    def answer(tx: Transaction) -> Screen:
        member_id, now = action.member_id or None, context.now
        asked = as_sender(context, tx, taught_request, action.request_id, now)
        seat = as_sender(context, tx, members.answer_request, asked.id, member_id, now)
        more = seat_requests.of_class(tx, asked.class_id, now)
        return views.answered(asked.class_id, seat, len(more))

    return await context.tell(answer, in_place=True)


async def owed_request(services: Services, owed: OwedMessage) -> Screen | None:
    """A seat request for a teacher, or None once it has been answered."""

    def load(tx: Transaction) -> Screen | None:
        asked = seat_requests.load(tx, owed.subject_id, services.clock())
        if asked is None or not queries.is_teacher(tx, owed.person_id, asked.class_id):
            return None
        return _request(tx, asked)

    return await services.database.read(load)


async def owed_seat(services: Services, owed: OwedMessage) -> Screen | None:
    """The person's seat in a class as it now is, or word that they have none."""

    def load(tx: Transaction) -> Screen | None:
        if not classes.count(tx, owed.subject_id, Role.TEACHER):
            return None
        school_class = classes.load(tx, owed.subject_id)
        for each in classes.memberships(tx, owed.person_id):
            if each.class_id == school_class.id and each.role == Role.STUDENT:
                return welcome(tx, school_class, each.id, services.clock())
        return views.not_given(school_class)

    return await services.database.read(load)


def _request(tx: Transaction, asked: SeatRequest) -> Screen:
    students = queries.in_browsers(tx, asked.class_id)
    fitting = [students[at] for at in likest(asked.name, [each.name for each in students])]
    return views.request(asked, classes.load(tx, asked.class_id), fitting)
