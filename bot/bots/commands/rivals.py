"""Another of a person's bots, in the seat that faces the bot they coach."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeAlias, TypeVar

from bot.bots.screens.named import id_of
from bot.chat.context import Context
from bot.play.commands import learner_cache
from bot.play.commands.hosts import MoveWithLesson
from bot.play.screens.seated import Board
from engine.game import Seat
from engine.learner import Learner
from engine.learners.student import ITSELF
from engine.learners.teachable.bot import TeachableBot
from engine.match import Match
from storage import learners
from storage.database import Transaction
from storage.learners import Handle
from storage.matches import StoredMatch

T = TypeVar("T")
# Gives an answer, and whether it has changed the bot.
_Thought: TypeAlias = Callable[[TeachableBot], tuple[T, bool]]


def rival_id(stored: StoredMatch, seat: Seat) -> int | None:
    """The bot that faces `seat`, which may be the one in it. None for a built-in player."""
    player = stored.seats[seat.other].player or ""
    return stored.seats[seat].learner_id if player == ITSELF else id_of(player)


async def moved_by(context: Context, bot_id: int, match: Match) -> Match:
    """The match after that bot's move, unless it is over. Raises Conflict if the bot has gone."""
    if match.outcome:
        return match
    handle = await context.read(lambda tx: learners.handle(tx, bot_id))
    rng = Random(context.services.rng.getrandbits(64))
    after, _ = await consult(context, handle, partial(_moving, match, rng))
    return after


async def answered(
    context: Context, board: Board, bot_id: int, heard: MoveWithLesson
) -> MoveWithLesson:
    """The same move with the rival's reply and, if the game ends there, the rival's lesson."""
    match = await moved_by(context, bot_id, board.match.with_moves([heard.move]))
    replies = match.turns[board.match.ply + 1 :]
    # A bot learns both sides' moves, so a game against itself is one lesson.
    if not match.outcome or board.opponent.player == ITSELF:
        return MoveWithLesson(heard.move, heard.state, heard.note, replies)
    handle = await context.read(lambda tx: learners.handle(tx, bot_id))
    _, state = await consult(context, handle, partial(_learning, match, board.seat.other))

    def note(tx: Transaction) -> None:
        heard.note(tx)
        if state:
            learners.replace_state(tx, handle, state)

    return MoveWithLesson(heard.move, heard.state, note, replies)


async def consult(
    context: Context, handle: Handle, thought: partial[tuple[T, bool]]
) -> tuple[T, str | None]:
    """`learner_cache.consult`, for a thought that only a teachable bot can have."""
    return await learner_cache.consult(context, handle, partial(_as_bot, thought), thought.func)


def _as_bot(thought: _Thought[T], learner: Learner) -> tuple[T, bool]:
    assert isinstance(learner, TeachableBot)  # only /bot opens these games
    return thought(learner)


def _moving(match: Match, rng: Random, bot: TeachableBot) -> tuple[Match, bool]:
    return match.played_on({match.to_move: bot.player(match, match.to_move)}, rng), False


def _learning(match: Match, seat: Seat, bot: TeachableBot) -> tuple[None, bool]:
    lesson = bot.learn(match, seat)
    return None, bool(lesson and not lesson.skipped)
