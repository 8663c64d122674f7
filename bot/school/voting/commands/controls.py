"""A teacher's /together, and its buttons."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.play.commands.groups import is_for_a_class
from bot.school.classes.commands import lookup
from bot.school.room.commands.ballots import shown_to
from bot.school.voting import operations, rules
from bot.school.voting.screens import teacher as views
from bot.school.voting.screens.actions import (
    CloseVote,
    Control,
    ShowRoomGame,
    StartRoomGame,
    StopRoomGame,
)
from storage import ballots, room_games
from storage.classes import Role
from storage.database import Transaction
from storage.room_games import Stage

router = Router()


async def together(context: Context, game: str | None, afresh: bool) -> Reply | None:
    """What /together means to a teacher, or to a student whose class is playing."""

    def find(tx: Transaction) -> int | Screen | None:
        if context.request.in_group and not is_for_a_class(context, tx):
            return None
        here = lookup.classes_here(context, tx)
        if taught := [id_ for id_ in lookup.taught_ids(context, tx) if id_ in here or not here]:
            return lookup.choose(context, tx, taught).id
        return _own_ballot(context, tx)

    class_id = await context.read(find)
    if not isinstance(class_id, int):
        return Reply(class_id, personal=True) if class_id else None
    if afresh:
        game = context.answers.get(views.AFRESH)
        if game is None:
            raise views.which_afresh()
    if game is None or game not in rules.RULES:
        screen = await context.read(lambda tx: _controls(context, tx, class_id))
        return Reply(screen, personal=True)
    chosen, operation = game, operations.start_afresh if afresh else operations.start

    def start(tx: Transaction) -> Screen:
        lookup.as_sender(context, tx, operation, class_id, chosen, context.now)
        return _controls(context, tx, class_id)

    return await context.answer(start, lambda screen: Reply(screen, personal=True))


def _own_ballot(context: Context, tx: Transaction) -> Screen | None:
    for member in lookup.places(context, tx).values():
        game = room_games.load(tx, member.class_id) if member.role == Role.STUDENT else None
        if game and game.is_under_way and (ballot := ballots.load(tx, game.ballot_id)):
            return shown_to(tx, ballot, member)
    return None


def _controls(context: Context, tx: Transaction, class_id: int) -> Screen:
    state = operations.current(tx, class_id)
    is_up = state and state.game.stage != Stage.STOPPED
    screen = views.controls(state) if state and is_up else views.menu(class_id)
    # A browser has a page of the same controls, which keeps itself up to date.
    return replace(screen, leads_to=views.path_of(class_id)) if context.request.visit else screen


@router.button(ShowRoomGame)
async def show(context: Context, action: ShowRoomGame) -> Reply:
    def load(tx: Transaction) -> Screen:
        return _controls(context, tx, lookup.require_teacher(context, tx, action.class_id).id)

    return Reply(await context.read(load), in_place=True)


@router.button(StartRoomGame)
async def start(context: Context, action: StartRoomGame) -> Reply:
    def work(tx: Transaction) -> Screen:
        lookup.as_sender(context, tx, operations.start, action.class_id, action.game, context.now)
        return views.started()

    return await _control(context, action, work)


@router.button(CloseVote)
async def close(context: Context, action: CloseVote) -> Reply:
    class_id, now = action.class_id, context.now

    def work(tx: Transaction) -> Screen:
        lookup.require_teacher(context, tx, class_id)
        state, meant = operations.current(tx, class_id), action.ballot_id or None
        # A tap that was meant for the last vote must not throw away one that has just opened.
        is_wanted = meant or (state and state.tally.voted)
        if is_wanted and lookup.as_sender(context, tx, operations.close_vote, class_id, now, meant):
            return views.closed()
        return views.not_closed(state)

    return await _control(context, action, work)


@router.button(StopRoomGame)
async def stop(context: Context, action: StopRoomGame) -> Reply:
    def work(tx: Transaction) -> Screen:
        lookup.as_sender(context, tx, operations.stop, action.class_id, context.now)
        return views.stopped()

    return await _control(context, action, work)


async def _control(
    context: Context, action: Control, work: Callable[[Transaction], Screen]
) -> Reply:
    """Does the work, which says what came of it. The group's message redraws at its own pace."""

    def answer(tx: Transaction) -> Reply:
        news = work(tx)
        if action.is_public:
            return Reply(notice=news)
        return Reply(views.with_news(news, _controls(context, tx, action.class_id)), in_place=True)

    return await context.answer(answer, lambda reply: reply)
