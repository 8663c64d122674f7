"""Inviting friends to a duel or a table, or to play a frozen copy of one's learner."""

from dataclasses import replace
from hashlib import blake2b

from bot.chat.codes import read_code
from bot.chat.context import Context
from bot.chat.options import Arguments, Flag, Mention
from bot.chat.request import Pressed, Sender
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.friends.commands import offers, seating, shared_language, tallies
from bot.friends.screens import duels as views
from bot.friends.screens import offers as offer_views
from bot.friends.screens.duels import PlayOffer
from bot.friends.screens.offers import KeepOffer, ShowOffer
from bot.friends.screens.seating import ShowTable
from bot.play.commands import codes, flow, lookup, packing
from bot.play.commands.options import GAME, PILE, SEAT, seat_in, start_of
from bot.views.actions import AcceptDuel, DeclineDuel
from bot.views.games import VIEWS
from bot.views.machine_actions import ShareMachine
from bot.views.summaries import OPTION_HELP
from engine.game import SEATS, Seat
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.match import Match
from storage import duels, learners, matches
from storage.database import Transaction
from storage.duels import Invitation
from storage.learners import Owner, StoredLearner
from storage.matches import Kind, Occupant, Origin

router = Router()
FRIEND = Mention("friend", OPTION_HELP["duel friend"])
MACHINE = Flag("machine", OPTION_HELP["duel machine"])
OFFERS = Flag("offers", OPTION_HELP["duel offers"])


@router.handles("duel", GAME, FRIEND, MACHINE, PILE, SEAT, OFFERS)
async def duel(context: Context, arguments: Arguments) -> Reply:
    if arguments.get(OFFERS):
        return Reply(await context.read(lambda tx: offers.listing(context, tx)))
    in_group = context.request.in_group
    if isinstance(context.request.input, Pressed) and not arguments.values:
        return Reply(views.games(in_group))
    if in_group and arguments.get(MACHINE) and arguments.get(FRIEND):
        raise Refusal(views.copy_is_for_everyone())
    game = GAMES[
        arguments.get(GAME) or await context.read(lambda tx: lookup.current_game(context, tx))
    ]
    if arguments.get(MACHINE) and not is_head_to_head(game):
        raise Refusal(views.no_copy_at_a_table(game.name))
    start = game.write_position(start_of(game, arguments))
    learner = None
    if arguments.get(MACHINE):
        learner = (await lookup.personal_learner(context, game.name)).learner
    if in_group and game.hides and not (learner or VIEWS[game.name].is_one_choice):
        raise Refusal(views.nothing_to_hide_behind())
    seat = seat_in(arguments)
    if seat is None:
        seat = VIEWS[game.name].usual_seat.other if learner else Seat.FIRST
    friend = friend_name = arguments.get(FRIEND)
    if not friend and (mentioned := context.request.mentioned):
        friend, friend_name = mentioned.account, mentioned.name
    invited = _digest(friend) if friend and in_group and not learner else None
    if invited and invited in digests_of(context.request.sender):
        raise Refusal(views.not_yourself())
    if len(game.seats) > len(SEATS):
        invited = None  # one friend can't fill it, so it is open to all
    wanted = Invitation(0, 0, game.name, start, seat, invited, frozen=bool(learner))
    made = await offers.make(context, wanted, learner, friend_name)
    return Reply(made, notice=views.needs_a_group() if friend and not in_group else None)


@router.button(ShareMachine)
async def share(context: Context, action: ShareMachine) -> Reply:
    """An offer of a frozen copy of that machine, from its game's usual start and seat."""
    stored = await context.read(lambda tx: lookup.own_learner(context, tx, action.learner_id))
    learner = await packing.unpack(context, stored)
    game = learner.game
    if not is_head_to_head(game):
        raise Refusal(views.no_copy_at_a_table(game.name))
    start, seat = game.write_position(game.start()), VIEWS[game.name].usual_seat.other
    wanted = Invitation(0, 0, game.name, start, seat, None, frozen=True)
    return Reply(await offers.make(context, wanted, learner, None))


@router.button(AcceptDuel)
async def accept(context: Context, action: AcceptDuel) -> Reply:
    def load(tx: Transaction) -> Invitation:
        invitation = _invitation(tx, action.invitation_id)
        # Ids are easy to guess, so a button is no way in for someone who never had the code.
        if invitation.code:
            person, copy_id = context.person(tx), duels.copy_id(tx, invitation.id)
            if not (person and copy_id and matches.has_played(tx, person.id, copy_id)):
                raise Refusal(views.lapsed())
        return invitation

    invitation = await context.read(load)
    return Reply(await _take_up(context, invitation), in_place=not invitation.frozen)


@router.button(PlayOffer)
async def play_offer(context: Context, action: PlayOffer) -> Reply:
    await context.write(lambda tx: tallies.note_message(context, tx, action.invitation_id))
    return await accept(context, AcceptDuel(action.invitation_id))


async def join_with(context: Context, code: str) -> Reply:
    """The board, or the seat, that a friend's code stands for."""
    if back := await _way_back(context, code):
        return back
    invitation = await codes.look_up(context, code, duels.with_code, offer_views.wrong_code())
    return Reply(await _take_up(context, invitation))


async def open_link(context: Context, code: str) -> Reply:
    """What a friend's link shows in a browser. Only a tap takes a seat."""
    if back := await _way_back(context, code):
        return back
    invitation = await codes.look_up(context, code, duels.with_code, offer_views.wrong_code())
    if invitation.frozen:
        return Reply(await _take_up(context, invitation))
    return Reply(offer_views.invited(invitation))


async def _way_back(context: Context, typed: str) -> Reply | None:
    """The table or the board at which the sender has a seat by this code already, if any."""

    def find(tx: Transaction) -> int | None:
        person_id, code = context.person_id(tx), read_code(typed)
        if (waiting := duels.with_code(tx, code)) is None:
            return duels.accepted_with(tx, person_id, code)
        is_seated = seating.is_table(waiting) and person_id in duels.seated(tx, waiting)
        return waiting.id if is_seated else None

    if (invitation_id := await context.read(find)) is None:
        return None
    return replace(await seating.show(context, ShowTable(invitation_id)), in_place=False)


async def _take_up(context: Context, invitation: Invitation) -> Screen:
    if not invitation.frozen:
        is_invited = invitation.friend in (None, *digests_of(context.request.sender))
        return await seating.take_seat(context, invitation, is_invited)
    if (copy_id := await context.read(lambda tx: duels.copy_id(tx, invitation.id))) is None:
        raise Refusal(views.lapsed())
    game, origin = GAMES[invitation.game], Origin(Kind.FROZEN, invitation_id=invitation.id)
    match = Match.begin(game, game.read_position(invitation.start))
    opening = flow.Opening(match, invitation.seat.other, (Occupant(learner_id=copy_id),), origin)
    return await flow.open_match(context, opening)


@router.button(DeclineDuel)
async def decline(context: Context, action: DeclineDuel) -> Reply:
    sender = context.request.sender

    def close(tx: Transaction) -> Screen:
        invitation, person = _invitation(tx, action.invitation_id), context.person(tx)
        own = person is not None and person.id == invitation.person_id
        if not (own or invitation.friend or invitation.frozen):
            if seating.is_table(invitation):
                return seating.give_up_seat(context, tx, invitation)
            raise Refusal(views.still_open())
        if not (own or invitation.friend in digests_of(sender)):
            raise Refusal(views.not_invited())
        if invitation.frozen and not action.sure:
            with shared_language.reading(context, tx):
                return offer_views.ask_withdraw(invitation, duels.tally(tx, invitation))
        seating.tell_seated(tx, invitation, apart_from=invitation.person_id)
        duels.delete(tx, invitation.id)
        if invitation.code:
            return offer_views.withdrawn(invitation)
        with shared_language.reading(context, tx):
            return views.declined(sender.name, own)

    return await context.tell(close, in_place=True)


@router.button(KeepOffer)
async def keep_offer(context: Context, action: KeepOffer) -> Reply:
    def load(tx: Transaction) -> StoredLearner | None:
        lookup.require_sender(context, tx, _invitation(tx, action.invitation_id).person_id)
        return learners.owned_by(tx, Owner.INVITATION, action.invitation_id)

    if not context.request.in_group or (copy := await context.read(load)) is None:
        return await offers.show_offer(context, ShowOffer(action.invitation_id))
    learner, name = await packing.unpack(context, copy), context.request.sender.name

    def show(tx: Transaction) -> Screen:
        tally = duels.tally(tx, _invitation(tx, action.invitation_id))
        with shared_language.reading(context, tx):
            return views.offer(action.invitation_id, learner, name, tally)

    return Reply(await context.read(show), in_place=True)


def _invitation(tx: Transaction, invitation_id: int) -> Invitation:
    if (invitation := duels.load(tx, invitation_id)) is None:
        raise Refusal(views.lapsed())
    return invitation


def _digest(account_or_handle: str) -> bytes:
    """A friend's hash. They may never have used the bot, so nothing readable is stored."""
    return blake2b(account_or_handle.casefold().encode(), digest_size=16).digest()


def digests_of(sender: Sender) -> list[bytes]:
    """Each way that an invitation may name them."""
    return [_digest(sender.account), *([_digest(f"@{sender.handle}")] if sender.handle else [])]
