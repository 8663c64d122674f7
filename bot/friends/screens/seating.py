"""A table that is waiting for friends to take its seats."""

from collections.abc import Mapping, Sequence

from bot.chat.actions import Action
from bot.chat.screen import Button, Purpose, Screen, Tone
from bot.chat.text import bold, fill, inline, lines, paragraphs, quoted
from bot.friends.screens.duels import share, withdraw
from bot.friends.screens.offers import over, to_pass_on, way_in
from bot.friends.screens.tables import NICKNAMES, leave_label, named
from bot.i18n import _
from bot.views.actions import AcceptDuel, DeclineDuel
from bot.views.games import VIEWS
from bot.views.voice import say
from engine.games import GAMES
from storage.duels import Invitation


class StartTable(Action, code="sit"):
    """A start with bots in the empty seats."""

    invitation_id: int


class ShowTable(Action, code="table"):
    invitation_id: int


def in_group(
    offer: Invitation, seated: Sequence[int], names: Mapping[int, str], friend: str | None
) -> Screen:
    """The group's invitation. `seated` has ids, the host's first, and `friend` is their guest."""
    view = VIEWS[offer.game]
    players = [named(NICKNAMES[at], names.get(each)) for at, each in enumerate(seated)]
    text = paragraphs(
        lines(bold(_("Who will play {game}?", game=view.title)), view.rules),
        lines(*(inline("🪑 ", each) for each in players), _free(offer, seated)),
        fill("{friend}, you are invited.", friend=quoted(friend)) if friend else None,
        fill("It starts when the table is full, or when {host} starts with bots.", host=players[0]),
    )
    take = Button(_("Take a seat"), AcceptDuel(offer.id), Tone.PRIMARY)
    return Screen(
        text,
        [[take], [_start(offer), Button(leave_label(), DeclineDuel(offer.id))]],
        shares=share(offer.game),
    )


def for_host(offer: Invitation, seated: Sequence[int], link: str | None) -> Screen:
    """The host's invitation, written to the friends, since it is forwarded whole."""
    view = VIEWS[offer.game]
    text = paragraphs(
        bold(_("A friend has taken a seat.")) if seated[1:] else None,
        lines(bold(_("Will you play {game} with me?", game=view.title)), view.rules),
        way_in(offer.code or "", link),
        lines(
            _free(offer, seated),
            _(
                "Pass this on. The game starts when the table is full, and you each get your own "
                "board."
            ),
        ),
    )
    below = [Button(_("Refresh"), ShowTable(offer.id)), withdraw(offer.id)]
    rows, copies = [[_start(offer)], below], to_pass_on(offer.code or "", link)
    return Screen(
        text,
        rows,
        secret=True,
        purpose=Purpose.WAITING,
        copies=copies,
        shares=share(offer.game, offer.code),
    )


def for_guest(offer: Invitation, seated: Sequence[int], link: str | None) -> Screen:
    view = VIEWS[offer.game]
    text = paragraphs(
        lines(bold(_("You have a seat at {game}.", game=view.title)), view.rules),
        lines(
            _free(offer, seated),
            _("I'll send your board when the table is full, or when your friend starts with bots."),
        ),
        lines(_("You can pass the code on too."), way_in(offer.code or "", link)),
    )
    buttons = [
        Button(_("Refresh"), ShowTable(offer.id)),
        Button(leave_label(), DeclineDuel(offer.id)),
    ]
    return Screen(
        text,
        [buttons],
        secret=True,
        purpose=Purpose.WAITING,
        copies=to_pass_on(offer.code or "", link),
        shares=share(offer.game, offer.code),
    )


def _free(offer: Invitation, seated: Sequence[int]) -> str:
    is_last = len(GAMES[offer.game].seats) - len(seated) == 1
    return _("One seat is free.") if is_last else _("Two seats are free.")


def _start(offer: Invitation) -> Button:
    # Translators: Start the game now, with bots in the empty seats.
    return Button(_("Start with bots"), StartTable(offer.id))


def seat_given_up() -> Screen:
    return over(_("You have given up your seat."))


def called_off() -> Screen:
    return over(_("The table that you were waiting at has been called off."))


def already_seated() -> Screen:
    return say(_("You have a seat at this table already."))


def not_seated() -> Screen:
    return say(_("You have no seat at this table."))


def host_starts() -> Screen:
    return say(_("Only whoever opened the table can start it early."))
