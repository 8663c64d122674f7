"""Starting a game, moving and resigning."""

from dataclasses import replace

from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.screen import Refusal, Reply
from bot.chat.table import Table
from bot.commands import flow, lookup
from bot.commands.options import GAME, OPPONENT, PILE, SEAT, seat_in
from bot.views import board as boards
from bot.views import menus, refusals, voice
from bot.views.actions import MakeMove, StartOver
from bot.views.board import Board
from bot.views.games import VIEWS
from engine.game import BadPosition, Game, GameError, Position, Seat
from engine.games import GAMES
from engine.match import RESIGN, Match, Turn
from engine.players import PLAYERS
from storage import matches, people
from storage.database import Transaction
from storage.matches import Occupant, Status, StoredMatch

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
    # The move may have been saved and never seen, so a stale press also redraws the board.
    if board.stored.status != Status.OPEN:
        return Reply(boards.show(board), in_place=True, notice=refusals.closed(board))
    if action.ply != board.match.ply:
        return Reply(boards.show(board), in_place=True, notice=refusals.stale())
    return replace(await _take_turn(context, board, seated, action.move), in_place=True)


@table.button(StartOver)
async def start_over(context: Context, action: StartOver) -> Reply:
    old = await lookup.own_board(context, action.match_id)
    game = old.match.game
    starts = {game.write_position(start): start for start in game.starts()}
    if action.start not in starts or action.seat not in tuple(Seat):
        raise Refusal(voice.unknown_button())
    opponent = replace(old.opponent, report=None)
    match = Match.begin(game, starts[action.start])
    reply = await _open(context, match, Seat(action.seat), opponent, instead_of=old.stored.id)
    return replace(reply, in_place=True)


async def _play(context: Context, game: Game[Position], arguments: Arguments) -> Reply:
    try:
        start = game.start(arguments.number(PILE))
    except BadPosition as error:
        raise Refusal(refusals.bad_start(error)) from error
    if (name := arguments.get(OPPONENT)) in PLAYERS:
        opponent = Occupant(player=name)
    else:
        opponent = Occupant(learner_id=(await lookup.personal_learner(context, game.name)).id)
    seat = seat_in(arguments)
    if seat is None:
        seat = VIEWS[game.name].usual_seat if opponent.learner_id else Seat.FIRST
    return await _open(context, Match.begin(game, start), seat, opponent)


async def _open(
    context: Context, match: Match, seat: Seat, opponent: Occupant, instead_of: int | None = None
) -> Reply:
    """Open `match`, or show the one already open against this opponent."""
    slot = f"{match.game.name} v {opponent.player or opponent.learner_id}"

    def seats(person_id: int | None) -> tuple[Occupant, ...]:
        return tuple(Occupant(person_id) if each == seat else opponent for each in Seat)

    def load(tx: Transaction) -> tuple[StoredMatch | None, flow.Seated]:
        person = context.person(tx)
        found = matches.find_open(tx, person.id, slot) if person else None
        return found, flow.seated_learners(tx, seats(None))

    still_open, seated = await context.read(load)
    if still_open and still_open.id != instead_of:
        board = await context.write(lambda tx: _touch(context, tx, still_open))
        return Reply(boards.already_open(board, seat, match.start))
    step = flow.play_on(match, seats(None), seated, context.services.rng)

    def save(tx: Transaction) -> StoredMatch:
        person = context.ensure_person(tx)
        if still_open:
            matches.abandon(tx, still_open)
        return step.save(tx, matches.create(tx, match, seats(person.id), slot), person.id)

    return Reply(boards.show(Board(await context.commit(save), seat, context.public_name)))


def _touch(context: Context, tx: Transaction, stored: StoredMatch) -> Board:
    board = lookup.board_of(context, tx, stored)
    people.touch(tx, board.person_id, stored.id)
    return board


async def _type_move(context: Context, game: str | None, text: str) -> Reply:
    def load(tx: Transaction) -> tuple[Board, flow.Seated]:
        board = lookup.last_board(context, tx, game)
        return board, flow.seated_learners(tx, board.stored.seats)

    board, seated = await context.read(load)
    if board.stored.status != Status.OPEN:
        raise Refusal(refusals.closed(board))
    return await _take_turn(context, board, seated, text)


async def _take_turn(context: Context, board: Board, seated: flow.Seated, text: str) -> Reply:
    match, stored = board.match, board.stored
    try:
        chosen = text if text == RESIGN else match.game.find_move(match.seen_by(board.seat), text)
        match = match.after(Turn(board.seat, chosen))
    except GameError as error:
        raise Refusal(refusals.bad_move(board, error)) from error
    step = flow.play_on(match, stored.seats, seated, context.services.rng)
    saved = await context.commit(lambda tx: step.save(tx, stored, board.person_id))
    return Reply(boards.show(replace(board, stored=saved)))
