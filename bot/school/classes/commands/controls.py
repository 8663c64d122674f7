"""Running work by taps: pause, extend, end and delete."""

from collections.abc import Callable

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.school.classes.commands import lookup
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import challenges as operations
from bot.school.classes.operations import permissions, queries
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import controls as views
from bot.school.classes.screens import plans
from bot.school.classes.screens.work_actions import (
    AskExtension,
    AskToDelete,
    AskWhoseExtension,
    DeleteChallenge,
    EndChallenge,
    Extend,
    SetPaused,
    ShowChallenge,
    ShowPastWork,
    ShowWork,
)
from bot.views import voice
from storage import challenges, classes
from storage.classes import Class, Role
from storage.database import Transaction

router = Router()


@router.button(ShowWork)
async def show_work(context: Context, action: ShowWork) -> Reply:
    def fetch(tx: Transaction) -> tuple[Class, list[Standings], bool]:
        school_class, now = lookup.require_teacher(context, tx, action.class_id), context.now
        has_past = queries.closed_round(tx, school_class, now) is not None
        return school_class, queries.current_standings(tx, school_class, now), has_past

    screen = await context.read_many(fetch, lambda rows: views.overview(*rows))
    return Reply(screen, in_place=bool(action.in_place), personal=True)


@router.button(ShowPastWork)
async def show_past_work(context: Context, action: ShowPastWork) -> Reply:
    def load(tx: Transaction) -> tuple[Class, list[Round]]:
        school_class = lookup.require_teacher(context, tx, action.class_id)
        opened = queries.opened_rounds(tx, school_class, context.now)
        return school_class, [each for each in opened if each.is_over]

    screen = views.past_work(*await context.read(load), action.page)
    return Reply(screen, in_place=True, personal=True)


@router.button(ShowChallenge)
async def show_challenge(context: Context, action: ShowChallenge) -> Reply:
    return await _show(context, action.challenge_id, views.challenge, bool(action.in_place))


@router.button(SetPaused)
async def set_paused(context: Context, action: SetPaused) -> Reply:
    def save(tx: Transaction) -> Round:
        # Controls that the clock has overtaken are only drawn anew.
        if not _is_open(round_ := _round(context, tx, action.challenge_id)):
            return round_
        id_, paused = action.challenge_id, bool(action.paused)
        return as_sender(context, tx, operations.set_paused, id_, paused, context.now)

    return await context.answer(save, views.changed, in_place=True)


@router.button(AskWhoseExtension)
async def ask_whose_extension(context: Context, action: AskWhoseExtension) -> Reply:
    def load(tx: Transaction) -> Screen:
        round_ = _round(context, tx, action.challenge_id)
        if not action.page:
            return views.whose_extension(round_)
        students = classes.members(tx, round_.school_class.id, Role.STUDENT)
        return views.which_student(round_, students, action.page - 1)

    return Reply(await context.read(load), in_place=True, personal=True)


@router.button(AskExtension)
async def ask_extension(context: Context, action: AskExtension) -> Reply:
    def load(tx: Transaction) -> Screen:
        round_ = _round(context, tx, action.challenge_id)
        return views.how_much(round_, _standing(context, tx, round_, action.member_id))

    return Reply(await context.read(load), in_place=bool(action.in_place), personal=True)


@router.button(Extend)
async def extend(context: Context, action: Extend) -> Reply:
    id_, member_id, more, now = action.challenge_id, action.member_id, action.games, context.now

    def save(tx: Transaction) -> Screen:
        old = _round(context, tx, id_)
        standing = _standing(context, tx, old, member_id)
        deadline = standing.deadline if standing else old.challenge.deadline
        start = max(deadline or old.challenge.opened_at, int(now))
        until = start + 60 * action.minutes if action.minutes else None
        if standing:
            own = as_sender(context, tx, operations.extend_for, id_, member_id, more, until, now)
            return views.extended(own)
        new = as_sender(context, tx, operations.extend, id_, more, until, now)
        return views.changed(new, old.challenge)

    return await context.tell(save, in_place=True)


@router.button(EndChallenge)
async def end(context: Context, action: EndChallenge) -> Reply:
    def ask(standings: Standings) -> Screen:
        is_open = _is_open(standings.round)
        return views.sure_to_end(standings) if is_open else views.challenge(standings)

    def close(tx: Transaction) -> Round:
        if not _is_open(round_ := _round(context, tx, action.challenge_id)):
            return round_
        return as_sender(context, tx, operations.end, action.challenge_id, context.now)

    if not action.sure:
        return await _show(context, action.challenge_id, ask)
    return await context.answer(close, views.changed, in_place=True)


@router.button(AskToDelete)
async def ask_to_delete(context: Context, action: AskToDelete) -> Reply:
    return await _show(context, action.challenge_id, views.sure_to_delete)


@router.button(DeleteChallenge)
async def delete(context: Context, action: DeleteChallenge) -> Reply:
    def remove(tx: Transaction) -> Screen:
        round_ = _round(context, tx, action.challenge_id)
        if plans.with_work(standings := queries.standings(tx, round_)) > action.started:
            return views.sure_to_delete(standings)
        as_sender(context, tx, operations.delete, action.challenge_id, context.now)
        return views.deleted(round_)

    return await context.tell(remove, in_place=True)


async def _show(
    context: Context, challenge_id: int, view: Callable[[Standings], Screen], in_place: bool = True
) -> Reply:
    def fetch(tx: Transaction) -> Standings:
        return queries.standings(tx, _round(context, tx, challenge_id))

    return Reply(await context.read_many(fetch, view), in_place=in_place, personal=True)


def _round(context: Context, tx: Transaction, challenge_id: int) -> Round:
    if challenges.load(tx, challenge_id) is None:
        raise Refusal(views.gone())
    return as_sender(context, tx, permissions.taught_round, challenge_id, context.now)


def _is_open(round_: Round) -> bool:
    return not (round_.is_over or round_.is_waiting)


def _standing(context: Context, tx: Transaction, round_: Round, member_id: int) -> Standing | None:
    """That student's, or None if the button is for everyone."""
    if not member_id:
        return None
    if (member := lookup.own_student(context, tx, member_id)).class_id != round_.school_class.id:
        raise Refusal(voice.lapsed())
    return queries.standing_in(tx, round_, member)
