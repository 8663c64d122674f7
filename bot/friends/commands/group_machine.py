"""A group's machine away from the board: its cups, its leaderboard, and starting it afresh."""

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.friends.screens import group_machine as views
from bot.friends.screens.group_machine import KeepMachine, StartAfresh
from bot.play.commands.groups import group_here
from bot.views import voice
from bot.views.owners import Showing
from storage import groups, learners
from storage.database import Transaction
from storage.lazy import Later
from storage.learners import Owner, StoredLearner

router = Router()


def terms(context: Context, tx: Transaction, stored: StoredLearner) -> Later[Showing] | None:
    """Anyone may look inside a group's machine, in that group."""
    if not _belongs_here(context, tx, stored):
        return None
    return Later(views.showing, learners.game_and_rule(tx, stored.id)[0])


def leaderboard(context: Context, tx: Transaction) -> Later[Screen]:
    if (group := group_here(context, tx)) is None:
        return Later(views.nobody_yet)
    scores, machine = groups.scores(tx, group.id), groups.machine(tx, group.id, group.game)
    return Later(
        lambda: views.leaderboard(scores, group.game, machine.last_report if machine else None)
    )


async def ask_afresh(context: Context, game: str | None) -> Reply:
    # Someone who posts as the group can't be looked up, and is checked when they answer.
    if not context.request.sender.anonymous:
        await _require_admin(context)

    def ask(tx: Transaction) -> Screen:
        group = group_here(context, tx)
        if group and (machine := groups.machine(tx, group.id, game or group.game)):
            return views.ask_afresh(game or group.game, machine)
        raise Refusal(views.nothing_to_forget())

    return Reply(await context.read(ask))


@router.button(StartAfresh)
async def start_afresh(context: Context, action: StartAfresh) -> Reply:
    await _require_admin(context)

    def delete(tx: Transaction) -> Screen:
        if (stored := learners.load(tx, action.learner_id)) is None:
            raise Refusal(voice.lapsed())
        if not _belongs_here(context, tx, stored):
            raise Refusal(voice.not_yours())
        game, _ = learners.game_and_rule(tx, stored.id)
        if stored.version != action.version:
            # An old Yes must not wipe out what was learned after the question.
            return views.ask_afresh(game, stored, changed=True)
        groups.delete_machine(tx, stored.owner_id, game)
        return views.started_afresh(game)

    return await context.tell(delete, in_place=True)


@router.button(KeepMachine)
async def keep_machine(context: Context, action: KeepMachine) -> Reply:
    await _require_admin(context)
    return Reply(voice.cancelled(), in_place=True)


def _belongs_here(context: Context, tx: Transaction, stored: StoredLearner) -> bool:
    group = group_here(context, tx) if stored.owner == Owner.GROUP else None
    return group is not None and group.id == stored.owner_id


async def _require_admin(context: Context) -> None:
    if not await context.request.is_from_admin():
        raise Refusal(views.admins_only())
