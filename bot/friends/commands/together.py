"""/together: one board for a whole group, against a machine that belongs to the group."""

from dataclasses import replace

from bot.chat.context import Context
from bot.chat.options import Arguments, Flag
from bot.chat.request import Pressed
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.friends.commands import group_machine, shared_language
from bot.friends.rules import together as rules
from bot.friends.screens import together as views
from bot.friends.screens.together import AskGroupHint, AskGroupWhy, PlayAgainTogether
from bot.play.commands import lookup, packing, pending_boards
from bot.play.commands.groups import chat_of, group_here, is_for_a_class
from bot.play.commands.hooks import CLASS_GAMES, guard_answers
from bot.play.commands.options import GAME
from bot.play.screens.seated import Board
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from engine.games import GAMES
from engine.learners import personal_rule
from storage import groups, learners, matches
from storage.database import Transaction
from storage.errors import Conflict
from storage.groups import Group
from storage.learners import Owner, StoredLearner
from storage.matches import Kind, Occupant, Origin, Status, StoredMatch

router = Router()
GROUP_GAME = replace(GAME, values=rules.LADDER)
AFRESH = Flag("afresh", OPTION_HELP["together afresh"])


@router.handles("together", GROUP_GAME, AFRESH, impersonal=True)
async def together(context: Context, arguments: Arguments) -> Reply:
    for class_game in CLASS_GAMES:
        if reply := await class_game(
            context, arguments.get(GROUP_GAME), bool(arguments.get(AFRESH))
        ):
            return reply
    if chat_of(context) is None:
        if context.request.in_group:
            return Reply(views.not_a_member(), personal=True)
        return Reply(views.needs_a_group(in_browser=bool(context.request.visit)))
    if await context.read(lambda tx: is_for_a_class(context, tx)):
        raise Refusal(views.for_a_class())
    if arguments.get(AFRESH):
        return await group_machine.ask_afresh(context, arguments.get(GROUP_GAME))
    return await _open(context, arguments.get(GROUP_GAME))


@router.button(PlayAgainTogether)
async def play_again(context: Context, action: PlayAgainTogether) -> Reply:
    old = await _group_board(context, action.match_id)
    return await _open(context, old.match.game.name, replacing=old.stored.id)


@router.button(AskGroupHint)
async def hint(context: Context, action: AskGroupHint) -> Reply:
    board = await _group_board(context, action.match_id)
    stored = await context.read(lambda tx: learners.load(tx, board.opponent.learner_id or 0))
    if not (stored and board.is_under_way):
        raise Refusal(views.is_over())
    await guard_answers(context, board.match.game.name)
    learner = await packing.unpack(context, stored)
    if learner.quick:
        move = rules.hint(board.match, learner)
    else:
        move = await context.services.workers.run(rules.hint, board.match, learner)
    return Reply(notice=views.hint(board, move))


@router.button(AskGroupWhy)
async def why(context: Context, action: AskGroupWhy) -> Reply:
    return Reply(notice=views.why(await _group_board(context, action.match_id)))


async def _group_board(context: Context, match_id: int) -> Board:
    board = await lookup.own_board(context, match_id)
    if board.stored.origin.kind != Kind.GROUP:
        raise Refusal(voice.unknown_button())
    return board


async def _open(context: Context, asked: str | None, replacing: int | None = None) -> Reply:
    """The group's open game against that machine, or else a new one.

    It takes the place of the pressed message if it is `replacing` the match shown there.
    """
    in_place = replacing is not None

    def load(tx: Transaction) -> tuple[str, StoredLearner | None]:
        group = group_here(context, tx)
        game = asked or (_usual_game(tx, group) if group else rules.LADDER[0])
        return game, groups.machine(tx, group.id, game) if group else None

    game, machine = await context.read(load)
    if machine:
        learner, blank = await packing.unpack(context, machine), None
    else:
        blank = lookup.blank_for(GAMES[game], personal_rule(GAMES[game]))
        learner = blank.learner
    match = rules.new_match(learner, context.services.rng)

    def begin(tx: Transaction) -> Board:
        chat, before = chat_of(context), group_here(context, tx)
        assert chat
        stored = _open_match(tx, before, game) if before else None
        if stored and before and _is_second_tap(context, before, game):
            raise Refusal(views.just_opened())
        shared_language.settle(context, tx)
        group = groups.note_shown(tx, *chat, game, context.now)
        # The old result must not be written over it, unless a celebration is owed along with that.
        if replacing and replacing not in groups.finishes(tx, group.id).values():
            groups.drop_pending_boards(tx, replacing)
        if stored is None:
            opponent = groups.machine(tx, group.id, game)
            if opponent is None and blank:
                opponent = learners.create(tx, group.id, blank, Owner.GROUP)
            if opponent is None:
                raise Conflict  # it has just been started afresh
            seats = Occupant(), Occupant(learner_id=opponent.id)
            stored = matches.create(tx, match, seats, game, Origin(Kind.GROUP, group_id=group.id))
        return lookup.board_of(context, tx, stored)

    board = await context.commit(
        begin, lambda new: pending_boards.board(context, new.stored.id, is_new=not in_place)
    )
    return Reply(await lookup.shown(context, board), in_place)


def _usual_game(tx: Transaction, group: Group) -> str:
    """The game last shown, until it is over and its machine has nothing left to learn."""
    finished = groups.finishes(tx, group.id)
    if group.game in finished and not _open_match(tx, group, group.game):
        return rules.next_game(finished) or group.game
    return group.game


def _open_match(tx: Transaction, group: Group, game: str) -> StoredMatch | None:
    newest = groups.newest_match(tx, group.id, game)
    return newest if newest and newest.status == Status.OPEN else None


def _is_second_tap(context: Context, group: Group, game: str) -> bool:
    """Whether a button has asked for the board that someone else has just been given."""
    is_press = isinstance(context.request.input, Pressed)
    return is_press and group.game == game and rules.is_race(group.shown_at, context.now)
