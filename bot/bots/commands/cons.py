"""Playing a con on one of your bots, teaching it to another, and passing on their history."""

from dataclasses import replace
from functools import partial

from bot.bots.commands import collection, selection
from bot.bots.commands.selection import WHICH
from bot.bots.screens import cons as views
from bot.bots.screens.actions import ConMenu
from bot.bots.screens.collection import forking
from bot.bots.screens.cons import Choose
from bot.bots.screens.limits import Limit
from bot.bots.screens.named import AnyBot, Bot
from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import flow
from bot.views import voice
from engine.game import Seat
from engine.learners.teachable.bot import TeachableBot, studying
from engine.match import Backdrop
from engine.teaching.conning import ConGame, as_casino, house_seats, set_table
from engine.teaching.curricula import history_of
from storage import coachings
from storage.bots import Listing
from storage.database import Transaction
from storage.matches import Kind, Occupant, Origin, StoredMatch

router = Router()


@router.handles("bot con", WHICH)
async def con(context: Context, arguments: Arguments) -> Reply:
    victim = await selection.teachable(context, arguments, Limit.CON)
    if not (seats := house_seats(victim.listing.game)):
        raise Refusal(views.none_for(victim))
    return Reply(views.menu(victim, ConMenu(victim.id, seats[0]), None))


@router.button(ConMenu)
async def choose(context: Context, action: ConMenu) -> Reply:
    victim = await selection.by_id(context, action.victim_id, Limit.CON)
    if action.seat not in house_seats(victim.listing.game):
        raise Refusal(voice.unknown_button())
    others = await context.read(lambda tx: selection.siblings(tx, victim))
    pupil = next((each for each in others if each.id == action.pupil_id), None)
    if action.pupil_id and not pupil:
        return Reply(views.menu(victim, replace(action, pupil_id=0), None), notice=views.no_pupil())
    match action.word:
        case Choose.MENU | Choose.REOPEN:
            return Reply(views.menu(victim, action, pupil), in_place=action.word == Choose.MENU)
        case Choose.PUPIL:
            return Reply(views.pupils(victim, action, others), in_place=True)
        case Choose.FORK:
            return await _fork_as_pupil(context, victim, action)
        case Choose.FORCE | Choose.PLAY:
            state = ConGame(action.word == Choose.FORCE, action.pupil_id)
            return Reply(await _open(context, victim, Seat(action.seat), state))
        case Choose.HEIR:
            return await _make_heir(context, victim, pupil)
    raise Refusal(voice.unknown_button())


async def _open(context: Context, victim: Bot, house: Seat, state: ConGame) -> Screen:
    def prepare(tx: Transaction, stored: StoredMatch) -> None:
        coachings.save_con(tx, stored.id, state)

    rng, players = context.services.rng, ("person", TeachableBot.rule)
    backdrop = Backdrop(context.today, 0, players if house == Seat.FIRST else players[::-1])
    opening = flow.Opening(
        set_table(victim.learner.game, house, state.forced, backdrop, rng),
        house,
        (Occupant(learner_id=victim.id),),
        Origin(Kind.CON),
        flow.Partner(None, f"con {house} {state.forced} {state.pupil_id}", prepare),
    )
    return await flow.open_match(context, opening)


async def _fork_as_pupil(context: Context, victim: Bot, action: ConMenu) -> Reply:
    def view(pupil: AnyBot) -> Screen:
        return views.menu(victim, replace(action, pupil_id=pupil.id), pupil.listing)

    blank = TeachableBot(victim.learner.game, as_casino(victim.learner.settings))
    job = studying(blank, victim.learner.log)
    return await collection.add_studied(context, victim, job, forking(victim), view)


async def _make_heir(context: Context, victim: Bot, pupil: Listing | None) -> Reply:
    watcher = await selection.open_bot(context, pupil) if pupil else None
    if not (entries := history_of(victim.learner.log, watcher.log if watcher else [])):
        raise Refusal(views.no_history(victim))

    job = studying(victim.learner.blank(), entries)
    view = partial(views.heir, victim=victim, pupil=pupil)
    return await collection.add_studied(context, victim, job, views.passing_on(victim), view)
