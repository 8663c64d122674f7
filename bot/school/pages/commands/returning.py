"""Students who come back: one who asks for their seat, and one who has joined twice."""

from bot.chat.pages import Page, Redirect
from bot.chat.screen import Refusal
from bot.school.classes.operations import members, queries
from bot.school.classes.rules.names import likest
from bot.school.classes.screens.seats import answered
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens import outcomes as views
from bot.school.pages.screens.layout import Tab
from bot.views.voice import say
from engine.keyboards import name_order
from storage import seat_requests
from storage.classes import Member
from storage.seat_requests import SeatRequest

pages = ClassPages()


@pages.shows("/requests/{request}")
async def show_request(visit: ClassVisit) -> Page | Redirect:
    if (asked := await _request(visit)) is None:
        return Redirect(visit.path(), str(views.REQUEST_GONE))

    def page(students: list[Member]) -> Page:
        seats = sorted(students, key=lambda each: name_order(each.name))
        fitting = [seats[at] for at in likest(asked.name, [each.name for each in seats])]
        # With several, a default could be given away unread.
        chosen = fitting[0] if len(fitting) == 1 else None
        listed = [*fitting, *(each for each in seats if each not in fitting)]
        return visit.page(
            "request", Tab.NOW, say=views.WORDS, asked=asked, seats=listed, chosen=chosen
        )

    return await visit.context.read_many(lambda tx: queries.in_browsers(tx, asked.class_id), page)


@pages.takes("/requests/{request}/give")
async def give_seat(visit: ClassVisit) -> Redirect:
    if not (member_id := visit.form.id("member")):
        raise Refusal(say(views.CHOOSE_A_SEAT))
    return await _answer(visit, member_id)


@pages.takes("/requests/{request}/refuse")
async def refuse_seat(visit: ClassVisit) -> Redirect:
    return await _answer(visit, None)


@pages.takes("/namesakes/{member}/apart")
async def keep_apart(visit: ClassVisit) -> Redirect:
    await visit.do(members.keep_apart, (await visit.member()).id)
    return Redirect(notice=str(views.KEPT_APART))


async def _answer(visit: ClassVisit, member_id: int | None) -> Redirect:
    if (asked := await _request(visit)) is None:
        return Redirect(visit.path(), str(views.REQUEST_GONE))
    seat = await visit.do(members.answer_request, asked.id, member_id, visit.now)
    return Redirect(visit.path(), answered(asked.class_id, seat, 0).text)


async def _request(visit: ClassVisit) -> SeatRequest | None:
    request_id = visit.form.id("request")
    asked = await visit.context.read(lambda tx: seat_requests.load(tx, request_id, visit.now))
    return asked if asked and asked.class_id == visit.school_class.id else None
