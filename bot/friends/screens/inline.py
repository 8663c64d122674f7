"""What someone can post in any chat by typing the bot's name, and the board of a dare there."""

from bot.chat.actions import Action, Run
from bot.chat.screen import Article, Button, Screen, Tone
from bot.chat.text import bold, fill, lines, quoted
from bot.friends.screens.duels import told
from bot.play.screens.board import BoardOptions
from bot.play.screens.personal import seated
from bot.views.games import VIEWS
from bot.views.links import JOIN_LINK
from bot.views.participants import Participant
from bot.views.voice import say
from engine.game import Seat
from storage.duels import Tally
from storage.matches import StoredMatch

# Typed after the bot's name, it asks for dares alone.
MACHINE = "machine"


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
    text = fill("{name} challenges you to {game}.", name=quoted(offer.name), game=bold(game))
    return Article(
        f"Play {game} with a friend",
        "The first to accept plays you, right here in the chat.",
        Screen(text, [[Button("Accept", offer, Tone.PRIMARY)]]),
    )


def dare(game: str, offer: Offer) -> Article:
    title, name = VIEWS[game].title, offer.name
    text = lines(
        fill("Can you beat {name}'s {game} machine?", name=quoted(name), game=bold(title)),
        "You play a frozen copy, which learns nothing.",
    )
    return Article(
        f"Beat my machine at {title}",
        "Anyone in the chat can play a frozen copy of it.",
        Screen(text, [[Button("Play it", offer, Tone.PRIMARY)]]),
    )


def by_link(game: str, name: str, code: str, is_dare: bool) -> Article:
    """An invitation that is played in the private chat, to which its button leads."""
    title = VIEWS[game].title
    template = (
        "Can you beat {name}'s {game} machine?" if is_dare else "{name} challenges you to {game}."
    )
    play = Button("Play", Run(f"/join {code}"), Tone.PRIMARY, link=f"{JOIN_LINK}-{code}")
    return Article(
        f"Beat my machine at {title}" if is_dare else f"Invite a friend to {title}",
        "They play in their own chat with me.",
        Screen(fill(template, name=quoted(name), game=bold(title)), [[play]]),
    )


def against_copy(
    stored: StoredMatch, seat: Seat, player: str, owner: str | None, code: str, tally: Tally
) -> BoardOptions:
    """One message serves everyone who takes the dare, so each of its boards lets the next in."""
    # A copy keeps its owner's name only for the message on which it was last posted.
    template = "{player} v {owner}'s machine" if owner else "{player} v the sender's machine"
    person = Participant("the player", own_name=str(quoted(player, 30)))
    own = Button("Teach my own machine", Run("/start"), link="home")
    return BoardOptions(
        fill(template, player=quoted(player), owner=quoted(owner or "")),
        seated(seat, person, "the machine"),
        footer=told(tally) if tally.people else None,
        again=Button("Play again", PlayDare(code), Tone.PRIMARY),
        offers=[[own]],
        shared=True,
        tools=[] if stored.match.outcome else [Button("Play it myself", PlayDare(code))],
    )


def lapsed(bot: str) -> Screen:
    return say(f"That offer is no longer open. For a game of your own, type {bot} in any chat.")


def taken(bot: str) -> Screen:
    return say(f"Someone else accepted first. For a game of your own, type {bot} in any chat.")


def deleted(bot: str) -> Screen:
    return say(
        "This game has been deleted, since its machine was withdrawn or a player has left. "
        f"For a new one, type {bot} in any chat."
    )


def spectator(bot: str, is_dare: bool) -> Screen:
    if is_dare:
        return say("This is someone else's game. For your own, tap the button under the moves.")
    return say(
        f"This is someone else's game, and you're welcome to watch. "
        f"For your own, type {bot} in any chat."
    )


def over() -> Screen:
    return say("That game is over, so nothing changed.")


def owner_has_too_many() -> Screen:
    return say(
        "Its owner has too many machines on offer. They can withdraw one by sending me "
        "[/duel offers] in private."
    )
