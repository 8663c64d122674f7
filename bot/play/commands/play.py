"""Starting a game, moving and resigning."""

from collections.abc import Mapping
from functools import partial

from bot.chat.context import Context
from bot.chat.options import Arguments, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import crowding, flow, lookup
from bot.play.commands.hooks import HOSTS, guard_answers
from bot.play.commands.machines import Seated
from bot.play.commands.options import (
    ANY_SEAT,
    GAME,
    LEVEL,
    OPPONENT,
    OTHER,
    PILE,
    POSITION,
    RULE,
    SEAT,
    VARIED,
    level_in,
    opponent_at,
    rule_at,
    seat_at,
    start_of,
)
from bot.play.screens import menu, refusals
from bot.play.screens.seated import Board
from bot.views import voice
from bot.views.actions import (
    GamesForFriends,
    MakeMove,
    MoreGames,
    PickGroup,
    StartAtLevel,
    StartOver,
    Undo,
)
from bot.views.games import VIEWS
from bot.views.summaries import OPTION_HELP
from engine import hunt
from engine.game import Game, Move, Position, Seat
from engine.games import GAMES
from engine.learners import rules_for
from engine.match import RESIGN, Backdrop, Level, Match
from engine.players import PLAYERS, players_for
from storage import people
from storage.database import Transaction
from storage.learners import StoredLearner
from storage.matches import Occupant, Status

router = Router()
LEARNER, PERFECT = "learner", "perfect"
MOVE = Option("move", OPTION_HELP["move"], required=True)


@router.handles(
    "play", GAME, PILE, ANY_SEAT, OPPONENT, POSITION, LEVEL, OTHER, RULE, VARIED, basic=True
)
async def play(context: Context, arguments: Arguments) -> Reply:
    if name := arguments.get(GAME):
        return await start(context, GAMES[name], arguments)
    if arguments.get(POSITION):
        raise Refusal(refusals.position_of_what())
    page = menu.Page.FURTHER if arguments.get(LEVEL) else menu.Page.MATCHBOX
    if arguments.get(OTHER) or arguments.get(ANY_SEAT) == "third":
        page = menu.Page.SOCIAL
    # With opponents named as well, a rule would not fit in the menu's buttons.
    left_out = (VARIED.name, RULE.name) if arguments.get(OPPONENT) else (VARIED.name,)
    passed_on = [value for name, value in arguments.values.items() if name not in left_out]
    return Reply(menu.games(passed_on, page))


@router.button(MoreGames)
async def more_games(context: Context, action: MoreGames) -> Reply:
    return Reply(menu.games(action.options.split(), action.further), in_place=True)


@router.button(GamesForFriends)
async def games_for_friends(context: Context, action: GamesForFriends) -> Reply:
    return Reply(menu.games_for_friends(), in_place=True)


@router.handles("hexapawn", SEAT, opponent_at("hexapawn"), rule_at("hexapawn"), basic=True)
async def hexapawn(context: Context, arguments: Arguments) -> Reply:
    return await start(context, GAMES["hexapawn"], arguments)


@router.handles("nim", PILE, SEAT, opponent_at("nim"), rule_at("nim"), basic=True)
async def nim(context: Context, arguments: Arguments) -> Reply:
    return await start(context, GAMES["nim"], arguments)


@router.handles("move", MOVE, GAME)
async def move(context: Context, arguments: Arguments) -> Reply:
    return await _type_move(context, arguments.get(GAME), arguments.get(MOVE) or "")


@router.handles("resign", GAME, basic=True)
async def resign(context: Context, arguments: Arguments) -> Reply:
    return await _type_move(context, arguments.get(GAME), RESIGN)


@router.button(MakeMove)
async def press_move(context: Context, action: MakeMove) -> Reply:
    board, seated = await context.read(lambda tx: flow.load_turn(context, tx, action.match_id))
    if action.ply != board.match.ply or not board.is_under_way:
        return await HOSTS[board.stored.origin.kind].too_late(context, board, action.ply)
    chosen = action.among(board.match.game.moves(board.match.seen_by(board.seat)))
    return await flow.take_turn(context, board, seated, chosen, in_place=True)


@router.button(PickGroup)
async def pick_group(context: Context, action: PickGroup) -> Reply:
    board = await lookup.own_board(context, action.match_id)
    return Reply(await lookup.shown(context, board, action.group or None), in_place=True)


@router.button(Undo)
async def undo(context: Context, action: Undo) -> Reply:
    """The board a move earlier, as a new match, since a stored one only ever gains turns."""
    old = await lookup.own_board(context, action.match_id)
    if old.stored.status == Status.ABANDONED or action.ply != old.match.ply:
        return Reply(await lookup.shown(context, old), in_place=True, notice=refusals.stale())
    if old.undo_ply is None:
        raise Refusal(voice.unknown_button())
    opening = flow.Opening(old.match.rewound(old.undo_ply), old.seat, old.others)
    return Reply(await _open(context, opening, instead_of=old.stored.id), in_place=True)


@router.button(StartOver)
async def start_over(context: Context, action: StartOver) -> Reply:
    old = await lookup.own_board(context, action.match_id)
    game = old.match.game
    starts = {game.write_position(each): each for each in game.starts()} | {"": old.match.start}
    if not (old.options.restartable and action.start in starts and action.seat in game.seats):
        raise Refusal(voice.unknown_button())
    # Only a pile varies, whatever a forged button says.
    varies = bool(action.varies and game.sizes)
    backdrop = Backdrop(level=old.match.backdrop.level, varies=varies)
    return await _restart(context, old, starts[action.start], Seat(action.seat), backdrop)


@router.button(StartAtLevel)
async def start_at_level(context: Context, action: StartAtLevel) -> Reply:
    old = await lookup.own_board(context, action.match_id)
    seats = old.match.game.seats
    if not (old.options.has_levels and action.level in tuple(Level) and action.seat in seats):
        raise Refusal(voice.unknown_button())
    if action.ply != old.match.ply:
        return Reply(await lookup.shown(context, old), in_place=True, notice=refusals.stale())
    backdrop = Backdrop(level=Level(action.level))
    return await _restart(context, old, old.match.start, Seat(action.seat), backdrop)


async def _restart(
    context: Context, old: Board, position: Position, seat: Seat, backdrop: Backdrop
) -> Reply:
    match = Match.begin(old.match.game, position, backdrop)
    opening = flow.Opening(match, seat, old.others, old.stored.origin)
    return Reply(await _open(context, opening, instead_of=old.stored.id), in_place=True)


async def start(context: Context, game: Game[Position], arguments: Arguments) -> Reply:
    position, backdrop = start_of(game, arguments), Backdrop(level=level_in(game, arguments))
    seat, usual, others = seat_at(game, arguments), game.turn(position), []
    named, rule = _others_named(game, arguments), arguments.get(RULE)
    if rule and LEARNER not in named:
        raise Refusal(refusals.rule_without_machine(game.name, rule))
    for name in named:
        if name != LEARNER:
            others.append(Occupant(player=name))
            continue
        stored = await lookup.personal_learner(context, game.name, rule)
        if hunt.has_piles(stored.learner) and not arguments.get(PILE):
            if arguments.get(VARIED):
                position = hunt.next_start(stored.learner, context.services.rng)
            backdrop = Backdrop(varies=seat is None or bool(arguments.get(VARIED)))
        others.append(Occupant(learner_id=stored.id))
        if stored.learner.usual_seat is not None:
            usual = game.seats[stored.learner.usual_seat - len(others)]
        if stored.learner.has_name:
            await context.write(partial(_focus, stored))
    if seat is None:
        seat = usual if usual in game.seats else Seat.FIRST
    match = Match.begin(game, position, backdrop)
    screen = await _open(context, flow.Opening(match, seat, tuple(others)))
    return Reply(screen, notice=await crowding.note_start(context))


async def _open(context: Context, opening: flow.Opening, instead_of: int | None = None) -> Screen:
    # Its move from a chosen position is the right answer there.
    if any(each.player == PERFECT for each in opening.seats(None)):
        await guard_answers(context, opening.match.game.name)
    return await flow.open_match(context, opening, instead_of)


def _focus(bot: StoredLearner, tx: Transaction) -> None:
    people.focus_bot(tx, bot.owner_id, bot.id)


def _others_named(game: Game[Position], arguments: Arguments) -> list[str]:
    """The other players in order. Spare seats go to the learner, then to the usual player."""
    named = [name for option in (OPPONENT, OTHER) if (name := arguments.get(option))]
    if (spare := len(game.seats) - 1 - len(named)) < 0:
        raise Refusal(refusals.only_two_seats(game.name))
    if named.count(LEARNER) > 1:
        raise Refusal(refusals.one_learner(game.name))
    for name in named:
        if name in PLAYERS and name not in (allowed := players_for(game)):
            raise Refusal(refusals.no_such_opponent(game.name, name, [LEARNER, *allowed]))
    if spare and LEARNER not in named and (rules_for(game) or not named):
        named, spare = [LEARNER, *named], spare - 1
    return named + [VIEWS[game.name].usual_player] * spare


async def _type_move(context: Context, game: str | None, text: str) -> Reply:
    def load(tx: Transaction) -> tuple[Board, Seated | None]:
        board = lookup.last_board(context, tx, game)
        return board, flow.seated_learner(tx, board.stored.seats, board.stored.origin)

    board, seated = await context.read(load)
    if notice := refusals.closed(board):
        raise Refusal(notice)
    return await flow.take_turn(context, board, seated, _labelled(board, text) or text)


def _labelled(board: Board, text: str) -> Move | None:
    """The move whose button has these words, in the sender's language or in the board's."""
    match, view = board.match, board.view
    if text == RESIGN or not (match.to_move == board.seat or view.is_one_choice):
        return None
    if text in (legal := match.game.moves(match.seen_by(board.seat))):
        return text
    if (move := view.move_labelled(text, legal)) or not board.language:
        return move
    with board.reading():
        return view.move_labelled(text, legal)


@router.suggests("move", "move")
def legal_moves(context: Context, tx: Transaction) -> Mapping[str, str]:
    board = lookup.last_board(context, tx)
    match = board.match
    if board.stored.status != Status.OPEN or match.to_move != board.seat:
        return {}
    return {move: board.view.label(move) for move in match.game.moves(match.seen_by(board.seat))}
