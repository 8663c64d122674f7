"""Whoever has a seat in a game, as the person who reads about it knows them."""

from dataclasses import dataclass
from enum import Enum, auto


class Relation(Enum):
    READER = auto()
    OWN_LEARNER = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Participant:
    # As it stands in the middle of a sentence. Logic goes by `relation`, and never by this.
    name: str
    relation: Relation = Relation.OTHER

    @property
    def is_reader(self) -> bool:
        return self.relation is Relation.READER


YOU = Participant("you", Relation.READER)
YOUR_LEARNER = Participant("your machine", Relation.OWN_LEARNER)
