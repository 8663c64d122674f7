"""Taps on a board's cells: picking a piece up, putting it down, and moving it. Also Resign."""

from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.play.commands import flow, hunt, lookup
from bot.play.commands.hooks import with_news
from bot.play.screens import diagram, refusals, resigning
from bot.views.actions import AskResign, LookAtCell, Resign, ShowBoard, TapCell
from bot.views.games.base import Scene
from engine.match import RESIGN
from storage import matches, missions

router = Router()


@router.button(ShowBoard)
async def show_board(context: Context, action: ShowBoard) -> Reply:
    """A move's pending reply: the board, with whatever news came with it."""
    if context.resumed and not await context.read(lambda tx: matches.game_of(tx, action.match_id)):
        return Reply()  # deleted since, and nobody has pressed anything
    board = await lookup.own_board(context, action.match_id)
    screen = await lookup.shown(context, board)
    done = await context.read(lambda tx: missions.done(tx, board.person_id))
    if earned := [name for name in action.earned.split() if name in done]:
        screen = with_news(screen, missions.Advance(earned, done))
    return Reply(screen, then=hunt.celebration(context, board))


@router.button(TapCell)
async def tap_cell(context: Context, action: TapCell) -> Reply:
    board, seated = await context.read(lambda tx: flow.load_turn(context, tx, action.match_id))
    match, view, closed = board.match, board.view, refusals.closed(board)
    if action.ply != match.ply:
        notice = closed or refusals.stale()
        return Reply(await lookup.shown(context, board), in_place=True, notice=notice)
    if closed or match.to_move != board.seat:
        raise Refusal(closed or refusals.not_your_turn(board))

    scene = Scene(match.seen_by(board.seat), board.seat, ())
    scene = diagram.with_choices(view, match.game, scene, action.group)
    journeys = [move for move in scene.picked if len(scene.choices[move]) > 1]
    arriving = [move for move in journeys if scene.choices[move][-1] == action.cell]
    starting = [move for move, route in scene.choices.items() if route[0] == action.cell]
    if len(arriving) > 1:
        raise Refusal(diagram.several_routes())
    if not (moves := arriving or starting):
        raise Refusal(diagram.no_move_there(view, scene))
    # A piece is only picked up, even if it has one move, since the next tap is meant for its goal.
    if len(moves) == 1 and (arriving or len(scene.choices[moves[0]]) == 1):
        return await flow.take_turn(context, board, seated, moves[0], in_place=True)
    group = None if action.cell == scene.selected else view.group_of(moves[0])
    return Reply(await lookup.shown(context, board, group), in_place=True)


@router.button(AskResign)
async def ask_resign(context: Context, action: AskResign) -> Reply:
    board = await lookup.own_board(context, action.match_id)
    if closed := refusals.closed(board):
        return Reply(await lookup.shown(context, board), in_place=True, notice=closed)
    # The other player still needs a shared board, but an inline one is the only message there is.
    if board.options.shared and not context.request.inline_message:
        return Reply(resigning.question(board), personal=True)
    with board.reading():
        return Reply(resigning.question(board), in_place=True)


@router.button(Resign)
async def resign(context: Context, action: Resign) -> Reply:
    await context.read(lambda tx: lookup.require_sender(context, tx, action.person_id))
    board, seated = await context.read(lambda tx: flow.load_turn(context, tx, action.match_id))
    if closed := refusals.closed(board):
        return Reply(await lookup.shown(context, board), in_place=True, notice=closed)
    return await flow.take_turn(context, board, seated, RESIGN, in_place=True)


@router.button(LookAtCell)
async def look_at_cell(context: Context, action: LookAtCell) -> Reply:
    raise Refusal(diagram.only_to_look_at())
