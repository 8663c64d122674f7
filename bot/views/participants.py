"""Whoever has a seat in a game, as the person who reads about it knows them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.chat.text import Text, fill, inline, quoted
from bot.i18n import Lazy, Noun, Words, lazy


class Relation(Enum):
    READER = auto()
    OWN_LEARNER = auto()
    OTHER = auto()


class Kind(Enum):
    """What a player is, if not a person. English calls them all "it", but other languages don't."""

    MACHINE = auto()
    BOT = auto()
    BUILT_IN = auto()


@dataclass(frozen=True, slots=True)
class Participant:
    # As the subject of a sentence. Logic goes by `relation`, and never by this.
    words: Words
    relation: Relation = Relation.OTHER
    # A person's own name, where it may be shown.
    own_name: str | None = None
    kind: Kind = Kind.MACHINE

    @property
    def name(self) -> Noun:
        return Noun(self.words)

    @property
    def label(self) -> Text:
        return inline(quoted(self.own_name) if self.own_name else self.words)

    @property
    def subject(self) -> Text | Noun:
        """A field for `fill`. People's own names are never capitalised or searched for marks."""
        return quoted(self.own_name) if self.own_name else self.name

    @property
    def is_reader(self) -> bool:
        return self.relation is Relation.READER

    @property
    def it(self) -> "Participant":
        """The same player, once it has been named."""
        return _PRONOUNS[self.kind]


# Translators: The reader, in a list of players or a score.
YOU = Participant(lazy("you"), Relation.READER)
# Translators: A sentence's subject, or one of a list of players.
YOUR_LEARNER = Participant(lazy("your machine"), Relation.OWN_LEARNER)
# Translators: With this context, "machine" is a bot with a name. Call it a bot.
YOUR_BOT = Participant(lazy("your machine", context="a bot"), Relation.OWN_LEARNER, kind=Kind.BOT)
# Translators: A sentence's subject, or one of a list of players.
THE_MACHINE = Participant(lazy("the machine"))
# Translators: The subject in "{who} took 2.". A pronoun, or a noun where that reads better.
IT = Participant(lazy("it", context="a machine"))
# Translators: The machine again, but straight after "You win!", where nothing has yet named it.
UNNAMED = Participant(lazy("it", context="a machine, not yet named"))
_PRONOUNS = {
    Kind.MACHINE: IT,
    Kind.BOT: Participant(lazy("it", context="a bot")),
    Kind.BUILT_IN: Participant(lazy("it", context="a built-in player")),
}


class Saying(NamedTuple):
    """One sentence, as it is said to the reader, and as it is said of `{who}`."""

    you: Lazy
    other: Lazy

    def about(self, who: Participant, **fields: object) -> Text:
        if who.is_reader:
            return fill(self.you, context=None, **fields)
        return fill(self.other, context=None, who=who.subject, **fields)
