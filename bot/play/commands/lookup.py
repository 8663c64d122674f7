"""Finds what a request refers to, and refuses what is not the sender's."""

from bot.chat.context import Context
from bot.chat.screen import Refusal, Screen
from bot.play.commands import packing
from bot.play.commands.groups import group_here
from bot.play.commands.hooks import HOSTS
from bot.play.screens import refusals
from bot.play.screens.groups import by_buttons_only
from bot.play.screens.seated import Board
from bot.views import bot_names, voice
from engine.game import Game, Position
from engine.games import GAMES
from engine.learners import KINDS, default_rule, new_learner, personal_rule, rules_for
from storage import defaults, learners, matches, people
from storage.codec import Packed, pack
from storage.database import Transaction
from storage.learners import StoredLearner
from storage.matches import StoredMatch

FIRST_GAME = next(iter(GAMES))


def board_of(context: Context, tx: Transaction, stored: StoredMatch | None) -> Board:
    seat = HOSTS[stored.origin.kind].seat_of(context, tx, stored) if stored else None
    if stored and seat is None and context.request.in_group:
        raise Refusal(refusals.spectator(stored.origin.kind))
    if stored is None or seat is None:
        raise Refusal(voice.not_yours())
    return HOSTS[stored.origin.kind].board(context, tx, stored, seat)


async def shown(context: Context, board: Board, group: str | None = None) -> Screen:
    with board.reading():
        return await HOSTS[board.stored.origin.kind].show(context, board, group)


async def own_board(context: Context, match_id: int) -> Board:
    return await context.read(lambda tx: board_of(context, tx, matches.load(tx, match_id)))


def last_match(context: Context, tx: Transaction, game: str | None = None) -> StoredMatch | None:
    """The match last touched, or the sender's latest of `game` if that one is of another."""
    if (person := context.person(tx)) is None:
        return None
    if game and matches.game_of(tx, person.last_match_id) != game:
        return matches.latest(tx, person.id, game)
    return matches.load(tx, person.last_match_id) if person.last_match_id else None


def last_board(context: Context, tx: Transaction, game: str | None = None) -> Board:
    if (stored := last_match(context, tx, game)) is None:
        raise Refusal(by_buttons_only() if group_here(context, tx) else refusals.no_game(game))
    return board_of(context, tx, stored)


def own_learner(context: Context, tx: Transaction, learner_id: int) -> StoredLearner:
    person, stored = context.person(tx), learners.load(tx, learner_id)
    if person is None or stored is None or stored.person_id != person.id:
        raise Refusal(voice.not_yours())
    return stored


def require_sender(context: Context, tx: Transaction, person_id: int) -> None:
    person = context.person(tx)
    if person is None or person.id != person_id:
        raise Refusal(voice.not_yours())


def current_game(context: Context, tx: Transaction) -> str:
    """What a command means when it names no game."""
    if (person := context.person(tx)) is None:
        return FIRST_GAME
    return (
        person.last_game
        or matches.game_of(tx, person.last_match_id)
        or learners.newest_game(tx, person.id)
        or FIRST_GAME
    )


def switch_to(tx: Transaction, stored: StoredLearner) -> None:
    """Make it the learner that its owner plays, and that their next commands mean."""
    game, rule = learners.game_and_rule(tx, stored.id)
    learners.choose(tx, stored.owner_id, game, stored.id)
    people.focus(tx, stored.owner_id, game)
    if KINDS[rule].has_name:
        people.focus_bot(tx, stored.owner_id, stored.id)


def learner_with_rule(
    context: Context, tx: Transaction, game: Game[Position], rule: str, blank: Packed
) -> StoredLearner:
    """The sender's learner for this game and rule. Made on first use, from `blank`."""
    person = context.ensure_person(tx)
    stored = learners.with_rule(tx, person.id, game.name, _suiting(game, rule))
    return stored or learners.create(tx, person.id, blank, bot_name=bot_names.first_for(game.name))


async def unpacked_with_rule(context: Context, game: Game[Position], rule: str) -> StoredLearner:
    """The same in a commit of its own, and decoded."""
    blank = blank_for(game, rule)
    stored = await context.write(lambda tx: learner_with_rule(context, tx, game, rule, blank))
    await packing.unpack(context, stored)
    return stored


def blank_for(game: Game[Position], rule: str) -> Packed:
    """A new learner for `learner_with_rule`, made before the transaction."""
    return pack(new_learner(game, _suiting(game, rule)))


def _suiting(game: Game[Position], rule: str) -> str:
    if rule not in rules_for(game):
        raise Refusal(refusals.no_such_rule(game.name, rule, rules_for(game)))
    return rule


async def personal_learner(
    context: Context, game: str | None, rule: str | None = None
) -> StoredLearner:
    """The learner that the sender plays at `game`, or at the game last touched.

    Given a `rule`, their learner with that rule becomes the one that they play.
    """

    def find(tx: Transaction) -> tuple[str, StoredLearner | None]:
        name, person = game or current_game(context, tx), context.person(tx)
        if context.resumed and (meant := context.resumed.learner_id):
            return name, own_learner(context, tx, meant)
        if person is None or (rule and defaults.chosen_rule(tx, person.id, name) != rule):
            return name, None
        return name, learners.chosen(tx, person.id, name)

    name, stored = await context.read(find)
    if stored is None:
        made = (
            _switched(context, GAMES[name], rule) if rule else _first_learner(context, GAMES[name])
        )
        stored = await made
    await packing.unpack(context, stored)
    return stored


async def _switched(context: Context, game: Game[Position], rule: str) -> StoredLearner:
    blank = blank_for(game, rule)

    def switch(tx: Transaction) -> StoredLearner:
        switch_to(tx, stored := learner_with_rule(context, tx, game, rule, blank))
        return stored

    return await context.write(switch)


async def _first_learner(context: Context, game: Game[Position]) -> StoredLearner:
    """For someone who has chosen none: one that they have already, or else a new one."""
    if not rules_for(game):
        raise Refusal(refusals.no_learner(game.name))
    blank = blank_for(game, rule := personal_rule(game))

    def create(tx: Transaction) -> StoredLearner:
        person_id = context.ensure_person(tx).id
        if (stored := learners.chosen(tx, person_id, game.name)) is None:
            owned = defaults.unchosen(tx, person_id, game.name, default_rule(game))
            kept = next((each for each in owned if each in rules_for(game)), rule)
            stored = learner_with_rule(context, tx, game, kept, blank)
            learners.choose(tx, person_id, game.name, stored.id)
        return stored

    return await context.write(create)
