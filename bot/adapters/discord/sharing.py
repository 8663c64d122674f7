"""The Share button. Discord gives a bot none, so ours answers with a message to pass on."""

import discord

from bot.chat.actions import Action
from bot.chat.screen import ROOM, Button, Rows, Screen

CUSTOM_ID_LENGTH = 100


class PassOn(Action, code="pass"):
    """Answered by the adapter alone, from what the button itself holds."""

    line: str
    pitch: str = ""


def with_share(screen: Screen, rows: Rows) -> Rows:
    """The rows, and Share if there is a code to pass on. What a channel sees can be forwarded."""
    if not (screen.shares and screen.copies) or len(rows) == ROOM:
        return rows
    action = PassOn(screen.copies, screen.shares.pitch)
    if len(action.encode()) > CUSTOM_ID_LENGTH:
        action = PassOn(screen.copies)
    return [*rows, [Button(screen.shares.label, action)]]


def install_link(client: discord.Client) -> str:
    """Where a friend adds the app, as the portal's Installation page has set it up."""
    return f"https://discord.com/oauth2/authorize?client_id={client.application_id}"
