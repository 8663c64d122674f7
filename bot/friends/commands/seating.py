"""Taking an invitation's seats. A duel's one guest fills it, while a table may wait for more."""

from collections.abc import Sequence

from bot.chat.context import Context, Services
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.friends.commands import delivery, naming, shared_language, starting
from bot.friends.screens import duels as duel_views
from bot.friends.screens import seating as views
from bot.friends.screens.seating import ShowTable, StartTable
from bot.views.games import VIEWS
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.match import Match
from storage import duels, owed_messages, people, table_rounds
from storage.database import Transaction
from storage.duels import Invitation
from storage.errors import Conflict
from storage.matches import Kind, Occupant
from storage.owed_messages import OwedMessage, Topic
from storage.table_rounds import Chair, TableRound

router = Router()


def is_table(invitation: Invitation) -> bool:
    return invitation.game in GAMES and not is_head_to_head(GAMES[invitation.game])


def shown(
    context: Context, tx: Transaction, invitation: Invitation, friend: str | None = None
) -> Screen:
    """A waiting table, for the sender or their group. `friend` is whom they have just asked."""
    if not invitation.code:
        seated = duels.seated(tx, invitation)
        names = naming.known(context, tx, seated)
        if host := naming.host_of(context, tx, invitation.id):
            names.setdefault(invitation.person_id, host)
        with shared_language.reading(context, tx):
            return views.in_group(invitation, seated, names, friend)
    return _by_code(context.services, tx, invitation, context.ensure_person(tx).id)


def _by_code(services: Services, tx: Transaction, invitation: Invitation, person_id: int) -> Screen:
    view = views.for_host if person_id == invitation.person_id else views.for_guest
    platform, _ = people.account_of(tx, person_id)
    link = services.start_links.get(platform)
    return view(invitation, duels.seated(tx, invitation), link)


async def take_seat(context: Context, invitation: Invitation, is_invited: bool) -> Screen:
    """The board if that was the last seat, and otherwise the table as it waits."""

    def enter(tx: Transaction) -> tuple[int, list[int]]:
        person_id, seated = context.ensure_person(tx).id, duels.seated(tx, invitation)
        if person_id in seated and not is_table(invitation):
            raise Refusal(duel_views.not_yourself())
        if not is_invited:
            raise Refusal(duel_views.not_invited())
        if person_id in seated:
            raise Refusal(views.already_seated())
        return person_id, seated

    person_id, seated = await context.write(enter)
    if len(seated) + 1 == len(GAMES[invitation.game].seats):
        return await _begin(context, invitation, seated, person_id)

    def sit(tx: Transaction) -> Screen:
        _require_unchanged(tx, invitation, seated)
        tell_seated(tx, invitation, apart_from=person_id)
        duels.add_guest(tx, invitation.id, person_id)
        if not invitation.code:
            naming.note_sender(context, tx)
        return shown(context, tx, invitation)

    return await context.commit(sit, lambda screen: [Reply(screen, in_place=not invitation.code)])


def give_up_seat(context: Context, tx: Transaction, invitation: Invitation) -> Screen:
    person = context.person(tx)
    if not (person and duels.remove_guest(tx, invitation.id, person.id)):
        raise Refusal(views.not_seated())
    tell_seated(tx, invitation, apart_from=person.id)
    return views.seat_given_up() if invitation.code else shown(context, tx, invitation)


@router.button(StartTable)
async def start(context: Context, action: StartTable) -> Reply:
    def load(tx: Transaction) -> tuple[Invitation, list[int]] | None:
        invitation, person = duels.load(tx, action.invitation_id), context.person(tx)
        if not (invitation and is_table(invitation)):
            return None
        if not (person and person.id == invitation.person_id):
            raise Refusal(views.host_starts())
        return invitation, duels.seated(tx, invitation)

    if found := await context.read(load):
        return Reply(await _begin(context, *found), in_place=True)
    return await show(context, ShowTable(action.invitation_id))


@router.button(ShowTable)
async def show(context: Context, action: ShowTable) -> Reply:
    """The table again or, once it is playing, the board."""

    def load(tx: Transaction) -> Screen | None:
        invitation, person = duels.load(tx, action.invitation_id), context.person(tx)
        if not (person and invitation and is_table(invitation)):
            return None
        return shown(context, tx, invitation) if person.id in duels.seated(tx, invitation) else None

    if waiting := await context.read(load):
        return Reply(waiting, in_place=True)
    return await delivery.board_from(context, action.invitation_id)


async def _begin(
    context: Context, invitation: Invitation, seated: Sequence[int], *arriving: int
) -> Screen:
    """The first board. From the host's seat on, people sit as they came, and then bots."""
    game = GAMES[invitation.game]
    bots = [Occupant(player=VIEWS[game.name].usual_player)] * len(game.seats)
    players = [*map(Occupant, (*seated, *arriving)), *bots]
    numbers = [(seat - invitation.seat) % len(game.seats) for seat in game.seats]
    kind, round_ = Kind.REMOTE if invitation.code else Kind.DUEL, None
    if is_table(invitation):
        kind = Kind.REMOTE_TABLE if invitation.code else Kind.TABLE
        round_ = TableRound(invitation.id, 1, context.now, tuple(map(Chair, numbers)))

    def prepare(tx: Transaction) -> None:
        _require_unchanged(tx, invitation, seated)
        naming.seat_host(context, tx, invitation)

    return await starting.begin(
        context,
        invitation.id,
        kind,
        Match.begin(game, game.read_position(invitation.start)),
        tuple(players[number] for number in numbers),
        prepare,
        round_,
    )


def _require_unchanged(tx: Transaction, invitation: Invitation, seated: Sequence[int]) -> None:
    if duels.load(tx, invitation.id) is None or duels.seated(tx, invitation) != seated:
        raise Conflict


def tell_seated(tx: Transaction, invitation: Invitation, apart_from: int) -> None:
    """Tell those who wait by code that the table has changed or gone. A group can see that."""
    for person_id in duels.seated(tx, invitation) if invitation.code else ():
        if person_id != apart_from:
            owed_messages.owe(tx, person_id, Topic.SEATING, invitation.id)


async def owed_table(services: Services, owed: OwedMessage) -> Screen | None:
    def load(tx: Transaction) -> Screen | None:
        if (invitation := duels.load(tx, owed.subject_id)) is None:
            # If it has begun, then its board is the news.
            return None if table_rounds.match_id(tx, owed.subject_id) else views.called_off()
        if owed.person_id not in duels.seated(tx, invitation):
            return None
        return _by_code(services, tx, invitation, owed.person_id)

    return await services.database.read(load)
