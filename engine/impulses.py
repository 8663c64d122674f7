"""A player's private mood for one match: two coin flips that nobody else sees."""

from enum import StrEnum
from random import Random


class Impulse(StrEnum):
    BASIC_COMMON = "basic common"
    SUBTLE_COMMON = "subtle common"
    BASIC_RARE = "basic rare"
    SUBTLE_RARE = "subtle rare"

    @classmethod
    def draw(cls, rng: Random) -> "Impulse":
        subtle, rare = rng.random() < 1 / 3, rng.random() < 1 / 5
        return list(cls)[subtle + 2 * rare]

    @property
    def flags(self) -> tuple[bool, bool]:
        """Whether it is subtle, and whether it is rare."""
        return self.startswith("subtle"), self.endswith("rare")
