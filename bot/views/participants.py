"""Whoever has a seat in a game, as the person who reads about it knows them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.text import Part, Text, inline, quoted

# Unicode's private characters, which no wording has. Each holds one person's place in a sentence.
_PLACEHOLDERS = "\ue000\ue001\ue002"


class Relation(Enum):
    READER = auto()
    OWN_LEARNER = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Participant:
    # As it stands in the middle of a sentence. Logic goes by `relation`, and never by this.
    name: str
    relation: Relation = Relation.OTHER
    # A person's own name, where it may be shown. It reaches a sentence only through `naming`.
    own_name: str | None = None

    @property
    def label(self) -> Text:
        return inline(quoted(self.own_name) if self.own_name else self.name)

    @property
    def is_reader(self) -> bool:
        return self.relation is Relation.READER


YOU = Participant("you", Relation.READER)
YOUR_LEARNER = Participant("your machine", Relation.OWN_LEARNER)


def naming(
    who: Sequence[Participant], write: Callable[..., str], style: Callable[[str], Part] = str
) -> Text:
    """The sentence that `write` makes from what each of `who` is called, with our words in `style`.

    People's own names are put in afterwards, so they are never capitalised or searched for marks.
    """
    marked = dict(zip(_PLACEHOLDERS, who, strict=False))
    written = write(*(mark if each.own_name else each.name for mark, each in marked.items()))
    pieces = filter(None, re.split(f"([{_PLACEHOLDERS}])", written))
    return inline(*(marked[each].label if each in marked else style(each) for each in pieces))
