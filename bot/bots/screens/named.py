"""A bot with its name, and what players are called in ratings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from bot.bots.screens.actions import BotMenu
from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, inline, isolated, quoted
from bot.views.games import VIEWS
from engine.learners.named import NamedBot
from engine.learners.teachable.bot import TeachableBot
from storage.bots import Listing
from storage.lazy import Lazy
from storage.learners import StoredLearner

YOU = "you"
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

    def titled(self, what: str) -> str:
        """The title of one of a bot's pictures."""
        return f"{isolated(self.listing.name)}: {what}"

    def doing(self, what: str) -> Text:
        """The heading of one of a bot's screens, where `what` is that screen's own title."""
        return inline(self.heading, f": {what}")

    def menu(self, label: str, line: str, tone: Tone = Tone.NORMAL) -> Button:
        """A button that runs a subcommand in the place of the pressed message."""
        return Button(label, BotMenu(self.id, line), tone)

    def run(self, label: str, line: str, tone: Tone = Tone.NORMAL) -> Button:
        """A button that runs a subcommand as if it were typed."""
        return Button(label, RunFor(self.listing.person_id, f"/bot {line} id:{self.id}"), tone)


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


def explained(choices: Iterable[tuple[str, str]]) -> Text:
    """What each of a menu's buttons does, by its label, for the menu's Details."""
    return details(
        *(fill("{label}: {what}.", label=bold(label), what=what) for label, what in choices)
    )


def names_of(listings: Sequence[Listing]) -> Callable[[str], str]:
    """A function from a player's key to their name. A name already taken gets the bot's id."""
    names: dict[str, str] = {}
    taken = {YOU, "friend", "teacher", "random", "con", "perfect"}
    for each in sorted(listings, key=lambda each: each.id):
        names[key_of(each.id)] = f"{each.name} #{each.id}" if each.name in taken else each.name
        taken.add(each.name)
    return lambda key: names.get(key, f"bot {key}" if key.startswith(key_of("")) else key)
