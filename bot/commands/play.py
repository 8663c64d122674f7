"""Starting a game, moving and resigning."""

from dataclasses import replace

from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.screen import Refusal, Reply
from bot.chat.table import Table
from bot.commands import flow, lookup
from bot.commands.options import GAME, OPPONENT, PILE, SEAT, seat_in, start_of
from bot.views import board as boards
from bot.views import menus, refusals, voice
from bot.views.actions import MakeMove, StartOver
from bot.views.board import Board
from bot.views.games import VIEWS
from engine.game import SEATS, Game, Position, Seat
from engine.games import GAMES
from engine.match import RESIGN, Match
from engine.players import PLAYERS
from storage import matches
from storage.database import Transaction
from storage.matches import Occupant

table = Table()
MOVE = Option("move", "Your move, such as 3 or a1-a2", required=True)


@table.command("play", "Pick a game", GAME, PILE, SEAT, OPPONENT, basic=True)
async def play(context: Context, arguments: Arguments) -> Reply:
    if name := arguments.get(GAME):
        return await _play(context, GAMES[name], arguments)
    return Reply(menus.games(arguments.values.values()))


@table.command("hexapawn", "Play Hexapawn", SEAT, OPPONENT, basic=True)
async def hexapawn(context: Context, arguments: Arguments) -> Reply:
    return await _play(context, GAMES["hexapawn"], arguments)


@table.command("nim", "Play Nim", PILE, SEAT, OPPONENT, basic=True)
async def nim(context: Context, arguments: Arguments) -> Reply:
    return await _play(context, GAMES["nim"], arguments)


@table.command("move", "Type a move instead of tapping it", MOVE, GAME)
async def move(context: Context, arguments: Arguments) -> Reply:
    return await _type_move(context, arguments.get(GAME), arguments.get(MOVE) or "")


@table.command("resign", "Give up this game", GAME, basic=True)
async def resign(context: Context, arguments: Arguments) -> Reply:
    return await _type_move(context, arguments.get(GAME), RESIGN)


@table.button(MakeMove)
async def press_move(context: Context, action: MakeMove) -> Reply:
    def load(tx: Transaction) -> tuple[Board, flow.Seated]:
        board = lookup.board_of(context, tx, matches.load(tx, action.match_id))
        return board, flow.seated_learners(tx, board.stored.seats)

    board, seated = await context.read(load)
    stale = refusals.stale() if action.ply != board.match.ply else None
    if notice := refusals.closed(board) or stale:
        # The move may have been saved and never seen, so this also redraws the board.
        return Reply(boards.show(board), in_place=True, notice=notice)
    return Reply(await flow.take_turn(context, board, seated, action.move), in_place=True)


@table.button(StartOver)
async def start_over(context: Context, action: StartOver) -> Reply:
    old = await lookup.own_board(context, action.match_id)
    game = old.match.game
    starts = {game.write_position(start): start for start in game.starts()}
    if not (old.occasion.restartable and action.start in starts and action.seat in SEATS):
        raise Refusal(voice.unknown_button())
    match, opponent = Match.begin(game, starts[action.start]), replace(old.opponent, report=None)
    opening = flow.Opening(match, Seat(action.seat), opponent, old.stored.origin)
    return Reply(await flow.open_match(context, opening, instead_of=old.stored.id), in_place=True)


async def _play(context: Context, game: Game[Position], arguments: Arguments) -> Reply:
    match = Match.begin(game, start_of(game, arguments))
    if (name := arguments.get(OPPONENT)) in PLAYERS:
        opponent = Occupant(player=name)
    else:
        opponent = Occupant(learner_id=(await lookup.personal_learner(context, game.name)).id)
    seat = seat_in(arguments)
    if seat is None:
        seat = VIEWS[game.name].usual_seat if opponent.learner_id else Seat.FIRST
    return Reply(await flow.open_match(context, flow.Opening(match, seat, opponent)))


async def _type_move(context: Context, game: str | None, text: str) -> Reply:
    def load(tx: Transaction) -> tuple[Board, flow.Seated]:
        board = lookup.last_board(context, tx, game)
        return board, flow.seated_learners(tx, board.stored.seats)

    board, seated = await context.read(load)
    if notice := refusals.closed(board):
        raise Refusal(notice)
    return Reply(await flow.take_turn(context, board, seated, text))
