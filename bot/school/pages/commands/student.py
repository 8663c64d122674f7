"""A student's pages: their class work, and all that a teacher can do about them."""

from bot.account.commands import site_url
from bot.chat.pages import NoSuchPage, Page, Redirect
from bot.chat.screen import Refusal
from bot.school.classes.commands.activities import activity_of
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.commands.namesakes import merge_question
from bot.school.classes.operations import challenges, members, queries, reports, seats, teams
from bot.school.classes.rules.standings import Standing
from bot.school.classes.screens import controls, namesakes, removal
from bot.school.classes.screens import seats as seat_views
from bot.school.classes.screens import teams as team_views
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens import student as views
from bot.school.pages.screens.layout import Tab
from engine.keyboards import name_order
from storage import browsers, classes
from storage import teams as stored_teams
from storage.classes import Member, Role
from storage.database import Transaction
from storage.lazy import Later

pages = ClassPages()


@pages.shows("/students/{member}")
async def student(visit: ClassVisit) -> Page:
    member, context = await _student(visit), visit.context

    def fetch(tx: Transaction) -> Later[Page]:
        record = as_sender(context, tx, reports.record, member.id, visit.now)
        students = classes.fetch_members(tx, member.class_id, Role.STUDENT)
        dealt = stored_teams.of_class(tx, member.class_id)
        gets_codes = browsers.is_only_here(tx, member.person_id)
        return Later(
            lambda: _page(
                visit,
                "student",
                member,
                pieces=[*map(views.piece, record)],
                others=sorted(
                    (each for each in students.value if each.id != member.id),
                    key=lambda each: name_order(each.name),
                ),
                teams=dealt,
                gets_codes=gets_codes,
                more_time=views.MORE_TIME,
                limits=views.LIMITS,
            )
        )

    return await context.read_many(fetch, lambda page: page.value)


@pages.shows("/students/{member}/work/{challenge}")
async def work(visit: ClassVisit) -> Page:
    member, round_ = await _student(visit), await visit.round()
    standing = await visit.context.read(lambda tx: queries.standing_in(tx, round_, member))
    portfolio = await activity_of(round_).portfolio(visit.context.services, standing)
    return _page(visit, "portfolio", member, piece=views.piece(standing), portfolio=portfolio)


@pages.takes("/students/{member}/rename")
async def rename(visit: ClassVisit) -> Redirect:
    member = await _student(visit)
    if not (name := visit.form.text("name")):
        raise Refusal(views.needs_a_name())
    return Redirect(notice=views.renamed(await visit.do(members.rename, member.id, name)))


@pages.takes("/students/{member}/move")
async def move(visit: ClassVisit) -> Redirect:
    member, team_id = await _student(visit), visit.form.id("team")

    def save(tx: Transaction, actor_id: int) -> stored_teams.Team:
        teams.move(tx, actor_id, member.id, team_id, visit.now)
        return next(t for t in stored_teams.of_class(tx, member.class_id) if t.id == team_id)

    return Redirect(notice=team_views.moved(member, await visit.do(save)).text)


@pages.takes("/students/{member}/extend")
async def extend(visit: ClassVisit) -> Redirect:
    member, round_ = await _student(visit), await visit.round()
    more, minutes = visit.number("games"), visit.number("minutes")
    if not (more or minutes):
        raise Refusal(views.nothing_more())

    def save(tx: Transaction, actor_id: int) -> Standing:
        now, old = visit.now, queries.standing_in(tx, round_, member).deadline
        until = max(old or 0, int(now)) + 60 * minutes if minutes else None
        # Work with no deadline can only be given more games.
        until = None if more and not old else until
        return challenges.extend_for(tx, actor_id, round_.challenge.id, member.id, more, until, now)

    return Redirect(notice=controls.extended(await visit.do(save)).text)


@pages.takes("/students/{member}/seat")
async def give_seat(visit: ClassVisit) -> Redirect:
    member, url = await _student(visit), site_url(visit.context)
    given = await visit.do(seats.give_code, member.id, visit.now)
    if given.code is None:
        raise Refusal(seat_views.seat_is_in_a_chat(member))
    return Redirect(notice=seat_views.seat_code(member, given.code, url, given.opens_account).text)


@pages.shows("/students/{member}/merge")
async def ask_merge(visit: ClassVisit) -> Page:
    member, other = await _student(visit), await _student(visit, "other")

    def ask(tx: Transaction, actor_id: int) -> Page:
        earlier, later = members.mergeable(tx, actor_id, member.id, other.id)
        going = queries.work_lost(tx, earlier, later, visit.now)
        asked = merge_question(tx, earlier, later, going)
        fields = {"other": other.id, "going": len(going)}
        return _page(visit, "sure", member, question=asked.text, verb="merge", fields=fields)

    return await visit.read(ask)


@pages.takes("/students/{member}/merge")
async def merge(visit: ClassVisit) -> Redirect:
    member, other = await _student(visit), await _student(visit, "other")

    def save(tx: Transaction, actor_id: int) -> Member:
        earlier, later = members.mergeable(tx, actor_id, member.id, other.id)
        if len(queries.work_lost(tx, earlier, later, visit.now)) != visit.form.id("going"):
            raise Refusal(views.more_would_go())
        members.merge(tx, actor_id, earlier.id, later.id, visit.now)
        return earlier

    kept = await visit.do(save)
    return Redirect(_path(visit, kept), namesakes.merged(kept, 0).text)


@pages.shows("/students/{member}/remove")
async def ask_remove(visit: ClassVisit) -> Page:
    member = await _student(visit)
    question = removal.ask_remove(member).text
    return _page(visit, "sure", member, question=question, verb="remove", fields={})


@pages.takes("/students/{member}/remove")
async def remove(visit: ClassVisit) -> Redirect:
    member = await visit.do(members.remove, (await _student(visit)).id, visit.now)
    return Redirect(_path(visit, member), removal.removed(member, was_teacher=False).text)


@pages.takes("/students/{member}/readmit")
async def readmit(visit: ClassVisit) -> Redirect:
    member = await visit.do(members.readmit, (await _student(visit)).id, visit.now)
    return Redirect(notice=removal.readmitted(member).text)


async def _student(visit: ClassVisit, field: str = "member") -> Member:
    if (member := await visit.member(field)).role not in (Role.STUDENT, Role.REMOVED):
        raise NoSuchPage
    return member


def _path(visit: ClassVisit, member: Member) -> str:
    return visit.path(f"/students/{member.id}")


def _page(visit: ClassVisit, template: str, member: Member, **facts: object) -> Page:
    own = _path(visit, member)
    return visit.page(template, Tab.NOW, say=views.WORDS, member=member, own=own, **facts)
