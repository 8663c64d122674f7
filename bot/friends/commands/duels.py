"""Inviting friends to a duel or a table, or to play a frozen copy of one's learner."""

from dataclasses import replace
from hashlib import blake2b

from bot.chat.context import Context
from bot.chat.options import Arguments, Flag, Mention
from bot.chat.request import Sender
from bot.chat.screen import Refusal, Reply, Screen
from bot.chat.table import Table
from bot.commands import codes, flow, lookup, offers, owing, packing, seating
from bot.commands.hosts import HOSTS
from bot.commands.options import GAME, PILE, SEAT, seat_in, start_of
from bot.views import duels as views
from bot.views import offers as offer_views
from bot.views.actions import AcceptDuel, DeclineDuel
from bot.views.board import Board
from bot.views.games import VIEWS
from bot.views.summaries import OPTION_HELP, SUMMARIES
from engine.game import SEATS, Seat
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.match import Match
from storage import duels, learners, matches, people
from storage.database import Transaction
from storage.duels import Invitation
from storage.learners import Owner
from storage.matches import Kind, Occupant, Origin

table = Table(summaries=SUMMARIES)
FRIEND = Mention("friend", OPTION_HELP["duel friend"])
MACHINE = Flag("machine", OPTION_HELP["duel machine"])
OFFERS = Flag("offers", OPTION_HELP["duel offers"])


@table.handles("duel", GAME, FRIEND, MACHINE, PILE, SEAT, OFFERS)
async def duel(context: Context, arguments: Arguments) -> Reply:
    if arguments.get(OFFERS):
        return Reply(await context.read(lambda tx: offers.listing(context, tx)))
    in_group = context.request.in_group
    if in_group and arguments.get(MACHINE) and arguments.get(FRIEND):
        raise Refusal(views.copy_is_for_everyone())
    game = GAMES[
        arguments.get(GAME) or await context.read(lambda tx: lookup.current_game(context, tx))
    ]
    if arguments.get(MACHINE) and not is_head_to_head(game):
        raise Refusal(views.no_copy_at_a_table(game.name))
    start, name = game.write_position(start_of(game, arguments)), context.request.sender.name
    learner = (
        (await lookup.personal_learner(context, game.name)).learner
        if arguments.get(MACHINE)
        else None
    )
    if in_group and game.hides and not (learner or VIEWS[game.name].is_one_choice):
        raise Refusal(views.nothing_to_hide_behind())
    seat = seat_in(arguments)
    if seat is None:
        seat = VIEWS[game.name].usual_seat.other if learner else Seat.FIRST
    if not in_group:
        named = arguments.get(FRIEND) or context.request.mentioned
        made = await offers.make(context, game.name, start, seat, learner)
        return Reply(made, notice=views.needs_a_group() if named else None)
    friend = friend_name = arguments.get(FRIEND)
    if not friend and (mentioned := context.request.mentioned):
        friend, friend_name = mentioned.account, mentioned.name
    invited = _digest(friend) if friend and not learner else None
    if invited and invited in digests_of(context.request.sender):
        raise Refusal(views.not_yourself())
    if len(game.seats) > len(SEATS):
        invited = None  # one friend can't fill it, so it is open to all
    copy = learner and await packing.packed(context, learner)

    def invite(tx: Transaction) -> Screen:
        person = context.ensure_person(tx)
        new = Invitation(0, person.id, game.name, start, seat, invited, frozen=bool(learner))
        invitation_id = duels.create(tx, new)
        if copy:
            learners.create(tx, invitation_id, copy, Owner.INVITATION)
        context.services.duellists.note(person.id, name)
        if learner:
            return views.offer(invitation_id, learner, name)
        if seating.is_table(new):
            return seating.shown(context, tx, replace(new, id=invitation_id), friend_name)
        return views.invitation(invitation_id, game.name, name, friend_name)

    return await context.tell(invite)


@table.button(AcceptDuel)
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


async def join_with(context: Context, code: str) -> Reply:
    """Opens the board that a friend's code stands for."""
    invitation = await codes.look_up(context, code, duels.with_code, offer_views.wrong_code())
    return Reply(await _take_up(context, invitation))


async def _take_up(context: Context, invitation: Invitation) -> Screen:
    game = GAMES[invitation.game]
    match, seat = Match.begin(game, game.read_position(invitation.start)), invitation.seat.other
    if copy_id := await context.read(lambda tx: duels.copy_id(tx, invitation.id)):
        origin = Origin(Kind.FROZEN, invitation_id=invitation.id)
        opening = flow.Opening(match, seat, Occupant(learner_id=copy_id), origin)
        return await flow.open_match(context, opening)

    if seating.is_table(invitation):
        _require_invited(context, invitation)
        return await seating.take_seat(context, invitation)

    # Chance may have the first move.
    rolled = match.played_on({}, context.services.rng)

    def begin(tx: Transaction) -> Board:
        _invitation(tx, invitation.id)
        if (person := context.ensure_person(tx)).id == invitation.person_id:
            raise Refusal(views.not_yourself())
        _require_invited(context, invitation)
        seats = flow.Opening(match, seat, Occupant(invitation.person_id)).seats(person.id)
        kind = Kind.REMOTE if invitation.code else Kind.DUEL
        stored = matches.create(tx, match, seats, f"duel {invitation.id}", Origin(kind))
        stored = matches.extend(tx, stored, rolled)
        duels.accepted(tx, invitation.id, stored.id)
        HOSTS[kind].moved(context, tx, stored)
        for player in (person.id, invitation.person_id):
            people.touch(tx, player, stored.id)
        return lookup.board_of(context, tx, stored)

    board = await context.commit(begin, lambda new: owing.board(context, new.stored.id))
    return await lookup.shown(context, board)


@table.button(DeclineDuel)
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
        seating.tell_seated(tx, invitation, apart_from=invitation.person_id)
        duels.delete(tx, invitation.id)
        if invitation.code:
            return offer_views.withdrawn(invitation)
        return views.declined(sender.name, own)

    return await context.tell(close, in_place=True)


def _invitation(tx: Transaction, invitation_id: int) -> Invitation:
    if (invitation := duels.load(tx, invitation_id)) is None:
        raise Refusal(views.lapsed())
    return invitation


def _require_invited(context: Context, invitation: Invitation) -> None:
    if invitation.friend and invitation.friend not in digests_of(context.request.sender):
        raise Refusal(views.not_invited())


def _digest(account_or_handle: str) -> bytes:
    """The friend may never have used the bot, so nothing readable about them is stored."""
    return blake2b(account_or_handle.casefold().encode(), digest_size=16).digest()


def digests_of(sender: Sender) -> list[bytes]:
    """Each way that an invitation may name them."""
    return [_digest(sender.account), *([_digest(f"@{sender.handle}")] if sender.handle else [])]
