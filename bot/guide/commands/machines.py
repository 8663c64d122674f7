"""A person's machines, and the way back to whatever they left unfinished."""

from contextlib import suppress
from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.guide.commands.strengths import strength_of
from bot.guide.screens import machines as views
from bot.guide.screens import menus
from bot.guide.screens.machines import Overview, ResumeGame, ShowMachines
from bot.play.commands import lookup
from bot.play.screens.seated import Board
from bot.views.machines import BY_RULE
from engine.games import GAMES
from storage import duels, matches, overview, people
from storage.database import Transaction
from storage.matches import Kind, Status
from storage.overview import OpenMatch

router = Router()


@router.handles("machines", basic=True, personal=True)
async def machines(context: Context, arguments: Arguments) -> Reply:
    return Reply(await home(context))


@router.button(ShowMachines)
async def turn(context: Context, action: ShowMachines) -> Reply:
    await context.read(lambda tx: lookup.require_sender(context, tx, action.person_id))
    return Reply(await home(context, action.learner_id, action.page), in_place=True)


@router.button(ResumeGame)
async def resume(context: Context, action: ResumeGame) -> Reply:
    def touch(tx: Transaction) -> Board:
        board = lookup.board_of(context, tx, matches.load(tx, action.match_id))
        if board.stored.status == Status.OPEN:
            people.touch(tx, board.person_id, board.stored.id)
        return board

    if (board := await context.write(touch)).stored.status != Status.OPEN:
        return Reply(await home(context), in_place=True, notice=views.game_is_over())
    return Reply(await lookup.shown(context, board))


async def home(context: Context, first_id: int = 0, page: int = 0) -> Screen:
    """The sender's machines with that one first, or the welcome if they have nothing yet."""
    if not (found := await context.read(partial(_overview, context, first_id))):
        return menus.welcome()
    page = min(page, found.pages - 1)
    strengths = {each.id: await strength_of(context, each) for each in found.machines_on(page)}
    return views.machines(found, page, strengths)


def _overview(context: Context, first_id: int, tx: Transaction) -> Overview:
    person_id, game = context.person_id(tx), lookup.current_game(context, tx)
    every = overview.learners_of(tx, person_id)
    usable = {each.id: each for each in every if each.game in GAMES and each.rule in BY_RULE}
    ready = [each for each in overview.ready_drafts_of(tx, person_id) if each.learner_id in usable]
    gone = {each.id for each in every} - usable.keys()
    playing = [
        each
        for each in overview.open_matches_of(tx, person_id)
        if each.game in GAMES and each.learner_id not in gone and not _is_barred(context, tx, each)
    ]
    # A rule that was only looked at leaves a blank learner behind, which nobody would miss.
    in_use = {each.learner_id for each in ready} | {each.learner_id for each in playing}
    listed = [m for m in usable.values() if m.version or m.is_chosen or m.name or m.id in in_use]
    listed.sort(key=lambda m: (m.id != first_id, not (m.is_chosen and m.game == game)))
    by_code = [each for each in duels.waited_at_by(tx, person_id) if each.code]
    unfilled = [each for each in by_code if not each.frozen and each.game in GAMES]
    has_dares = any(each.frozen for each in by_code)
    newest = {
        each.learner_id: each.id
        for each in reversed(playing)
        if each.kind == Kind.PERSONAL and each.learner_id and each.learner_id in usable
    }
    others = [each for each in playing if each.id not in newest.values()]
    return Overview(person_id, listed, newest, [*ready, *others, *unfilled], len(gone), has_dares)


def _is_barred(context: Context, tx: Transaction, match: OpenMatch) -> bool:
    """A challenge's game stays open through a pause, and after its deadline."""
    if match.kind != Kind.CHALLENGE:
        return False
    with suppress(Refusal):
        return not lookup.board_of(context, tx, matches.load(tx, match.id)).is_under_way
    return True
