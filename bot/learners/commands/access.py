"""Who may look inside a learner, and at whose games."""

from collections.abc import Callable
from typing import TypeAlias

from bot.chat.context import Context
from bot.chat.screen import Refusal
from bot.play.commands import lookup, packing
from bot.play.commands.hooks import HOSTS
from bot.play.screens.seated import Board
from bot.views import owners, voice
from bot.views.owners import Showing
from storage import bots, learners, matches
from storage.database import Transaction
from storage.lazy import Later
from storage.learners import Owner, StoredLearner

# How the sender is shown a learner that a feature keeps, or None.
AccessRule: TypeAlias = Callable[[Context, Transaction, StoredLearner], Later[Showing] | None]
# `bot/features.py` fills it in.
ACCESS_RULES: list[AccessRule] = []


async def look_inside(context: Context, learner_id: int) -> tuple[StoredLearner, Showing]:
    """The learner, decoded after the read, and how the sender is shown it. Raises Refusal."""
    stored, terms = await context.read(lambda tx: _allowed(context, tx, learner_id))
    await packing.unpack(context, stored)
    return stored, terms.value


def _allowed(
    context: Context, tx: Transaction, learner_id: int
) -> tuple[StoredLearner, Later[Showing]]:
    stored = learners.load(tx, learner_id)
    if stored and (terms := _terms(context, tx, stored)):
        return stored, terms
    raise Refusal(voice.not_yours())


def _terms(context: Context, tx: Transaction, stored: StoredLearner) -> Later[Showing] | None:
    person_id = context.person_id(tx)
    match stored.owner:
        case Owner.PERSON if stored.owner_id == person_id:
            return Later(lambda: Showing(owners.owned(stored, context.public_name)))
        case Owner.PERSON if listing := bots.shared(tx, stored.id, person_id):
            return Later(lambda: Showing(owners.classmates(listing), secret=True))
        case Owner.INVITATION if matches.has_played(tx, person_id, stored.id):
            return Later(lambda: owners.frozen(stored.learner))
    return next(filter(None, (terms(context, tx, stored) for terms in ACCESS_RULES)), None)


def watchable_board(context: Context, tx: Transaction, match_id: int) -> Board:
    """The sender's own match, or one that its host lets them watch."""
    stored = matches.load(tx, match_id)
    watched = HOSTS[stored.origin.kind].watched(context, tx, stored) if stored else None
    return watched or lookup.board_of(context, tx, stored)
