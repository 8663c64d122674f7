"""Telegram, through python-telegram-bot."""

from bot.adapters.telegram.adapter import TelegramAdapter
from bot.adapters.telegram.checkup import check_token

__all__ = ["TelegramAdapter", "check_token"]
