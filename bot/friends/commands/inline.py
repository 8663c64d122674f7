"""Inline mode: a duel or a dare in any chat. The first press makes it an ordinary invitation."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chat.actions import Action
from bot.chat.codes import read_code
from bot.chat.context import Context
from bot.chat.options import plain_word
from bot.chat.router import Router
from bot.chat.screen import Article, Keyboard, Refusal, Reply
from bot.friends.commands import delivery, naming, seating, shared_language, signatures
from bot.friends.commands.duels import join_with
from bot.friends.commands.hosts import FrozenHost
from bot.friends.screens import duels as duel_views
from bot.friends.screens import inline as views
from bot.friends.screens.inline import Offer, OfferedDare, OfferedDuel, PlayDare, SharedDare
from bot.i18n import in_every_language
from bot.play.commands import codes, lookup, packing
from bot.play.screens.seated import BoardOptions
from bot.views.actions import (
    AskResign,
    DeclineRematch,
    MakeMove,
    PickGroup,
    Rematch,
    Resign,
    ShowBoard,
    TapCell,
)
from bot.views.games import VIEWS
from bot.views.games.base import Scene
from engine.game import Seat
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.learners import personal_rule, rules_for
from storage import duels, inline_offers, learners, matches, people
from storage.codec import Packed
from storage.database import Transaction
from storage.duels import Invitation
from storage.learners import Owner, StoredLearner
from storage.matches import Kind, Status, StoredMatch

_ON_A_BOARD = (MakeMove, TapCell, PickGroup, ShowBoard, AskResign, Resign, Rematch, DeclineRematch)
router = Router(inline_buttons=[OfferedDuel, OfferedDare, SharedDare, PlayDare, *_ON_A_BOARD])


class DareHost(FrozenHost):
    """The host of a frozen copy, whose board may be an inline message."""

    def language(self, context: Context, tx: Transaction, stored: StoredMatch) -> str | None:
        return shared_language.here(context, tx) if context.request.inline_message else None

    def moved(self, context: Context, tx: Transaction, stored: StoredMatch) -> None:
        if context.request.inline_message:
            shared_language.settle(context, tx)
        super().moved(context, tx, stored)

    def board_options(
        self, context: Context, tx: Transaction, stored: StoredMatch, seat: Seat
    ) -> BoardOptions:
        request = context.request
        dare = duels.load(tx, stored.origin.invitation_id or 0) if request.inline_message else None
        if not (dare and dare.code):
            return super().board_options(context, tx, stored, seat)
        owner, tally = naming.host_of(context, tx, dare.id), duels.tally(tx, dare)
        return views.against_copy(stored, seat, request.sender.name, owner, dare.code, tally)


def _articles(context: Context, tx: Transaction, query: str) -> Iterator[Article]:
    """The sender's invitation with that code, or else duels and dares at the games named."""
    assert context.request.keyboard
    playable = [game for game in GAMES if _fits(game, context.request.keyboard)]
    person_id, name = context.person_id(tx), context.request.sender.name
    own = duels.with_code(tx, code := read_code(query))
    if own and own.person_id == person_id and own.game in GAMES:
        offer = signatures.signed(context, tx, SharedDare, code)
        if offer and own.frozen and own.game in playable:
            yield views.dare(own.game, offer)
        else:
            yield views.by_link(own.game, name, code, own.frozen)
        return

    wanted = plain_word(query)
    named = _named(wanted.replace(duel_views.MACHINE, ""), playable)
    for game in named if duel_views.MACHINE not in wanted else ():
        if offer := signatures.signed(context, tx, OfferedDuel, game):
            yield views.duel(offer)
    learnable = [game for game in named if rules_for(GAMES[game])]
    taught = [game for game in learnable if learners.chosen(tx, person_id, game)]
    # Someone with no machine can still dare friends to beat a new one.
    for game in taught or learnable[:1]:
        if offer := signatures.signed(context, tx, OfferedDare, game):
            yield views.dare(game, offer)


router.articles.append(_articles)


def _fits(name: str, keyboard: Keyboard) -> bool:
    """Whether two can play it on one message that everyone sees, with no picture."""
    game, view = GAMES[name], VIEWS[name]
    if game.hides or not is_head_to_head(game):
        return False
    if not view.pictured:
        return True
    squares = view.squares(Scene(game.start(), Seat.FIRST, ()))
    return 0 < len(squares) < keyboard.buttons and all(
        square.column < keyboard.columns for square in squares
    )


def _named(wanted: str, games: list[str]) -> list[str]:
    """The games whose names begin with what was typed, or come in it. Failing that, all."""

    def is_meant(game: str) -> bool:
        names = map(plain_word, {game, *in_every_language(lambda: VIEWS[game].title).values()})
        return any(each.startswith(wanted) or each in wanted for each in names)

    return list(filter(is_meant, games)) or games


@router.button(OfferedDuel)
async def accept_duel(context: Context, offer: OfferedDuel) -> Reply:
    code = await context.read(lambda tx: _verified_code(context, tx, offer))
    if begun := await context.read(lambda tx: duels.accepted_with(tx, context.person_id(tx), code)):
        return await delivery.board_from(context, begun)
    if offer.account == context.request.sender.account:
        raise Refusal(duel_views.not_yourself())

    def invite(tx: Transaction) -> Invitation:
        if (invitation := _invitation(context, tx, offer, None)) is None:
            raise Refusal(views.taken(_bot_name(context)))
        return invitation

    # Without its code it is seated as in a group, where both share one board.
    shared = replace(await context.write(invite), code=None)
    return Reply(await seating.take_seat(context, shared, is_invited=True))


@router.button(OfferedDare)
async def take_dare(context: Context, offer: OfferedDare) -> Reply:
    def load(tx: Transaction) -> StoredLearner | None:
        _verified_code(context, tx, offer)
        return learners.chosen(tx, _maker_id(context, tx, offer), offer.subject)

    if stored := await context.read(load):
        copy = await packing.packed(context, await packing.unpack(context, stored))
    else:
        copy = lookup.blank_for(GAMES[offer.subject], personal_rule(GAMES[offer.subject]))

    def invite(tx: Transaction) -> str:
        if not ((invitation := _invitation(context, tx, offer, copy)) and invitation.code):
            raise Refusal(views.lapsed(_bot_name(context)))
        return invitation.code

    return await join_with(context, await context.write(invite))


@router.button(SharedDare)
async def take_shared_dare(context: Context, offer: SharedDare) -> Reply:
    def name_owner(tx: Transaction) -> None:
        _verified_code(context, tx, offer)
        if (invitation := duels.with_code(tx, offer.subject)) is None:
            raise Refusal(views.lapsed(_bot_name(context)))
        shared_language.settle(context, tx, signatures.language_of(offer))
        naming.note_host(context, tx, invitation.id, offer.name)

    await context.write(name_owner)
    return await join_with(context, offer.subject)


@router.button(PlayDare)
async def play_dare(context: Context, action: PlayDare) -> Reply:
    def find(tx: Transaction, code: str) -> bool:
        return bool((invitation := duels.with_code(tx, code)) and invitation.frozen)

    await codes.look_up(context, action.invitation_code, find, views.lapsed(_bot_name(context)))
    return await join_with(context, action.invitation_code)


async def _unless_playable(context: Context, action: Action) -> Reply | None:
    """The answer to a press on a board that can't be played. The usual ones suggest commands."""
    if context.resumed or not isinstance(action, _ON_A_BOARD):
        return None

    def load(tx: Transaction) -> StoredMatch:
        if (stored := matches.load(tx, action.match_id)) is None:
            raise Refusal(views.deleted(_bot_name(context)))
        if stored.seat_of(context.person_id(tx)) is None:
            raise Refusal(views.spectator(_bot_name(context), stored.origin.kind == Kind.FROZEN))
        return stored

    stored = await context.read(load)
    if stored.status == Status.OPEN or isinstance(action, Rematch):
        return None
    board = await lookup.own_board(context, stored.id)
    return Reply(await lookup.shown(context, board), notice=views.over())


router.inline_guards.append(_unless_playable)


def _bot_name(context: Context) -> str:
    return context.services.bot_names[context.request.sender.platform]


def _maker_id(context: Context, tx: Transaction, offer: Offer) -> int:
    maker = people.find(tx, context.request.sender.platform, offer.account)
    return maker.id if maker else 0


def _verified_code(context: Context, tx: Transaction, offer: Offer) -> str:
    """The code that it goes by. Raises Refusal if it is forged, or its maker is forgotten."""
    is_playable = context.request.inline_message and (
        offer.subject in GAMES or isinstance(offer, SharedDare)
    )
    if not (is_playable and signatures.is_genuine(context, tx, offer)):
        raise Refusal(views.lapsed(_bot_name(context)))
    return signatures.code_of(context, offer)


def _invitation(
    context: Context, tx: Transaction, offer: Offer, copy: Packed | None
) -> Invitation | None:
    """What the offer has become, which the first press stores. None once that has gone."""
    code, game = _verified_code(context, tx, offer), GAMES[offer.subject]
    language = signatures.language_of(offer)
    shared_language.settle(context, tx, language)
    maker = people.ensure(tx, context.request.sender.platform, offer.account, language)
    seat = VIEWS[game.name].usual_seat.other if copy else Seat.FIRST
    start = game.write_position(game.start())
    new = Invitation(0, maker.id, game.name, start, seat, None, bool(copy), code)
    is_first = inline_offers.use_up(tx, signatures.number_of(context, offer))
    if made := duels.with_code(tx, code) or (copy and duels.same_offer(tx, new, copy)):
        naming.note_host(context, tx, made.id, offer.name)
        return made
    if not is_first:
        return None
    if (invitation_id := duels.create(tx, new)) is None:
        raise Refusal(views.owner_has_too_many())
    if copy:
        learners.create(tx, invitation_id, copy, Owner.INVITATION)
    naming.note_host(context, tx, invitation_id, offer.name)
    return replace(new, id=invitation_id)
