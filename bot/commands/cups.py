"""Looking inside a learner."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.screen import Reply, Screen
from bot.chat.table import Table
from bot.commands import lookup
from bot.commands.options import GAME
from bot.views import cups as views
from bot.views.actions import ListCups, OpenCups, TurnCups
from storage.learners import StoredLearner

table = Table()


@table.command("cups", "See your learner's beads", GAME, basic=True)
async def cups(context: Context, arguments: Arguments) -> Reply:
    stored = await lookup.personal_learner(context, arguments.get(GAME))
    return Reply(await _picture(context, stored))


@table.button(OpenCups)
async def open_cups(context: Context, action: OpenCups) -> Reply:
    return Reply(await _picture(context, await _load(context, action.learner_id)))


@table.button(TurnCups)
async def turn_cups(context: Context, action: TurnCups) -> Reply:
    stored = await _load(context, action.learner_id)
    return Reply(await _picture(context, stored, action.shelf, bool(action.marked)), in_place=True)


@table.button(ListCups)
async def list_cups(context: Context, action: ListCups) -> Reply:
    stored = await _load(context, action.learner_id)
    cupboard = views.after_last_game(stored, action.shelf, bool(action.marked))
    screen = views.counts(stored.id, cupboard, action.page, context.public_name)
    return Reply(screen, in_place=action.page > 0)


async def _load(context: Context, learner_id: int) -> StoredLearner:
    return await context.read(lambda tx: lookup.own_learner(context, tx, learner_id))


async def _picture(
    context: Context, stored: StoredLearner, shelf: int | None = None, marked: bool = False
) -> Screen:
    cupboard = views.after_last_game(stored, shelf, marked)
    png = await context.services.workers.run(cupboard.view.draw, cupboard.sheet())
    return views.picture(stored, cupboard, png, context.public_name)
