"""Looking inside a learner."""

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.request import Pressed
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.learners.commands import access
from bot.play.commands import jobs, lookup
from bot.play.commands.groups import group_here
from bot.play.commands.hooks import guard_answers
from bot.play.commands.options import GAME
from bot.views import cups as screens
from bot.views import voice
from bot.views.actions import ListCups, OpenCups, TurnCups
from bot.views.cups import ShowCup, ThenAndNow
from bot.views.machines import BY_RULE
from bot.views.machines.base import LearnerView, Opened
from engine.learners.matchbox import Matchbox
from storage import groups
from storage.database import Transaction
from storage.matches import Kind

router = Router()


@router.handles("cups", GAME, basic=True)
async def cups(context: Context, arguments: Arguments) -> Reply:
    game = arguments.get(GAME)

    def groups_machine(tx: Transaction) -> int | None:
        # A button that runs this command is under some other board.
        group = None if isinstance(context.request.input, Pressed) else group_here(context, tx)
        machine = groups.machine(tx, group.id, game or group.game) if group else None
        return machine.id if machine else None

    def opponent(tx: Transaction) -> int | None:
        """The last game's learner, unless the game was personal: then their choice counts."""
        person = context.person(tx)
        last = lookup.last_match(context, tx) if person and not person.last_game else None
        if last is None or last.origin.kind == Kind.PERSONAL:
            return None
        return next((each.learner_id for each in last.seats if each.learner_id), None)

    learner_id = await context.read(
        lambda tx: groups_machine(tx) or (None if game else opponent(tx))
    )
    return Reply(
        await _picture(context, learner_id or (await lookup.personal_learner(context, game)).id)
    )


@router.button(OpenCups)
async def open_cups(context: Context, action: OpenCups) -> Reply:
    return Reply(await _picture(context, action.learner_id))


@router.button(TurnCups)
async def turn_cups(context: Context, action: TurnCups) -> Reply:
    screen = await _picture(context, action.learner_id, action.shelf, action.marked, action.part)
    return Reply(screen, in_place=True)


@router.button(ShowCup)
async def show_cup(context: Context, action: ShowCup) -> Reply:
    opened = await _open_beads(context, action)
    return Reply(screens.one(opened, action.number, bool(action.beside_new)), in_place=True)


@router.button(ThenAndNow)
async def then_and_now(context: Context, action: ThenAndNow) -> Reply:
    return Reply(screens.then_and_now(await _open_beads(context, action)), in_place=True)


@router.button(ListCups)
async def list_cups(context: Context, action: ListCups) -> Reply:
    view, opened = await _open(context, action.learner_id, action.shelf, action.marked)
    screen = await jobs.wait_for(context.services, view.cups_in_words(opened, action.page))
    return Reply(screen, in_place=action.page > 0)


async def _picture(
    context: Context, learner_id: int, shelf: int | None = None, marked: int = 0, part: int = 0
) -> Screen:
    view, opened = await _open(context, learner_id, shelf, marked, part)
    return await jobs.wait_for(context.services, view.cups(opened))


async def _open_beads(context: Context, action: ShowCup | ThenAndNow) -> Opened:
    _, opened = await _open(context, action.learner_id, action.shelf, action.marked, action.part)
    if not isinstance(opened.stored.learner, Matchbox):
        raise Refusal(voice.not_yours())
    return opened


async def _open(
    context: Context, learner_id: int, shelf: int | None, marked: int, part: int = 0
) -> tuple[LearnerView, Opened]:
    stored, showing = await access.look_inside(context, learner_id)
    if marked:
        await guard_answers(context, stored.learner.game.name)
    opened = Opened(stored, showing, shelf, bool(marked) and showing.markable, part)
    return BY_RULE[stored.learner.rule], opened
