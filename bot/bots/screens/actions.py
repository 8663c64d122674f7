"""The buttons on a bot's screens."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from bot.chat.actions import Action


class BotMenu(Action, code="bot"):
    bot_id: int
    line: str


class Coach(Action, code="coach"):
    match_id: int
    step: int
    word: str


class OwnBots(Action, code="mybots"):
    person_id: int
    page: int


class SharedBots(Action, code="shared"):
    """The list of shared bots. Page 0 opens a new message, and the others turn its pages."""

    page: int = 0


class PlayShared(Action, code="playbot"):
    bot_id: int
    seat: int = 0


class PickOpponent(Action, code="spar"):
    bot_id: int
    seat: int = 0


class ForkFor(Action, code="forkfor"):
    """A fork of a bot for another game. With no game, it asks which."""

    bot_id: int
    game: str = ""


class ConMenu(Action, code="con"):
    """A choice on the con's menu. `seat` is the person's."""

    victim_id: int
    seat: int
    pupil_id: int = 0
    word: str = ""


class Lineup(Action, code="lu"):
    """A contest being put together. All of it travels in the buttons, and none is stored."""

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
