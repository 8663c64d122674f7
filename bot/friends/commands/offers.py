"""Making and showing an invitation, which has buttons in a group, and a code in private."""

from dataclasses import replace

from bot.chat import browsers
from bot.chat.codes import DUEL_CODE_LENGTH, new_code
from bot.chat.context import Context
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.friends.commands import delivery, naming, seating, shared_language, tallies
from bot.friends.screens import duels as duel_views
from bot.friends.screens import offers as views
from bot.friends.screens.offers import ShowOffer
from bot.play.commands import lookup, packing
from engine.games import GAMES
from engine.learner import Learner
from storage import duels, learners, owed_messages
from storage.database import Transaction
from storage.duels import Invitation
from storage.learners import Owner, StoredLearner
from storage.owed_messages import Topic

router = Router()


async def make(
    context: Context, wanted: Invitation, learner: Learner | None, friend: str | None
) -> Screen:
    """The sender's new invitation. With a `learner`, it is to play a frozen copy of that."""
    copy = learner and await packing.packed(context, learner)

    def invite(tx: Transaction) -> Screen:
        code = None if context.request.in_group else new_code(DUEL_CODE_LENGTH)
        new = replace(wanted, person_id=context.ensure_person(tx).id, code=code)
        if copy and code and (same := duels.same_offer(tx, new, copy)):
            return _shown(context, tx, same, learner)
        if (invitation_id := duels.create(tx, new)) is None:
            return _too_many(context, tx, new)
        if copy:
            learners.create(tx, invitation_id, copy, Owner.INVITATION)
        shared_language.settle(context, tx)
        naming.note_host(context, tx, invitation_id, context.request.sender.name)
        return _shown(context, tx, replace(new, id=invitation_id), learner, friend)

    return await context.commit(invite, lambda screen: [Reply(screen)])


def _too_many(context: Context, tx: Transaction, wanted: Invitation) -> Screen:
    if wanted.code:
        return views.too_many(listing(context, tx), duels.MOST_EACH)
    held = [(each, duels.tally(tx, each)) for each in duels.of_same_sort(tx, wanted)]
    return views.too_many(views.copies_in_groups(held), duels.MOST_EACH)


def listing(context: Context, tx: Transaction) -> Screen:
    """The sender's codes, each machine's tally, and their unfinished duels by code."""
    person_id = context.person_id(tx)
    return views.listing(
        [(each, duels.tally(tx, each)) for each in duels.by_code_of(tx, person_id)],
        duels.open_by_code(tx, person_id),
        lookup.current_game(context, tx),
    )


@router.button(ShowOffer)
async def show_offer(context: Context, action: ShowOffer) -> Reply:
    """The invitation again or, once it has been accepted, the board."""

    def load(tx: Transaction) -> tuple[Invitation, StoredLearner | None] | None:
        person, mine = context.person(tx), duels.load(tx, action.invitation_id)
        if not (person and mine and mine.code and mine.person_id == person.id):
            return None
        copy = learners.owned_by(tx, Owner.INVITATION, mine.id) if mine.game in GAMES else None
        return mine, copy

    if (found := await context.read(load)) is None:
        return await delivery.board_from(context, action.invitation_id)
    if action.waiting:
        return Reply(notice=views.not_accepted_yet())
    invitation, copy = found
    if invitation.game not in GAMES:
        return Reply(views.unplayable(invitation))
    learner = await packing.unpack(context, copy) if copy else None
    return Reply(await context.read(lambda tx: _shown(context, tx, invitation, learner)))


def tell_opponents(tx: Transaction, leaver_id: int) -> None:
    """Tell everyone who waits for a person that is being forgotten, and whose duels will go."""
    for duel in duels.open_by_code(tx, leaver_id):
        if duel.friend_id:
            owed_messages.owe(tx, duel.friend_id, Topic.DUEL, duel.match_id)
    for invitation in duels.waited_at_by(tx, leaver_id):
        seating.tell_seated(tx, invitation, apart_from=leaver_id)
    for invitation_id in duels.copies_played_by(tx, leaver_id):
        tallies.outdate(tx, invitation_id)


def _shown(
    context: Context,
    tx: Transaction,
    invitation: Invitation,
    learner: Learner | None,
    friend: str | None = None,
) -> Screen:
    """The invitation as its maker is sent it. `friend` is whom they have just asked."""
    if seating.is_table(invitation):
        return seating.shown(context, tx, invitation, friend)
    if not invitation.code:
        name = context.request.sender.name
        with shared_language.reading(context, tx):
            if learner:
                return duel_views.offer(invitation.id, learner, name, duels.tally(tx, invitation))
            return duel_views.invitation(invitation.id, invitation.game, name, friend)
    link = context.services.start_links.get(context.request.sender.platform)
    if learner:
        in_browser = context.request.sender.platform == browsers.PLATFORM
        return views.machine(invitation, learner, duels.tally(tx, invitation), link, in_browser)
    return views.invitation(invitation, link)
