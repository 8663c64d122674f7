"""Starting a review, a debate or a game of suggestions, and the buttons that go on with one."""

from dataclasses import replace

from bot.bots.commands import rivals, selection
from bot.bots.commands.selection import WHICH
from bot.bots.screens import coaching as views
from bot.bots.screens.actions import Coach, PickOpponent
from bot.bots.screens.coaching import MODES
from bot.bots.screens.limits import Limit
from bot.bots.screens.named import Bot, key_of
from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Number
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply
from bot.play.commands import flow, lookup
from bot.play.commands.machines import Seated
from bot.play.commands.options import SEAT, seat_in
from bot.play.screens import refusals
from bot.play.screens.seated import Board
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from engine.game import SEATS, Seat
from engine.learners.student import ITSELF
from engine.match import Backdrop, Match
from engine.players import PLAYERS, players_for
from engine.teaching.coaching import Coaching, Mode
from storage import coachings
from storage.database import Transaction
from storage.matches import Kind, Occupant, Origin, StoredMatch

router = Router()
OPPONENT = Choice("opponent", OPTION_HELP["bot coach opponent"], [*PLAYERS, ITSELF])
RIVAL = replace(WHICH, name="vs", help=OPTION_HELP["bot coach rival"])
ITS_SEAT = replace(SEAT, help=OPTION_HELP["bot coach seat"])
SECONDS = Number("seconds", OPTION_HELP["bot coach seconds"], 10, 86_400)
USUAL_SECONDS = 300


def _declare(mode: Mode) -> None:
    router.summaries[f"bot {mode}"] = MODES[mode].summary

    @router.handles(f"bot {mode}", OPPONENT, ITS_SEAT, SECONDS, WHICH, RIVAL)
    async def begin(context: Context, arguments: Arguments) -> Reply:
        bot = await selection.teachable(context, arguments, Limit.COACHING)
        seat = seat_in(arguments, ITS_SEAT) or Seat.FIRST
        name, rival_id = await _opponent(context, bot, arguments)
        match = Match.begin(bot.learner.game, bot.learner.game.start())
        if rival_id and seat != match.to_move:
            luck = context.services.rng.getrandbits(32)
            match = replace(match, backdrop=Backdrop(context.today, luck, (name, "person")))
            match = await rivals.moved_by(context, rival_id, match)

        def prepare(tx: Transaction, stored: StoredMatch) -> None:
            coaching = Coaching(mode, arguments.number(SECONDS) or USUAL_SECONDS)
            coachings.save(tx, stored.id, coaching)

        opening = flow.Opening(
            match,
            seat,
            (Occupant(player=name),),
            Origin(Kind.COACHED),
            flow.Partner(bot.id, mode, prepare),
        )
        return Reply(await flow.open_match(context, opening))


for each in Mode:
    _declare(each)


async def _opponent(context: Context, bot: Bot, arguments: Arguments) -> tuple[str, int | None]:
    """The opponent's key, and its id if it is a bot."""
    game, name = bot.learner.game, arguments.get(OPPONENT) or "teacher"
    if name == ITSELF or arguments.number(RIVAL) == bot.id:
        return ITSELF, bot.id
    if rival_id := arguments.number(RIVAL):
        others = await context.read(lambda tx: selection.siblings(tx, bot))
        if all(each.id != rival_id for each in others):
            raise Refusal(views.no_such_rival(bot))
        return key_of(rival_id), rival_id
    if name not in players_for(game):
        raise Refusal(refusals.no_such_opponent(game.name, name, [*players_for(game), ITSELF]))
    return name, None


@router.button(PickOpponent)
async def pick_opponent(context: Context, action: PickOpponent) -> Reply:
    bot = await selection.by_id(context, action.bot_id, Limit.COACHING)
    others = await context.read(lambda tx: selection.siblings(tx, bot))
    seat, built_in = SEATS[action.seat % 2], players_for(bot.learner.game)
    return Reply(views.opponents(bot, seat, others, built_in), in_place=True)


@router.button(Coach)
async def coach(context: Context, action: Coach) -> Reply:
    def load(tx: Transaction) -> tuple[Board, Seated | None, int]:
        board, seated = flow.load_turn(context, tx, action.match_id)
        if (step := coachings.step(tx, action.match_id)) is None:
            raise Refusal(voice.unknown_button())
        return board, seated, step

    board, seated, step = await context.read(load)
    if notice := refusals.closed(board) or (refusals.stale() if action.step != step else None):
        return Reply(await lookup.shown(context, board), in_place=True, notice=notice)
    return await flow.take_turn(context, board, seated, action.word, in_place=True)
