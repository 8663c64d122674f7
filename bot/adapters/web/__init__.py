"""The browser: one page, which talks to the conversation over a WebSocket."""

from bot.adapters.web.adapter import WebAdapter
from bot.adapters.web.origin import Origin

__all__ = ["Origin", "WebAdapter"]
