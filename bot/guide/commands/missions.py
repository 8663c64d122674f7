"""Showing the path, and starting a mission on it. The play flow marks one as done."""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import partial

from bot.bots.commands import collection
from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.request import Invoked
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.guide.screens import missions as views
from bot.guide.screens.missions import OpenMission, StartMission
from bot.learners.commands import training
from bot.play.commands import lookup, packing, play
from bot.play.commands.options import GAME
from bot.views import voice
from engine.game import Game, Position
from engine.games import GAMES
from engine.learners.teachable.bot import TeachableBot
from engine.missions import MISSIONS, Mission, is_gambler
from storage import bots, learners, missions
from storage.database import Transaction
from storage.learners import StoredLearner

router = Router()


@router.handles("missions", basic=True)
async def show(context: Context, arguments: Arguments) -> Reply:
    return Reply(views.overview(await _done(context)))


@router.button(OpenMission)
async def brief(context: Context, action: OpenMission) -> Reply:
    name = _named(action.name).name
    return Reply(views.briefing(name, await _done(context), action.after))


@router.button(StartMission)
async def start(context: Context, action: StartMission) -> Reply:
    mission = _named(action.name)
    if mission.newcomer:
        await context.services.workers.require_room()
        person = await context.write(context.ensure_person)
        return Reply(then=_with_newcomer(context, mission, mission.newcomer, person.id))
    if (rule := mission.rule) and not action.as_chosen:
        await _switch_to_own(context, GAMES[mission.game], rule)
    return await _begin(context, mission)


async def _begin(context: Context, mission: Mission) -> Reply:
    game, arguments = GAMES[mission.game], Arguments({GAME.name: mission.game, **mission.options})
    is_done = mission.name in await _done(context)
    if mission.trains:
        # A restart goes on with the training, and does not set the mission up again.
        training_only = replace(context, running=Invoked("train", arguments.values))
        return await training.train(training_only, arguments)
    reply = await play.start(context, game, arguments)
    if is_done or not reply.screen:
        return reply
    return replace(reply, screen=views.with_goal(reply.screen, mission.name))


def _named(name: str) -> Mission:
    if name not in MISSIONS:
        raise Refusal(voice.unknown_button())
    return MISSIONS[name]


async def _done(context: Context) -> frozenset[str]:
    return await context.read(lambda tx: missions.done(tx, context.person_id(tx)))


async def _switch_to_own(context: Context, game: Game[Position], rule: str) -> None:
    """Choose the sender's learner with that rule, but never a bot that was made to be conned."""
    blank = lookup.blank_for(game, rule)

    def candidates(tx: Transaction) -> list[StoredLearner]:
        usual = lookup.learner_with_rule(context, tx, game, rule, blank)
        others = bots.of_person(tx, usual.owner_id) if blank.learner.has_name else []
        ids = [each.id for each in reversed(others) if each.game == game.name]
        return [usual, *filter(None, (learners.load(tx, each) for each in ids))]

    for own in await context.write(candidates):
        if not is_gambler(await packing.unpack(context, own)):
            break
    else:
        own = await context.write(partial(learners.create, owner_id=own.owner_id, learner=blank))
    await context.write(partial(lookup.switch_to, stored=own))


async def _with_newcomer(
    context: Context, mission: Mission, make: Callable[[], TeachableBot], person_id: int
) -> AsyncIterator[Reply]:
    """Begin against that bot. It is added unless the one that they have chosen is just the same."""
    # A worker takes seconds to load what bots learn with.
    yield Reply(views.making_a_bot())
    bot = await context.services.workers.run(make)
    packed = await packing.packed(context, bot)

    def add(tx: Transaction) -> None:
        lookup.require_sender(context, tx, person_id)
        chosen = learners.chosen(tx, person_id, bot.game.name)
        if not (chosen and learners.has_state(tx, chosen.id, packed)):
            collection.add_bot(context, tx, packed, None)

    await context.write(add)
    yield replace(await _begin(context, mission), in_place=True)
