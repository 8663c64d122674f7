"""A bot with its name, and what players are called in ratings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from bot.bots.screens.actions import BotMenu
from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, inline, quoted
from bot.i18n import Noun, Words, _, lazy
from bot.views.games import VIEWS
from engine.learners.named import NamedBot
from engine.learners.teachable.bot import TeachableBot
from storage.bots import Listing
from storage.lazy import Lazy
from storage.learners import StoredLearner

YOU = "you"
_PLAYERS = {
    # Translators: These name players alone, with no article: in ratings, in charts and on buttons.
    YOU: lazy("you", context="player"),
    "friend": lazy("friend", context="player"),
    # Translators: A built-in player that teaches the bot, and not a person.
    "teacher": lazy("teacher", context="player"),
    # Translators: The built-in player that moves at random. Other messages call it Random.
    "random": lazy("random", context="player"),
    # Translators: The con artist, a built-in player that loses on purpose as bait.
    "con": lazy("con", context="player"),
    "perfect": lazy("perfect", context="player"),
}
Kind_co = TypeVar("Kind_co", bound=NamedBot, covariant=True)


@dataclass(frozen=True)
class Owned(Generic[Kind_co]):
    listing: Listing
    stored: StoredLearner
    learner: Lazy[Kind_co] = Lazy()

    @property
    def id(self) -> int:
        return self.listing.id

    @property
    def name(self) -> Text:
        return quoted(self.listing.name)

    @property
    def heading(self) -> Text:
        return inline(self.name, f" · {VIEWS[self.listing.game].title}")

    def menu(self, label: Words, line: str, tone: Tone = Tone.NORMAL) -> Button:
        """A button that runs a subcommand in the place of the pressed message."""
        return Button(str(label), BotMenu(self.id, line), tone)

    def back(self, line: str) -> Button:
        return self.menu(_("Back"), line)

    def run(self, label: Words, line: str, tone: Tone = Tone.NORMAL) -> Button:
        """A button that runs a subcommand as if it were typed."""
        return Button(str(label), RunFor(self.listing.person_id, f"/bot {line} id:{self.id}"), tone)


AnyBot: TypeAlias = Owned[NamedBot]


class Bot(Owned[TeachableBot]):
    """A bot for a line game, which can also be coached, tuned and entered in contests."""


def key_of(learner_id: int | str) -> str:
    """What stands for a bot in stored games. It holds no name, so it survives a renaming."""
    return f"#{learner_id}"


def id_of(key: str) -> int | None:
    """The id of the bot with that key, or None if the key is not a bot's."""
    return int(key[1:]) if key.startswith(key_of("")) else None


def grid(buttons: Sequence[Button]) -> Rows:
    """Buttons that hold names: two across, or as many more as it takes to fit in four rows."""
    return rows_of(buttons, max(-(-len(buttons) // 4), 2))


def explained(choices: Iterable[tuple[Words, Words]]) -> Text:
    """What each of a menu's buttons does, by its label, for the menu's Details."""
    rows = (fill("{label}: {what}.", label=bold(label), what=what) for label, what in choices)
    return details(*rows)


def player_label(player: str) -> str:
    """A built-in player on a button."""
    return Noun(_PLAYERS.get(player, player)).capitalised


def bot_label(name: str) -> str:
    """A bot on a button, where built-in players are offered too."""
    return _("Bot {name}", name=name)


def names_of(listings: Sequence[Listing]) -> Callable[[str], str]:
    """A function from a player's key to their name. A name already taken gets the bot's id."""
    names = {key: str(name) for key, name in _PLAYERS.items()}
    for each in sorted(listings, key=lambda each: each.id):
        is_taken = each.name in names.values()
        names[key_of(each.id)] = f"{each.name} #{each.id}" if is_taken else each.name

    def name(key: str) -> str:
        # Translators: A bot that has been deleted. {number} is such as "#12".
        return names.get(key) or (_("bot {number}", number=key) if id_of(key) else key)

    return name
