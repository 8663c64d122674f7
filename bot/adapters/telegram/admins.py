"""Who runs a group, including the anonymous admins that Telegram may keep from us.

Such an admin's press comes from their own account, like any member's. What only they can do is
post as the group, so they prove it by posting a code that their press alone was shown.
"""

import logging
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from telegram import Bot, ChatMember
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.adapters.telegram.events import Event
from bot.chat.request import Typed

log = logging.getLogger(__name__)

CLAIM_SECONDS = 600.0
_REFUSALS = (BadRequest, Forbidden, ChatMigrated)


@dataclass(slots=True)
class _Claim:
    press: Event
    code: str
    until: float
    is_proved: bool = False


class Admins:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        # After a restart, a press simply gets a new code.
        self._claims: list[_Claim] = []

    async def include(self, event: Event) -> bool:
        """Whether the sender runs the group. Raises TelegramError while that can't be known."""
        if (claim := self._claim_of(event)) and claim.is_proved:
            return True
        user_id = int(event.sender.account)
        try:
            admins = await self._bot.get_chat_administrators(event.chat_id)
            if any(admin.user.id == user_id for admin in admins):
                return True
        except _REFUSALS as error:
            log.warning("Telegram would not list a group's admins: %s", error)
        # This is sure to work only for a bot that is an admin itself.
        with suppress(*_REFUSALS):
            member = await self._bot.get_chat_member(event.chat_id, user_id)
            return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        return False

    def proof_for(self, press: Event) -> str:
        """The line that, once it is posted as the group, lets this press through."""
        if (claim := self._claim_of(press)) is None:
            taken = {each.code for each in self._claims}
            while (code := f"{secrets.randbelow(100_000):05}") in taken:
                pass
            self._claims.append(claim := _Claim(press, code, time.monotonic() + CLAIM_SECONDS))
        claim.press = press
        return f"/start@{self._bot.username} {claim.code}"

    def proved_by(self, event: Event) -> Event | None:
        """The press to make again, if this is its proof."""
        if not (event.as_group and isinstance(event.input, Typed)):
            return None
        for claim in self._claims_in(event.chat_id):
            if event.input.line.split() == ["/start", claim.code] and not claim.is_proved:
                claim.is_proved = True
                return replace(claim.press, query_id=None)
        return None

    def _claim_of(self, event: Event) -> _Claim | None:
        claims, account = self._claims_in(event.chat_id), event.sender.account
        return next((each for each in claims if each.press.sender.account == account), None)

    def _claims_in(self, chat_id: int) -> list[_Claim]:
        self._claims = [each for each in self._claims if each.until > time.monotonic()]
        return [each for each in self._claims if each.press.chat_id == chat_id]
