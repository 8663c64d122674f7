"""What someone can post in any chat by typing the bot's name, and the board of a dare there."""

from bot.chat.actions import Action, Run
from bot.chat.screen import Article, Button, Screen, Tone
from bot.chat.text import Text, bold, fill, lines, quoted
from bot.friends.screens.duels import can_you_beat, told
from bot.i18n import _, lazy
from bot.play.screens.personal import seated
from bot.play.screens.seated import BoardOptions
from bot.views.games import VIEWS
from bot.views.links import JOIN_LINK
from bot.views.participants import THE_MACHINE, Participant
from bot.views.voice import say
from engine.game import Seat
from storage.duels import Tally
from storage.matches import StoredMatch


class Offer(Action):
    """A button that holds its whole offer, since nothing is stored until it is pressed."""

    # A game's name, or the code of the sender's invitation.
    subject: str
    # The account and name of whoever posted it, which `signature` vouches for.
    account: str
    signature: str
    name: str


class OfferedDuel(Offer, code="id"):
    """Accept a duel."""


class OfferedDare(Offer, code="im"):
    """Freeze a copy of the sender's machine, and play it."""


class SharedDare(Offer, code="is"):
    """Play a copy that the sender has on offer already."""


class PlayDare(Action, code="ip"):
    """Play a copy that is already frozen, or go back to one's game against it."""

    invitation_code: str


def duel(offer: Offer) -> Article:
    game = VIEWS[offer.subject].title
    text = _challenge(offer.name, game)
    return Article(
        _("Play {game} with a friend", game=game),
        _("The first to accept plays you, right here in the chat."),
        Screen(text, [[Button(_("Accept"), offer, Tone.PRIMARY)]]),
    )


def dare(game: str, offer: Offer) -> Article:
    title, name = VIEWS[game].title, offer.name
    text = lines(
        can_you_beat(name, bold(title)),
        _("You play a frozen copy, which learns nothing."),
    )
    return Article(
        _("Beat my machine at {game}", game=title),
        _("Anyone in the chat can play a frozen copy of it."),
        Screen(text, [[Button(_("Play it"), offer, Tone.PRIMARY)]]),
    )


def by_link(game: str, name: str, code: str, is_dare: bool) -> Article:
    """An invitation that is played in the private chat, to which its button leads."""
    title = VIEWS[game].title
    if is_dare:
        heading, text = _("Beat my machine at {game}", game=title), can_you_beat(name, bold(title))
    else:
        heading, text = _("Invite a friend to {game}", game=title), _challenge(name, title)
    play = Button(_("Play"), Run(f"/join {code}"), Tone.PRIMARY, link=f"{JOIN_LINK}-{code}")
    return Article(heading, _("They play in their own chat with me."), Screen(text, [[play]]))


def _challenge(name: str, title: str) -> Text:
    return fill("{name} challenges you to {game}.", name=quoted(name), game=bold(title))


def against_copy(
    stored: StoredMatch, seat: Seat, player: str, owner: str | None, code: str, tally: Tally
) -> BoardOptions:
    """One message serves everyone who takes the dare, so each of its boards lets the next in."""
    # A copy keeps its owner's name only for the message on which it was last posted.
    if owner:
        heading = fill("{name} v {owner}'s machine", name=quoted(player), owner=quoted(owner))
    else:
        # Translators: The sender is whoever posted this message.
        heading = fill("{name} v the sender's machine", name=quoted(player))
    person = Participant(lazy("the player"), own_name=str(quoted(player, 30)))
    own = Button(_("Teach my own machine"), Run("/start"), link="home")
    return BoardOptions(
        heading,
        seated(seat, person, THE_MACHINE.words),
        footer=told(tally) if tally.people else None,
        again=Button(_("Play again"), PlayDare(code), Tone.PRIMARY),
        offers=[[own]],
        shared=True,
        tools=[] if stored.match.outcome else [Button(_("Play it myself"), PlayDare(code))],
    )


def lapsed(bot: str) -> Screen:
    return say(_("That offer is no longer open."), " ", _how_to_start(bot))


def taken(bot: str) -> Screen:
    return say(_("Someone else accepted first."), " ", _how_to_start(bot))


def _how_to_start(bot: str) -> str:
    # Translators: {bot} is the bot's @username.
    return _("For a game of your own, type {bot} in any chat.", bot=bot)


def deleted(bot: str) -> Screen:
    return say(
        _(
            "This game has been deleted, since its machine was withdrawn or a player has left. "
            "For a new one, type {bot} in any chat.",
            bot=bot,
        )
    )


def spectator(bot: str, is_dare: bool) -> Screen:
    if is_dare:
        return say(_("This is someone else's game. For your own, tap the button under the moves."))
    return say(
        _(
            "This is someone else's game, and you're welcome to watch. "
            "For your own, type {bot} in any chat.",
            bot=bot,
        )
    )


def over() -> Screen:
    return say(_("That game is over, so nothing changed."))


def owner_has_too_many() -> Screen:
    return say(
        _(
            "Its owner has too many machines on offer. They can withdraw one by sending me "
            "[/duel offers] in private."
        )
    )
