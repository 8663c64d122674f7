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


@dataclass(frozen=True, slots=True)
class Participant:
    # As the subject of a sentence. Logic goes by `relation`, and never by this.
    words: Words
    relation: Relation = Relation.OTHER
    # A person's own name, where it may be shown.
    own_name: str | None = None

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


# Translators: The reader, in a list of players or a score.
YOU = Participant(lazy("you"), Relation.READER)
# Translators: A sentence's subject, or one of a list of players.
YOUR_LEARNER = Participant(lazy("your machine"), Relation.OWN_LEARNER)
# Translators: A sentence's subject, or one of a list of players.
THE_MACHINE = Participant(lazy("the machine"))
# Translators: The subject in "{who} took 2.": a machine, bot or built-in player that has just been
# named. If a pronoun would need its gender, use a noun that suits them all, such as "the computer".
IT = Participant(lazy("it", context="a player that is not a person"))


class Saying(NamedTuple):
    """One sentence, as it is said to the reader, and as it is said of `{who}`."""

    you: Lazy
    other: Lazy

    def about(self, who: Participant, **fields: object) -> Text:
        if who.is_reader:
            return fill(self.you, context=None, **fields)
        return fill(self.other, context=None, who=who.subject, **fields)
