"""The buttons on a bot's screens."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from bot.chat.actions import Action


@dataclass(frozen=True)
class BotMenu(Action):
    code = "bot"
    bot_id: int
    line: str


@dataclass(frozen=True)
class Coach(Action):
    code = "coach"
    match_id: int
    step: int
    word: str


@dataclass(frozen=True)
class OwnBots(Action):
    code = "mybots"
    person_id: int
    page: int


@dataclass(frozen=True)
class SharedBots(Action):
    """Page 0 opens a new message, and the others turn its pages."""

    code = "shared"
    page: int = 0


@dataclass(frozen=True)
class PlayShared(Action):
    code = "playbot"
    bot_id: int
    seat: int = 0


@dataclass(frozen=True)
class PickOpponent(Action):
    code = "spar"
    bot_id: int
    seat: int = 0


@dataclass(frozen=True)
class ForkFor(Action):
    """With no game, it asks which."""

    code = "forkfor"
    bot_id: int
    game: str = ""


@dataclass(frozen=True)
class ConMenu(Action):
    """`seat` is the person's."""

    code = "con"
    victim_id: int
    seat: int
    pupil_id: int = 0
    word: str = ""


@dataclass(frozen=True)
class Lineup(Action):
    """A contest being put together. All of it travels in the buttons, and none is stored."""

    code = "lu"
    bot_id: int
    contest: str
    stage: str
    length: int = 0
    learning: int = 0
    # A short token for each entrant, with dots between.
    picks: str = ""

    @property
    def picked(self) -> list[str]:
        return self.picks.split(".") if self.picks else []

    def picking(self, tokens: Iterable[str]) -> Self:
        return replace(self, picks=".".join(tokens))
