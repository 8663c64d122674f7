"""The class list: pasting names, and printing and replacing sign-in cards."""

from bot.account.commands import site_url
from bot.chat.pages import Page, Redirect
from bot.chat.screen import Refusal
from bot.i18n import reading_in
from bot.school.classes.operations import class_list
from bot.school.classes.rules.class_list import LONGEST_LIST, read
from bot.school.classes.rules.names import MOST_MEMBERS
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens import class_list as views
from bot.school.pages.screens.layout import Tab
from engine.keyboards import name_order

pages = ClassPages()
# Some of a list may be in the class already, or removed from it.
MOST_NAMES = 2 * MOST_MEMBERS


@pages.shows("/list")
async def show(visit: ClassVisit) -> Page:
    return visit.page("list", Tab.CLASS_LIST, seats=await _seats(visit), say=views.WORDS)


@pages.takes("/list/check")
async def check(visit: ClassVisit) -> Page:
    """Shows the names that a paste has in it. Nothing changes yet."""
    # Not stripped, since a tab at the start is an empty cell.
    if len(pasted := visit.form.fields.get("list", "")) > LONGEST_LIST:
        raise Refusal(views.too_long())
    if not (readings := await visit.context.services.workers.run(read, pasted)):
        raise Refusal(views.no_names())
    if len(readings[0].names) > MOST_NAMES:
        raise Refusal(views.too_many(len(readings[0].names)))
    choices = [
        (each, await visit.read(class_list.plan, visit.school_class.id, each.names))
        for each in readings
        if len(each.names) <= MOST_NAMES
    ]
    return visit.page("list_check", Tab.CLASS_LIST, choices=choices, pasted=pasted, say=views.WORDS)


@pages.takes("/list")
async def add(visit: ClassVisit) -> Redirect | Page:
    if len(names := visit.form.text("names").splitlines()) > MOST_NAMES:
        raise Refusal(views.too_many(len(names)))
    rng = visit.context.services.rng
    done = await visit.do(class_list.add, visit.school_class.id, names, rng, visit.now)
    if not done.fits:
        # Others have joined since the names were checked.
        facts = {"choices": [(None, done)], "pasted": "\n".join(names), "say": views.WORDS}
        return visit.page("list_check", Tab.CLASS_LIST, **facts)
    return Redirect(visit.path("/list"), views.added(len(done.new)))


@pages.takes("/cards")
async def make_cards(visit: ClassVisit) -> Redirect:
    await visit.do(class_list.make_cards, visit.school_class.id)
    return Redirect(visit.path("/cards"))


@pages.shows("/cards")
async def sheet(visit: ClassVisit) -> Page:
    return await _sheet(visit, None)


@pages.shows("/cards/{member}")
async def one_card(visit: ClassVisit) -> Page:
    return await _sheet(visit, (await visit.member()).id)


@pages.takes("/cards/replace")
async def replace_all(visit: ClassVisit) -> Redirect:
    await visit.do(class_list.replace_cards, visit.school_class.id, None)
    return Redirect(visit.path("/cards"), str(views.WORDS["replaced_all"]))


@pages.takes("/cards/{member}/replace")
async def replace_one(visit: ClassVisit) -> Redirect:
    member = await visit.member()
    await visit.do(class_list.replace_cards, visit.school_class.id, member.id)
    return Redirect(visit.path(f"/cards/{member.id}"), str(views.WORDS["replaced_one"]))


async def _seats(visit: ClassVisit) -> list[class_list.Seat]:
    seats = await visit.read(class_list.seats, visit.school_class.id)
    return sorted(seats, key=lambda each: name_order(each.student.name))


async def _sheet(visit: ClassVisit, only: int | None) -> Page:
    seats = [each for each in await _seats(visit) if only in (None, each.student.id)]
    held = [(each.student, each.code) for each in seats if each.code]
    url = site_url(visit.context)
    with reading_in(visit.school_class.language):
        cards = await visit.context.services.workers.run(views.cards, held, url) if held else []
    return visit.page("cards", Tab.CLASS_LIST, cards=cards, only=only, say=views.WORDS)
