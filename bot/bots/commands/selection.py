"""Finds the bot that a request means, and the games and players that its owner may see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.bots.screens.limits import Limit, refused
from bot.bots.screens.named import YOU, AnyBot, Bot, Owned, key_of
from bot.chat.context import Context
from bot.chat.options import Arguments, Number
from bot.chat.screen import Refusal, Screen
from bot.play.commands import lookup, packing
from bot.views import voice
from bot.views.summaries import OPTION_HELP
from engine.game import Ending, Game, Position
from engine.games import GAMES
from engine.games.lines import THREE_ON_FIFTEEN
from engine.keyboards import name_key
from engine.learners.named import NamedBot
from engine.learners.social.bot import SocialBot
from engine.learners.teachable.bot import TeachableBot
from engine.teaching.strategies import strategies_for
from engine.teaching.tournament import Played, Venue
from storage import bots, learners, matches, tournaments
from storage.bots import Listing
from storage.codec import Packed
from storage.database import Transaction
from storage.lazy import Later, Lazy
from storage.learners import StoredLearner
from storage.matches import Occupant, StoredMatch

# Buttons name their bot, so that they mean the same one after another is selected.
WHICH = Number("id", OPTION_HELP["bot id"], 1, 999_999_999, named=True, hidden=True)
ARCHIVED_GAMES = 200
# The kind of bot for each game that has bots.
KINDS: Mapping[str, type[NamedBot]] = {
    name: kind
    for kind in (TeachableBot, SocialBot)
    for name, game in GAMES.items()
    if isinstance(game, kind.plays)
}


def own(context: Context, tx: Transaction, bot_id: int) -> AnyBot:
    stored, listing = lookup.own_learner(context, tx, bot_id), bots.load(tx, bot_id)
    if listing is None:
        raise Refusal(voice.not_yours())
    return Owned(listing, stored, Later(_named_bot, stored))


def relisted(context: Context, tx: Transaction, stored: StoredLearner) -> AnyBot:
    """The bot with its name and sharing as they now stand, and `stored` not decoded again."""
    listing = own(context, tx, stored.id).listing
    return Owned(listing, replace(stored, name=listing.name), _named_bot(stored))


def selected(context: Context, tx: Transaction) -> AnyBot | None:
    """The sender's bot for the game that they last touched, or else the bot they last used."""
    person = context.person(tx)
    if not (person and (every := bots.of_person(tx, person.id))):
        return None
    game = lookup.current_game(context, tx)
    last = next((each for each in every if each.id == person.last_bot_id), None)
    if last and last.game == game:
        return own(context, tx, last.id)
    stored = learners.with_rule(tx, person.id, game, KINDS[game].rule) if game in KINDS else None
    return own(context, tx, (stored or last or every[-1]).id)


async def meant(context: Context, arguments: Arguments) -> AnyBot:
    """The bot named by a button, or else the selected one. Anyone with none gets a blank one."""

    def find(tx: Transaction) -> AnyBot | Game[Position]:
        """The bot, or the game to make one for."""
        resumed = context.resumed and context.resumed.learner_id
        bot_id = resumed or context.answers.get(WHICH.name) or arguments.get(WHICH)
        if bot_id:
            return own(context, tx, int(bot_id))
        bot, game = selected(context, tx), GAMES[lookup.current_game(context, tx)]
        # Someone who has just played a strategy may want a bot to study it, and have none yet.
        if strategies_for(game) and not (bot and bot.listing.game == game.name):
            return game
        return bot or THREE_ON_FIFTEEN

    def create(blank: Packed, tx: Transaction) -> AnyBot:
        game, rule = blank.learner.game, blank.learner.rule
        lookup.switch_to(tx, stored := lookup.learner_with_rule(context, tx, game, rule, blank))
        return own(context, tx, stored.id)

    if not isinstance(bot := await context.read(find), Owned):
        bot = await context.write(partial(create, lookup.blank_for(bot, KINDS[bot.name].rule)))
    await packing.unpack(context, bot.stored)
    return bot


async def teachable(context: Context, arguments: Arguments, limit: Limit) -> Bot:
    """`meant`, for what only a line game's bot can do. `limit` tells any other why not."""
    return as_teachable(await meant(context, arguments), limit)


def as_teachable(bot: AnyBot, limit: Limit) -> Bot:
    if not isinstance(bot.learner, TeachableBot):
        raise Refusal(refused(bot, limit))
    return Bot(bot.listing, bot.stored, bot.learner)


async def by_id(context: Context, bot_id: int, limit: Limit) -> Bot:
    """The sender's own teachable bot, which a button names."""
    return await teachable(context, Arguments({WHICH.name: str(bot_id)}), limit)


def named(typed: str, listings: list[Listing]) -> list[Listing]:
    """The bots with that name, or else the only one that has it but for accents and punctuation."""
    wanted, key = " ".join(typed.casefold().split()), name_key(typed)
    alike = [each for each in listings if name_key(each.name) == key]
    exact = [each for each in alike if each.name.casefold() == wanted]
    return exact or (alike if len(alike) == 1 else [])


@dataclass(frozen=True)
class Circle:
    """The bots and the finished games that a bot's owner may see, for that bot's game."""

    # Their own bots, the newest first, and then those that classmates share.
    listings: list[Listing]
    tournaments: Lazy[list[list[Played]]] = Lazy()
    chat_games: Lazy[list[Played]] = Lazy()

    @property
    def archive(self) -> list[Played]:
        every = [*self.chat_games, *(game for each in self.tournaments for game in each)]
        return sorted(every, key=lambda game: game.day)


def guarded(screen: Screen, listings: Sequence[Listing]) -> Screen:
    """The screen, kept from the group if it could show the name of a classmate's bot."""
    return replace(screen, secret=len({each.person_id for each in listings}) > 1)


def neighbours(tx: Transaction, bot: Bot) -> list[Listing]:
    """A circle's listings alone."""
    owner = bot.listing.person_id
    every = [*reversed(bots.of_person(tx, owner)), *bots.shared_with(tx, owner)]
    return [each for each in every if each.game == bot.listing.game]


def siblings(tx: Transaction, bot: Bot) -> list[Listing]:
    """The owner's other bots for the same game."""
    every = bots.of_person(tx, bot.listing.person_id)
    return [each for each in every if each.game == bot.listing.game and each.id != bot.id]


async def circle(context: Context, bot: Bot) -> Circle:
    """A bot's circle, with its games replayed already by a worker."""

    def fetch(tx: Transaction) -> Circle:
        owner, game = bot.listing.person_id, bot.listing.game
        chat_games = Later(_as_played, owner, matches.finished(tx, owner, game, ARCHIVED_GAMES))
        return Circle(neighbours(tx, bot), tournaments.fetch(tx, owner, game), chat_games)

    fetched = await context.read_many(fetch, lambda found: found)
    return await context.services.workers.run(_replayed, fetched)


def _replayed(fetched: Circle) -> Circle:
    return Circle(fetched.listings, fetched.tournaments, fetched.chat_games)


def _as_played(owner: int, finished: Sequence[StoredMatch]) -> list[Played]:
    def player(seat: Occupant) -> str:
        if seat.learner_id:
            return key_of(seat.learner_id)
        return seat.player or (YOU if seat.person_id == owner else "friend")

    return [
        Played.of(each.match, (player(each.seats[0]), player(each.seats[1])), Venue.CHAT)
        for each in finished
        if each.match.outcome and each.match.outcome.reason != Ending.RESIGNED
    ]


async def open_bot(context: Context, listing: Listing) -> TeachableBot | None:
    """The listed bot, or None if it has since been deleted."""
    if (stored := await context.read(lambda tx: learners.load(tx, listing.id))) is None:
        return None
    await packing.unpack(context, stored)
    if not isinstance(stored.learner, TeachableBot):
        raise Refusal(voice.not_yours())
    return stored.learner


async def opened(
    context: Context, listings: Sequence[Listing], keys: Sequence[str]
) -> dict[str, TeachableBot]:
    """The listed bots that have one of these keys, in the keys' order, less any deleted since."""
    by_key = {key_of(each.id): each for each in listings}
    return {
        key: found
        for key in keys
        if key in by_key and (found := await open_bot(context, by_key[key]))
    }


def _named_bot(stored: StoredLearner) -> NamedBot:
    if not isinstance(stored.learner, NamedBot):
        raise Refusal(voice.not_yours())
    return stored.learner
