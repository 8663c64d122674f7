"""Fast-forwarding a copy of a learner through many games."""

import time
from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Flag, Number
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.learners.commands import machines
from bot.play.commands import jobs
from bot.play.commands.options import ANY_SEAT, GAME, PILE, RULE, seat_at, start_of
from bot.play.screens import refusals
from bot.views import drills as drill_views
from bot.views.jobs import Progress as ProgressBar
from bot.views.machine_actions import TrainMachine
from bot.views.machines import BY_RULE
from bot.views.machines.base import Draft
from bot.views.summaries import OPTION_HELP
from bot.views.training import framed, heading
from engine.jobs import Job
from engine.lab import varied
from engine.lab.methods import Order, Trained, method_of
from engine.lab.opponents import OPPONENTS
from engine.learners import is_new
from engine.learners.matchbox import Matchbox
from engine.learners.student import ITSELF
from engine.players import PLAYERS
from storage.learners import StoredLearner

router = Router()
GAMES = Number("games", OPTION_HELP["train games"], 1, 100_000)
AGAINST = Choice(
    "opponent", OPTION_HELP["train opponent"], [*{**OPPONENTS, **PLAYERS}], {"self": ITSELF}
)
FRESH = Flag("fresh", OPTION_HELP["train fresh"])
ITS_SEAT = Choice("seat", OPTION_HELP["train seat"], ANY_SEAT.values, ANY_SEAT.aliases)


@router.handles("train", GAME, GAMES, AGAINST, FRESH, ITS_SEAT, PILE, RULE, basic=True)
async def train(context: Context, arguments: Arguments) -> Reply:
    return await _train(context, await machines.meant(context, arguments), arguments)


@router.button(TrainMachine)
async def train_machine(context: Context, action: TrainMachine) -> Reply:
    return await _train(context, await machines.own(context, action.learner_id), Arguments())


async def _train(context: Context, stored: StoredLearner, arguments: Arguments) -> Reply:
    start_of(stored.learner.game, arguments)  # refuses a pile that the game does not have
    seat = seat_at(stored.learner.game, arguments)
    fresh = bool(arguments.get(FRESH))
    before = stored.learner.blank() if fresh else stored.learner
    method, view = method_of(before), BY_RULE[before.rule]
    allowed = method.opponents(before.game)
    if (against := arguments.get(AGAINST)) and against not in allowed:
        raise Refusal(refusals.no_such_opponent(before.game.name, against, allowed))
    if before.room == 0:
        raise Refusal(drill_views.full())
    draft = Draft(
        await jobs.begin_draft(context, stored), stored, before, fresh, context.public_name
    )

    async def finish(run: Trained | varied.VariedRun) -> Sequence[Screen]:
        await jobs.complete_draft(context, draft.id, run.learner)
        then, now = [await machines.strength_of(context, each) for each in (before, run.learner)]
        # Keeping a fresh one gives up their own, so they are told how strong that is.
        at_stake = fresh and not await context.services.pacer.run(lambda: is_new(stored.learner))
        own = await machines.strength_of(context, stored.learner) if at_stake else None
        *earlier, last = await jobs.wait_for(context.services, view.trained(draft, run))
        return [*earlier, framed(last, draft, then, now, own)]

    order = Order(arguments.number(GAMES), against, seat, arguments.number(PILE), context.today)
    luck = context.services.rng.getrandbits(64), time.monotonic
    job: Job[Trained | varied.VariedRun]
    if isinstance(before, Matchbox) and varied.suits(before, order):
        job = varied.train(before, order, *luck)
    else:
        job = method.train(before, order, *luck)
    progress = ProgressBar(heading(draft))
    return jobs.for_draft(
        context, draft.id, jobs.LongJob(job, progress, finish, method.can_stop_early)
    )
