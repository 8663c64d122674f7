"""Fast-forwarding a copy of a learner through many games."""

import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import TypeVar

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Flag, Number
from bot.chat.screen import Reply
from bot.chat.table import Table
from bot.commands import lookup
from bot.commands.options import GAME, PILE, SEAT, seat_in, start_of
from bot.views import drafts as draft_views
from bot.views.games import VIEWS
from bot.views.training import Training, draw_both
from engine.lab.opponents import ITSELF, OPPONENTS
from engine.lab.run import Plan, Progress, Run
from engine.learner import Data
from engine.learners import dump_learner, load_learner, load_matchbox, new_learner
from storage import drafts
from storage.database import Transaction

T = TypeVar("T")
table = Table()
GAMES = Number("games", "How many games to play (1,000 if you don't say)", 1, 100_000)
AGAINST = Choice("opponent", "Who it trains against", list(OPPONENTS), {"self": ITSELF})
FRESH = Flag("fresh", "Start from a new learner instead of yours")
ITS_SEAT = Choice("seat", "Whether the learner moves first or second", SEAT.values, SEAT.aliases)

USUAL_GAMES = 1000
# A run gives up its worker this often, so that it can be cancelled and others get their turn.
SLICE_SECONDS = 0.3
# How often progress is shown. In a group, each edit uses up some of everyone's allowance.
PRIVATE_SECONDS, GROUP_SECONDS = 2.0, 15.0


class _Cancelled(Exception):
    """The run's draft was discarded, or a newer run took its place."""


@table.command(
    "train",
    "Fast-forward through many games",
    GAME,
    GAMES,
    AGAINST,
    FRESH,
    ITS_SEAT,
    PILE,
    basic=True,
)
async def train(context: Context, arguments: Arguments) -> Reply:
    context.services.workers.require_room()
    stored = await lookup.personal_learner(context, arguments.get(GAME))
    game, seat = stored.learner.game, seat_in(arguments, ITS_SEAT)
    plan = Plan(
        games=arguments.number(GAMES) or USUAL_GAMES,
        against=arguments.get(AGAINST) or "random",
        seat=VIEWS[game.name].usual_seat.other if seat is None else seat,
        size=arguments.number(PILE),
    )
    start_of(game, arguments)  # refuses a pile that the game does not have
    fresh = bool(arguments.get(FRESH))
    before = new_learner(game, stored.learner.rule) if fresh else stored.learner

    def begin(tx: Transaction) -> int:
        lookup.switch_to(tx, stored)
        return drafts.begin(tx, stored, drafts.Kind.TRAINING)

    draft_id = await context.write(begin)
    training = Training(draft_id, plan, stored.learner, before, fresh, context.public_name)
    return Reply(
        then=_run(context, training, Progress.seeded(context.services.rng.getrandbits(64)))
    )


def play_a_slice(data: Data, plan: Plan, progress: Progress) -> tuple[Data, Progress]:
    """Runs in a worker."""
    run = Run(load_matchbox(data), plan, progress)
    deadline = time.monotonic() + SLICE_SECONDS
    while run.play(200).record.games < plan.games and time.monotonic() < deadline:
        pass
    return dump_learner(run.learner), progress


async def _run(context: Context, training: Training, progress: Progress) -> AsyncIterator[Reply]:
    workers, plan, data = context.services.workers, training.plan, dump_learner(training.before)
    interval = GROUP_SECONDS if context.request.in_group else PRIVATE_SECONDS
    sender = context.request.sender
    shown_at: float | None = None

    async def in_turn(job: Callable[[], T]) -> T:
        async with workers.turn((sender.platform, sender.account)):
            if not await context.read(lambda tx: drafts.exists(tx, training.draft_id)):
                raise _Cancelled
            return await workers.run(job)

    try:
        while True:
            data, progress = await in_turn(partial(play_a_slice, data, plan, progress))
            if progress.record.games == plan.games:
                break
            if shown_at is None or time.monotonic() > shown_at + interval:
                yield Reply(training.running(progress), in_place=True)
                shown_at = time.monotonic()
        trained = load_learner(data)
        await context.write(lambda tx: drafts.complete(tx, training.draft_id, trained))
        before, after = training.cupboards(trained)
        cups = await in_turn(partial(draw_both, after.view, *training.sheets(before, after)))
        chart = await in_turn(training.plot(progress).draw)
    except _Cancelled:
        yield Reply(draft_views.stopped(), in_place=True)
        return
    if shown_at is not None:
        yield Reply(training.running(progress), in_place=True)
    yield Reply(training.cups(after, cups))
    yield Reply(training.result(after.learner, progress, chart))
