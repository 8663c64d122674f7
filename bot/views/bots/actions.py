"""The buttons on a bot's screens."""

from dataclasses import dataclass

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
class SharedBots(Action):
    """Page 0 opens a new message, and the others turn its pages."""

    code = "shared"
    page: int = 0


@dataclass(frozen=True)
class PlayShared(Action):
    code = "playbot"
    bot_id: int
    seat: int = 0
